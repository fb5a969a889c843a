/* Normals for the faces that have none.
 *
 * The faces round a point form a ring, which sharp edges cut into fans. The corners of a fan share
 * one normal: the sum of its faces' normals, each weighted by its area. On a cube every edge is
 * sharp, so each face is a fan of its own; on a scan the whole ring is one. */
#include "formats/obj/obj.h"

#include <string.h>

/* In degrees. Wide enough for a coarse scan, and narrow enough for a six-sided nut. */
enum { CREASE_ANGLE = 55 };

typedef struct {
    velo_obj *obj;
    float crease_cosine;
    velo_facet *facets; /* for each face */

    /* For each position. A point is the first of all the positions that are equal. */
    uint32_t *point;
    uint32_t *first_at; /* the first corner at the point */
    uint32_t *toward;   /* the corner of the current ring whose edge leads to the point */

    /* For each corner. */
    uint32_t *face;
    uint32_t *next_at; /* the next corner at the same point */
    uint32_t *leader;  /* another corner of its fan, or itself if it leads the fan */
} smoother;

static size_t hash_position(velo_vec3 position)
{
    /* Adding zero turns -0 into 0. */
    const float coordinates[3] = {position.x + 0.0f, position.y + 0.0f, position.z + 0.0f};
    uint32_t bits[3];
    memcpy(bits, coordinates, sizeof bits);
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++)
        hash = (hash ^ hash >> 29 ^ bits[i]) * 0x9e3779b97f4a7c15;
    return (size_t)(hash >> 32);
}

/* Files repeat positions along seams, which must not show as creases. */
static bool weld(smoother *s, velo_error *error)
{
    const velo_vec3 *positions = s->obj->positions.items;
    const size_t slot_count = 2 * s->obj->positions.count + 1;
    uint32_t *slots = velo_allocate(slot_count, sizeof *slots, error); /* a point + 1, or 0 */
    if (!slots)
        return false;
    for (uint32_t i = 0; i < s->obj->positions.count; i++) {
        const velo_vec3 p = positions[i];
        size_t slot = hash_position(p) % slot_count;
        for (; slots[slot]; slot = (slot + 1) % slot_count) {
            const velo_vec3 q = positions[slots[slot] - 1];
            if (p.x == q.x && p.y == q.y && p.z == q.z)
                break;
        }
        if (!slots[slot])
            slots[slot] = i + 1;
        s->point[i] = slots[slot] - 1;
        s->first_at[i] = s->toward[i] = VELO_OBJ_NONE;
    }
    free(slots);
    return true;
}

static bool needs_normals(const velo_obj *obj, velo_obj_face face)
{
    return face.smoothing != VELO_OBJ_FLAT &&
           obj->corners.items[face.first].normal == VELO_OBJ_NONE;
}

static uint32_t point_of(const smoother *s, uint32_t corner)
{
    return s->point[s->obj->corners.items[corner].position];
}

/* Measures each face, and enters its corners in their rings. A face without area has no normal,
 * and would only part the faces on either side of it. */
static void make_rings(smoother *s)
{
    const velo_obj *obj = s->obj;
    for (uint32_t f = 0; f < obj->faces.count; f++) {
        const velo_obj_face face = obj->faces.items[f];
        if (!needs_normals(obj, face))
            continue;
        s->facets[f] = velo_obj_measure(obj, face);
        for (uint32_t c = face.first; s->facets[f].area > 0 && c < face.first + face.count; c++) {
            s->face[c] = f;
            s->leader[c] = c;
            s->next_at[c] = s->first_at[point_of(s, c)];
            s->first_at[point_of(s, c)] = c;
        }
    }
}

/* The point at the next corner of the face, or at the one before. */
static uint32_t neighbor(const smoother *s, uint32_t corner, bool next)
{
    const velo_obj_face face = s->obj->faces.items[s->face[corner]];
    const uint32_t last = face.first + face.count - 1;
    if (next)
        return point_of(s, corner == last ? face.first : corner + 1);
    return point_of(s, corner == face.first ? last : corner - 1);
}

static bool meet_smoothly(const smoother *s, uint32_t face_a, uint32_t face_b)
{
    const uint32_t group = s->obj->faces.items[face_a].smoothing;
    return group == s->obj->faces.items[face_b].smoothing &&
           (group != VELO_OBJ_BY_ANGLE ||
            velo_vec3_dot(s->facets[face_a].normal, s->facets[face_b].normal) > s->crease_cosine);
}

/* Union-find: each search halves the way for the next. */
static uint32_t leader_of(smoother *s, uint32_t corner)
{
    while (s->leader[corner] != corner)
        corner = s->leader[corner] = s->leader[s->leader[corner]];
    return corner;
}

/* Two faces share an edge if one leaves the point along it and the other arrives along it. */
static void join_fans(smoother *s, uint32_t point)
{
    for (uint32_t c = s->first_at[point]; c != VELO_OBJ_NONE; c = s->next_at[c])
        s->toward[neighbor(s, c, true)] = c;
    for (uint32_t c = s->first_at[point]; c != VELO_OBJ_NONE; c = s->next_at[c]) {
        const uint32_t other = s->toward[neighbor(s, c, false)];
        if (other != VELO_OBJ_NONE && point_of(s, other) == point &&
            meet_smoothly(s, s->face[c], s->face[other]))
            s->leader[leader_of(s, c)] = leader_of(s, other);
    }
}

static bool sum_fans(smoother *s, uint32_t point, velo_error *error)
{
    velo_obj *obj = s->obj;
    double total_area = 0;
    for (uint32_t c = s->first_at[point]; c != VELO_OBJ_NONE; c = s->next_at[c])
        total_area += s->facets[s->face[c]].area;

    for (uint32_t c = s->first_at[point]; c != VELO_OBJ_NONE; c = s->next_at[c]) {
        uint32_t *shared = &obj->corners.items[leader_of(s, c)].normal;
        if (*shared == VELO_OBJ_NONE) {
            *shared = (uint32_t)obj->normals.count;
            if (!velo_array_push(&obj->normals, velo_v3(0, 0, 0), error))
                return false;
        }
        const velo_facet facet = s->facets[s->face[c]];
        velo_vec3 *sum = &obj->normals.items[*shared];
        *sum = velo_vec3_add(*sum, velo_vec3_scale(facet.normal, (float)(facet.area / total_area)));
        obj->corners.items[c].normal = *shared;
    }
    return true;
}

static bool smooth(smoother *s, velo_error *error)
{
    velo_obj *obj = s->obj;
    if (!weld(s, error))
        return false;
    make_rings(s);
    const size_t first_new = obj->normals.count;
    for (uint32_t point = 0; point < obj->positions.count; point++) {
        join_fans(s, point);
        if (!sum_fans(s, point, error))
            return false;
    }
    for (size_t i = first_new; i < obj->normals.count; i++)
        obj->normals.items[i] = velo_vec3_unit(obj->normals.items[i]);
    return true;
}

bool velo_obj_add_normals(velo_obj *obj, velo_error *error)
{
    bool needed = false;
    for (size_t f = 0; f < obj->faces.count && !needed; f++)
        needed = needs_normals(obj, obj->faces.items[f]);
    if (!needed)
        return true;

    const size_t positions = obj->positions.count, corners = obj->corners.count;
    velo_facet *facets = velo_allocate(obj->faces.count, sizeof *facets, error);
    uint32_t *by_position = velo_allocate(positions, 3 * sizeof *by_position, error);
    uint32_t *by_corner = velo_allocate(corners, 3 * sizeof *by_corner, error);
    bool done = facets && by_position && by_corner;
    if (done) {
        smoother s = {.obj = obj,
                      .crease_cosine = cosf(velo_radians(CREASE_ANGLE)),
                      .facets = facets,
                      .point = by_position,
                      .first_at = by_position + positions,
                      .toward = by_position + 2 * positions,
                      .face = by_corner,
                      .next_at = by_corner + corners,
                      .leader = by_corner + 2 * corners};
        done = smooth(&s, error);
    }
    free(facets);
    free(by_position);
    free(by_corner);
    return done;
}
