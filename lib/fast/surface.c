/* The z-buffer holds only a triangle's number. The point that a pixel shows is found again from
 * that, by meeting the pixel's ray with the triangle. This is the same on every screen, and it is
 * done once for each pixel, however many triangles were drawn over it. */
#include "fast/stages.h"
#include "image/texture.h"

/* What stays the same for a whole batch. */
typedef struct {
    const velo_mesh_data *mesh;
    const velo_material *material;
    const velo_lens *lens;
    velo_ray_tables rays;
    velo_mat4 to_view;
    velo_mat3 turn, normal_turn;
    bool reversed; /* to_view reflects */
    bool lit, smooth, gouraud, textured, mipmapped;
    bool even;                    /* to_view keeps the lengths of normals equal */
    float u0, u_step, v0, v_step; /* from pixels to the lens's units */
} constants;

/* Each lane's triangle. An attribute is its value at corner a, and the steps to b and to c. */
typedef struct {
    vec3s a, to_b, to_c;
    vec3s plane_normal;     /* unit, on the side that shows */
    vec3s weigh_b, weigh_c; /* a point's offset from a, dotted with these, gives its weights */
    vec3s normal[3];
    floats u[3], v[3];
    vec3s texel_u, texel_v; /* likewise gives the change in texels */
    quads color[3];
} faces;

typedef struct {
    vec3s origin, direction;
    ints parallel; /* on a flat screen: a step across moves the origin, not the direction */
} rays;

static constants constants_of(const batch *b, bool lit)
{
    const velo_shape *shape = b->shape;
    const velo_material *material = shape->material;
    const velo_lens *lens = &b->pass->viewport->lens;
    const velo_mat4 to_view = velo_mat4_mul(b->pass->view, shape->to_world);
    /* Normals are scaled to about length 1, so that their squares cannot overflow. */
    const velo_mat3 resize = {
        {{shape->stretch, 0, 0}, {0, shape->stretch, 0}, {0, 0, shape->stretch}}};
    const velo_mat3 normal_turn = velo_mat3_mul(velo_mat4_linear_part(b->pass->view),
                                                velo_mat3_mul(shape->normal_matrix, resize));
    const bool smooth = lit && shape->mesh->data.normals && material->shading != VELO_SHADING_FLAT;
    return (constants){&shape->mesh->data,
                       material,
                       lens,
                       b->pass->viewport->rays,
                       to_view,
                       velo_mat4_linear_part(to_view),
                       normal_turn,
                       .reversed = !velo_front_is_counter_clockwise(b->pass, shape),
                       .lit = lit,
                       .smooth = smooth,
                       .gouraud = lit && material->shading == VELO_SHADING_GOURAUD,
                       .textured = material->texture != NULL,
                       .mipmapped = material->texture && material->filter == VELO_FILTER_TRILINEAR,
                       .even =
                           smooth && fabsf(fabsf(velo_mat3_determinant(normal_turn)) - 1) < 1e-4f,
                       .u0 = (float)velo_lens_across(lens, 0.5),
                       .u_step = (float)velo_lens_pixel_width(lens),
                       .v0 = (float)velo_lens_upward(lens, 0.5),
                       .v_step = (float)-velo_lens_pixel_height(lens)};
}

INLINE void load_plane(faces *f, const constants *k, const lane_indices vertices[3], ints back)
{
    vec3s p[3];
    for (int i = 0; i < 3; i++)
        p[i] = xyz(fetch_at(k->mesh->positions, sizeof(velo_vec3), vertices[i].at));
    f->a = move_point(&k->to_view, p[0]);
    f->to_b = turn(&k->turn, sub(p[1], p[0]));
    f->to_c = turn(&k->turn, sub(p[2], p[0]));

    /* The edges are brought near length 1 first, since the next step takes their fourth power. */
    const floats resize = 1 / most(largest_coordinate(f->to_b), largest_coordinate(f->to_c));
    const vec3s b = scale(f->to_b, resize), c = scale(f->to_c, resize), normal = cross(b, c);
    const floats over_square = 1 / dot(normal, normal);
    f->weigh_b = scale(cross(c, normal), over_square * resize);
    f->weigh_c = scale(cross(normal, b), over_square * resize);
    f->plane_normal =
        scale(normal, negated_where(k->reversed ? ~back : back, square_root(over_square)));
}

INLINE void load_normals(faces *f, const constants *k, const lane_indices vertices[3], ints back)
{
    const floats sign = negated_where(back, splat(1));
    for (int i = 0; i < 3; i++) {
        const vec3s own = xyz(fetch_at(k->mesh->normals, sizeof(velo_vec3), vertices[i].at));
        const vec3s turned = turn(&k->normal_turn, own);
        f->normal[i] = scale(turned, k->even ? sign : sign * inverse_root(dot(turned, turned)));
    }
}

INLINE void load_uvs(faces *f, const constants *k, const lane_indices vertices[3])
{
    for (int i = 0; i < 3; i++) {
        const quads uv =
            k->mesh->uvs ? fetch_at(k->mesh->uvs, sizeof(velo_vec2), vertices[i].at) : (quads){0};
        f->u[i] = uv.x * k->material->uv_scale.x - (i > 0 ? f->u[0] : splat(0));
        f->v[i] = uv.y * k->material->uv_scale.y - (i > 0 ? f->v[0] : splat(0));
    }
    const velo_level *size = &k->material->texture->levels[0];
    f->texel_u = along(scale(f->weigh_b, f->u[1] * (float)size->width), f->weigh_c,
                       f->u[2] * (float)size->width);
    f->texel_v = along(scale(f->weigh_b, f->v[1] * (float)size->height), f->weigh_c,
                       f->v[2] * (float)size->height);
}

INLINE void load_faces(faces *f, const constants *k, ints ids, uint32_t first_triangle)
{
    const quads corners =
        fetch(k->mesh->indices, sizeof(uint32_t), 3 * (numbers_of(ids) - (int)first_triangle));
    lane_indices vertices[3];
    spill(&vertices[0], (ints)corners.x);
    spill(&vertices[1], (ints)corners.y);
    spill(&vertices[2], (ints)corners.z);
    const ints back = (ids & VELO_ID_BACK) != 0;
    load_plane(f, k, vertices, back);
    if (k->smooth)
        load_normals(f, k, vertices, back);
    if (k->textured)
        load_uvs(f, k, vertices);
    for (int i = 0; k->mesh->colors && i < 3; i++)
        f->color[i] = fetch_at(k->mesh->colors, sizeof(velo_color), vertices[i].at);
}

INLINE rays rays_at(const constants *k, velo_projection projection, int x, int y, ints ids)
{
    const floats zero = {0};
    if (velo_is_curved(projection)) {
        const floats level_x = load(k->rays.x + x), level_z = load(k->rays.z + x);
        const floats height = splat(k->rays.height[y]);
        if (projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL)
            return (rays){{zero, height, zero}, {level_x, zero, level_z}, {0}};
        return (rays){
            .direction = {level_x * k->rays.scale[y], height, level_z * k->rays.scale[y]}};
    }
    const floats u = k->u0 + k->u_step * to_floats(x + lane_numbers()),
                 v = splat(k->v0 + k->v_step * y);
    if (projection == VELO_PROJECTION_PLANAR)
        return (rays){.direction = {u, v, splat(-1)}};
    const bool hybrid = projection == VELO_PROJECTION_HYBRID;
    const ints parallel = hybrid ? (ids & VELO_ID_SECOND_SCREEN) != 0 : splat_int(-1);
    const float size = hybrid ? k->lens->screen : 1;
    return (rays){{keep(parallel, u * size), keep(parallel, v * size), zero},
                  {keep(~parallel, u), keep(~parallel, v), splat(-1)},
                  parallel};
}

/* A step to the next pixel moves the point sideways, off the triangle. It gets back along the ray,
 * by as much as the step went along the normal. */
INLINE floats footprint(const constants *k, velo_projection projection, const faces *f,
                        const rays *ray, floats depth, floats over_slant, int x, int y)
{
    const vec3s d = ray->direction, n = f->plane_normal;
    const vec3s u = along(f->texel_u, n, -dot(f->texel_u, d) * over_slant);
    const vec3s v = along(f->texel_v, n, -dot(f->texel_v, d) * over_slant);
    floats across = depth, down = depth, u_across = u.x, v_across = v.x, u_down = u.y, v_down = v.y;
    if (velo_is_curved(projection)) {
        u_across = u.z * d.x - u.x * d.z;
        v_across = v.z * d.x - v.x * d.z;
        down = velo_is_perspective(projection) ? depth : splat(1);
    } else if (projection != VELO_PROJECTION_PLANAR) {
        const float size = projection == VELO_PROJECTION_HYBRID ? k->lens->screen : 1;
        across = down = choose(ray->parallel, splat(size), depth);
    }
    if (projection == VELO_PROJECTION_SPHERICAL) {
        const vec3s north = {-d.y * load(k->rays.x + x), splat(k->rays.scale[y]),
                             -d.y * load(k->rays.z + x)};
        u_down = dot(u, north);
        v_down = dot(v, north);
    }
    across *= k->u_step;
    down *= k->v_step;
    return most((u_across * u_across + v_across * v_across) * (across * across),
                (u_down * u_down + v_down * v_down) * (down * down));
}

/* velo_lens_divisor, for lanes. */
static floats divisor_at(const velo_lens *lens, vec3s p)
{
    if (lens->projection == VELO_PROJECTION_SPHERICAL)
        return square_root(dot(p, p));
    if (velo_is_curved(lens->projection))
        return square_root(p.x * p.x + p.z * p.z);
    if (lens->projection == VELO_PROJECTION_PARALLEL)
        return splat(1);
    return lens->projection == VELO_PROJECTION_HYBRID ? most(-p.z, splat(lens->screen)) : -p.z;
}

INLINE void find_uv(surfaces *s, int i, const constants *k, const faces *f, floats b, floats c)
{
    if (k->material->affine) {
        const floats a = (1 - b - c) * divisor_at(k->lens, f->a);
        b *= divisor_at(k->lens, add(f->a, f->to_b));
        c *= divisor_at(k->lens, add(f->a, f->to_c));
        const floats over_sum = 1 / (a + b + c);
        b *= over_sum;
        c *= over_sum;
    }
    s->u[i] = f->u[0] + b * f->u[1] + c * f->u[2];
    s->v[i] = f->v[0] + b * f->v[1] + c * f->v[2];
}

/* A vertex normal of zero stands for the face's. */
INLINE vec3s unit_or_face(vec3s normal, const faces *f)
{
    const floats square = dot(normal, normal);
    return choose3(square > 0, scale(normal, inverse_root(square)), f->plane_normal);
}

INLINE void find_lit_point(surfaces *s, int i, const constants *k, const faces *f, floats b,
                           floats c)
{
    const floats a = 1 - b - c;
    s->position[i] = along(along(f->a, f->to_b, b), f->to_c, c);
    s->face_normal[i] = f->plane_normal;
    if (k->gouraud) {
        corner_data *corners = &s->corners[i];
        *corners =
            (corner_data){{f->a, add(f->a, f->to_b), add(f->a, f->to_c)}, .weight = {a, b, c}};
        for (int j = 0; j < 3; j++)
            corners->normal[j] = k->smooth ? unit_or_face(f->normal[j], f) : f->plane_normal;
    } else if (k->smooth) {
        s->normal[i] =
            unit_or_face(along(along(scale(f->normal[0], a), f->normal[1], b), f->normal[2], c), f);
    } else {
        s->normal[i] = f->plane_normal;
    }
}

INLINE colors color_at(const constants *k, const faces *f, floats b, floats c)
{
    const velo_color own = k->material->color;
    if (!k->mesh->colors)
        return (colors){splat(own.r), splat(own.g), splat(own.b), splat(1)};
    const floats a = 1 - b - c;
    const quads *q = f->color;
    return (colors){own.r * (a * q[0].x + b * q[1].x + c * q[2].x),
                    own.g * (a * q[0].y + b * q[1].y + c * q[2].y),
                    own.b * (a * q[0].z + b * q[1].z + c * q[2].z),
                    a * q[0].w + b * q[1].w + c * q[2].w};
}

INLINE void locate(const batch *pixels, surfaces *restrict s, const constants *k,
                   velo_projection projection)
{
    faces f = {0};
    ints loaded = splat_int(VELO_NO_TRIANGLE);
    for (int i = 0; i < pixels->count; i++) {
        /* Within a large triangle, block after block has the same one in every lane. */
        const ints ids = pixels->blocks[i].id;
        if (!all(ids == loaded))
            load_faces(&f, k, loaded = ids, pixels->shape->first_triangle);

        const rays ray = rays_at(k, projection, pixels->x[i], pixels->y[i], ids);
        const vec3s from_a =
            velo_is_perspective(projection) ? scale(f.a, splat(-1)) : sub(ray.origin, f.a);
        const floats over_slant = 1 / dot(f.plane_normal, ray.direction);
        const floats depth = -dot(f.plane_normal, from_a) * over_slant;
        const vec3s offset = along(from_a, ray.direction, depth);
        /* Snapping can take in a pixel that lies just outside. It is moved on to the edge. */
        const floats b = clamped(dot(offset, f.weigh_b), 0, 1);
        const floats c = least(most(dot(offset, f.weigh_c), splat(0)), 1 - b);

        s->color[i] = color_at(k, &f, b, c);
        if (k->textured)
            find_uv(s, i, k, &f, b, c);
        if (k->mipmapped)
            s->footprint[i] =
                footprint(k, projection, &f, &ray, depth, over_slant, pixels->x[i], pixels->y[i]);
        if (k->lit)
            find_lit_point(s, i, k, &f, b, c);
    }
}

void velo_fast_locate(const batch *b, surfaces *s, bool lit)
{
    const constants k = constants_of(b, lit);
    /* The two commonest screens get a loop of their own, with the others' cases compiled out. */
    if (k.lens->projection == VELO_PROJECTION_PLANAR)
        locate(b, s, &k, VELO_PROJECTION_PLANAR);
    else if (k.lens->projection == VELO_PROJECTION_CYLINDRICAL)
        locate(b, s, &k, VELO_PROJECTION_CYLINDRICAL);
    else
        locate(b, s, &k, k.lens->projection);
}
