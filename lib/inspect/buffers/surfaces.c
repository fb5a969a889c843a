/* The buffers that show something of the surface at each pixel. */
#include "inspect/buffers/buffers.h"
#include "pipeline/weights.h"

static void put(const velo_buffer_job *job, const velo_fragment *fragment, velo_rgb color)
{
    velo_rgb_put(velo_pixel_at(job->pixels, fragment->x, fragment->y), color);
}

static bool survey(velo_buffer_job *job, velo_measure measure)
{
    job->measure = measure;
    return velo_job_run(job, velo_survey_operations());
}

/* ---- Normals ---- */

static velo_rgb normal_color(velo_vec3 normal)
{
    return velo_rgb_of((normal.x + 1) / 2, (normal.y + 1) / 2, (normal.z + 1) / 2);
}

static void measure_normal(const velo_buffer_job *job, const velo_drawing *drawing,
                           const velo_fragment *fragment, bool front)
{
    const velo_vertex *corners = drawing->face.corners;
    const velo_vec3 between =
        velo_weigh(corners[0].normal, corners[1].normal, corners[2].normal, fragment->weights);
    put(job, fragment, normal_color(velo_shading_normal(&drawing->face, between, front)));
}

bool velo_show_normals(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "Normals, in the world"};
    for (int i = 0; i < 6; i++) {
        float axis[3] = {0};
        axis[i / 2] = i % 2 ? -1 : 1;
        velo_legend_add(&job->legend, normal_color(velo_v3(axis[0], axis[1], axis[2])), "%c%c",
                        "+-"[i % 2], "xyz"[i / 2]);
    }
    return survey(job, measure_normal);
}

/* ---- Texture coordinates ---- */

/* Blue makes a faint board of 4x4 squares, on which a bend or a stretch is easier to see. */
static velo_rgb uv_color(velo_vec2 uv)
{
    const float u = velo_clamp(uv.x - floorf(uv.x), 0, 1),
                v = velo_clamp(uv.y - floorf(uv.y), 0, 1);
    return velo_rgb_of(u, v, ((int)(4 * u) + (int)(4 * v)) % 2 ? 0.45f : 0.25f);
}

static void measure_uv(const velo_buffer_job *job, const velo_drawing *drawing,
                       const velo_fragment *fragment, bool front)
{
    (void)front;
    put(job, fragment, uv_color(velo_fragment_uv(&drawing->face, fragment)));
}

bool velo_show_uv(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "u is red, v is green"};
    for (int i = 0; i < 4; i++) {
        const int u = i % 2, v = i / 2;
        velo_legend_add(&job->legend, uv_color(velo_v2(0.999f * u, 0.999f * v)), "%d,%d", u, v);
    }
    return survey(job, measure_uv);
}

/* ---- Triangles ---- */

static velo_rgb triangle_color(uint32_t number)
{
    return velo_rgb_mix(velo_scramble(number) >> 8, 0xffffff, 0.2f);
}

static void color_found(const velo_pass *pass, const velo_layer *layer, const velo_layer *reflected)
{
    (void)reflected;
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const int32_t id = layer->triangle[velo_layer_index(layer, x, y)];
            velo_rgb_put(velo_pixel_at(velo_job_of(pass)->pixels, x, y),
                         id < 0 ? VELO_RGB_NOTHING
                                : triangle_color((uint32_t)id / VELO_IDS_PER_TRIANGLE));
        }
    }
}

static void measure_triangle(const velo_buffer_job *job, const velo_drawing *drawing,
                             const velo_fragment *fragment, bool front)
{
    (void)front;
    const velo_shape *shape = drawing->shape;
    const uint32_t number = shape->sources ? ~shape->sources[drawing->triangle]
                                           : shape->first_triangle + drawing->triangle;
    put(job, fragment, triangle_color(number));
}

bool velo_show_triangles(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "A colour for each triangle"};
    velo_engine_operations operations = velo_survey_operations();
    operations.shade = color_found;
    job->measure = measure_triangle;
    return velo_job_run(job, operations);
}

/* ---- Mip level ---- */

/* Surfaces without a texture are darker where they turn away, so that they keep their form. */
static void measure_mip_level(const velo_buffer_job *job, const velo_drawing *drawing,
                              const velo_fragment *fragment, bool front)
{
    (void)front;
    const velo_face *face = &drawing->face;
    if (face->material->texture) {
        put(job, fragment, velo_step_color((int)velo_fragment_mip_level(face, fragment)));
        return;
    }
    const float facing = fabsf(velo_vec3_dot(face->normal, face->to_eye[0]));
    put(job, fragment, velo_rgb_mix(0x383c44, 0x787c88, velo_clamp(facing, 0, 1)));
}

bool velo_show_mip_level(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "Mip level; grey has no texture"};
    velo_legend_add_steps(&job->legend, 0, VELO_STEP_COLORS);
    return survey(job, measure_mip_level);
}
