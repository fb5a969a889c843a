/* Normals for the faces that have none.
 *
 * The faces round a point form a ring, which sharp edges cut into fans. The corners of a fan share
 * one normal: the sum of its faces' normals, each weighted by its area. On a cube every edge is
 * sharp, so each face is a fan of its own; on a scan the whole ring is one. */
#include "formats/obj/obj.h"

#include <string.h>

/* An edge is sharp if the surface bends there by more than an angle, in degrees. A chamfer or a
 * roof should be sharp. But a scan bends steeply here and there, between faces that are a tiny
 * share of its surface, and only something near a right angle is meant to be sharp there. */
enum { CREASE_ANGLE = 40, TINY_CREASE_ANGLE = 80 };
static const double tiny_share = 1e-4;

typedef struct {
    uint32_t corner, face;
} ring_entry;

/* A corner in the ring that is being worked on. */
typedef struct {
    uint32_t corner, smoothing;
    uint32_t before, after; /* the points at its neighbours in its face */
    uint32_t leader;        /* another wedge of its fan, or itself if it leads the fan */
    velo_facet facet;
} wedge;

typedef struct {
    velo_obj *obj;
    velo_error *error;
    velo_facet *facets;  /* for each face; without area if it needs no normals */
    uint32_t *point;     /* for each position, the first one that is equal to it */
    ring_entry *rings;   /* all of them, point after point */
    uint32_t *ring_ends; /* for each point */
    uint32_t *toward;    /* for each point, the last wedge that had it as its `after` */
    double whole_area;
    VELO_ARRAY(wedge) ring;
} smoother;

/* Of 32 bits. */
static uint64_t hash_position(velo_vec3 position)
{
    /* Adding zero turns -0 into 0. */
    const float coordinates[3] = {position.x + 0.0f, position.y + 0.0f, position.z + 0.0f};
    uint32_t bits[3];
    memcpy(bits, coordinates, sizeof bits);
    return velo_obj_hash(bits, 3);
}

/* Files repeat positions along seams, which must not show as creases. */
static bool weld(smoother *s)
{
    const velo_vec3 *positions = s->obj->positions.items;
    const size_t slot_count = 2 * s->obj->positions.count;
    uint32_t *slots = velo_allocate(slot_count, sizeof *slots, s->error); /* a point + 1, or 0 */
    if (!slots)
        return false;
    for (uint32_t i = 0; i < s->obj->positions.count; i++) {
        const velo_vec3 p = positions[i];
        size_t slot = hash_position(p) * slot_count >> 32;
        for (; slots[slot]; slot = slot + 1 < slot_count ? slot + 1 : 0) {
            const velo_vec3 q = positions[slots[slot] - 1];
            if (p.x == q.x && p.y == q.y && p.z == q.z)
                break;
        }
        if (!slots[slot])
            slots[slot] = i + 1;
        s->point[i] = slots[slot] - 1;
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

/* Sorts the corners by their points: count each ring, find where each starts, and fill them in.
 * A face without area has no normal, and would only part the faces on either side of it. */
static void make_rings(smoother *s)
{
    const velo_obj *obj = s->obj;
    for (uint32_t f = 0; f < obj->faces.count; f++) {
        const velo_obj_face face = obj->faces.items[f];
        if (needs_normals(obj, face))
            s->facets[f] = velo_obj_measure(obj, face);
        s->whole_area += s->facets[f].area;
        for (uint32_t i = 0; s->facets[f].area > 0 && i < face.count; i++)
            s->ring_ends[point_of(s, face.first + i)]++;
    }
    for (uint32_t point = 0, start = 0; point < obj->positions.count; point++) {
        const uint32_t size = s->ring_ends[point];
        s->ring_ends[point] = start;
        start += size;
    }
    for (uint32_t f = 0; f < obj->faces.count; f++) {
        const velo_obj_face face = obj->faces.items[f];
        for (uint32_t c = face.first; s->facets[f].area > 0 && c < face.first + face.count; c++)
            s->rings[s->ring_ends[point_of(s, c)]++] = (ring_entry){c, f};
    }
}

static bool gather_ring(smoother *s, uint32_t point)
{
    const uint32_t start = point > 0 ? s->ring_ends[point - 1] : 0;
    s->ring.count = s->ring_ends[point] - start;
    if (!velo_array_reserve(&s->ring, s->ring.count, s->error))
        return false;
    for (uint32_t i = 0; i < s->ring.count; i++) {
        const ring_entry entry = s->rings[start + i];
        const velo_obj_face face = s->obj->faces.items[entry.face];
        const uint32_t c = entry.corner, last = face.first + face.count - 1;
        s->ring.items[i] = (wedge){.corner = c,
                                   .smoothing = face.smoothing,
                                   .before = point_of(s, c == face.first ? last : c - 1),
                                   .after = point_of(s, c == last ? face.first : c + 1),
                                   .leader = i,
                                   .facet = s->facets[entry.face]};
    }
    return true;
}

static bool bends_gently(const smoother *s, velo_facet a, velo_facet b)
{
    const bool tiny = a.area < tiny_share * s->whole_area && b.area < tiny_share * s->whole_area;
    return velo_vec3_dot(a.normal, b.normal) >
           (tiny ? cosf(velo_radians(TINY_CREASE_ANGLE)) : cosf(velo_radians(CREASE_ANGLE)));
}

/* Two faces share an edge if one leaves the point along it and the other arrives along it. */
static bool meet_smoothly(const smoother *s, const wedge *a, const wedge *b)
{
    return a->before == b->after && a->smoothing == b->smoothing &&
           (a->smoothing != VELO_OBJ_BY_ANGLE || bends_gently(s, a->facet, b->facet));
}

/* Union-find: each search halves the way for the next. */
static uint32_t leader_of(wedge *ring, uint32_t i)
{
    while (ring[i].leader != i)
        i = ring[i].leader = ring[ring[i].leader].leader;
    return i;
}

static void join_fans(smoother *s)
{
    wedge *ring = s->ring.items;
    for (uint32_t i = 0; i < s->ring.count; i++)
        s->toward[ring[i].after] = i;
    for (uint32_t i = 0; i < s->ring.count; i++) {
        const uint32_t other = s->toward[ring[i].before]; /* or one from an earlier ring */
        if (other < s->ring.count && meet_smoothly(s, &ring[i], &ring[other])) {
            const uint32_t leader = leader_of(ring, other);
            ring[leader_of(ring, i)].leader = leader;
        }
    }
}

/* Areas count as shares of the ring's, so that the sums fit a float at any scale. */
static bool sum_fans(smoother *s)
{
    velo_obj *obj = s->obj;
    wedge *ring = s->ring.items;
    double total_area = 0;
    for (uint32_t i = 0; i < s->ring.count; i++)
        total_area += ring[i].facet.area;

    for (uint32_t i = 0; i < s->ring.count; i++) {
        uint32_t *shared = &obj->corners.items[ring[leader_of(ring, i)].corner].normal;
        if (*shared == VELO_OBJ_NONE) {
            *shared = (uint32_t)obj->normals.count;
            if (!velo_array_push(&obj->normals, velo_v3(0, 0, 0), s->error))
                return false;
        }
        const float share = (float)(ring[i].facet.area / total_area);
        velo_vec3 *sum = &obj->normals.items[*shared];
        *sum = velo_vec3_add(*sum, velo_vec3_scale(ring[i].facet.normal, share));
        obj->corners.items[ring[i].corner].normal = *shared;
    }
    return true;
}

static bool smooth(smoother *s)
{
    if (!weld(s))
        return false;
    make_rings(s);
    for (uint32_t point = 0; point < s->obj->positions.count; point++) {
        if (!gather_ring(s, point))
            return false;
        join_fans(s);
        if (!sum_fans(s))
            return false;
    }
    return true;
}

bool velo_obj_add_normals(velo_obj *obj, velo_error *error)
{
    bool needed = false;
    for (size_t f = 0; f < obj->faces.count && !needed; f++)
        needed = needs_normals(obj, obj->faces.items[f]);
    if (!needed)
        return true;

    smoother s = {.obj = obj, .error = error};
    s.facets = velo_allocate(obj->faces.count, sizeof *s.facets, error);
    s.rings = velo_allocate(obj->corners.count, sizeof *s.rings, error);
    s.point = velo_allocate(obj->positions.count, sizeof *s.point, error);
    s.ring_ends = velo_allocate(obj->positions.count, sizeof *s.ring_ends, error);
    s.toward = velo_allocate(obj->positions.count, sizeof *s.toward, error);
    const bool done = s.facets && s.rings && s.point && s.ring_ends && s.toward && smooth(&s);
    free(s.facets);
    free(s.rings);
    free(s.point);
    free(s.ring_ends);
    free(s.toward);
    free(s.ring.items);
    return done;
}
