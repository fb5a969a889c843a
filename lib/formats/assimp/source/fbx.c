#include "formats/assimp/source/instances.h"
#include "formats/assimp/source/source.h"
#include "formats/text/words.h"

#include <stdio.h>

/* ---- Looking things up ---- */

/* A name may start in either case, because of hide_from_assimp. */
static bool has_name(velo_fbx_property property, const char *name)
{
    return property.name.length == strlen(name) &&
           velo_lower(*property.name.start) == velo_lower(*name) &&
           memcmp(property.name.start + 1, name + 1, property.name.length - 1) == 0;
}

velo_vec3 velo_fbx_vector(const velo_fbx *fbx, const velo_fbx_object *object, const char *name,
                          velo_vec3 otherwise)
{
    for (size_t i = 0; i < object->property_count; i++)
        if (has_name(fbx->properties.items[object->first_property + i], name))
            return fbx->properties.items[object->first_property + i].value;
    const velo_fbx_object *defaults = &fbx->templates[object->kind];
    return object == defaults ? otherwise : velo_fbx_vector(fbx, defaults, name, otherwise);
}

float velo_fbx_number(const velo_fbx *fbx, const velo_fbx_object *object, const char *name,
                      float otherwise)
{
    return velo_fbx_vector(fbx, object, name, velo_v3(otherwise, 0, 0)).x;
}

static int compare_objects(const void *first, const void *second)
{
    const velo_fbx_object *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static int compare_connections(const void *first, const void *second)
{
    const velo_fbx_connection *a = first, *b = second;
    return a->parent != b->parent ? (a->parent > b->parent) - (a->parent < b->parent)
                                  : (a->order > b->order) - (a->order < b->order);
}

static const velo_fbx_object *find_object(const velo_fbx *fbx, int64_t id, velo_fbx_kind kind)
{
    const velo_fbx_object key = {.id = id};
    const velo_fbx_object *found =
        fbx->objects.count == 0
            ? NULL
            : bsearch(&key, fbx->objects.items, fbx->objects.count, sizeof key, compare_objects);
    return found && found->kind == kind ? found : NULL;
}

velo_fbx_children velo_fbx_children_of(const velo_fbx *fbx, int64_t parent)
{
    size_t low = 0, high = fbx->connections.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (fbx->connections.items[middle].parent < parent)
            low = middle + 1;
        else
            high = middle;
    }
    return (velo_fbx_children){parent, low};
}

const velo_fbx_object *velo_fbx_next_child(const velo_fbx *fbx, velo_fbx_children *children,
                                           velo_fbx_kind kind, const char *property)
{
    while (children->next < fbx->connections.count &&
           fbx->connections.items[children->next].parent == children->parent) {
        const velo_fbx_connection connection = fbx->connections.items[children->next++];
        const velo_fbx_object *child = find_object(fbx, connection.child, kind);
        if (child && (!property || velo_span_is(connection.property, property)))
            return child;
    }
    return NULL;
}

void velo_fbx_free(velo_fbx *fbx)
{
    free(fbx->objects.items);
    free(fbx->connections.items);
    free(fbx->properties.items);
}

/* ---- Reading ---- */

/* For each kind, the name of its record, the subclass that it needs, and its template's name. */
static const struct {
    const char *record, *subclass, *template_name;
} kinds[VELO_FBX_KIND_COUNT] = {
    [VELO_FBX_NODE] = {"Model", NULL, "FbxNode"},
    [VELO_FBX_CAMERA] = {"NodeAttribute", "Camera", "FbxCamera"},
    [VELO_FBX_TEXTURE] = {"Texture", NULL, "FbxFileTexture"},
    [VELO_FBX_MATERIAL] = {"Material", NULL, "FbxSurfaceMaterial"},
};

typedef struct {
    velo_fbx *fbx;
    velo_error *error;
    velo_span section;       /* the name of the record at depth 0 */
    velo_fbx_object *object; /* that the next properties belong to, or NULL */
    bool has_header, has_connections, has_curved_surfaces;
} reader;

/* A text file has "Model::arm", and a binary one "arm", a zero, a one and "Model". */
static velo_span name_without_class(velo_span full)
{
    for (size_t i = 0; i < full.length; i++)
        if (full.start[i] == '\0')
            return (velo_span){full.start, i};
    for (size_t i = 2; i <= full.length; i++)
        if (memcmp(full.start + i - 2, "::", 2) == 0)
            return (velo_span){full.start + i, full.length - i};
    return full;
}

static bool open_object(reader *r, const velo_fbx_record *record)
{
    const velo_span subclass = record->values[2].text;
    r->has_curved_surfaces |= velo_span_is(record->name, "Geometry") &&
                              (velo_span_is(subclass, "NurbsSurface") ||
                               velo_span_is(subclass, "Nurbs") || velo_span_is(subclass, "Patch"));
    for (velo_fbx_kind kind = 0; kind < VELO_FBX_KIND_COUNT; kind++) {
        if (!velo_span_is(record->name, kinds[kind].record) ||
            (kinds[kind].subclass && !velo_span_is(subclass, kinds[kind].subclass)))
            continue;
        const velo_fbx_object object = {record->values[0].integer, kind,
                                        name_without_class(record->values[1].text),
                                        .first_property = r->fbx->properties.count};
        if (!velo_array_push(&r->fbx->objects, object, r->error))
            return false;
        r->object = &r->fbx->objects.items[r->fbx->objects.count - 1];
    }
    return true;
}

static void open_template(reader *r, velo_span name)
{
    r->object = NULL;
    for (velo_fbx_kind kind = 0; kind < VELO_FBX_KIND_COUNT; kind++) {
        if (velo_span_is(name, kinds[kind].template_name)) {
            r->object = &r->fbx->templates[kind];
            *r->object =
                (velo_fbx_object){.kind = kind, .first_property = r->fbx->properties.count};
        }
    }
}

/* Every version of Assimp animates a node wrongly if it has any of these properties. Putting the
 * name in lower case hides it from Assimp, and pivots.c applies the property instead. */
static void hide_from_assimp(velo_span name)
{
    static const char *const pivots[] = {
        "RotationOffset",       "RotationPivot",     "PreRotation",
        "PostRotation",         "ScalingOffset",     "ScalingPivot",
        "GeometricTranslation", "GeometricRotation", "GeometricScaling",
    };
    for (size_t i = 0; i < VELO_COUNT(pivots); i++)
        if (velo_span_is(name, pivots[i]))
            *name.start = velo_lower(*name.start);
}

/* Its values are a name, two types, flags, and then the numbers. */
static bool add_property(reader *r, const velo_fbx_value *values)
{
    const velo_fbx_property property = {values[0].text,
                                        {values[4].number, values[5].number, values[6].number}};
    if (r->object->kind == VELO_FBX_NODE)
        hide_from_assimp(property.name);
    r->object->property_count++;
    return velo_array_push(&r->fbx->properties, property, r->error);
}

static bool visit(const velo_fbx_record *record, void *context)
{
    reader *r = context;
    const velo_fbx_value *values = record->values;
    if (record->depth <= 1)
        r->object = NULL;
    if (record->depth == 0)
        r->section = record->name;
    r->has_header |= velo_span_is(r->section, "FBXHeaderExtension");
    r->has_connections |= velo_span_is(r->section, "Connections");

    if (record->depth == 1 && velo_span_is(r->section, "Objects"))
        return open_object(r, record);
    if (record->depth == 1 && velo_span_is(record->name, "C")) {
        const velo_fbx_connection connection = {values[1].integer, values[2].integer,
                                                values[3].text, r->fbx->connections.count};
        return velo_array_push(&r->fbx->connections, connection, r->error);
    }
    if (r->object && velo_span_is(record->name, "P"))
        return add_property(r, values);
    if (r->object && velo_span_is(record->name, "RelativeFilename"))
        r->object->file = values[0].text;
    if (velo_span_is(record->name, "PropertyTemplate"))
        open_template(r, values[0].text);
    if (velo_span_is(record->name, "Creator") && values[0].text.start)
        r->fbx->from_blender |= velo_starts_any_case(values[0].text.start, "Blender");
    return true;
}

/* Assimp copies a node, and all below it, for each parent that it has. */
static bool check_instances(const velo_fbx *fbx, velo_error *error)
{
    velo_instances graph = {0};
    bool done = true;
    for (size_t i = 0; done && i < fbx->connections.count; i++) {
        const velo_fbx_connection c = fbx->connections.items[i];
        if (c.property.length > 0 || !find_object(fbx, c.child, VELO_FBX_NODE))
            continue;
        char parent[24], child[24];
        snprintf(parent, sizeof parent, "%lld", (long long)c.parent);
        snprintf(child, sizeof child, "%lld", (long long)c.child);
        done = velo_instances_add(&graph, parent, child, error);
    }
    done = done && velo_instances_check(&graph, error);
    velo_instances_free(&graph);
    return done;
}

bool velo_prepare_fbx(velo_source *source)
{
    velo_fbx *fbx = &source->fbx;
    reader r = {.fbx = fbx, .error = source->error};
    for (velo_fbx_kind kind = 0; kind < VELO_FBX_KIND_COUNT; kind++)
        fbx->templates[kind].kind = kind;
    if (!velo_fbx_walk(source, visit, &r))
        return false;
    if (r.has_header && !r.has_connections)
        return velo_source_cut_short(source);
    if (r.has_curved_surfaces)
        velo_source_leave_out(source, "NURBS and patches", "convert them to polygons");
    if (fbx->objects.count > 0)
        qsort(fbx->objects.items, fbx->objects.count, sizeof *fbx->objects.items, compare_objects);
    if (fbx->connections.count > 0)
        qsort(fbx->connections.items, fbx->connections.count, sizeof *fbx->connections.items,
              compare_connections);
    return check_instances(fbx, source->error);
}
