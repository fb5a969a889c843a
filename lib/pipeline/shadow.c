/* A lamp's shadow at a point: the bias, the face of its map, and the filter round the test
 * of shadow_test.c. */
#include "lens/lens.h"
#include "pipeline/lighting.h"

/* The face of a cube that a direction passes through is that of its largest coordinate. They
 * are numbered as in velo_shadow_map. */
static int face_toward(const velo_lamp *lamp, velo_vec3 position)
{
    if (lamp->shadow.face_count < VELO_CUBE_FACES)
        return 0;
    const velo_vec3 d = velo_vec3_sub(position, lamp->light.position);
    if (fabsf(d.x) >= fabsf(d.y) && fabsf(d.x) >= fabsf(d.z))
        return d.x > 0 ? 0 : 1;
    if (fabsf(d.y) >= fabsf(d.z))
        return d.y > 0 ? 2 : 3;
    return d.z > 0 ? 4 : 5;
}

/* A point on its way through the test. */
typedef struct {
    const velo_lamp *lamp;
    int face;
    velo_light_view light;
    velo_vec3 position, normal;
    float bias;
    velo_shadow_note *note;

    int right, down;    /* which of the filter's four texels is read: 0 or 1 each */
    velo_vec2 fraction; /* where the point lies between their centres */
} probe;

static velo_vec3 lifted(const probe *p)
{
    return velo_vec3_add(p->position, velo_vec3_scale(p->normal, p->bias));
}

/* velo_is_lit calls this with the point's place on the map. */
static float read_map(velo_vec2 pixel, void *context)
{
    probe *p = context;
    const velo_shadow_map *map = &p->lamp->shadow;
    const float end = map->lens.width - 0.5f;
    if (!(pixel.x >= 0.5f && pixel.x < end && pixel.y >= 0.5f && pixel.y < end))
        return -INFINITY;
    if (map->filter == VELO_SHADOW_PCF)
        pixel = velo_v2(pixel.x - 0.5f, pixel.y - 0.5f);
    p->fraction = velo_v2(pixel.x - (int)pixel.x, pixel.y - (int)pixel.y);

    const int x = (int)pixel.x + p->right, y = (int)pixel.y + p->down;
    const velo_node *caster =
        map->draw_texel ? map->draw_texel(p->lamp, p->face, x, y, map->context) : NULL;
    const float stored = map->nearness[((size_t)p->face * map->lens.height + y) * map->stride + x];
    if (p->note)
        velo_note_shadow(p->note, &map->lens, -velo_mat4_point(p->light.view, lifted(p)).z, stored,
                         caster);
    return stored;
}

/* 1 if the point is lit by one texel's account, and 0 if not. */
static float texel_test(probe *p, int right, int down)
{
    p->right = right;
    p->down = down;
    return velo_is_lit(&p->light, p->position, p->normal, p->bias);
}

/* Percentage-closer filtering mixes the answers of four texels. To mix their depths would only
 * invent a surface between them. */
static float filtered_test(probe *p)
{
    const float top_left = texel_test(p, 0, 0), top_right = texel_test(p, 1, 0);
    const float bottom_left = texel_test(p, 0, 1), bottom_right = texel_test(p, 1, 1);
    const float s = p->fraction.x, t = p->fraction.y;
    return (1 - t) * ((1 - s) * top_left + s * top_right) +
           t * ((1 - s) * bottom_left + s * bottom_right);
}

float velo_lamp_visibility(const velo_lamp *lamp, velo_vec3 position, velo_vec3 face_normal,
                           velo_shadow_note *note)
{
    const velo_shadow_map *map = &lamp->shadow;
    if (map->face_count == 0)
        return 1;

    /* The bias is a texel's size, which under perspective grows with depth. */
    const float depth = -velo_mat4_point(map->views[face_toward(lamp, position)], position).z;
    probe p = {.lamp = lamp,
               .position = position,
               .normal = face_normal,
               .bias = map->lift * velo_lens_divisor(&map->lens, depth),
               .note = note};
    p.face = face_toward(lamp, lifted(&p));
    p.light = (velo_light_view){map->views[p.face], map->lens, read_map, &p};
    return map->filter == VELO_SHADOW_PCF ? filtered_test(&p) : texel_test(&p, 0, 0);
}
