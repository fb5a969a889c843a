/* Labels for nodes, so that messages can name a node in a way that the user will recognise. */
#include "scene/scene.h"

#include <stdio.h>
#include <velo/explain.h>

static bool has_name(const velo_node *node)
{
    return *velo_node_name(node) != 0;
}

static const velo_node *named_above(const velo_node *node)
{
    do
        node = node->parent;
    while (node && !has_name(node));
    return node;
}

/* The nodes within a model have no statement of their own, so they use the model's. */
static const velo_node *made_by_statement(const velo_node *node)
{
    while (node && !node->keyword)
        node = node->parent;
    return node;
}

/* Counts the nodes of the same kind below `top`, and returns this node's number, from 1. */
static size_t number_within(const velo_node *node, const velo_node *top, size_t *count)
{
    size_t number = 0;
    *count = 0;
    for (const velo_node *other = top; other; other = velo_node_walk(other, top)) {
        *count += other->kind == node->kind;
        number = other == node ? *count : number;
    }
    return number;
}

static void call_by_number(velo_label *label, const velo_node *node, const velo_node *named)
{
    static const char *const kinds[] = {"group", "shape", "light", "bone"};
    size_t count = 0;
    const size_t number = number_within(node, named ? named : &node->scene->root, &count);
    if (named && count == 1)
        snprintf(label->text, sizeof label->text, "%s", named->name);
    else
        snprintf(label->text, sizeof label->text, "%s %zu%s%s", kinds[node->kind], number,
                 named ? " of " : "", velo_node_name(named));
}

velo_label velo_node_label(const velo_node *node)
{
    if (!node)
        return (velo_label){0};
    const velo_node *named = named_above(node), *made = made_by_statement(node);
    velo_label label = {.line = made ? made->line : 0};
    if (has_name(node)) {
        const bool part = made && made != node && has_name(made);
        snprintf(label.text, sizeof label.text, "%s%s%s", node->name, part ? " in " : "",
                 part ? made->name : "");
    } else if (made == node) {
        snprintf(label.text, sizeof label.text, "%s%s%s", node->keyword, named ? " in " : "",
                 velo_node_name(named));
    } else {
        call_by_number(&label, node, named);
    }
    return label;
}
