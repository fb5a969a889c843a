/* Giving each light the view through which its shadow map is drawn. */
#include "render/frame/frame.h"
#include "scene/scene.h"

/* Maps reach this many texels past what they must show, for the filter and the bias. */
enum { BORDER = 3 };

static velo_box box_in(const velo_shape *shape, velo_mat4 space)
{
    const velo_mat4 transform = velo_mat4_mul(space, shape->to_world);
    return velo_box_transform(shape->mesh->box, &transform);
}

/* An unlit shape that casts no shadow, such as a backdrop, shows none either. */
static bool meets_shadows(const velo_shape *shape)
{
    return shape->mesh->data.primitive == VELO_PRIMITIVE_TRIANGLES &&
           (shape->roles & VELO_ROLE_CASTER || velo_needs(&shape->material, VELO_NEEDS_LIGHT));
}

static velo_box box_of_shapes(const velo_frame *frame, velo_mat4 space, const velo_shape *left_out)
{
    velo_box box = velo_box_empty();
    for (size_t i = 0; i < frame->shapes.count; i++) {
        const velo_shape *shape = &frame->shapes.items[i];
        if (shape != left_out && meets_shadows(shape))
            box = velo_box_join(box, box_in(shape, space));
    }
    return box;
}

/* The widest flat shape: usually the ground. It cannot shadow itself, so every shadow has some
 * other shape at one end, and a map need only cover those others. A lowered bias is meant to show
 * shadow acne, so then the ground is treated like any other shape. */
static const velo_shape *ground_of(const velo_frame *frame)
{
    const velo_shape *ground = NULL;
    float widest = 0;
    for (size_t i = 0; frame->settings.shadow_bias >= 1 && i < frame->shapes.count; i++) {
        const velo_shape *shape = &frame->shapes.items[i];
        if (shape->mesh->flat && meets_shadows(shape) && frame->spheres.items[i].radius > widest) {
            ground = shape;
            widest = frame->spheres.items[i].radius;
        }
    }
    return ground;
}

/* Whether some shape reaches beyond the ground, as the light sees it. */
static bool ground_casts(const velo_frame *frame, const velo_shape *ground, const velo_light *light)
{
    const velo_plane plane = velo_shape_plane(ground);
    const velo_mat4 to_ground =
        velo_mat4_look_at(velo_v3(0, 0, 0), velo_vec3_scale(plane.normal, -1), velo_v3(0, 1, 0));
    const velo_box own = box_in(ground, to_ground),
                   others = box_of_shapes(frame, to_ground, ground);
    const float light_side =
        light->kind == VELO_LIGHT_SUN
            ? -velo_vec3_dot(plane.normal, light->direction)
            : velo_vec3_dot(plane.normal, velo_vec3_sub(light->position, plane.point));
    const float height = velo_mat4_point(to_ground, plane.point).z;
    const float beyond = light_side > 0 ? height - others.low.z : others.high.z - height;
    return beyond + (own.high.z - own.low.z) > 1e-5f * velo_vec3_length(velo_box_size(others));
}

static velo_lens square_lens(velo_projection projection, int size, float half_width,
                             float half_height, float near_depth)
{
    const float grow = (float)size / (size - 2 * BORDER);
    const float x = half_width * grow, y = half_height * grow;
    return (velo_lens){.projection = projection,
                       .width = size,
                       .height = size,
                       .picture = {-x, x, -y, y},
                       .view = {-x, x, -y, y},
                       .near_depth = near_depth,
                       .far_depth = INFINITY};
}

/* An orthographic view along a directional light's rays, from the middle of the shapes. It has no
 * near plane, so it sees behind itself too. */
static void view_from_sun(velo_shadow_map *map, const velo_frame *frame, const velo_light *sun,
                          const velo_shape *ground, float least_size)
{
    const velo_mat4 rotation =
        velo_mat4_look_at(velo_v3(0, 0, 0), sun->direction, velo_v3(0, 1, 0));
    const velo_box box = box_of_shapes(frame, rotation, ground);
    const velo_vec3 size = velo_box_size(box);
    map->face_count = 1;
    map->views[0] =
        velo_mat4_mul(velo_mat4_translation(velo_vec3_scale(velo_box_center(box), -1)), rotation);
    map->lens =
        square_lens(VELO_PROJECTION_PARALLEL, frame->settings.shadow_size,
                    velo_max(size.x, least_size) / 2, velo_max(size.y, least_size) / 2, -INFINITY);
}

static void view_from_point(velo_shadow_map *map, const velo_frame *frame, const velo_light *light,
                            float near_depth)
{
    static const velo_vec3 axes[VELO_CUBE_FACES] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                                    {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    const bool cube = velo_shadow_squares(light) == VELO_CUBE_FACES;
    const velo_mat4 from_light = velo_mat4_translation(velo_vec3_scale(light->position, -1));
    map->face_count = cube ? VELO_CUBE_FACES : 1;
    for (int i = 0; i < map->face_count; i++) {
        const velo_vec3 ahead = cube ? axes[i] : light->direction;
        map->views[i] =
            velo_mat4_mul(velo_mat4_look_at(velo_v3(0, 0, 0), ahead, velo_v3(0, 1, 0)), from_light);
    }
    /* In a narrower view, a texel would be smaller than the rounding of a float. */
    const float slope = cube ? 1 : velo_max(tanf(light->angle / 2), 0.01f);
    map->lens =
        square_lens(VELO_PROJECTION_PLANAR, frame->settings.shadow_size, slope, slope, near_depth);
}

static void plan_map(velo_lamp *lamp, const velo_frame *frame, const velo_shape *ground)
{
    const velo_mat4 world = velo_mat4_identity();
    if (velo_box_is_empty(box_of_shapes(frame, world, ground)))
        return;
    velo_shadow_map *map = &lamp->shadow;
    const velo_shape *left_out =
        ground && !ground_casts(frame, ground, &lamp->light) ? ground : NULL;
    map->ground = left_out ? (size_t)(left_out - frame->shapes.items) : SIZE_MAX;

    /* The least size and near depth grow with the scene, so that floats can still resolve them. */
    const velo_box drawn = box_of_shapes(frame, world, left_out);
    const float reach =
        velo_max(velo_vec3_length(drawn.low) + velo_vec3_length(drawn.high), 1e-20f);
    const int size = frame->settings.shadow_size;
    if (lamp->light.kind == VELO_LIGHT_SUN)
        view_from_sun(map, frame, &lamp->light, ground, 5e-7f * reach * size);
    else
        view_from_point(map, frame, &lamp->light, 1e-6f * reach);

    /* The filter reaches as far as a texel's diagonal, so that is the size that must be cleared. */
    const double texel =
        hypot(velo_lens_pixel_width(&map->lens), velo_lens_pixel_height(&map->lens));
    map->lift = (float)(frame->settings.shadow_bias * texel);
    map->filter = frame->settings.shadow_filter;
    map->stride = velo_padded_stride(size);
}

static size_t texels_of(const velo_shadow_map *map)
{
    return (size_t)map->face_count * map->lens.height * map->stride;
}

bool velo_frame_plan_shadows(velo_frame *frame, velo_error *error)
{
    uint64_t total = 0;
    int squares = 0;
    for (size_t i = 0; i < frame->lamps.count; i++) {
        velo_lamp *lamp = &frame->lamps.items[i];
        if (lamp->light.shadow)
            plan_map(lamp, frame, ground_of(frame));
        total += texels_of(&lamp->shadow);
        squares += lamp->shadow.face_count;
    }
    if (!velo_check_shadow_squares(squares, frame->settings.shadow_size, error))
        return false;
    /* The spare texels let the maps start on a cache line, and be read four at a time. */
    if (total > 0 && !velo_array_reserve(&frame->shadow_texels, total + 32, error))
        return false;

    size_t used = 0;
    for (size_t i = 0; total > 0 && i < frame->lamps.count; i++) {
        frame->lamps.items[i].shadow.nearness =
            (float *)velo_cache_aligned(frame->shadow_texels.items) + used;
        used += texels_of(&frame->lamps.items[i].shadow);
    }
    return true;
}

velo_pass velo_frame_shadow_pass(const velo_frame *frame, const velo_lamp *lamp, int face,
                                 const velo_viewport *viewport)
{
    velo_pass pass = frame->pass;
    pass.viewport = viewport;
    velo_pass_set_view(&pass, lamp->shadow.views[face]);
    pass.face_depth = false;
    pass.role = VELO_ROLE_CASTER;
    pass.left_out =
        lamp->shadow.ground == SIZE_MAX ? NULL : &frame->shapes.items[lamp->shadow.ground];
    pass.light = lamp->node;
    return pass;
}
