/* The outlines of the toon look. Shapes are unlit white, with red ink, on black. */
#include "support/picture.h"
#include "support/props.h"

enum { SIDE = 128 };

static velo_material inked(float width)
{
    velo_material material = unlit(WHITE);
    material.outline = width;
    material.outline_color = RED;
    return material;
}

/* One unit to 16 pixels, with the origin in the middle of the picture. */
static velo_scene *parallel_scene(void)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_camera *camera = velo_scene_camera(scene);
    camera->projection = VELO_PROJECTION_PARALLEL;
    camera->width = 8;
    velo_camera_look_at(camera, velo_v3(0, 0, 20), velo_v3(0, 0, 0));
    return scene;
}

static velo_node *add_placed(velo_scene *scene, velo_mesh *mesh, velo_vec3 angles, velo_vec3 at,
                             velo_material material)
{
    velo_node *node = add_mesh(velo_scene_root(scene), mesh, material);
    velo_node_set_transform(node, velo_mat4_placement(velo_v3(1, 1, 1), angles, at));
    return node;
}

static const velo_vec3 none = {0, 0, 0}, askew = {0.5f, 0.4f, 0.3f};

ENGINE_TEST(a_ball_has_a_ring_just_outside_it)
{
    velo_scene *scene = parallel_scene();
    add_placed(scene, velo_mesh_sphere(3, 96, NULL), askew, none, inked(5));
    const picture image = render_and_free(engine, scene);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const double radius = hypot(x + 0.5 - 64, y + 0.5 - 64);
            if (fabs(radius - 48) > 0.25 && fabs(radius - 53) > 0.25)
                assert_pixel(&image, x, y,
                             radius < 48   ? WHITE_PIXEL
                             : radius < 53 ? RED_PIXEL
                                           : BLACK_PIXEL);
        }
}

/* From a pixel's centre to that of the nearest white pixel, if one is close. */
static double distance_to_white(const picture *image, int x, int y)
{
    double nearest = INFINITY;
    for (int j = y - 6; j <= y + 6; j++)
        for (int i = x - 6; i <= x + 6; i++)
            if (i >= 0 && j >= 0 && i < SIDE && j < SIDE && pixel_at(image, i, j) == WHITE_PIXEL)
                nearest = fmin(nearest, hypot(i - x, j - y));
    return nearest;
}

/* Outside a shape, the ink must be what lies within its width of the shape as drawn without ink. */
static void assert_even_outline(velo_engine engine, velo_scene *scene, velo_node *shape)
{
    const picture bare = render(engine, scene);
    const velo_material material = inked(4);
    assert_true(velo_node_set_material(shape, &material, NULL));
    const picture image = render_and_free(engine, scene);
    assert_in_range(count_pixels(&bare, WHITE_PIXEL), 300, SIDE * SIDE / 2);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const double distance = distance_to_white(&bare, x, y);
            if (distance > 0 && (distance < 3.8 || distance > 5.5))
                assert_pixel(&image, x, y, distance < 4 ? RED_PIXEL : BLACK_PIXEL);
        }
}

ENGINE_TEST(the_width_is_even_under_every_projection_and_in_a_mirror)
{
    for (int i = 0; i < 4 * PROJECTION_COUNT; i++) {
        const bool round = i % 2, mirrored = i / 2 % 2;
        velo_scene *scene = plain_scene(SIDE, SIDE);
        velo_camera *camera = velo_scene_camera(scene);
        *camera = plain_camera(i / 4);
        camera->width = camera->height = 10;
        if (mirrored)
            add_card(scene, (velo_extent){-9, 9, -9, 9}, -1, perfect_mirror());
        velo_mesh *mesh =
            round ? velo_mesh_torus(1.8f, 0.5f, 32, NULL) : velo_mesh_box(velo_v3(2, 2, 2), NULL);
        const velo_vec3 at = {0.4f, 0.3f, mirrored ? 3 : -5};
        assert_even_outline(engine, scene, add_placed(scene, mesh, askew, at, unlit(WHITE)));
    }
}

ENGINE_TEST(the_outline_follows_a_skin)
{
    velo_scene *scene = parallel_scene();
    velo_node *shape = add_placed(scene, velo_mesh_sphere(2, 24, NULL), none, none, unlit(WHITE));
    velo_node *bone = velo_node_add_bone(velo_scene_root(scene), "top", velo_mat4_identity(), NULL);
    const velo_mesh_data data = velo_mesh_arrays(velo_node_mesh(shape));
    velo_bone_weight weights[1024];
    size_t count = 0;
    for (uint32_t i = 0; i < data.vertex_count; i++)
        if (data.positions[i].y > 0.1f)
            weights[count++] = (velo_bone_weight){i, 0, 1};
    assert_true(velo_node_set_skin(shape, &(velo_skin){&bone, 1, NULL, weights, count}, NULL));
    velo_node_set_transform(bone, velo_mat4_translation(velo_v3(1, 1, 0)));
    assert_even_outline(engine, scene, shape);
}

/* Turned by 30 degrees, a cube of side 4 has upright edges at x = 32 (+-cos 30 +- sin 30) pixels:
 * -43.7, -11.7 (the near one), 11.7 (the hidden one) and 43.7. */
ENGINE_TEST(a_box_shows_its_near_crease_and_hides_its_far_one)
{
    for (int hidden = VELO_HIDDEN_ZBUFFER; hidden <= VELO_HIDDEN_ZSORT; hidden += 2) {
        velo_scene *scene = parallel_scene();
        velo_scene_settings(scene)->hidden = hidden;
        velo_material material = inked(4);
        material.cull_back = hidden == VELO_HIDDEN_ZSORT;
        add_placed(scene, velo_mesh_box(velo_v3(4, 4, 4), NULL), velo_v3(0, velo_radians(30), 0),
                   none, material);
        const picture image = render_and_free(engine, scene);
        for (int x = 0; x < SIDE; x++) {
            const double across = x + 0.5 - 64;
            const bool ink = fabs(across + 11.7) < 2 || fabs(fabs(across) - 45.7) < 2;
            assert_pixel(&image, x, 50,
                         ink                 ? RED_PIXEL
                         : fabs(across) < 44 ? WHITE_PIXEL
                                             : BLACK_PIXEL);
        }
    }
}

/* A square of 64 pixels, whose triangles share no vertex and run opposite ways. A centred line
 * 4 wide leaves 60 x 60 of it, also when every face is doubled. */
ENGINE_TEST(only_true_borders_are_inked)
{
    const velo_vec3 corners[] = {{-2, -2, 0}, {2, -2, 0}, {2, 2, 0},
                                 {-2, -2, 0}, {-2, 2, 0}, {2, 2, 1e-7f}};
    const uint32_t doubled[] = {0, 1, 2, 2, 1, 0, 3, 4, 5, 5, 4, 3};
    velo_mesh_data data = {.vertex_count = 6, .positions = corners};
    velo_scene *scene = parallel_scene();
    add_mesh_data(velo_scene_root(scene), data, inked(4));
    picture image = render_and_free(engine, scene);
    assert_int_equal(count_pixels(&image, WHITE_PIXEL), 60 * 60);
    assert_near(count_pixels(&image, RED_PIXEL), 68 * 68 - 60 * 60 - (4 - VELO_PI) * 2 * 2, 1);

    data.indices = doubled;
    data.index_count = VELO_COUNT(doubled);
    scene = parallel_scene();
    add_mesh_data(velo_scene_root(scene), data, inked(4));
    image = render_and_free(engine, scene);
    assert_int_equal(count_pixels(&image, WHITE_PIXEL), 64 * 64);
}

static int ink_below_the_middle(const picture *image)
{
    int count = 0;
    for (int y = 64; y < SIDE; y++)
        count += pixel_at(image, 64, y) == RED_PIXEL;
    return count;
}

ENGINE_TEST(a_floor_buries_the_foot_of_a_box_only_if_the_box_is_sunk)
{
    for (int sunk = 0; sunk < 2; sunk++) {
        velo_scene *scene = parallel_scene();
        velo_camera_look_at(velo_scene_camera(scene), velo_v3(0, 4, 20), velo_v3(0, 0, 0));
        add_placed(scene, velo_mesh_plane(20, 20, NULL), none, none, unlit(BLUE));
        add_placed(scene, velo_mesh_box(velo_v3(2, 2, 2), NULL), none,
                   velo_v3(0, sunk ? 0.95f : 1, 0), inked(4));
        const picture image = render_and_free(engine, scene);
        assert_int_equal(ink_below_the_middle(&image), sunk ? 0 : 4);
    }
}

ENGINE_TEST(a_floor_does_not_bury_the_ring_of_a_ball_that_lies_on_it)
{
    velo_scene *scene = parallel_scene();
    velo_camera_look_at(velo_scene_camera(scene), velo_v3(0, 5, 20), velo_v3(0, 0, 0));
    add_placed(scene, velo_mesh_plane(20, 20, NULL), none, velo_v3(0, -1, 0), unlit(BLUE));
    add_placed(scene, velo_mesh_sphere(1, 48, NULL), none, none, inked(4));
    const picture image = render_and_free(engine, scene);
    assert_int_equal(ink_below_the_middle(&image), 4);
    assert_near(count_pixels(&image, RED_PIXEL), VELO_PI * (20 * 20 - 16 * 16), 20);
}

ENGINE_TEST(a_width_out_of_range_is_refused)
{
    (void)engine;
    velo_scene *scene = parallel_scene();
    velo_error error = {0};
    const velo_material material = inked(-1);
    assert_false(velo_node_set_material(velo_scene_root(scene), &material, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "outline=-1 must be between 0 and 256");
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_has_a_ring_just_outside_it),
        cmocka_unit_test(the_width_is_even_under_every_projection_and_in_a_mirror),
        cmocka_unit_test(the_outline_follows_a_skin),
        cmocka_unit_test(a_box_shows_its_near_crease_and_hides_its_far_one),
        cmocka_unit_test(only_true_borders_are_inked),
        cmocka_unit_test(a_floor_buries_the_foot_of_a_box_only_if_the_box_is_sunk),
        cmocka_unit_test(a_floor_does_not_bury_the_ring_of_a_ball_that_lies_on_it),
        cmocka_unit_test(a_width_out_of_range_is_refused),
    };
    return run_on_each_engine(tests);
}
