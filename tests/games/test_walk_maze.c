/* Walk's mazes, and what their walls do to the walker. */
#include "support/check.h"
#include "walk/walker.h"

enum { SEEDS = 500 };

static maze maze_of(uint64_t seed)
{
    return maze_generate(&(random_source){seed});
}

/* Walls up all that can be reached from a tile. */
static void flood(maze *plan, tile place)
{
    if (!maze_is_open(plan, place))
        return;
    plan->kinds[place.row][place.column] = TILE_WALL;
    for (int i = 0; i < 4; i++)
        flood(plan, tile_along(place, compass[i], 1));
}

TEST(every_cell_can_be_reached_from_the_start)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        const maze plan = maze_of(seed);
        maze flooded = plan;
        flood(&flooded, tile_at(velo_v3(10, 0, 1)));
        int passages = 0;
        for (tile place = {0, 0}; place.row < ROWS; place.row++)
            for (place.column = 0; place.column < GATE_COLUMN; place.column++) {
                assert_that(!maze_is_open(&flooded, place), "seed %d has a part cut off", seed);
                if (place.row % 2 && place.column % 2)
                    assert_true(maze_is_open(&plan, place));
                else
                    passages += maze_is_open(&plan, place);
            }
        /* A tree has one passage fewer than cells, and each loop adds one. */
        assert_in_range(passages, CELLS * CELLS - 1, CELLS * CELLS + 2);
    }
}

TEST(the_mirror_faces_down_a_straight_corridor)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        const maze plan = maze_of(seed);
        assert_near(velo_vec3_length(step_direction(plan.mirror_facing)), 1, 0);
        assert_false(maze_is_open(&plan, tile_along(plan.mirror, plan.mirror_facing, -1)));
        for (int i = 0; i < 7; i++)
            assert_that(maze_is_open(&plan, tile_along(plan.mirror, plan.mirror_facing, i)),
                        "seed %d has a wall %d tiles from the mirror", seed, i);
    }
}

TEST(the_gate_leads_to_a_crossing_and_each_quarter_has_a_gem)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        const maze plan = maze_of(seed);
        for (int x = 10; x >= -10; x--)
            assert_true(maze_is_open(&plan, tile_at(velo_v3(x, 0, 1))));
        assert_int_equal(maze_count_exits(&plan, tile_at(velo_v3(-10, 0, 1))), 4);
        for (int i = 0; i < GEMS; i++) {
            assert_true(maze_is_open(&plan, plan.gems[i]));
            assert_int_equal(quarter_of(plan.gems[i]), i);
        }
    }
}

TEST(the_seed_decides_the_maze)
{
    for (int seed = 0; seed < 20; seed++) {
        const maze plan = maze_of(seed), again = maze_of(seed), other = maze_of(seed + 1);
        assert_memory_equal(&plan, &again, sizeof plan);
        assert_memory_not_equal(plan.kinds, other.kinds, sizeof plan.kinds);
    }
}

/* The maze's front is the plane x = -3, and the hedges are at x = 15 and y = 13. */
TEST(a_move_into_a_wall_keeps_its_part_along_the_wall)
{
    const maze plan = maze_of(1);
    assert_vec3_near(slide(&plan, velo_v3(-2, 3, 1), velo_v3(-5, 6, 0)),
                     velo_v3(-3 + WALKER_RADIUS, 9, 1), 1e-4);
    assert_vec3_near(slide(&plan, velo_v3(10, 0, 1), velo_v3(90, 70, 0)),
                     velo_v3(15 - WALKER_RADIUS, 13 - WALKER_RADIUS, 1), 1e-4);
}

TEST(a_shoulder_slips_round_a_corner)
{
    const maze plan = maze_of(1);
    const velo_vec3 end = slide(&plan, velo_v3(0, 0.8f, 1), velo_v3(-5, 0, 0));
    assert_that(end.x < -4 && end.y <= 1.001f - WALKER_RADIUS, "it got to %g, %g", end.x, end.y);
}

static void assert_clear_of_walls(const maze *plan, velo_vec3 point)
{
    for (int i = 0; i < 16; i++) {
        const float angle = i * VELO_PI / 8, reach = 0.99f * WALKER_RADIUS;
        const velo_vec3 rim = {point.x + reach * cosf(angle), point.y + reach * sinf(angle), 0};
        assert_that(maze_is_open(plan, tile_at(rim)), "%g, %g is in a wall", point.x, point.y);
    }
}

/* A wall right across the maze leaves open tiles behind it, where a leap might land. */
TEST(no_speed_passes_a_wall)
{
    random_source random = {1};
    for (int seed = 0; seed < 20; seed++) {
        maze plan = maze_of(seed);
        for (int row = 0; row < ROWS; row++)
            plan.kinds[row][8] = TILE_WALL;
        plan.kinds[GATE_ROW][GATE_COLUMN] = TILE_WALL;
        velo_vec3 point = {-10, 0, 1};
        for (int move = 0; move < 200; move++) {
            const float angle = random_between(&random, 0, 2 * VELO_PI);
            const float length = powf(10, random_between(&random, -2, 3));
            point = slide(&plan, point, velo_v3(length * cosf(angle), length * sinf(angle), 0));
            assert_in_range(tile_at(point).column, 9, GATE_COLUMN - 1);
            assert_clear_of_walls(&plan, point);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_can_be_reached_from_the_start),
        cmocka_unit_test(the_mirror_faces_down_a_straight_corridor),
        cmocka_unit_test(the_gate_leads_to_a_crossing_and_each_quarter_has_a_gem),
        cmocka_unit_test(the_seed_decides_the_maze),
        cmocka_unit_test(a_move_into_a_wall_keeps_its_part_along_the_wall),
        cmocka_unit_test(a_shoulder_slips_round_a_corner),
        cmocka_unit_test(no_speed_passes_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
