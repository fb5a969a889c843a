/* Rounding coordinates to floats.
 *
 * A float has seven digits, so at a surveyor's 5,411,000 metres north it moves in steps of half a
 * metre. A model that lies far from the origin is therefore given an origin of its own, which is
 * taken off before the rounding. Its shapes' transforms put that back. */
#include "base/error.h"
#include "formats/soup/steps.h"
#include "math/bounds.h"

/* Only positions that are used count, since exporters leave stray ones at 0,0,0. */
static velo_vec3 choose_origin(const velo_soup *soup)
{
    enum { CORNERS_BETWEEN_LOOKS = 1024 };
    velo_box box = velo_box_empty();
    for (size_t i = 0; i < soup->corners.count; i++) {
        box = velo_box_include(
            box, velo_narrow(soup->coordinates.items[soup->corners.items[i].position]));
        if (i % CORNERS_BETWEEN_LOOKS == CORNERS_BETWEEN_LOOKS - 1 && !velo_box_is_far(box))
            break;
    }
    return velo_box_is_far(box) ? velo_box_center(box) : velo_v3(0, 0, 0);
}

static bool check_used_are_finite(const velo_soup *soup, velo_error *error)
{
    for (size_t i = 0; i < soup->corners.count; i++) {
        const velo_dvec3 p = soup->coordinates.items[soup->corners.items[i].position];
        if (!velo_vec3_is_finite(velo_narrow(p)))
            return velo_fail(error, VELO_ERROR_INVALID,
                             "it has a vertex at %g,%g,%g; export it again", p.x, p.y, p.z);
    }
    return true;
}

bool velo_soup_round_positions(velo_soup *soup, velo_error *error)
{
    const size_t count = soup->coordinates.count;
    bool all_finite = true;
    for (size_t i = 0; i < count; i++)
        all_finite &= velo_vec3_is_finite(velo_narrow(soup->coordinates.items[i]));
    if (!all_finite && !check_used_are_finite(soup, error))
        return false;
    soup->positions = velo_allocate(count, sizeof *soup->positions, error);
    if (!soup->positions)
        return false;

    if (!soup->keeps_origin)
        soup->origin = choose_origin(soup);
    for (size_t i = 0; i < count; i++) {
        const velo_dvec3 p = velo_dvec3_sub(soup->coordinates.items[i], velo_widen(soup->origin));
        /* Adding zero turns -0 into 0, so that equal positions have the same bytes. */
        soup->positions[i] = velo_vec3_add(velo_narrow(p), velo_v3(0, 0, 0));
    }
    free(soup->coordinates.items);
    soup->coordinates.items = NULL;
    return true;
}
