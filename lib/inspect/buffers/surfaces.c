/* The buffers that show something of the surface at each pixel. */
#include "inspect/buffers/buffers.h"

static void put(const velo_buffer_job *job, const velo_fragment *fragment, velo_rgb color)
{
    velo_rgb_put(velo_pixel_at(job->pixels, fragment->x, fragment->y), color);
}

/* ---- Normals ---- */

static velo_rgb normal_color(velo_vec3 normal)
{
    return velo_rgb_of((normal.x + 1) / 2, (normal.y + 1) / 2, (normal.z + 1) / 2);
}

static void measure_normal(const velo_buffer_job *job, const velo_event *event)
{
    const velo_triangle *triangle = event->triangle;
    const velo_vec3 normal = velo_interpolate(triangle->in_world, event->fragment->weights).normal;
    const bool front =
        event->fragment->counter_clockwise == triangle->state->front_is_counter_clockwise;
    put(job, event->fragment, normal_color(velo_shading_normal(triangle, normal, front)));
}

bool velo_show_normals(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "Normals, in the world"};
    for (int i = 0; i < 6; i++) {
        float axis[3] = {0};
        axis[i / 2] = i % 2 ? -1 : 1;
        velo_legend_add(&job->legend, normal_color(velo_v3(axis[0], axis[1], axis[2])), "%s",
                        velo_face_name(i));
    }
    return velo_job_survey(job, (velo_survey){.measure = measure_normal});
}

/* ---- Texture coordinates ---- */

/* Blue makes a faint checkerboard of 4x4 squares, on which a bend or a stretch is easier to see. */
static velo_rgb uv_color(velo_vec2 uv)
{
    const float u = velo_clamp(uv.x - floorf(uv.x), 0, 1),
                v = velo_clamp(uv.y - floorf(uv.y), 0, 1);
    return velo_rgb_of(u, v, ((int)(4 * u) + (int)(4 * v)) % 2 ? 0.45f : 0.25f);
}

static void measure_uv(const velo_buffer_job *job, const velo_event *event)
{
    put(job, event->fragment,
        uv_color(velo_sample_slot(event->triangle, event->fragment, VELO_SLOT_BASE_COLOR).uv));
}

bool velo_show_uv(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "u is red, v is green"};
    for (int i = 0; i < 4; i++) {
        const int u = i % 2, v = i / 2;
        velo_legend_add(&job->legend, uv_color(velo_v2(0.999f * u, 0.999f * v)), "%d,%d", u, v);
    }
    return velo_job_survey(job, (velo_survey){.measure = measure_uv});
}

/* ---- Triangles ---- */

/* An integer hash, so that neighbours get unrelated colours. Each product carries bits upward, and
 * each shift brings the high ones back down. */
static velo_rgb triangle_color(uint32_t number)
{
    uint32_t hash = (number + 1) * 0x9e3779b1U;
    hash = (hash ^ hash >> 15) * 0x9e3779b1U;
    return velo_rgb_mix((hash ^ hash >> 13) >> 8, 0xffffff, 0.2f);
}

static void read_triangle(const velo_buffer_job *job, const velo_layer *layer, int x, int y)
{
    const int32_t id = layer->triangle[velo_layer_index(layer, x, y)];
    if (id >= 0)
        velo_rgb_put(velo_pixel_at(job->pixels, x, y),
                     triangle_color((uint32_t)id / VELO_IDS_PER_TRIANGLE));
}

static void measure_triangle(const velo_buffer_job *job, const velo_event *event)
{
    const velo_shape *shape = event->shape;
    const uint32_t number = shape->sources ? ~shape->sources[event->triangle->number]
                                           : shape->first_triangle + event->triangle->number;
    put(job, event->fragment, triangle_color(number));
}

bool velo_show_triangles(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "A colour for each triangle"};
    return velo_job_survey(job,
                           (velo_survey){.measure = measure_triangle, .read_found = read_triangle});
}

/* ---- Mip level ---- */

/* Surfaces without a texture are darker where they turn away, so that they keep their form. */
static void measure_mip_level(const velo_buffer_job *job, const velo_event *event)
{
    const velo_triangle *triangle = event->triangle;
    if (velo_needs(&event->shape->material, VELO_NEEDS_TEXTURE)) {
        const float level =
            velo_sample_slot(triangle, event->fragment, VELO_SLOT_BASE_COLOR).mip_level;
        put(job, event->fragment, velo_step_color((int)level));
        return;
    }
    const float facing = fabsf(
        velo_vec3_dot(triangle->normal, velo_toward_eye(triangle->state, triangle->in_view[0])));
    put(job, event->fragment, velo_rgb_mix(0x383c44, 0x787c88, velo_clamp(facing, 0, 1)));
}

bool velo_show_mip_level(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "Mip level; grey has no texture"};
    velo_legend_add_steps(&job->legend, 0, VELO_STEP_COLORS);
    return velo_job_survey(job, (velo_survey){.measure = measure_mip_level});
}
