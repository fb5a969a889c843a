/* The camera that an outside view shows. Points are in its view space, so its eye is at the origin.
 * A "place" is a position on its screen, in its lens's own units. */
#ifndef VELO_INSPECT_OUTSIDE_SUBJECT_H
#define VELO_INSPECT_OUTSIDE_SUBJECT_H

#include "render/frame/frame.h"

typedef struct {
    velo_lens lens;
    velo_clip rule;
    velo_mat4 view, to_world;
    velo_vec3 up; /* the world's, with length 1 */

    velo_extent picture; /* the lens's, short of a sphere's poles */
    velo_extent angle;   /* the part of that within the view angle */
    velo_extent shown;   /* whichever of those two the rule clips triangles to */
} velo_subject;

/* Where a point of a surface lies, as far as clipping is concerned. */
typedef enum {
    VELO_REGION_INSIDE,
    VELO_REGION_OUTSIDE,
    VELO_REGION_TOO_NEAR,
    VELO_REGION_TOO_FAR,
    VELO_REGION_DROPPED,         /* it is in view, but the rule drops its triangle */
    VELO_REGION_DROPPED_OUTSIDE, /* the rest of such a triangle */
    VELO_REGION_COUNT,
} velo_region;

/* Lays a frame out as the scene's camera would, but for a z-buffer, and describes that camera. */
bool velo_subject_prepare(velo_subject *subject, velo_frame *frame, const velo_scene *scene,
                          velo_pixels picture, velo_error *error);

/* Unprojects a place on the screen to a depth. */
velo_vec3 velo_point_at_place(const velo_lens *lens, velo_vec2 place, float depth);

/* The region of a point, if the frustum's sides pass through an extent. */
velo_region velo_subject_region(const velo_subject *subject, velo_extent sides, velo_vec3 point);

/* ---- A depth probe: a tiny picture from the subject's eye, which has only a z-buffer ---- */

enum { VELO_PROBE_SIDE = 32, VELO_PROBE_RAYS = VELO_PROBE_SIDE * VELO_PROBE_SIDE };

typedef struct {
    velo_vec3 point; /* in the subject's view space */
    float depth;     /* by the probe's lens */
} velo_hit;

/* The opaque surfaces that its rays met, nearest first. */
typedef struct {
    velo_hit hits[VELO_PROBE_RAYS];
    int count;
    bool reaches_sides; /* there are hits in its first or last column */
} velo_depth_probe;

/* Looks from the subject's eye through a lens of any size, with `rotation` applied after the
 * subject's view. The frame is left looking that way. */
bool velo_probe_depths(velo_depth_probe *probe, velo_frame *frame, const velo_subject *subject,
                       velo_lens lens, velo_mat4 rotation, velo_error *error);

/* ---- Extents ---- */

static inline bool velo_extent_holds(velo_extent extent, velo_vec2 place)
{
    return place.x >= extent.left && place.x <= extent.right && place.y >= extent.bottom &&
           place.y <= extent.top;
}

/* From (0, 0) at the bottom left to (1, 1) at the top right. */
static inline velo_vec2 velo_extent_place(velo_extent extent, float across, float upward)
{
    return velo_v2(extent.left + across * (extent.right - extent.left),
                   extent.bottom + upward * (extent.top - extent.bottom));
}

#endif
