#include "formats/obj/obj.h"

#include "math/precise.h"

/* Newell's method: half the sum of the cross products round a face is its area along its normal,
 * even if it is concave. In double, neither a tiny model nor a huge one loses it. */
velo_facet velo_obj_measure(const velo_obj *obj, velo_obj_face face)
{
    const velo_obj_corner *corners = obj->corners.items + face.first;
    const velo_vec3 *positions = obj->positions.items;
    velo_dvec3 sum = {0};
    for (uint32_t i = 2; i < face.count; i++)
        sum = velo_dvec3_add(sum, velo_area_normal(positions[corners[0].position],
                                                   positions[corners[i - 1].position],
                                                   positions[corners[i].position]));
    const double length = sqrt(velo_dvec3_dot(sum, sum)), scale = length > 0 ? 1 / length : 0;
    return (velo_facet){velo_narrow(velo_dvec3_scale(sum, scale)), length / 2};
}

void velo_obj_free(velo_obj *obj)
{
    free(obj->positions.items);
    free(obj->colors.items);
    free(obj->uvs.items);
    free(obj->normals.items);
    free(obj->corners.items);
    free(obj->faces.items);
    velo_names_free(&obj->materials);
    velo_names_free(&obj->libraries);
    free(obj->library_places.items);
}

bool velo_obj_read(velo_model_file *file, velo_node *model)
{
    velo_error *error = file->error;
    velo_obj obj = {0};
    velo_obj_look *looks = NULL;
    if (velo_obj_parse(&obj, file) && velo_obj_add_normals(&obj, error))
        looks = velo_allocate(obj.materials.list.count, sizeof *looks, error);
    const bool done = looks && velo_obj_find_looks(&obj, file, looks) &&
                      velo_obj_add_parts(&obj, looks, model, error);
    free(looks);
    velo_obj_free(&obj);
    return done;
}
