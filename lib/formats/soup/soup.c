#include "base/error.h"
#include "formats/soup/steps.h"
#include "math/bounds.h"
#include "scene/scene.h"

#include <velo/limits.h>

void velo_soup_free(velo_soup *soup)
{
    free(soup->coordinates.items);
    free(soup->uvs.items);
    free(soup->normals.items);
    free(soup->corners.items);
    free(soup->faces.items);
    free(soup->colors.items);
    free(soup->face_colors.items);
    free(soup->positions);
    free(soup->one_sided);
}

bool velo_soup_end_face(velo_soup *soup, uint32_t material, uint32_t smoothing, velo_error *error)
{
    const size_t count = velo_soup_open_corners(soup);
    soup->primitives += count < 3 ? 1 : count - 2;
    if (soup->primitives > VELO_MAX_MESH_TRIANGLES)
        return velo_fail(error, VELO_ERROR_LIMIT,
                         "the model has more than the limit of %d triangles, lines and points; "
                         "simplify it",
                         VELO_MAX_MESH_TRIANGLES);
    const velo_soup_face face = {(uint32_t)(soup->corners.count - count), (uint32_t)count, material,
                                 smoothing};
    return velo_array_push(&soup->faces, face, error);
}

/* A depth camera writes NaN for each pixel at which it saw nothing. */
bool velo_soup_add_cloud(velo_soup *soup, velo_error *error)
{
    const size_t count = soup->coordinates.count;
    for (uint32_t i = 0; i < count; i++) {
        const velo_corner corner = {i, soup->uvs.count == count ? i : VELO_NO_INDEX,
                                    soup->normals.count == count ? i : VELO_NO_INDEX};
        if (isfinite(velo_dvec3_sum(soup->coordinates.items[i])) &&
            !(velo_array_push(&soup->corners, corner, error) &&
              velo_soup_end_face(soup, 0, VELO_SMOOTH_NEVER, error)))
            return false;
    }
    return true;
}

/* Newell's method: half the sum of the cross products round a face is its area along its normal,
 * even if it is concave. In double, neither a tiny model nor a huge one loses it. */
velo_facet velo_soup_measure(const velo_soup *soup, velo_soup_face face)
{
    const velo_corner *corners = soup->corners.items + face.first;
    const velo_vec3 *positions = soup->positions;
    velo_dvec3 sum = {0};
    for (uint32_t i = 2; i < face.count; i++)
        sum = velo_dvec3_add(sum, velo_area_normal(positions[corners[0].position],
                                                   positions[corners[i - 1].position],
                                                   positions[corners[i].position]));
    const double length = sqrt(velo_dvec3_dot(sum, sum)), scale = length > 0 ? 1 / length : 0;
    return (velo_facet){velo_narrow(velo_dvec3_scale(sum, scale)), length / 2};
}

/* ---- Turning it into shapes ---- */

static bool is_usable_normal(const velo_soup *soup, uint32_t index)
{
    if (index >= soup->normals.count)
        return false;
    const velo_vec3 normal = soup->normals.items[index];
    return velo_vec3_is_finite(normal) && (normal.x != 0 || normal.y != 0 || normal.z != 0);
}

/* Exporters write NaN or zero for what they could not work out. After this, either all the corners
 * of a face have a normal, or none has. */
static void drop_bad_attributes(velo_soup *soup)
{
    for (size_t i = 0; i < soup->uvs.count; i++)
        if (!isfinite(soup->uvs.items[i].x) || !isfinite(soup->uvs.items[i].y))
            soup->uvs.items[i] = velo_v2(0, 0);
    for (size_t f = 0; f < soup->faces.count; f++) {
        const velo_soup_face face = soup->faces.items[f];
        velo_corner *corners = soup->corners.items + face.first;
        bool all_usable = true;
        for (uint32_t i = 0; i < face.count; i++)
            all_usable = all_usable && is_usable_normal(soup, corners[i].normal);
        for (uint32_t i = 0; !all_usable && i < face.count; i++)
            corners[i].normal = VELO_NO_INDEX;
    }
}

bool velo_soup_make_parts(velo_soup *soup, const velo_soup_material *materials,
                          size_t material_count, velo_parts *parts, velo_error *error)
{
    if (soup->faces.count == 0)
        return true;
    drop_bad_attributes(soup);
    return velo_soup_round_positions(soup, error) && velo_soup_analyze_rings(soup, error) &&
           velo_soup_build_parts(soup, materials, material_count, parts, error);
}

velo_node *velo_part_add_shape(const velo_part *part, velo_node *parent, velo_error *error)
{
    velo_node *shape = velo_node_add_shape(parent, part->mesh, NULL, error);
    if (!shape)
        return NULL;
    shape->one_sided = part->one_sided;
    shape->transform = velo_mat4_translation(part->origin);
    const bool done =
        velo_node_set_material(shape, &part->appearance.material, error) &&
        (!part->appearance.name || velo_node_set_name(shape, part->appearance.name, error));
    return done ? shape : NULL;
}

void velo_parts_free(velo_parts *parts)
{
    for (size_t i = 0; i < parts->count; i++) {
        velo_mesh_release(parts->items[i].mesh);
        free(parts->items[i].sources);
    }
    free(parts->items);
}
