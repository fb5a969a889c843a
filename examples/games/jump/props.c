#include "jump/props.h"

#include "common/ramp.h"
#include "jump/course.h"
#include "jump/level.h"

enum { RING_SEGMENTS = 32 };

static uint8_t to_byte(float value)
{
    return (uint8_t)lroundf(255 * clamped(value, 0, 1));
}

velo_image *jump_picture(int width, int height, velo_color (*color_at)(float u, float v),
                         velo_error *error)
{
    velo_image *image = velo_image_create(width, height, error);
    const velo_pixels pixels = velo_image_pixels(image);
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++) {
            const velo_color color = color_at((x + 0.5f) / width, (y + 0.5f) / height);
            uint8_t *pixel = pixels.rgba + y * pixels.stride + 4 * x;
            pixel[0] = to_byte(velo_linear_to_srgb(color.r));
            pixel[1] = to_byte(velo_linear_to_srgb(color.g));
            pixel[2] = to_byte(velo_linear_to_srgb(color.b));
            pixel[3] = to_byte(color.a);
        }
    return image;
}

static velo_color checks_at(float u, float v)
{
    return velo_color_hex((u < 0.5f) == (v < 0.5f) ? 0xffffff : 0xe6e4ec);
}

static velo_color blot_at(float u, float v)
{
    return (velo_color){1, 1, 1, 4 * (1 - 2 * hypotf(u - 0.5f, v - 0.5f))};
}

static velo_texture *make_texture(velo_color (*color_at)(float u, float v), velo_error *error)
{
    velo_image *image = jump_picture(128, 128, color_at, error);
    velo_texture *texture = velo_texture_create(velo_image_pixels(image), error);
    velo_image_free(image);
    return texture;
}

static velo_mesh *make_tetrahedron(velo_error *error)
{
    static const uint32_t faces[] = {0, 1, 3, 1, 2, 3, 2, 0, 3, 0, 2, 1};
    const velo_vec3 corners[] = {
        level_along(-FULL_TURN / 6, 1), level_along(FULL_TURN / 6, 1), {-1, 0, 0}, {0, 0, 1}};
    const velo_mesh_data data = {
        .vertex_count = 4, .positions = corners, .index_count = 12, .indices = faces};
    return velo_mesh_create(&data, error);
}

static velo_mesh *make_ring(velo_error *error)
{
    static const struct {
        int ahead;
        float radius;
    } quad[6] = {{0, 0.84f}, {0, 1}, {1, 1}, {0, 0.84f}, {1, 1}, {1, 0.84f}};
    velo_vec3 corners[6 * RING_SEGMENTS];
    for (int segment = 0; segment < RING_SEGMENTS; segment++)
        for (int i = 0; i < 6; i++)
            corners[6 * segment + i] =
                level_along(FULL_TURN * (segment + quad[i].ahead) / RING_SEGMENTS, quad[i].radius);
    return velo_mesh_create(
        &(velo_mesh_data){.vertex_count = 6 * RING_SEGMENTS, .positions = corners}, error);
}

jump_props jump_props_make(velo_error *error)
{
    return (jump_props){
        .cube = velo_mesh_box(velo_v3(1, 1, 1), error),
        .ball = velo_mesh_sphere(1, 16, error),
        .ring = make_ring(error),
        .tetrahedron = make_tetrahedron(error),
        .checks = make_texture(checks_at, error),
        .blot = make_texture(blot_at, error),
    };
}

void jump_props_free(jump_props *props)
{
    velo_mesh_release(props->cube);
    velo_mesh_release(props->ball);
    velo_mesh_release(props->ring);
    velo_mesh_release(props->tetrahedron);
    velo_texture_release(props->checks);
    velo_texture_release(props->blot);
}

velo_node *jump_put(const jump_stage *stage, velo_mesh *mesh, const velo_material *material,
                    velo_vec3 scale, float bearing, velo_vec3 at)
{
    velo_node *node = velo_node_add_shape(stage->parent, mesh, material, stage->error);
    velo_node_set_transform(node, velo_mat4_placement(scale, velo_v3(0, 0, bearing), at));
    return node;
}

velo_material jump_paint(velo_color color)
{
    velo_material material = velo_material_defaults();
    material.color = color;
    material.shading = VELO_SHADING_FLAT;
    material.cull_back = true;
    return material;
}

velo_material jump_glow(velo_color color, float opacity)
{
    velo_material material = jump_paint(color);
    material.shading = VELO_SHADING_UNLIT;
    material.opacity = clamped(opacity, 0, 1);
    return material;
}

velo_color jump_mix(velo_color a, velo_color b, float t)
{
    return velo_color_mix(a, b, clamped(t, 0, 1));
}

velo_color jump_area_color(int area)
{
    static const uint32_t colors[AREA_COUNT] = {0x62c46a, 0x2fbfb5, 0x4b94f0, 0x9a78f0, 0xe872b8};
    return velo_color_hex(colors[area]);
}

velo_color jump_gold(void)
{
    return velo_color_hex(0xffc83c);
}
