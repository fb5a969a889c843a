/* Faces of many corners. Triangles that all turn the polygon's way, and whose areas add up to its
 * own, cover it exactly: one that stuck out would have to be cancelled by one turned over. */
#include "formats/loading.h"
#include "support/random.h"

typedef VELO_ARRAY(velo_vec2) outline;

static void add(outline *shape, double x, double y)
{
    assert_that(velo_array_push(shape, velo_v2(x, y), NULL), "out of memory");
}

static double cross(velo_vec2 o, velo_vec2 a, velo_vec2 b)
{
    return ((double)a.x - o.x) * ((double)b.y - o.y) - ((double)a.y - o.y) * ((double)b.x - o.x);
}

/* The outline's x and y go along the axes `plane` and `plane` + 1. */
static velo_node *load_outline(loader *t, outline shape, size_t start, int plane)
{
    long_text text = {0};
    for (size_t i = 0; i < shape.count; i++) {
        const float p[3] = {shape.items[i].x, shape.items[i].y, 7};
        append(&text, "v %.9g %.9g %.9g\n", p[(3 - plane) % 3], p[(4 - plane) % 3],
               p[(5 - plane) % 3]);
    }
    append(&text, "f");
    for (size_t i = 0; i < shape.count; i++)
        append(&text, " %zu", (start + i) % shape.count + 1);
    velo_node *part = load_obj(t, text.items);
    free(text.items);
    assert_int_equal(mesh_of(part).index_count, 3 * (shape.count - 2));
    return part;
}

static velo_vec2 flat_corner(const velo_node *part, size_t n, int plane)
{
    const velo_vec3 v = corner_of(part, n).position;
    const float p[3] = {v.x, v.y, v.z};
    return velo_v2(p[plane], p[(plane + 1) % 3]);
}

static void assert_covered(loader *t, outline shape, size_t start, int plane)
{
    const velo_node *part = load_outline(t, shape, start, plane);
    double expected = 0, covered = 0;
    for (size_t i = 0; i + 2 < shape.count; i++) {
        expected += cross(shape.items[0], shape.items[i + 1], shape.items[i + 2]);
        covered += fabs(cross(flat_corner(part, 3 * i, plane), flat_corner(part, 3 * i + 1, plane),
                              flat_corner(part, 3 * i + 2, plane)));
    }
    assert_near(covered / fabs(expected), 1, 1e-9);
}

/* From every starting corner, in every plane, and both ways round. */
static void assert_always_covered(loader *t, velo_vec2 *corners, size_t count)
{
    for (int side = 0; side < 2; side++) {
        for (size_t start = 0; start < count; start++)
            assert_covered(t, (outline){corners, count, count}, start, (int)start % 3);
        for (size_t i = 0; i < count; i++)
            corners[i].x = -corners[i].x;
    }
}

LOADER_TEST(a_convex_face_is_a_fan_from_its_first_corner)
{
    const velo_node *part = load_obj(t, "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4");
    const velo_vec2 expected[] = {{0, 0}, {2, 0}, {2, 1}, {0, 0}, {2, 1}, {0, 1}};
    for (size_t i = 0; i < VELO_COUNT(expected); i++)
        assert_vec2_near(flat_corner(part, i, 0), expected[i], 0);
}

LOADER_TEST(concave_faces_are_covered)
{
    velo_vec2 dart[] = {{0, 0}, {4, 2}, {0, 4}, {1, 2}};
    velo_vec2 ell[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    assert_always_covered(t, dart, VELO_COUNT(dart));
    assert_always_covered(t, ell, VELO_COUNT(ell));
}

LOADER_TEST(repeated_and_straight_corners_and_spikes_do_no_harm)
{
    velo_vec2 ell[] = {{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 1}, {5, 1}, {2, 1},
                       {1, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    assert_always_covered(t, ell, VELO_COUNT(ell));
}

LOADER_TEST(holes_joined_by_slits_stay_open)
{
    velo_vec2 wall[] = {{0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}, {0, 0}, {8, 0},
                        {8, 4}, {7, 3}, {7, 1}, {5, 1}, {5, 3}, {7, 3}, {8, 4}, {0, 4}};
    assert_always_covered(t, wall, VELO_COUNT(wall));
}

static outline random_star(rng *random, int count)
{
    outline star = {0};
    for (int i = 0; i < count; i++) {
        const double radius = random_between(random, 1, 5), angle = 2 * VELO_PI * i / count;
        add(&star, radius * cos(angle), radius * sin(angle));
    }
    return star;
}

/* Bars of whole heights on both sides of a line: many corners are in line with many others. */
static outline random_skyline(rng *random, int bars)
{
    outline skyline = {0};
    for (int side = 1; side >= -1; side -= 2)
        for (int i = 0; i < bars; i++) {
            const int height = 1 + random_below(random, 3);
            add(&skyline, side * (2 * i - bars), side * height);
            add(&skyline, side * (2 * i - bars + 2), side * height);
        }
    return skyline;
}

LOADER_TEST(random_polygons_are_covered)
{
    rng random = {2};
    for (int i = 0; i < 300; i++) {
        const outline shape =
            i % 2 ? random_star(&random, 4 + i / 3) : random_skyline(&random, 1 + i / 10);
        assert_covered(t, shape, (size_t)i, i % 3);
        free(shape.items);
    }
}

LOADER_TEST(polygons_of_100000_corners_are_covered)
{
    enum { HALF = 50000 };
    rng random = {3};
    outline shapes[] = {random_star(&random, 2 * HALF), random_skyline(&random, HALF / 2), {0}};
    for (int i = 0; i < 2 * HALF; i++) {
        const double angle = 0.01 * (i < HALF ? i : 2 * HALF - 1 - i);
        const double radius = angle + (i < HALF ? 13 : 10);
        add(&shapes[2], radius * cos(angle), radius * sin(angle));
    }
    for (size_t i = 0; i < VELO_COUNT(shapes); i++) {
        assert_covered(t, shapes[i], 0, 0);
        free(shapes[i].items);
    }
}

LOADER_TEST(a_face_that_crosses_itself_still_gives_its_triangles)
{
    rng random = {4};
    for (int count = 4; count < 60; count++) {
        outline scribble = {0};
        for (int i = 0; i < count; i++) {
            const int x = random_below(&random, count / 4);
            add(&scribble, x, random_below(&random, 5));
        }
        load_outline(t, scribble, 0, 0);
        free(scribble.items);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_convex_face_is_a_fan_from_its_first_corner),
        loader_test(concave_faces_are_covered),
        loader_test(repeated_and_straight_corners_and_spikes_do_no_harm),
        loader_test(holes_joined_by_slits_stay_open),
        loader_test(random_polygons_are_covered),
        loader_test(polygons_of_100000_corners_are_covered),
        loader_test(a_face_that_crosses_itself_still_gives_its_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
