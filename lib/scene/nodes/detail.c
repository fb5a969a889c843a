/* Levels of detail: far away, a coarse model looks as good as a fine one, and costs less. */
#include "base/error.h"
#include "scene/scene.h"

#include <string.h>
#include <velo/limits.h>

static bool check_distances(const float *distances, size_t count, velo_error *error)
{
    if (count > VELO_MAX_DETAILS)
        return velo_fail(error, VELO_ERROR_LIMIT, "detail has %zu distances, past the limit of %d",
                         count, VELO_MAX_DETAILS);
    for (size_t i = 0; i < count; i++) {
        if (!velo_check_positive("detail", distances[i], error))
            return false;
        if (i > 0 && distances[i] <= distances[i - 1])
            return velo_fail(error, VELO_ERROR_INVALID,
                             "detail has %g after %g; list the distances from near to far",
                             distances[i], distances[i - 1]);
    }
    return true;
}

bool velo_node_set_details(velo_node *node, const float *distances, size_t count, velo_error *error)
{
    if (!velo_require(node, error))
        return false;
    float *copy = NULL;
    if (count > 0) {
        if (!velo_require(distances, error) || !check_distances(distances, count, error))
            return false;
        copy = velo_allocate(count, sizeof *copy, error);
        if (!copy)
            return false;
        memcpy(copy, distances, count * sizeof *copy);
    }
    free(node->details);
    node->details = copy;
    node->detail_count = count;
    return true;
}

const velo_node *velo_node_detail_at(const velo_node *node, float distance)
{
    const velo_node *level = node->first_child;
    for (size_t i = 0; level && i < node->detail_count && distance >= node->details[i]; i++)
        level = level->next;
    return level;
}
