/* COLLADA files. */
#include "formats/assimp/source/instances.h"
#include "formats/assimp/source/source.h"
#include "formats/text/words.h"

#include <math.h>
#include <stdio.h>

/* ---- Counts and instances ---- */

/* A node is identified by its offset in the file, since its id may be missing or repeated. */
typedef struct {
    const velo_source *source;
    velo_instances graph;
    velo_names ids;
    VELO_ARRAY(size_t) open_nodes;
} node_tree;

static bool add_to_open_node(node_tree *tree, const char *part)
{
    if (tree->open_nodes.count == 0)
        return true;
    char holder[24];
    snprintf(holder, sizeof holder, "%zu", tree->open_nodes.items[tree->open_nodes.count - 1]);
    return velo_instances_add(&tree->graph, holder, part, tree->source->error);
}

static bool open_node(node_tree *tree, const velo_tag *tag)
{
    velo_error *error = tree->source->error;
    const size_t offset = (size_t)(tag->start - tree->source->bytes.items);
    const velo_span id = velo_tag_attribute(tag, "id");
    char name[24], url[256];
    snprintf(name, sizeof name, "%zu", offset);
    if (!add_to_open_node(tree, name) || !velo_array_push(&tree->open_nodes, offset, error))
        return false;
    if (!id.start)
        return true;
    snprintf(url, sizeof url, "#%.*s", VELO_SPAN(id));
    size_t number;
    return velo_names_find(&tree->ids, url, &number) ||
           (velo_names_add(&tree->ids, url, error) &&
            velo_instances_add(&tree->graph, url, name, error));
}

static bool follow_tag(node_tree *tree, const velo_tag *tag)
{
    if (velo_span_is(tag->name, "node") || velo_span_is(tag->name, "visual_scene")) {
        if (tag->opens && !open_node(tree, tag))
            return false;
        tree->open_nodes.count -= tag->closes && tree->open_nodes.count > 0;
    }
    const velo_span url = velo_tag_attribute(tag, "url");
    if (velo_span_is(tag->name, "instance_node") && url.start && *url.start == '#') {
        char part[256];
        snprintf(part, sizeof part, "%.*s", VELO_SPAN(url));
        return add_to_open_node(tree, part);
    }
    return velo_source_check_count(tree->source, velo_tag_integer(tag, "count", 0));
}

static bool check_tags(velo_source *source)
{
    node_tree tree = {.source = source};
    bool done = true;
    for (velo_tag tag = {.end = source->bytes.items}; done && velo_next_tag(&tag);) {
        if (velo_span_is(tag.name, "COLLADA"))
            source->ends_early = !tag.closes;
        done = follow_tag(&tree, &tag);
    }
    done = done && velo_instances_check(&tree.graph, source->error);
    velo_instances_free(&tree.graph);
    velo_names_free(&tree.ids);
    free(tree.open_nodes.items);
    return done;
}

/* ---- Cameras ---- */

/* Reads on to the camera's end tag. An orthographic camera's magnitudes are half its sides. */
static velo_source_lens read_lens(velo_tag *tag)
{
    enum { XFOV, YFOV, XMAG, YMAG, ASPECT, COUNT };
    static const char *const names[COUNT] = {"xfov", "yfov", "xmag", "ymag", "aspect_ratio"};
    float given[COUNT] = {0};
    while (!(tag->closes && velo_span_is(tag->name, "camera")) && velo_next_tag(tag)) {
        char *text = velo_skip_blanks(tag->end);
        for (int i = 0; i < COUNT; i++)
            if (tag->opens && given[i] == 0 && velo_span_is(tag->name, names[i]))
                velo_scan_number(&text, false, &given[i]);
    }
    const float aspect = given[ASPECT] > 0 ? given[ASPECT] : 1;
    if (given[XFOV] > 0)
        return (velo_source_lens){.angle = velo_radians(given[XFOV])};
    if (given[YFOV] > 0)
        return (velo_source_lens){.angle = 2 * atanf(aspect * tanf(velo_radians(given[YFOV]) / 2)),
                                  .vertical = given[ASPECT] <= 0};
    return (velo_source_lens){.width = 2 * (given[XMAG] > 0 ? given[XMAG] : aspect * given[YMAG])};
}

/* Assimp skips a camera that has no name, and loses a lone yfov and any orthographic view. So the
 * lens is kept here, and Assimp gets a placeholder camera. That carries the lens's number, from 1,
 * as its near plane, which Assimp passes on and velo has no other use for. */
static bool replace_camera(velo_source *source, velo_tag *tag, velo_bytes *copy)
{
    const velo_span id = velo_tag_attribute(tag, "id");
    const velo_source_lens lens = read_lens(tag);
    char rest[80];
    snprintf(rest, sizeof rest, " name='camera'><znear>%zu</znear></camera>",
             source->lenses.count + 1);
    return velo_array_push(&source->lenses, lens, source->error) &&
           velo_bytes_add(copy, "<camera id=", strlen("<camera id="), source->error) &&
           velo_bytes_add(copy, id.start - 1, id.length + 2, source->error) && /* and its quotes */
           velo_bytes_add(copy, rest, strlen(rest), source->error);
}

static bool replace_cameras(velo_source *source)
{
    velo_bytes copy = {0};
    char *kept = source->bytes.items, *end = kept + source->bytes.count;
    bool done = true;
    for (velo_tag tag = {.end = kept}; done && velo_next_tag(&tag);) {
        if (velo_span_is(tag.name, "camera") && velo_tag_attribute(&tag, "id").start) {
            done = velo_bytes_add(&copy, kept, (size_t)(tag.start - kept), source->error) &&
                   replace_camera(source, &tag, &copy);
            kept = tag.end;
        }
    }
    if (!copy.items)
        return done;
    done = done && velo_bytes_add(&copy, kept, (size_t)(end - kept), source->error);
    free(source->bytes.items);
    source->bytes = copy;
    return done;
}

bool velo_prepare_collada(velo_source *source)
{
    return check_tags(source) && replace_cameras(source);
}
