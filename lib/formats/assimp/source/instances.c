#include "formats/assimp/source/instances.h"

#include "base/error.h"

#include <velo/limits.h>

/* This limits only instancing. A file that lists each of its nodes may have more. */
enum { MAX_MULTIPLIED_NODES = 1000000 };

static bool number_part(velo_instances *graph, const char *name, size_t *number, velo_error *error)
{
    return velo_names_number(&graph->names, name, number, error) &&
           (*number < graph->parts.count ||
            velo_array_push(&graph->parts, (velo_instance_part){0}, error));
}

bool velo_instances_add(velo_instances *graph, const char *holder, const char *part,
                        velo_error *error)
{
    size_t from, to;
    if (!number_part(graph, holder, &from, error) || !number_part(graph, part, &to, error))
        return false;
    const velo_instance_use use = {to, graph->parts.items[from].first_use};
    if (!velo_array_push(&graph->uses, use, error))
        return false;
    graph->parts.items[from].first_use = graph->uses.count;
    return true;
}

/* The limit on depth ends the recursion. A use by name may take two steps in the graph. */
static bool count_nodes(velo_instances *graph, size_t part, int depth, velo_error *error)
{
    if (depth > 2 * VELO_MAX_NODE_DEPTH)
        return velo_fail(error, VELO_ERROR_LIMIT,
                         "a part of it holds itself, or is nested past the limit of %d",
                         VELO_MAX_NODE_DEPTH);
    velo_instance_part *parts = graph->parts.items;
    if (parts[part].nodes > 0)
        return true;
    uint64_t nodes = 1;
    for (size_t i = parts[part].first_use; i > 0; i = graph->uses.items[i - 1].next) {
        const size_t used = graph->uses.items[i - 1].part;
        if (!count_nodes(graph, used, depth + 1, error))
            return false;
        nodes += parts[used].nodes;
    }
    parts[part].nodes = nodes;
    return nodes <= MAX_MULTIPLIED_NODES + graph->uses.count ||
           velo_fail(error, VELO_ERROR_LIMIT,
                     "its instances multiply past the limit of %d nodes; export fewer",
                     MAX_MULTIPLIED_NODES);
}

bool velo_instances_check(velo_instances *graph, velo_error *error)
{
    for (size_t part = 0; part < graph->parts.count; part++)
        if (!count_nodes(graph, part, 0, error))
            return false;
    return true;
}

void velo_instances_free(velo_instances *graph)
{
    velo_names_free(&graph->names);
    free(graph->parts.items);
    free(graph->uses.items);
}
