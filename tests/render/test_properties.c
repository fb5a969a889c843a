/* What must hold of any scene, tried on seeded random ones. */
#include "support/picture.h"
#include "support/props.h"
#include "support/random.h"
#include "support/random_scene.h"

/* Two ways to one picture round differently, which can tip a sample that is right on an edge. */
static void check_alike(int seed, const picture *a, const picture *b)
{
    const int differences = count_differences(a, b, 2);
    assert_that(differences <= a->width * a->height / 200, "seed %d: %d pixels differ", seed,
                differences);
}

static velo_scene *scene_all_round(velo_projection projection, int width, int height)
{
    velo_scene *scene = plain_scene(width, height);
    velo_camera *camera = velo_scene_camera(scene);
    camera->projection = projection;
    camera->screen = 4;
    if (projection >= VELO_PROJECTION_CYLINDRICAL && projection <= VELO_PROJECTION_SPHERICAL)
        camera->fov = velo_radians(360);
    return scene;
}

/* Every ray leaves a ball round the eye once. The ball is translucent, so a gap would be black and
 * an overlap too bright. (Not half clear: that is 187.52 in sRGB, a tie for the tuned engine.) Left
 * unturned, it has edges and corners exactly on pixel centres. */
ENGINE_TEST(a_mesh_covers_each_pixel_exactly_once)
{
    for (int seed = 0; seed < 30 * PROJECTION_COUNT; seed++) {
        rng random = {seed};
        velo_scene *scene =
            scene_all_round(seed % PROJECTION_COUNT, 62 + random_below(&random, 4), 31);
        velo_mesh *mesh = velo_mesh_sphere(5.5F, 12 + 2 * random_below(&random, 20), NULL);
        velo_node *ball =
            add_mesh(velo_scene_root(scene), mesh, unlit((velo_color){1, 1, 1, 0.45F}));
        const velo_vec3 angles = random_vec3(&random, -3, 3),
                        at = random_vec3(&random, -0.2F, 0.2F);
        if (random_chance(&random, 0.7F))
            velo_node_set_transform(ball, velo_mat4_placement(velo_v3(1, 1, 1), angles, at));
        const picture image = render_and_free(engine, scene);
        const int wrong =
            image.width * image.height - count_pixels(&image, pixel_of_light(0.45, 0.45, 0.45));
        assert_that(wrong == 0, "seed %d: %d pixels are not covered once", seed, wrong);
    }
}

enum { HEAP_SIZE = 40 };

/* Any step that shares no factor with HEAP_SIZE goes through all the triangles. */
static picture render_heap(velo_engine engine, int seed, int step)
{
    velo_scene *scene = scene_all_round(seed % PROJECTION_COUNT, 48, 24);
    for (int i = 1; i <= HEAP_SIZE; i++) {
        rng random = {seed * HEAP_SIZE + i * step % HEAP_SIZE};
        velo_vec3 corners[3];
        for (int corner = 0; corner < 3; corner++)
            corners[corner] = random_vec3(&random, -6, 6);
        velo_material material = unlit(random_color(&random));
        material.opacity = random_chance(&random, 0.3F) ? 0.5F : 1;
        add_triangle(scene, corners[0], corners[1], corners[2], material);
    }
    return render_and_free(engine, scene);
}

ENGINE_TEST(the_zbuffer_does_not_depend_on_the_order_of_triangles)
{
    for (int seed = 0; seed < 5 * PROJECTION_COUNT; seed++) {
        const picture forward = render_heap(engine, seed, 1);
        const picture backward = render_heap(engine, seed, HEAP_SIZE - 1);
        const picture shuffled = render_heap(engine, seed, 17);
        assert_true(count_pixels(&forward, BLACK_PIXEL) < 48 * 24 / 2);
        assert_that(count_differences(&forward, &backward, 0) +
                            count_differences(&forward, &shuffled, 0) ==
                        0,
                    "seed %d depends on the order", seed);
    }
}

static picture render_turned(velo_engine engine, velo_scene *scene, int pixels)
{
    velo_camera *camera = velo_scene_camera(scene);
    const double bearing = 2 * VELO_PI * pixels / velo_scene_settings(scene)->width;
    camera->target = velo_vec3_add(camera->eye, velo_v3(10 * sin(bearing), 0, -10 * cos(bearing)));
    return render(engine, scene);
}

static picture slid_left(const picture *image, int pixels)
{
    picture slid = *image;
    const int row = image->width * 4;
    for (int i = 0; i < row * image->height; i++)
        slid.rgba[i] = image->rgba[i - i % row + (i + pixels * 4) % row];
    return slid;
}

ENGINE_TEST(turning_a_full_cylinder_only_slides_the_picture)
{
    for (int seed = 0; seed < 24; seed++) {
        random_scene made = random_scene_create(
            seed, ALL_FEATURES & ~(ZOOM_FEATURES | WITH(VIEW_ANGLE) | LINE_FEATURES));
        velo_camera *camera = velo_scene_camera(made.scene);
        camera->projection = VELO_PROJECTION_CYLINDRICAL + seed % 3;
        camera->fov = velo_radians(360);
        camera->up = velo_v3(0, 1, 0);
        const picture before = render_turned(engine, made.scene, 0);
        const picture after = render_turned(engine, made.scene, 1 + seed);
        const picture slid = slid_left(&before, 1 + seed);
        check_alike(seed, &after, &slid);
        random_scene_free(&made);
    }
}

/* The camera has its back to the scene, and a mirror fills its view. There are no shadows, since
 * the mirror would cast one, and no environments, since those cannot be reflected with the tree. */
ENGINE_TEST(a_mirror_equals_the_reflected_scene)
{
    const feature_set left_out =
        WITH(MIRRORS) | WITH(SHADOWS) | SKY_FEATURES | CLIP_FEATURES | LINE_FEATURES;
    for (int seed = 0; seed < 6 * PROJECTION_COUNT; seed++) {
        random_scene made = random_scene_create(seed, ALL_FEATURES & ~left_out);
        velo_camera *camera = velo_scene_camera(made.scene);
        *camera = plain_camera(seed % PROJECTION_COUNT);
        camera->fov = velo_radians(40);
        camera->screen = 10;
        velo_camera_look_at(camera, velo_v3(0, 0, -7), velo_v3(0, 0, -8));
        velo_scene_settings(made.scene)->bounces = 1;

        velo_node *root = velo_scene_root(made.scene);
        const velo_vec3 center = {0, 0, -8}, right = {9, 0, 0.4F}, up = {0, 9, -0.3F};
        velo_node *mirror = add_mesh(root, quad_mesh(center, right, up), perfect_mirror());
        const picture in_mirror = render(engine, made.scene);
        velo_node_remove(mirror);
        velo_node_set_transform(root, velo_mat4_reflection(center, velo_vec3_cross(right, up)));
        const picture reflected = render(engine, made.scene);
        assert_true(count_pixels(&reflected, pixel_at(&reflected, 0, 0)) <
                    reflected.width * reflected.height);
        check_alike(seed, &in_mirror, &reflected);
        random_scene_free(&made);
    }
}

static picture render_scaled(velo_engine engine, int seed, feature_set features, float factor)
{
    random_scene made = random_scene_create(seed, features);
    velo_node_set_transform(velo_scene_root(made.scene),
                            velo_mat4_scaling(velo_v3(factor, factor, factor)));
    velo_camera *camera = velo_scene_camera(made.scene);
    velo_camera_look_at(camera, velo_vec3_scale(camera->eye, factor),
                        velo_vec3_scale(camera->target, factor));
    float *lengths[] = {&camera->width, &camera->height, &camera->screen, &camera->near_depth,
                        &camera->far_depth};
    for (size_t i = 0; i < VELO_COUNT(lengths); i++)
        *lengths[i] *= factor;
    const picture image = render(engine, made.scene);
    random_scene_free(&made);
    return image;
}

ENGINE_TEST(a_scene_keeps_its_shadows_at_any_scale)
{
    const feature_set features = ALL_FEATURES & ~(WITH(FALLOFF) | WITH(FRUSTUM) | WITH(SAMPLES));
    int shadowed = 0;
    for (int seed = 0; seed < 30; seed++) {
        const picture usual = render_scaled(engine, seed, features, 1);
        const picture tiny = render_scaled(engine, seed, features, 0.01F);
        const picture vast = render_scaled(engine, seed, features, 1000);
        const picture shadowless = render_scaled(engine, seed, features & ~WITH(SHADOWS), 1);
        check_alike(seed, &usual, &tiny);
        check_alike(seed, &usual, &vast);
        shadowed += count_differences(&usual, &shadowless, 2) > 20;
    }
    assert_true(shadowed >= 10);
}

/* Light beyond white is clamped before a PNG is laid over anything, but after a background has been
 * mixed in. So the two agree only where nothing is overexposed. */
static void dim(velo_node *node, void *context)
{
    (void)context;
    if (velo_node_light(node))
        velo_node_light(node)->intensity = 0.23F;
}

static void check_laid_over(int seed, const picture *clear, const float under[3],
                            const picture *solid)
{
    for (int i = 0; i < clear->width * clear->height; i++) {
        const uint8_t *over = &clear->rgba[4 * i], *expected = &solid->rgba[4 * i];
        const double alpha = over[3] / 255.0;
        for (int c = 0; c < 3; c++) {
            const double mixed = alpha * decode_srgb(over[c] / 255.0) + (1 - alpha) * under[c];
            /* The tolerance is what rounding three bytes can come to. */
            assert_that(fabs(mixed - decode_srgb(expected[c] / 255.0)) < 0.011,
                        "seed %d: pixel (%d, %d) differs", seed, i % clear->width,
                        i / clear->width);
        }
    }
}

ENGINE_TEST(a_transparent_render_over_a_colour_equals_a_render_on_it)
{
    /* No alpha can say that light is added and nothing hidden. */
    const feature_set left_out = WITH(ADDITIVE) | WITH(SPECULAR) | WITH(EMISSION) | WITH(FALLOFF) |
                                 WITH(CLEAR_BACKGROUND) | WITH(SHADOWS) | WITH(SKY);
    int partly_clear = 0;
    for (int seed = 0; seed < 50; seed++) {
        random_scene made = random_scene_create(seed, ALL_FEATURES & ~left_out);
        visit_nodes(velo_scene_root(made.scene), dim, NULL);
        velo_color *background = &velo_scene_settings(made.scene)->background;
        const picture solid = render(engine, made.scene);
        background->a = 0;
        const picture clear = render(engine, made.scene);
        check_laid_over(seed, &clear, (float[]){background->r, background->g, background->b},
                        &solid);
        for (int i = 0; i < clear.width * clear.height; i++)
            partly_clear += clear.rgba[4 * i + 3] % 255 != 0;
        random_scene_free(&made);
    }
    assert_true(partly_clear > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_covers_each_pixel_exactly_once),
        cmocka_unit_test(the_zbuffer_does_not_depend_on_the_order_of_triangles),
        cmocka_unit_test(turning_a_full_cylinder_only_slides_the_picture),
        cmocka_unit_test(a_mirror_equals_the_reflected_scene),
        cmocka_unit_test(a_scene_keeps_its_shadows_at_any_scale),
        cmocka_unit_test(a_transparent_render_over_a_colour_equals_a_render_on_it),
    };
    return run_on_each_engine(tests);
}
