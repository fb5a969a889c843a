/* The outside view, against geometry that is worked out here. */
#include "support/allocations.h"
#include "support/picture.h"
#include "support/props.h"
#include "support/random.h"

#include <string.h>

enum { SIDE = 320, SMALL = 64 };

typedef struct {
    uint8_t rgba[SIDE][SIDE][4];
} sheet;

static velo_pixels pixels_of(sheet *s)
{
    return (velo_pixels){s->rgba[0][0], SIDE, SIDE, sizeof s->rgba[0]};
}

/* Red and green are four times the column and the row. */
static picture coordinates(void)
{
    picture image = blank_picture(SMALL, SMALL);
    for (size_t i = 0; i < (size_t)SMALL * SMALL; i++)
        memcpy(&image.rgba[4 * i], (uint8_t[]){i % SMALL * 4 + 2, i / SMALL * 4 + 2, 0, 255}, 4);
    return image;
}

static void draw(velo_engine engine, const velo_scene *scene, const velo_outside_options *options,
                 sheet *s)
{
    velo_error error = {0};
    picture image = coordinates();
    velo_renderer_options how = velo_renderer_options_defaults();
    how.engine = engine;
    velo_renderer *renderer = velo_renderer_create(&how, &error);
    velo_render_outside(renderer, scene, picture_pixels(&image), options, NULL, pixels_of(s),
                        &error);
    velo_renderer_free(renderer);
    assert_ok(&error);
}

static velo_outside_options seen_from(velo_vec3 eye, velo_vec3 target)
{
    velo_outside_options options = velo_outside_options_defaults();
    velo_camera_look_at(&options.observer, eye, target);
    return options;
}

/* Where a planar observer sees a point, from -1 to 1. */
static velo_vec2 seen_at(const velo_camera *observer, velo_vec3 point)
{
    const velo_vec3 p =
        velo_mat4_point(velo_mat4_look_at(observer->eye, observer->target, observer->up), point);
    const float half = -p.z * tanf(observer->fov / 2);
    return p.z < 0 ? velo_v2(p.x / half, p.y / half) : velo_v2(INFINITY, INFINITY);
}

static bool is_in_view(const velo_camera *observer, velo_vec3 point)
{
    const velo_vec2 at = seen_at(observer, point);
    return fabsf(at.x) < 1 && fabsf(at.y) < 1;
}

static const uint8_t *color_at(const sheet *s, const velo_camera *observer, velo_vec3 point)
{
    assert_true(is_in_view(observer, point));
    const velo_vec2 at = seen_at(observer, point);
    return s->rgba[(int)((1 - at.y) * SIDE / 2)][(int)((1 + at.x) * SIDE / 2)];
}

/* Where the ray of a point in view space passes through the screen. */
static velo_vec3 pierced(const velo_camera *camera, velo_vec3 p)
{
    const float s = camera->screen, radius = hypotf(p.x, p.z);
    switch (camera->projection) {
    case VELO_PROJECTION_PARALLEL:
        return velo_v3(p.x, p.y, -s);
    case VELO_PROJECTION_CYLINDRICAL:
        return velo_vec3_scale(p, s / radius);
    case VELO_PROJECTION_CYLINDRICAL_PARALLEL:
        return velo_v3(p.x * s / radius, p.y, p.z * s / radius);
    case VELO_PROJECTION_SPHERICAL:
        return velo_vec3_scale(p, s / velo_vec3_length(p));
    case VELO_PROJECTION_HYBRID:
        return -p.z < s ? velo_v3(p.x, p.y, -s) : velo_vec3_scale(p, s / -p.z);
    default:
        return velo_vec3_scale(p, s / -p.z);
    }
}

static velo_camera random_camera(rng *random, velo_projection projection, velo_zoom zoom,
                                 float scale)
{
    velo_camera camera = plain_camera(projection);
    const float n = camera.near_depth = scale / 100;
    const float lopsided = projection == VELO_PROJECTION_PARALLEL ? scale : n;
    camera.zoom = zoom;
    camera.fov_y = velo_radians(80);
    camera.focal = 40;
    camera.frustum = (velo_extent){-0.6f * lopsided, lopsided, -lopsided, 0.7f * lopsided};
    camera.shift = random_between(random, -0.1f, 0.1f);
    camera.width = camera.height = 2 * scale;
    camera.screen = scale * random_between(random, 0.9f, 1.1f);
    camera.eye = velo_v3(scale, 2 * scale, -3 * scale);
    camera.target = velo_v3(random_between(random, -5, 5) * scale, 0, 4 * scale);
    camera.up = velo_v3(random_between(random, -1, 1), 1, 0);
    return camera;
}

/* Lines lie over some of the screen. They have blue in them, and the picture has none. */
static void check_screen(velo_engine engine, rng *random, velo_camera camera)
{
    static sheet s;
    const float scale = camera.screen;
    velo_mat4 to_world;
    assert_true(
        velo_mat4_inverse(velo_mat4_look_at(camera.eye, camera.target, camera.up), &to_world));
    velo_lens lens;
    assert_true(velo_lens_from_camera(&camera, SMALL, SMALL, &lens, NULL));
    velo_scene *scene = plain_scene(SMALL, SMALL);
    *velo_scene_camera(scene) = camera;
    velo_outside_options options =
        seen_from(velo_mat4_point(to_world, velo_v3(0.5f * scale, 0.4f * scale, 2.6f * scale)),
                  velo_mat4_point(to_world, velo_v3(0, 0, -scale)));
    options.observer.near_depth = camera.near_depth;
    draw(engine, scene, &options, &s);
    velo_scene_free(scene);

    int clear = 0;
    for (int tried = 0; tried < 100;) {
        velo_vec3 p = random_vec3(random, -3 * scale, 3 * scale);
        p.z = -fabsf(p.z);
        const velo_vec2 pixel = velo_lens_project(&lens, p);
        if (fmaxf(fabsf(pixel.x - SMALL / 2.0f), fabsf(pixel.y - SMALL / 2.0f)) > 0.45f * SMALL)
            continue;
        const uint8_t *color =
            color_at(&s, &options.observer, velo_mat4_point(to_world, pierced(&camera, p)));
        if (color[2] == 0)
            assert_vec2_near(velo_v2(color[0] / 4.0f, color[1] / 4.0f), pixel, 0.9);
        clear += color[2] == 0;
        tried++;
    }
    assert_that(clear >= 70, "projection %d, zoom %d: the screen is at %d points of 100",
                camera.projection, camera.zoom, clear);
}

ENGINE_TEST(each_ray_passes_through_its_own_image)
{
    static const float scales[] = {1, 1e-4f, 1e5f};
    rng random = {7};
    for (int projection = 0; projection < PROJECTION_COUNT; projection++)
        for (int zoom = 0; zoom <= VELO_ZOOM_FRUSTUM; zoom++)
            check_screen(engine, &random,
                         random_camera(&random, projection, zoom, scales[(projection + zoom) % 3]));
}

static bool is_yellow(const uint8_t *color)
{
    return color[0] > color[2] + 50 && color[1] > color[2] + 40 && color[2] > 10;
}

ENGINE_TEST(rays_run_from_the_corners_and_leave_dots_on_the_screen)
{
    static sheet s;
    static const velo_vec3 corners[3] = {{-0.7f, 0.1f, -3}, {0.5f, -0.6f, -3}, {0.6f, 0.7f, -3}};
    for (int projection = 0; projection < PROJECTION_COUNT; projection++) {
        velo_scene *scene = plain_scene(SMALL, SMALL);
        velo_camera *camera = velo_scene_camera(scene);
        *camera = plain_camera(projection);
        camera->width = camera->height = 2;
        camera->screen = 1;
        velo_outside_options options = seen_from(velo_v3(4, 1, 0.5f), velo_v3(0, 0, -1.5f));
        options.shape = add_triangle(scene, corners[0], corners[1], corners[2], unlit(BLUE));
        draw(engine, scene, &options, &s);
        for (int i = 0; i < 3; i++) {
            const velo_vec3 dot = pierced(camera, corners[i]);
            assert_memory_equal(color_at(&s, &options.observer, dot), "\xff\xff\xff\xff", 4);
            assert_true(is_yellow(color_at(&s, &options.observer, corners[i])));
        }
        velo_scene_free(scene);
    }
}

/* ---- Tints ---- */

typedef enum { KEPT, OUTSIDE, TOO_NEAR, TOO_FAR, DROPPED, DROPPED_OUTSIDE, OTHER } tint;

/* Of a white surface. */
static tint tint_of(const uint8_t *c)
{
    if (c[0] == 255 && c[1] == 255 && c[2] == 255)
        return KEPT;
    if (c[0] > c[1] + 60 && c[0] > c[2] + 60)
        return c[0] > 220 ? DROPPED : DROPPED_OUTSIDE;
    if (c[1] > c[0] + 60 && c[1] > c[2] + 30)
        return TOO_NEAR;
    if (c[2] > c[1] + 60 && c[0] > c[1] + 20)
        return TOO_FAR;
    return c[2] < 150 && c[0] > 80 ? OUTSIDE : OTHER;
}

/* For a point of the floor y = -1, with a view angle of 70 degrees, near=2.5 and far=5. */
static tint tint_of_floor(velo_projection projection, double x, double z)
{
    const double radius = hypot(x, z), bearing = fabs(atan2(x, -z));
    const double depth = projection == VELO_PROJECTION_PLANAR      ? -z
                         : projection == VELO_PROJECTION_SPHERICAL ? hypot(radius, 1)
                                                                   : radius;
    const double dip = atan2(1, projection == VELO_PROJECTION_PLANAR ? -z : radius);
    if (fmax(bearing, dip) > 35 * VELO_PI / 180)
        return OUTSIDE;
    return depth < 2.5 ? TOO_NEAR : depth > 5 ? TOO_FAR : KEPT;
}

/* Straight down, with x from -4 to 4 and z from -7 to 1. */
static velo_outside_options from_above(void)
{
    velo_outside_options options = seen_from(velo_v3(0, 20, -3), velo_v3(0, 0, -3));
    options.observer.projection = VELO_PROJECTION_PARALLEL;
    options.observer.width = 8;
    return options;
}

static tint tint_below(const sheet *s, double x, double z)
{
    return tint_of(s->rgba[(int)((z + 7) * SIDE / 8)][(int)((x + 4) * SIDE / 8)]);
}

static void check_floor(const sheet *s, velo_projection projection)
{
    int expected[OTHER] = {0}, found[OTHER] = {0}, wrong = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            const double x = (column + 0.5) * 8 / SIDE - 4, z = (row + 0.5) * 8 / SIDE - 7;
            const tint want = tint_of_floor(projection, x, z), got = tint_below(s, x, z);
            expected[want]++;
            found[want] += got == want;
            wrong += got == KEPT && want != KEPT && hypot(x, z) > 0.5;
        }
    }
    /* Lines cover the rest, and none of those is pure white. */
    for (int t = KEPT; t <= TOO_FAR; t++)
        assert_that(expected[t] > 500 && found[t] > 0.85 * expected[t],
                    "projection %d: %d of %d pixels have tint %d", projection, found[t],
                    expected[t], t);
    assert_int_equal(wrong, 0);
}

ENGINE_TEST(what_is_clipped_is_tinted_pixel_by_pixel)
{
    static sheet s;
    static const velo_projection kinds[] = {VELO_PROJECTION_PLANAR, VELO_PROJECTION_CYLINDRICAL,
                                            VELO_PROJECTION_SPHERICAL};
    const velo_outside_options options = from_above();
    for (size_t i = 0; i < VELO_COUNT(kinds); i++) {
        velo_scene *scene = plain_scene(SMALL, SMALL);
        velo_camera *camera = velo_scene_camera(scene);
        camera->projection = kinds[i];
        camera->view_angle = velo_v2(velo_radians(70), velo_radians(70));
        camera->near_depth = 2.5f;
        camera->far_depth = 5;
        camera->screen = 0.2f;
        add_mesh(velo_scene_root(scene),
                 quad_mesh(velo_v3(0, -1, 0), velo_v3(9, 0, 0), velo_v3(0, 0, -9)), unlit(WHITE));
        draw(engine, scene, &options, &s);
        check_floor(&s, kinds[i]);
        velo_scene_free(scene);
    }
}

/* The view angle ends at |x| = -0.5 z, and the picture at -0.65 z. The left triangle has its
 * centroid within the angle, and the right one has not. The third is wholly outside. */
ENGINE_TEST(each_rule_has_its_own_triangles_tinted)
{
    static sheet s;
    static const velo_vec2 spots[] = {{-1, -4}, {-2.4f, -4}, {1.6f, -4}, {3, -4}, {3, -1}};
    static const tint expected[][5] = {
        [VELO_CLIP_EXACT] = {KEPT, OUTSIDE, KEPT, OUTSIDE, OUTSIDE},
        [VELO_CLIP_CENTER] = {KEPT, KEPT, DROPPED, DROPPED_OUTSIDE, OUTSIDE},
        [VELO_CLIP_VERTEX] = {DROPPED, DROPPED_OUTSIDE, DROPPED, DROPPED_OUTSIDE, OUTSIDE},
    };
    velo_scene *scene = plain_scene(SMALL, SMALL);
    velo_scene_camera(scene)->fov = 2 * atanf(0.65f);
    velo_scene_camera(scene)->view_angle = velo_v2(2 * atanf(0.5f), VELO_PI / 2);
    velo_scene_camera(scene)->screen = 0.2f;
    const velo_material white = unlit(WHITE);
    add_triangle(scene, velo_v3(-3, -1, -4), velo_v3(0, -1, -3), velo_v3(0, -1, -5), white);
    add_triangle(scene, velo_v3(1, -1, -4), velo_v3(3.5f, -1, -3), velo_v3(3.5f, -1, -5), white);
    add_triangle(scene, velo_v3(2, -1, -1), velo_v3(3.5f, -1, 0), velo_v3(3.5f, -1, -2), white);
    const velo_outside_options options = from_above();
    for (size_t rule = 0; rule < VELO_COUNT(expected); rule++) {
        velo_scene_settings(scene)->clip = (velo_clip)rule;
        draw(engine, scene, &options, &s);
        for (size_t i = 0; i < VELO_COUNT(spots); i++)
            assert_int_equal(tint_below(&s, spots[i].x, spots[i].y), expected[rule][i]);
    }
    velo_scene_free(scene);
}

ENGINE_TEST(glass_is_tinted_too)
{
    static sheet s;
    velo_scene *scene = plain_scene(SMALL, SMALL);
    velo_scene_camera(scene)->far_depth = 3;
    add_triangle(scene, velo_v3(-2, -1, -4), velo_v3(2, -1, -4), velo_v3(0, -1, -6),
                 unlit((velo_color){1, 1, 1, 0.9f}));
    const velo_outside_options options = from_above();
    draw(engine, scene, &options, &s);
    assert_int_equal(tint_below(&s, 0, -5), TOO_FAR);
    velo_scene_free(scene);
}

/* ---- The scene ---- */

ENGINE_TEST(the_scene_keeps_its_own_light_but_gets_a_z_buffer)
{
    static sheet s;
    velo_scene *scene = plain_scene(SMALL, SMALL);
    velo_scene_settings(scene)->auto_light = true;
    velo_scene_camera(scene)->screen = 0.2f;
    add_card(scene, (velo_extent){-1, 1, -1, 1}, -4, velo_material_defaults());
    const picture own = render(engine, scene);
    add_card(scene, (velo_extent){-3, 3, -3, 3}, -5, unlit(RED));
    velo_scene_settings(scene)->hidden = VELO_HIDDEN_NONE;

    const velo_outside_options options = seen_from(velo_v3(5, 2, 0), velo_v3(0, 0, -4));
    draw(engine, scene, &options, &s);
    const uint8_t *c = color_at(&s, &options.observer, velo_v3(0, 0, -4));
    assert_pixel(&own, SMALL / 2, SMALL / 2, (uint32_t)c[0] << 24 | c[1] << 16 | c[2] << 8 | c[3]);
    velo_scene_free(scene);
}

ENGINE_TEST(a_closed_room_is_opened)
{
    static sheet s;
    static const char *const room[] = {"camera eye=0,0,0 target=0,0,-1 fov=90",
                                       "material plain shading=unlit",
                                       "box size=6,3,8 at=0,0,-2 material=plain",
                                       "sphere radius=0.4 at=0,0,-4 material=plain color=#00ff00"};
    velo_scene *scene = velo_scene_from_statements(room, VELO_COUNT(room), NULL);
    const velo_outside_options options = seen_from(velo_v3(3.5f, 6, 5), velo_v3(0, 0, -2));
    draw(engine, scene, &options, &s);
    assert_memory_equal(color_at(&s, &options.observer, velo_v3(0, 0, -4)), "\0\xff\0\xff", 4);
    /* The picture has no blue, and the white room would show through a hidden screen. */
    assert_in_range(color_at(&s, &options.observer, velo_v3(-0.5f, 0, -1))[2], 0, 1);
    assert_int_equal(tint_of(color_at(&s, &options.observer, velo_v3(-1.5f, -1.5f, 0.5f))),
                     OUTSIDE);
    velo_scene_free(scene);
}

TEST(an_automatic_observer_sees_the_eye_the_screen_and_the_target)
{
    static sheet s;
    static const float distances[] = {3, 30, 3000};
    picture image = coordinates();
    for (int i = 0; i < PROJECTION_COUNT * 3; i++) {
        velo_scene *scene = plain_scene(SMALL, SMALL);
        velo_camera *camera = velo_scene_camera(scene), observer;
        camera->projection = i % PROJECTION_COUNT;
        camera->width = camera->height = 2;
        camera->screen = 1;
        const float d = distances[i / PROJECTION_COUNT];
        add_card(scene, (velo_extent){-d / 4, d / 4, -d / 4, d / 4}, -d, unlit(WHITE));
        assert_true(velo_scene_place_observer(scene, picture_pixels(&image), pixels_of(&s),
                                              &observer, NULL));
        assert_true(!observer.auto_frame && observer.eye.x > 0 && observer.eye.y > 0 &&
                    observer.eye.z > 0);
        assert_true(is_in_view(&observer, camera->eye) && is_in_view(&observer, velo_v3(0, 0, -d)));
        velo_vec2 ends[4];
        for (int k = 0; k < 4; k++) {
            const velo_vec3 corner = pierced(camera, velo_v3(k & 1 ? 1 : -1, k & 2 ? 1 : -1, -1));
            assert_true(is_in_view(&observer, corner));
            ends[k] = seen_at(&observer, corner);
        }
        assert_true(ends[1].x - ends[0].x > 0.2f);
        velo_scene_free(scene);
    }
}

TEST(an_automatic_camera_has_a_screen_in_proportion_to_the_model)
{
    for (int power = -3; power <= 3; power += 3) {
        const float size = powf(10, (float)power);
        velo_scene *scene = velo_scene_create(NULL);
        add_card(scene, (velo_extent){-size, size, -size, size}, 0, unlit(WHITE));
        velo_camera placed;
        assert_true(velo_scene_place_camera(scene, SMALL, SMALL, &placed, NULL));
        assert_near(placed.screen / velo_vec3_length(placed.eye), 0.5, 0.25);
        velo_scene_free(scene);
    }
}

/* ---- Failures ---- */

static bool draw_outside(const void *scene, velo_error *error)
{
    picture image = coordinates(), outside = blank_picture(96, 96);
    velo_renderer_options how = velo_renderer_options_defaults();
    how.threads = 1;
    velo_renderer *renderer = velo_renderer_create(&how, error);
    const bool done = velo_render_outside(renderer, scene, picture_pixels(&image), NULL, NULL,
                                          picture_pixels(&outside), error);
    velo_renderer_free(renderer);
    return done;
}

TEST(running_out_of_memory_loses_nothing)
{
    velo_scene *scene = plain_scene(SMALL, SMALL);
    add_wall(scene, -3, unlit(WHITE));
    fail_each_allocation("the outside view", draw_outside, scene);
    velo_scene_free(scene);
}

TEST(bad_arguments_are_refused_and_the_renderer_goes_on)
{
    velo_error error = {0};
    velo_scene *scene = plain_scene(SMALL, SMALL);
    add_wall(scene, -3, unlit(RED));
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    picture image = coordinates(), outside = blank_picture(1, 1);
    const velo_pixels in = picture_pixels(&image), out = picture_pixels(&outside);
    velo_outside_options options = velo_outside_options_defaults();
    options.observer.projection = VELO_PROJECTION_SPHERICAL;
    assert_false(velo_render_outside(renderer, scene, in, &options, NULL, out, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "planar or parallel");
    assert_false(velo_render_outside(renderer, NULL, in, NULL, NULL, out, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "scene is NULL");
    assert_false(velo_render_outside(renderer, scene, (velo_pixels){0}, NULL, NULL, out, NULL));

    velo_font *font = velo_font_create(VELO_FONT_BUILTIN, 12, &error);
    assert_true(velo_render_outside(renderer, scene, in, NULL, font, out, &error));
    assert_true(velo_render(renderer, scene, in, &error));
    assert_int_equal(count_pixels(&image, RED_PIXEL), SMALL * SMALL);
    velo_font_free(font);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

/* ---- Comparing ---- */

TEST(pixels_past_the_tolerance_are_marked_and_counted)
{
    uint8_t marked[] = {10, 10, 10, 255, 10, 10, 13, 255, 10, 14, 10, 255, 9, 9, 9, 0, 1, 1, 1, 9};
    uint8_t other[] = {10, 10, 10, 255, 10, 10, 10, 255, 10, 10, 10, 255, 99, 0, 0, 0, 1, 1, 1, 90};
    const uint8_t after[] = {10,  10,  10, 255, 10, 10, 13,  255, 255, 0,
                             255, 255, 9,  9,   9,  0,  255, 0,   255, 255};
    const velo_pixels a = {marked, 5, 1, 20}, b = {other, 5, 1, 20};
    velo_error error = {0};
    size_t count = 0;
    assert_false(
        velo_pixels_mark_differences(a, (velo_pixels){other, 4, 1, 20}, 0, &count, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "4x1");
    assert_true(velo_pixels_mark_differences(a, b, 3, &count, &error));
    assert_int_equal(count, 2);
    assert_memory_equal(marked, after, sizeof after);
}

int main(void)
{
    const struct CMUnitTest drawn[] = {
        cmocka_unit_test(each_ray_passes_through_its_own_image),
        cmocka_unit_test(rays_run_from_the_corners_and_leave_dots_on_the_screen),
        cmocka_unit_test(what_is_clipped_is_tinted_pixel_by_pixel),
        cmocka_unit_test(each_rule_has_its_own_triangles_tinted),
        cmocka_unit_test(glass_is_tinted_too),
        cmocka_unit_test(the_scene_keeps_its_own_light_but_gets_a_z_buffer),
        cmocka_unit_test(a_closed_room_is_opened),
    };
    const struct CMUnitTest others[] = {
        cmocka_unit_test(an_automatic_observer_sees_the_eye_the_screen_and_the_target),
        cmocka_unit_test(an_automatic_camera_has_a_screen_in_proportion_to_the_model),
        cmocka_unit_test(running_out_of_memory_loses_nothing),
        cmocka_unit_test(bad_arguments_are_refused_and_the_renderer_goes_on),
        cmocka_unit_test(pixels_past_the_tolerance_are_marked_and_counted),
    };
    return run_on_each_engine(drawn) + cmocka_run_group_tests(others, NULL, NULL);
}
