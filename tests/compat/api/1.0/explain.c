/* Traces, and the histories of pixels and points. */
#include "program.h"

/* Off the diagonal of every card, so that each has one triangle there. */
enum { X = MIDDLE + 1, Y = MIDDLE };

static velo_pixel_history *explain(const velo_scene *scene)
{
    velo_pixel_history *history = velo_explain_pixel(scene, SIDE, SIDE, X, Y, NULL);
    assert_non_null(history);
    return history;
}

static velo_fragment_history fragment_of(const velo_sight *sight, const velo_node *shape)
{
    for (size_t i = 0; i < sight->count; i++)
        if (sight->fragments[i].shape == shape)
            return sight->fragments[i];
    return (velo_fragment_history){0};
}

static bool meets(const velo_scene *scene, const velo_node *shape, velo_fate fate)
{
    velo_pixel_history *history = explain(scene);
    const velo_fragment_history found = fragment_of(history->samples[0].sight, shape);
    velo_pixel_history_free(history);
    return found.shape && found.fate == fate;
}

TEST(each_triangle_has_its_fate)
{
    velo_scene *scene = dark_scene();
    velo_camera *camera = velo_scene_camera(scene);
    velo_material glass = unlit(RED), hole = unlit(WHITE), back = unlit(RED);
    glass.opacity = 0.5f;
    hole.texture = two_texels(0, 0);
    hole.uv_scale = velo_v2(0.4f, 1);
    back.cull_back = true;
    const velo_node *first = add_card(scene, 4, 5, unlit(RED)),
                    *front = add_card(scene, 4, 4, unlit(RED));
    assert_true(meets(scene, first, VELO_FATE_BEATEN) && meets(scene, front, VELO_FATE_SHOWN));
    assert_true(meets(scene, add_card(scene, 4, 6, unlit(RED)), VELO_FATE_HIDDEN));
    assert_true(meets(scene, add_card(scene, 4, 3, glass), VELO_FATE_BLENDED));
    assert_true(meets(scene, add_card(scene, 4, 2, hole), VELO_FATE_CUT_OUT));
    velo_node *turned = add_card(scene, 4, 2, back);
    velo_node_set_transform(turned,
                            velo_mat4_mul(velo_node_transform(turned),
                                          velo_mat4_rotation(velo_v3(1, 0, 0), velo_radians(180))));
    assert_true(meets(scene, turned, VELO_FATE_CULLED));
    velo_scene_settings(scene)->hidden = VELO_HIDDEN_NONE;
    assert_true(meets(scene, first, VELO_FATE_PAINTED_OVER));

    camera->near_depth = 4.5f;
    assert_true(meets(scene, front, VELO_FATE_TOO_NEAR));
    camera->far_depth = 4.8f;
    assert_true(meets(scene, first, VELO_FATE_TOO_FAR));
    *camera = plain_camera();
    camera->view_angle = velo_v2(0.1f, 0.1f);
    assert_true(meets(scene, front, VELO_FATE_OUTSIDE_ANGLE));
    camera->view_angle = velo_v2(0.5f, 0.5f);
    velo_scene_settings(scene)->clip = VELO_CLIP_VERTEX;
    assert_true(meets(scene, front, VELO_FATE_DROPPED));
    velo_texture_release(hole.texture);
    velo_scene_free(scene);
}

TEST(a_history_goes_through_mirrors)
{
    velo_scene *scene = dark_scene();
    velo_material glass = unlit(RED);
    glass.mirror = 0.25f;
    const velo_node *mirror = add_card(scene, 4, 2, glass),
                    *seen = add_card(scene, 4, -1, unlit(BLUE));
    const velo_node *behind = add_card(scene, 4, 3, unlit(GREEN));
    velo_pixel_history *h = explain(scene);
    const velo_sample_history sample = h->samples[0];
    const velo_fragment_history *front = sample.sight->front;
    assert_true(h->x == X && h->y == Y && h->sample_count == 1 && h->rgba[3] == 255);
    assert_true(h->shape == mirror && h->triangle == front->triangle && h->lens.width == SIDE);
    assert_vec2(sample.at, X + 0.5f, Y + 0.5f);
    assert_rgb(sample.color, 0.75f, 0, 0.25f);
    assert_true(!sample.sight->backdrop_shows && !sample.sight->sky && h->settings.bounces == 2);
    assert_false(front->line || front->sprite || front->baked);
    assert_vec3(velo_v3(front->depth, front->centroid_depth, front->recipe.mirror), 2, 2, 0.25f);
    assert_true(front->recipe.bounced);
    assert_rgb(front->recipe.mirrored, 0, 0, 1);
    assert_near(fragment_of(front->reflection, seen).depth, 5);
    assert_int_equal(fragment_of(front->reflection, behind).fate, VELO_FATE_BEHIND_MIRROR);
    assert_ptr_equal(&sample.sight->fragments[fragment_of(sample.sight, behind).rival], front);
    velo_pixel_history_free(h);

    velo_node_remove(velo_scene_root(scene));
    velo_scene_settings(scene)->background = GREEN;
    h = explain(scene);
    assert_rgb(h->samples[0].sight->backdrop, 0, 1, 0);
    velo_pixel_history_free(h);
    velo_scene_free(scene);
}

TEST(a_recipe_tells_how_a_colour_came_about)
{
    velo_scene *scene = dark_scene();
    velo_material m = velo_material_defaults();
    m.texture = two_texels(255, 255);
    m.filter = VELO_FILTER_NEAREST;
    add_card(scene, 4, 2, m);
    const velo_node *roof = add_card(scene, 4, -1, m),
                    *sun = add_sun(scene, velo_v3(0, 0, -1), true);
    velo_scene_settings(scene)->ambient = grey(0.25f);
    velo_pixel_history *h = explain(scene);
    const velo_surface surface = h->samples[0].sight->front->surface;
    const velo_recipe r = h->samples[0].sight->front->recipe;
    const velo_texture_note texel = r.texture;
    assert_true(surface.front && surface.face_normal.z > 0.99f && surface.base.b > 0.99f);
    assert_true(texel.x == 1 && texel.width == 2 && texel.mip_level == 0 && !r.shader);
    assert_rgb(velo_color_mul(velo_color_mul(r.paint, r.vertex_color), texel.color), 0, 0, 1);
    assert_vec3(velo_v3(r.lit.b, r.own.b, r.ambient.r), 0.25f, 0.25f, 0.25f);
    assert_vec3(velo_v3(r.softness, r.coverage, r.added + r.under.r), 1, 1, 0);

    const velo_light_share share = r.lights[0];
    const velo_shadow_note shadow = share.shadow;
    assert_true(r.light_count == 1 && share.node == sun && share.light.shadow);
    assert_vec3(velo_v3(share.reflected.diffuse, share.visible, share.diffuse.r), 1, 0, 0);
    assert_true(shadow.tested && shadow.caster == roof);
    assert_within(shadow.depth - shadow.map_depth, 3, 0.2);
    velo_pixel_history_free(h);
    velo_texture_release(m.texture);
    velo_scene_free(scene);
}

TEST(a_point_is_followed_to_its_pixel)
{
    const velo_vec3 points[] = {{0, 0, 2},  {0, 0, -0.5f}, {0, 0, -4},
                                {3, 0, -2}, {0, 1.5f, -2}, {1, 0, -2}};
    const velo_point_place places[] = {VELO_POINT_BEHIND,        VELO_POINT_TOO_NEAR,
                                       VELO_POINT_TOO_FAR,       VELO_POINT_OUTSIDE_PICTURE,
                                       VELO_POINT_OUTSIDE_ANGLE, VELO_POINT_IN_VIEW};
    velo_scene *scene = dark_scene();
    velo_point_history h;
    velo_scene_camera(scene)->near_depth = 1;
    velo_scene_camera(scene)->far_depth = 3;
    velo_scene_camera(scene)->view_angle = velo_v2(1, 1);
    for (size_t i = 0; i < COUNT(points); i++) {
        assert_true(velo_explain_point(scene, 8, 8, points[i], &h, NULL));
        assert_int_equal(h.place, places[i]);
    }
    assert_true(h.flat && !h.parallel);
    assert_vec3(velo_mat4_point(h.view_matrix, h.world), h.view.x, 0, -h.depth);
    assert_near(h.clip.w, 2);
    assert_vec3(velo_mat4_point(h.projection_matrix, h.view), 0.5f, 0, 0.5f);
    assert_vec2(velo_mat4_point(h.viewport_matrix, h.normalized), 6, 4);
    assert_vec2(h.on_screen, 0.5f, 0);
    assert_vec2(h.pixel, 6, 4);
    velo_scene_free(scene);
}

static void tally(const velo_trace_event *event, void *context)
{
    const velo_outcome outcome = event->outcome;
    const bool coloured = outcome == VELO_FRAGMENT_SHADED || outcome == VELO_FRAGMENT_PAINTED;
    assert_true(event->shape && event->corners && !event->light && event->bounce == 0);
    assert_true(coloured == (event->recipe != NULL) && (!coloured || event->fragment));
    if (outcome <= VELO_FRAGMENT_PAINTED)
        ((int *)context)[outcome]++;
}

TEST(a_trace_hears_every_step)
{
    int heard[VELO_FRAGMENT_PAINTED + 1] = {0};
    const velo_trace trace = tally;
    picture p;
    velo_scene *scene = dark_scene();
    add_card(scene, 2, 2, unlit(RED));
    add_card(scene, 2, 3, unlit(BLUE));
    velo_renderer_options options = velo_renderer_options_defaults();
    options.trace = trace;
    options.trace_context = heard;
    velo_renderer *renderer = velo_renderer_create(&options, NULL);
    assert_true(velo_render(renderer, scene, pixels_of(&p), NULL));
    assert_true(heard[VELO_TRIANGLE_DRAWN] >= 4);
    assert_int_equal(heard[VELO_FRAGMENT_NEAREST], 11 * 11);
    assert_int_equal(heard[VELO_FRAGMENT_SHADED], 11 * 11);
    assert_int_equal(heard[VELO_FRAGMENT_HIDDEN], 7 * 7);
    assert_int_equal(heard[VELO_TRIANGLE_DROPPED] + heard[VELO_TRIANGLE_CLIPPED] +
                         heard[VELO_TRIANGLE_CULLED] + heard[VELO_FRAGMENT_MASKED] +
                         heard[VELO_FRAGMENT_CUT_OUT],
                     0);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_triangle_has_its_fate),
        cmocka_unit_test(a_history_goes_through_mirrors),
        cmocka_unit_test(a_recipe_tells_how_a_colour_came_about),
        cmocka_unit_test(a_point_is_followed_to_its_pixel),
        cmocka_unit_test(a_trace_hears_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
