#include "render/frame/stand_in.h"

#include "base/error.h"
#include "scene/scene.h"

#include <string.h>

typedef struct velo_stand_in {
    velo_mesh mesh; /* all but these three arrays are the original's */
    VELO_ARRAY(velo_vec3) positions, normals;
    VELO_ARRAY(velo_sphere) spheres;
} stand_in;

static stand_in *next_stand_in(velo_stand_ins *stand_ins, velo_error *error)
{
    if (stand_ins->used == stand_ins->all.count) {
        stand_in *fresh = velo_allocate(1, sizeof *fresh, error);
        if (!fresh || !velo_array_push(&stand_ins->all, fresh, error)) {
            free(fresh);
            return NULL;
        }
    }
    return stand_ins->all.items[stand_ins->used++];
}

void velo_stand_ins_free(velo_stand_ins *stand_ins)
{
    for (size_t i = 0; i < stand_ins->all.count; i++) {
        stand_in *each = stand_ins->all.items[i];
        free(each->positions.items);
        free(each->normals.items);
        free(each->spheres.items);
        free(each);
    }
    free(stand_ins->all.items);
    free(stand_ins->moves.items);
}

static bool make_room(stand_in *posed, const velo_mesh *rest, velo_error *error)
{
    const size_t vertices = rest->data.vertex_count, clusters = rest->clusters.count;
    if (!velo_array_reserve(&posed->positions, vertices + VELO_MESH_SPARE, error) ||
        !velo_array_reserve(&posed->normals, vertices + VELO_MESH_SPARE, error) ||
        !velo_array_reserve(&posed->spheres, clusters + VELO_CLUSTER_SPARE, error))
        return false;
    memset(posed->positions.items + vertices, 0, VELO_MESH_SPARE * sizeof(velo_vec3));
    memset(posed->normals.items + vertices, 0, VELO_MESH_SPARE * sizeof(velo_vec3));
    memset(posed->spheres.items + clusters, 0, VELO_CLUSTER_SPARE * sizeof(velo_sphere));

    /* Bent, a solid might pass through itself. So nothing is known of it but its faces. */
    velo_mesh *mesh = &posed->mesh;
    mesh->data = rest->data;
    mesh->count = rest->count;
    mesh->clusters = rest->clusters;
    mesh->translucent = rest->translucent;
    mesh->flat = mesh->faceted = false;
    mesh->data.positions = posed->positions.items;
    mesh->data.normals = rest->data.normals ? posed->normals.items : NULL;
    mesh->clusters.spheres = posed->spheres.items;
    return true;
}

static bool bend(stand_in *posed, const velo_shape *shape, const uint32_t *origins,
                 const velo_skinning_matrix *moves, velo_error *error)
{
    const velo_mesh_data *rest = &shape->mesh->data;
    bool finite = true;
    for (size_t i = 0; i < rest->vertex_count; i++) {
        const velo_vertex vertex = velo_skin_vertex(
            shape->node->skin->weights, moves, origins ? origins[i] : i, velo_mesh_vertex(rest, i));
        posed->positions.items[i] = vertex.position;
        posed->normals.items[i] = vertex.normal;
        finite &= velo_vec3_is_finite(vertex.position) && velo_vec3_is_finite(vertex.normal);
    }
    return finite ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "the bones of shape '%.200s' take it to a place that is not finite; check "
                     "their transforms and offsets",
                     velo_node_name(shape->node));
}

/* Neighbours stay neighbours, so the clusters are kept and only measured again. */
static void measure(stand_in *posed)
{
    velo_mesh *mesh = &posed->mesh;
    const velo_clusters *clusters = &mesh->clusters;
    for (uint32_t i = 0; i < clusters->count; i++)
        posed->spheres.items[i] = velo_sphere_around(
            mesh->data.positions, clusters->vertices + clusters->items[i].first_vertex,
            clusters->items[i].vertex_count);
    mesh->box = velo_box_around(mesh->data.positions, clusters->vertices, clusters->vertex_count);
    mesh->sphere =
        velo_sphere_around(mesh->data.positions, clusters->vertices, clusters->vertex_count);
}

bool velo_stand_in_posed(velo_stand_ins *stand_ins, velo_shape *shape, const uint32_t *origins,
                         const velo_posed_bone *bones, velo_error *error)
{
    const velo_binding *skin = shape->node->skin;
    stand_in *posed = next_stand_in(stand_ins, error);
    if (!posed || !make_room(posed, shape->mesh, error) ||
        !velo_array_reserve(&stand_ins->moves, skin->bone_count, error))
        return false;
    velo_skinning_matrices(skin, bones, shape->to_world, stand_ins->moves.items);
    if (!bend(posed, shape, origins, stand_ins->moves.items, error))
        return false;
    measure(posed);
    if (shape->source->mirror > 0)
        velo_mesh_compute_properties(&posed->mesh);
    shape->mesh = &posed->mesh;
    return velo_check_mirror(shape->mesh, shape->source, error);
}
