/* 3MF files. Assimp reads one part of the archive, gives each mesh one base material, and crashes
 * on the thumbnail that slicers add. So it gets a new archive in the plain form that it reads
 * rightly. That has one part with every object, one palette, and a mesh for each colour. */
#include "formats/assimp/source/instances.h"
#include "formats/assimp/source/source.h"
#include "formats/text/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <velo/limits.h>

#define MODEL_TYPE "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"

/* A group with more colours than this holds vertex colours, so it is not split into meshes. */
enum { MAX_COLORS = 4096 };

/* Ids are local to a part, so those outside the root part are renumbered from here. */
enum { FIRST_NEW_ID = 1 << 30 };

static const struct {
    const char *tag, *what;
} unread[] = {
    {"texture2dgroup", "textures"},
    {"compositematerials", "composite colours"},
    {"multiproperties", "layered colours"},
    {"beamlattice", "beam lattices"},
    {"slicestack", "slices"},
    {"booleanshape", "boolean shapes"},
    {"displacementmesh", "displacement meshes"},
    {"", "colours that vary across a triangle"},
};

enum { GRADIENTS = VELO_COUNT(unread) - 1 };

typedef struct {
    uint32_t first, count; /* places in the palette */
} color_group;

typedef struct {
    velo_tag tag;
    uint32_t mesh, index; /* the last mesh that used it, from 1, and its place in that */
} vertex;

typedef struct {
    uint32_t color, order, vertices[3];
} triangle;

typedef struct {
    velo_source *source;
    velo_error *error;
    velo_bytes palette, objects, build; /* the sections of the new part */
    bool seen[VELO_COUNT(unread)];

    velo_names parts; /* The first is the root. */
    velo_names ids;   /* as "part id" */
    velo_instances graph;
    VELO_ARRAY(color_group) groups; /* for each of `ids` */
    uint32_t color_count, mesh_count;

    /* What is being read. */
    size_t part, group;
    velo_tag object;
    char holder[24];
    VELO_ARRAY(vertex) vertices;
    VELO_ARRAY(triangle) triangles;
} package;

VELO_PRINTF(3) static bool print(package *p, velo_bytes *to, const char *format, ...)
{
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return velo_bytes_add(to, text, strlen(text), p->error);
}

static bool refuse(const package *p, const char *fault)
{
    return velo_fail(p->error, VELO_ERROR_INVALID, "%s; export it again", fault);
}

/* ---- Names ---- */

static bool number_part(package *p, velo_span path, size_t *part)
{
    char name[256];
    snprintf(name, sizeof name, "%.*s", VELO_SPAN(path));
    return velo_names_number(&p->parts, name + strspn(name, "/"), part, p->error);
}

static bool number_resource(package *p, size_t part, uint64_t id, size_t *number)
{
    char name[48];
    snprintf(name, sizeof name, "%zu %llu", part, (unsigned long long)id);
    return velo_names_number(&p->ids, name, number, p->error) &&
           (*number < p->groups.count || velo_array_push(&p->groups, (color_group){0}, p->error));
}

/* The root's objects keep their ids, which Assimp puts in the names of their nodes. */
static bool name_object(package *p, size_t part, uint64_t id, char name[24])
{
    size_t number;
    if (!number_resource(p, part, id, &number))
        return false;
    const bool kept = part == 0 && id > 0 && id < FIRST_NEW_ID;
    snprintf(name, 24, "%zu", kept ? (size_t)id : FIRST_NEW_ID + number);
    return true;
}

/* ---- Colours ---- */

static bool open_group(package *p, const velo_tag *tag)
{
    if (!number_resource(p, p->part, velo_tag_integer(tag, "id", 0), &p->group))
        return false;
    p->groups.items[p->group] = (color_group){.first = p->color_count};
    return true;
}

static bool add_color(package *p, const velo_tag *tag)
{
    const char *attribute = velo_span_is(tag->name, "base") ? "displaycolor" : "color";
    const velo_span color = velo_tag_attribute(tag, attribute);
    if (p->group >= p->groups.count || ++p->groups.items[p->group].count > MAX_COLORS)
        return true;
    p->color_count++;
    const bool valid = color.length >= 7 && strspn(color.start, "#0123456789abcdefABCDEF") >= 7;
    return print(p, &p->palette, "<base displaycolor='%.7s'/>", valid ? color.start : "#ffffff");
}

/* A triangle inherits missing attributes from its object. The palette's first colour is white. */
static bool choose_color(package *p, const velo_tag *tag, uint32_t *color)
{
    const bool own = velo_tag_attribute(tag, "p1").start != NULL;
    const uint64_t inherited = velo_tag_integer(&p->object, "pid", 0);
    const uint64_t id = own ? velo_tag_integer(tag, "pid", inherited) : inherited;
    const uint64_t index = velo_tag_integer(own ? tag : &p->object, own ? "p1" : "pindex", 0);
    size_t number;
    *color = 0;
    if (id == 0)
        return true;
    if (!number_resource(p, p->part, id, &number))
        return false;
    const color_group group = p->groups.items[number];
    if (group.count <= MAX_COLORS && index < group.count)
        *color = group.first + (uint32_t)index;
    const bool varies =
        velo_tag_integer(tag, "p2", index) != index || velo_tag_integer(tag, "p3", index) != index;
    p->seen[GRADIENTS] |= group.count > MAX_COLORS || (group.count > 0 && varies);
    return true;
}

/* ---- Meshes ---- */

static bool add_vertex(package *p, const velo_tag *tag)
{
    return velo_array_push(&p->vertices, (vertex){.tag = *tag}, p->error);
}

static bool add_triangle(package *p, const velo_tag *tag)
{
    static const char *const names[] = {"v1", "v2", "v3"};
    triangle added = {.order = (uint32_t)p->triangles.count};
    for (int i = 0; i < 3; i++) {
        const uint64_t index = velo_tag_integer(tag, names[i], UINT64_MAX);
        if (index >= p->vertices.count)
            return refuse(p, "a triangle uses a vertex that is missing");
        added.vertices[i] = (uint32_t)index;
    }
    return choose_color(p, tag, &added.color) && velo_array_push(&p->triangles, added, p->error);
}

static bool write_vertex(package *p, const velo_tag *tag)
{
    const char *attributes = tag->name.start + tag->name.length;
    const size_t length = (size_t)(tag->end - attributes) - (tag->closes ? 2 : 1);
    return velo_bytes_add(&p->objects, "<vertex", strlen("<vertex"), p->error) &&
           velo_bytes_add(&p->objects, attributes, length, p->error) &&
           velo_bytes_add(&p->objects, "/>", strlen("/>"), p->error);
}

/* Writes triangles of one colour, with the vertices that they use. */
static bool write_mesh(package *p, const triangle *triangles, size_t count)
{
    vertex *vertices = p->vertices.items;
    uint32_t used = 0;
    p->mesh_count++;
    bool done = print(p, &p->objects, "<mesh><vertices>");
    for (size_t i = 0; done && i < 3 * count; i++) {
        vertex *v = &vertices[triangles[i / 3].vertices[i % 3]];
        if (v->mesh != p->mesh_count) {
            *v = (vertex){v->tag, p->mesh_count, used++};
            done = write_vertex(p, &v->tag);
        }
    }
    done = done && print(p, &p->objects, "</vertices><triangles>");
    for (size_t i = 0; done && i < count; i++) {
        const uint32_t *v = triangles[i].vertices;
        done = print(p, &p->objects, "<triangle v1='%u' v2='%u' v3='%u' pid='0' p1='%u'/>",
                     vertices[v[0]].index, vertices[v[1]].index, vertices[v[2]].index,
                     triangles[i].color);
    }
    return done && print(p, &p->objects, "</triangles></mesh>");
}

static int compare_colors(const void *first, const void *second)
{
    const triangle *a = first, *b = second;
    return a->color != b->color ? (a->color > b->color) - (a->color < b->color)
                                : (a->order > b->order) - (a->order < b->order);
}

static bool close_mesh(package *p)
{
    const triangle *triangles = p->triangles.items;
    const size_t count = p->triangles.count;
    if (count > 0)
        qsort(p->triangles.items, count, sizeof *triangles, compare_colors);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && triangles[end].color == triangles[first].color)
            end++;
        if (!write_mesh(p, triangles + first, end - first))
            return false;
    }
    p->vertices.count = p->triangles.count = 0;
    return true;
}

/* ---- Objects, and their uses ---- */

static bool open_object(package *p, const velo_tag *tag)
{
    p->object = *tag;
    return name_object(p, p->part, velo_tag_integer(tag, "id", 0), p->holder) &&
           print(p, &p->objects, "<object id='%s'>", p->holder);
}

/* Assimp assumes that there are exactly twelve numbers, separated by spaces. */
static bool write_transform(package *p, velo_span transform, velo_bytes *to)
{
    char *cursor = transform.start;
    bool done = print(p, to, " transform='");
    for (int i = 0; done && i < 12; i++) {
        char *start = cursor = velo_skip_blanks(cursor);
        float number;
        if (!velo_scan_number(&cursor, false, &number))
            return refuse(p, "a transform is not twelve numbers");
        /* Assimp's reader throws on a number that is too small for a float. */
        const bool tiny = number > -1e-30f && number < 1e-30f;
        done = tiny ? print(p, to, "0 ") : print(p, to, "%.*s ", (int)(cursor - start), start);
    }
    return done && print(p, to, "'");
}

/* The production extension lets a component or an item name an object in another part. */
static bool add_use(package *p, const velo_tag *tag)
{
    const bool is_item = velo_span_is(tag->name, "item");
    if (is_item && p->part > 0)
        return true;
    const velo_span path = velo_tag_attribute(tag, "path");
    const velo_span transform = velo_tag_attribute(tag, "transform");
    velo_bytes *to = is_item ? &p->build : &p->objects;
    size_t part = p->part;
    char used[24];
    return (path.length == 0 || number_part(p, path, &part)) &&
           name_object(p, part, velo_tag_integer(tag, "objectid", 0), used) &&
           velo_instances_add(&p->graph, is_item ? "build" : p->holder, used, p->error) &&
           print(p, to, "<%s objectid='%s'", is_item ? "item" : "components><component", used) &&
           (transform.length == 0 || write_transform(p, transform, to)) &&
           print(p, to, "/>%s", is_item ? "" : "</components>");
}

/* ---- Parts ---- */

static bool open_tag(package *p, const velo_tag *tag)
{
    static const struct {
        const char *name;
        bool (*read)(package *p, const velo_tag *tag);
    } readers[] = {
        {"vertex", add_vertex},     {"triangle", add_triangle},
        {"object", open_object},    {"component", add_use},
        {"item", add_use},          {"color", add_color},
        {"base", add_color},        {"basematerials", open_group},
        {"colorgroup", open_group},
    };
    for (size_t i = 0; i < VELO_COUNT(readers); i++)
        if (velo_span_is(tag->name, readers[i].name))
            return readers[i].read(p, tag);
    for (size_t i = 0; i < GRADIENTS; i++)
        p->seen[i] |= velo_span_is(tag->name, unread[i].tag);
    return true;
}

static bool read_part(package *p)
{
    char *text = velo_zip_extract(p->source, p->parts.list.items[p->part]);
    bool done = text != NULL, whole = false;
    p->object = (velo_tag){0};
    p->vertices.count = p->triangles.count = 0;
    for (velo_tag tag = {.end = text}; done && velo_next_tag(&tag);) {
        done = !tag.opens || open_tag(p, &tag);
        if (done && tag.closes && velo_span_is(tag.name, "mesh"))
            done = close_mesh(p);
        if (done && tag.closes && velo_span_is(tag.name, "object"))
            done = print(p, &p->objects, "</object>");
        whole = tag.closes && velo_span_is(tag.name, "model");
    }
    free(text);
    return done && (whole || velo_source_cut_short(p->source));
}

static bool find_root(package *p)
{
    char *text = velo_zip_extract(p->source, "_rels/.rels");
    bool done = text != NULL;
    for (velo_tag tag = {.end = text}; done && p->parts.list.count == 0 && velo_next_tag(&tag);) {
        const velo_span target = velo_tag_attribute(&tag, "Target");
        if (target.start && velo_span_is(velo_tag_attribute(&tag, "Type"), MODEL_TYPE))
            done = number_part(p, target, &p->part);
    }
    free(text);
    return done && (p->parts.list.count > 0 || refuse(p, "it names no part as its model"));
}

/* The new part is put together in p->palette, which is its first section. */
static bool replace_archive(package *p)
{
    static const char rels[] = "<Relationships><Relationship Id='model' Type='" MODEL_TYPE
                               "' Target='/3D/3dmodel.model'/></Relationships>";
    velo_bytes *part = &p->palette;
    if (!print(p, part, "</basematerials>") ||
        !velo_bytes_add(part, p->objects.items, p->objects.count, p->error) ||
        !print(p, part, "</resources><build>") ||
        !velo_bytes_add(part, p->build.items, p->build.count, p->error) ||
        !print(p, part, "</build></model>"))
        return false;
    if (part->count > VELO_MAX_FILE_BYTES)
        return velo_fail(p->error, VELO_ERROR_LIMIT, "it unpacks to more than the limit of %d MB",
                         VELO_MAX_FILE_BYTES / 1000000);
    const velo_zip_member members[] = {{"_rels/.rels", rels, strlen(rels)},
                                       {"3D/3dmodel.model", part->items, part->count}};
    p->source->bytes.count = 0;
    return velo_zip_store(&p->source->bytes, members, VELO_COUNT(members), p->error);
}

static void free_package(package *p)
{
    free(p->palette.items);
    free(p->objects.items);
    free(p->build.items);
    velo_names_free(&p->parts);
    velo_names_free(&p->ids);
    velo_instances_free(&p->graph);
    free(p->groups.items);
    free(p->vertices.items);
    free(p->triangles.items);
}

bool velo_prepare_3mf(velo_source *source)
{
    if (strncmp(source->bytes.items, "PK", 2) != 0)
        return true;
    package p = {.source = source, .error = source->error, .color_count = 1};
    bool done = find_root(&p) && print(&p, &p.palette,
                                       "<model><resources><basematerials id='0'>"
                                       "<base displaycolor='#ffffff'/>");
    for (p.part = 0; done && p.part < p.parts.list.count; p.part++) /* The list grows. */
        done = read_part(&p);
    done = done && velo_instances_check(&p.graph, p.error) && replace_archive(&p);
    for (size_t i = 0; done && i < VELO_COUNT(unread); i++)
        if (p.seen[i])
            velo_source_leave_out(source, unread[i].what, "export it as GLB to keep them");
    free_package(&p);
    return done;
}
