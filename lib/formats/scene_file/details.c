/* The key detail, which makes the children of a group its levels of detail. */
#include "formats/scene_file/scene_file.h"
#include "scene/scene.h"

#include <stdio.h>

VELO_VALUE_READER(velo_read_distances)
{
    (void)key;
    velo_distances *distances = field;
    distances->count = velo_count_items(value);
    if (distances->count > VELO_MAX_DETAILS)
        return velo_fail(error, VELO_ERROR_LIMIT, "is past the limit of %d distances",
                         VELO_MAX_DETAILS);
    return velo_parse_numbers(value, distances->items, distances->count, error);
}

/* With as many levels as distances, the last distance is where the thing vanishes. */
bool velo_check_levels(const velo_node *group, velo_place place, velo_error *error)
{
    const size_t distances = group->detail_count;
    size_t levels = 0;
    for (const velo_node *child = group->first_child; distances > 0 && child; child = child->next)
        levels++;
    if (levels > distances + 1)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "this ends a group of %zu things, but its detail= chooses among only %zu; "
                         "add distances, or put the parts of each level in a group",
                         levels, distances + 1);
    if (levels < distances) {
        char message[160];
        snprintf(message, sizeof message,
                 "detail= has more distances (%zu) than the group has levels (%zu), so nothing "
                 "shows from %g on",
                 distances, levels, levels > 0 ? group->details[levels - 1] : 0);
        velo_warn_at(place, error, message);
    }
    return true;
}
