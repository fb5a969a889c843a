#include "support/picture.h"
#include "support/props.h"
#include "support/random_scene.h"

enum { MOST_EVENTS = 64 };

typedef struct {
    int count;
    velo_trace_event events[MOST_EVENTS]; /* of the eye's view; their pointers are stale */
    const velo_node *light;               /* whose shadow map was drawn */
    size_t total;
} history;

static void record(const velo_trace_event *event, void *context)
{
    history *told = context;
    assert_int_equal(event->fragment != NULL, event->outcome >= VELO_FRAGMENT_MASKED);
    assert_int_equal(event->surface != NULL, event->outcome >= VELO_FRAGMENT_SHADED);
    assert_non_null(event->shape);
    told->total++;
    if (event->light)
        told->light = event->light;
    else if (told->count < MOST_EVENTS)
        told->events[told->count++] = *event;
}

static picture render_traced(velo_scene *scene, history *told)
{
    velo_renderer_options options = velo_renderer_options_defaults();
    options.trace = record;
    options.trace_context = told;
    velo_renderer *renderer = velo_renderer_create(&options, NULL);
    picture image =
        blank_picture(velo_scene_settings(scene)->width, velo_scene_settings(scene)->height);
    assert_true(velo_render(renderer, scene, picture_pixels(&image), NULL));
    velo_renderer_free(renderer);
    return image;
}

/* The outcomes for one shape, in order, must be these. Returns the last of its events. */
static velo_trace_event check_story(const history *told, const velo_node *shape, int bounce,
                                    const velo_outcome *outcomes, int count)
{
    velo_trace_event last = {0};
    int found = 0;
    for (const velo_trace_event *event = told->events; event < told->events + told->count;
         event++) {
        if (event->shape != shape || event->bounce != bounce)
            continue;
        assert_that(found < count && event->outcome == outcomes[found], "event %d is %d", found,
                    event->outcome);
        found++;
        last = *event;
    }
    assert_int_equal(found, count);
    return last;
}

#define assert_story(told, shape, bounce, ...)                      \
    check_story(told, shape, bounce, (velo_outcome[]){__VA_ARGS__}, \
                VELO_COUNT(((velo_outcome[]){__VA_ARGS__})))

/* It is wholly in view if z is under -1, and covers the middle. */
static velo_node *add_target(velo_scene *scene, float z, velo_material material)
{
    return add_triangle(scene, velo_v3(-1, -1, z), velo_v3(1, -1, z), velo_v3(0, 1, z), material);
}

TEST(the_trace_tells_what_became_of_each_fragment)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_material hole = unlit(WHITE);
    hole.texture = make_texture(1, 1, (uint32_t[]){0});
    const velo_node *glass = add_target(scene, -2, unlit((velo_color){0, 1, 0, 0.5F}));
    const velo_node *middle = add_target(scene, -5, unlit(BLUE)),
                    *back = add_target(scene, -6, unlit(BLUE));
    const velo_node *front = add_target(scene, -4, unlit(RED)),
                    *holed = add_target(scene, -3, hole);
    velo_texture_release(hole.texture);

    history told = {0};
    render_traced(scene, &told);
    assert_story(&told, middle, 0, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_NEAREST);
    assert_story(&told, back, 0, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_HIDDEN);
    assert_story(&told, holed, 0, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_CUT_OUT);
    assert_color_near(assert_story(&told, front, 0, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_NEAREST,
                                   VELO_FRAGMENT_SHADED)
                          .color,
                      RED, 1e-6);
    assert_color_near(
        assert_story(&told, glass, 0, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_PAINTED).color,
        (velo_color){0.5F, 0.5F, 0, 1}, 1e-6);
    velo_scene_free(scene);
}

TEST(the_trace_tells_why_a_triangle_was_not_drawn)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_scene_settings(scene)->clip = VELO_CLIP_VERTEX;
    velo_scene_camera(scene)->far_depth = 5;
    velo_material one_sided = unlit(RED);
    one_sided.cull_back = true;
    const velo_node *too_wide = add_wall(scene, -2, one_sided),
                    *too_far = add_target(scene, -6, one_sided);
    const velo_node *turned =
        add_triangle(scene, velo_v3(1, -1, -2), velo_v3(-1, -1, -2), velo_v3(0, 1, -2), one_sided);

    history told = {0};
    render_traced(scene, &told);
    assert_int_equal(
        assert_story(&told, too_wide, 0, VELO_TRIANGLE_DROPPED, VELO_TRIANGLE_DROPPED).triangle, 1);
    assert_story(&told, too_far, 0, VELO_TRIANGLE_CLIPPED);
    assert_story(&told, turned, 0, VELO_TRIANGLE_CULLED);
    velo_scene_free(scene);
}

TEST(the_trace_follows_mirrors_and_shadow_maps)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_light sun = sun_along(velo_v3(1, 0, -1));
    sun.shadow = true;
    const velo_node *light = add_light(scene, sun);
    add_target(scene, -3, perfect_mirror());
    const velo_node *behind_eye = add_target(scene, 2, velo_material_defaults());
    const velo_node *behind_mirror = add_target(scene, -4, unlit(BLUE));

    history told = {0};
    render_traced(scene, &told);
    assert_ptr_equal(told.light, light);
    assert_story(&told, behind_eye, 0, VELO_TRIANGLE_CLIPPED);
    assert_story(&told, behind_eye, 1, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_NEAREST,
                 VELO_FRAGMENT_SHADED);
    assert_story(&told, behind_mirror, 1, VELO_TRIANGLE_DRAWN, VELO_FRAGMENT_MASKED);
    velo_scene_free(scene);
}

TEST(watching_does_not_change_the_picture)
{
    for (int seed = 0; seed < 10; seed++) {
        random_scene made = random_scene_create(seed, ALL_FEATURES);
        history told = {0};
        const picture traced = render_traced(made.scene, &told);
        const picture plain = render(VELO_ENGINE_REFERENCE, made.scene);
        assert_true(told.total > 0);
        assert_int_equal(count_differences(&traced, &plain, 0), 0);
        random_scene_free(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_tells_what_became_of_each_fragment),
        cmocka_unit_test(the_trace_tells_why_a_triangle_was_not_drawn),
        cmocka_unit_test(the_trace_follows_mirrors_and_shadow_maps),
        cmocka_unit_test(watching_does_not_change_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
