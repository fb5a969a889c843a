/* Materials, lights and shaders. Each case changes one thing about a card that faces the eye. */
#include "program.h"

/* Whether the card has this colour in its middle, before a green background and under a light. */
static bool gives(velo_material material, const velo_light *light, velo_color color)
{
    velo_scene *scene = dark_scene();
    velo_scene_settings(scene)->background = GREEN;
    add_card(scene, 2, 2, material);
    if (light)
        assert_non_null(velo_node_add_light(velo_scene_root(scene), light, NULL));
    const bool right = middle_shows(scene, color);
    velo_scene_free(scene);
    return right;
}

TEST(each_shading_follows_the_cosine)
{
    const velo_shading smooth[] = {VELO_SHADING_FLAT, VELO_SHADING_GOURAUD, VELO_SHADING_PHONG};
    velo_light sun = velo_light_defaults();
    velo_material m = velo_material_defaults();
    sun.direction = velo_v3(4, 0, -3);
    for (size_t i = 0; i < COUNT(smooth); i++) {
        m.shading = smooth[i];
        assert_true(gives(m, &sun, grey(0.6f)));
    }
    /* The cosine of half the light's angle, squared, is (1 + 0.6) / 2. */
    m.color = BLACK;
    m.specular = 0.5f;
    m.shininess = 2;
    assert_true(gives(m, &sun, grey(0.4f)));
    m.emission = RED;
    assert_true(gives(m, NULL, RED));
    m = velo_material_defaults();
    m.shading = VELO_SHADING_TOON;
    m.bands = 1;
    assert_true(gives(m, &sun, WHITE));
}

TEST(lamps_fall_off_and_spots_have_cones)
{
    const velo_material m = velo_material_defaults();
    velo_light lamp = velo_light_defaults();
    const velo_light_kind kind = lamp.kind;
    const velo_falloff falloff = lamp.falloff;
    assert_true(kind == VELO_LIGHT_SUN && falloff == VELO_FALLOFF_NONE);
    lamp.kind = VELO_LIGHT_POINT;
    lamp.position = velo_v3(0, 0, 0);
    lamp.color = RED;
    lamp.intensity = 2;
    lamp.falloff = VELO_FALLOFF_SQUARE;
    assert_true(gives(m, &lamp, velo_color_mix(RED, BLACK, 0.5f)));
    lamp.kind = VELO_LIGHT_SPOT;
    lamp.direction = velo_v3(1, 0, -1);
    lamp.angle = velo_radians(80);
    assert_true(gives(m, &lamp, BLACK));
    lamp.angle = velo_radians(120);
    lamp.softness = 0.1f;
    assert_true(gives(m, &lamp, velo_color_mix(RED, BLACK, 0.5f)));
}

TEST(the_background_shows_through_or_is_reflected)
{
    const velo_color half_and_half = velo_color_mix(RED, GREEN, 0.5f);
    velo_material glass = unlit(RED), mirror = glass, chrome = glass;
    const velo_blending blending = glass.blend;
    assert_int_equal(blending, VELO_BLEND_OVER);
    glass.opacity = mirror.mirror = chrome.reflect = 0.5f;
    chrome.environment = NULL;
    assert_true(gives(glass, NULL, half_and_half));
    assert_true(gives(mirror, NULL, half_and_half));
    assert_true(gives(chrome, NULL, half_and_half));
    glass.blend = VELO_BLEND_ADD;
    glass.soft = true;
    assert_true(gives(glass, NULL, (velo_color){.r = 0.5f, .g = 1}));
}

TEST(textures_are_filtered_wrapped_and_cut_out)
{
    velo_material m = unlit(WHITE);
    const velo_filter filter = m.filter;
    const velo_wrap wrap = m.wrap;
    const velo_alpha alpha = m.alpha;
    assert_true(filter == VELO_FILTER_TRILINEAR && wrap == VELO_WRAP_REPEAT &&
                alpha == VELO_ALPHA_AUTO);
    m.texture = two_texels(255, 51);
    m.affine = true; /* Face on, it makes no difference. */
    m.filter = VELO_FILTER_BILINEAR;
    m.uv_scale = velo_v2(2.5f, 1); /* The middle is then at the centre of the first texel. */
    assert_true(gives(m, NULL, velo_color_mix(GREEN, RED, 0.2f)));
    m.alpha = VELO_ALPHA_CUTOUT;
    assert_true(gives(m, NULL, GREEN));
    m.alpha = VELO_ALPHA_BLEND;
    m.wrap = VELO_WRAP_CLAMP;
    assert_true(gives(m, NULL, BLUE));
    velo_texture_release(m.texture);
}

TEST(edges_are_inked_and_backs_are_culled)
{
    velo_scene *scene = dark_scene();
    velo_material m = unlit(RED);
    m.outline = 2;
    m.outline_color = BLUE;
    m.cull_back = true;
    add_card(scene, 2, 2, m);
    assert_in_range(count_drawn(scene, BLUE), 4 * 10, 4 * 10 * 3);
    velo_scene_camera(scene)->eye = velo_v3(0, 0, -4);
    assert_true(middle_shows(scene, BLACK));
    velo_scene_free(scene);
}

static velo_vertex push_back(velo_vertex vertex, void *context)
{
    vertex.position.z -= *(const float *)context;
    return vertex;
}

static velo_color show_depth(const velo_surface *surface, velo_color lit, void *context)
{
    (void)context;
    return velo_color_mul(lit, grey(-surface->position.z / 10));
}

TEST(shaders_move_and_colour)
{
    float distance = 3;
    const velo_vertex_shader move = push_back;
    const velo_fragment_shader paint = show_depth;
    velo_material m = unlit(RED);
    m.vertex_shader = move;
    m.fragment_shader = paint;
    m.shader_context = &distance;
    assert_true(gives(m, NULL, velo_color_mix(RED, BLACK, 0.5f)));
}

TEST(a_canvas_draws_with_the_callers_matrix)
{
    picture p;
    velo_canvas *canvas = velo_canvas_create(pixels_of(&p), NULL);
    const velo_mat4 in_pixels = velo_mat4_ortho(0, SIDE, 0, SIDE, -1, 1);
    const velo_vertex corners[] = {{.position = {-9, 4, 0}, .color = RED},
                                   {.position = {999, 4, 0}, .color = RED},
                                   {.position = {-9, 999, 0}, .color = RED}};
    velo_material pen = unlit(WHITE);
    pen.line_width = 2;
    velo_canvas_clear(canvas, BLUE);
    assert_true(velo_canvas_line(canvas, in_pixels, corners, &pen, NULL));
    assert_int_equal(count_of(&p, RED), 2 * SIDE);
    assert_true(velo_canvas_triangle(canvas, in_pixels, corners, NULL, NULL));
    assert_int_equal(count_of(&p, BLUE), 3 * SIDE);
    velo_mesh *box = velo_mesh_box(velo_v3(10, 6, 1), NULL);
    assert_true(velo_canvas_mesh(canvas, in_pixels, box, NULL, NULL));
    assert_int_equal(count_of(&p, WHITE), 5 * 3);
    velo_mesh_release(box);
    velo_canvas_free(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shading_follows_the_cosine),
        cmocka_unit_test(lamps_fall_off_and_spots_have_cones),
        cmocka_unit_test(the_background_shows_through_or_is_reflected),
        cmocka_unit_test(textures_are_filtered_wrapped_and_cut_out),
        cmocka_unit_test(edges_are_inked_and_backs_are_culled),
        cmocka_unit_test(shaders_move_and_colour),
        cmocka_unit_test(a_canvas_draws_with_the_callers_matrix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
