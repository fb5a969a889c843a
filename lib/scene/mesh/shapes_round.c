/* Built-in shapes that are surfaces of revolution: a profile, rotated about the y axis. */
#include "base/memory.h"
#include "scene/mesh/mesh.h"
#include "scene/scene.h"

enum { MIN_SEGMENTS = 3, MAX_SEGMENTS = 4096 };

/* A point of the profile, which runs upward along the outside. At a sharp rim there are two points
 * in one place, with different normals. */
typedef struct {
    float radius, y;
    velo_vec2 normal; /* outward and upward */
    float v;
    bool cap; /* on an end cap, where the texture is mapped as a plane */
} profile_point;

static void spin_vertices(const profile_point *profile, int count, int segments,
                          velo_vec3 *positions, velo_vec3 *normals, velo_vec2 *uvs)
{
    for (int step = 0; step <= segments; step++) {
        /* The last step lands exactly on the first, so that the seam leaves no crack. */
        const double angle = 2 * VELO_PI * (step % segments) / segments;
        const float x = (float)-sin(angle), z = (float)-cos(angle);
        for (int i = 0; i < count; i++) {
            const profile_point *point = &profile[i];
            const int vertex = i * (segments + 1) + step;
            const float reach = point->radius > 0 ? 0.5f : 0;
            positions[vertex] = velo_v3(x * point->radius, point->y, z * point->radius);
            normals[vertex] = velo_v3(x * point->normal.x, point->normal.y, z * point->normal.x);
            uvs[vertex] = point->cap ? velo_v2(0.5f + x * reach, 0.5f - z * reach * point->normal.y)
                                     : velo_v2((float)step / segments, point->v);
        }
    }
}

/* Joins each ring of vertices to the next, and returns the number of indices. */
static size_t join_rings(const profile_point *profile, int count, int segments, uint32_t *indices)
{
    size_t used = 0;
    for (int i = 0; i + 1 < count; i++) {
        const profile_point *lower = &profile[i], *upper = &profile[i + 1];
        if (lower->radius == upper->radius && lower->y == upper->y)
            continue;
        for (int step = 0; step < segments; step++) {
            const uint32_t a = i * (segments + 1) + step, d = a + segments + 1;
            const uint32_t quad[6] = {a, a + 1, d + 1, a, d + 1, d};
            /* Where a ring has shrunk to a point, one of the two triangles has no area. */
            for (int k = lower->radius != 0 ? 0 : 3; k < (upper->radius != 0 ? 6 : 3); k++)
                indices[used++] = quad[k];
        }
    }
    return used;
}

static velo_mesh *lathe(const profile_point *profile, int count, int segments, velo_error *error)
{
    const size_t vertices = (size_t)count * (segments + 1);
    velo_vec3 *positions = velo_allocate(vertices, sizeof *positions, error);
    velo_vec3 *normals = velo_allocate(vertices, sizeof *normals, error);
    velo_vec2 *uvs = velo_allocate(vertices, sizeof *uvs, error);
    uint32_t *indices = velo_allocate(6 * vertices, sizeof *indices, error);
    velo_mesh *mesh = NULL;
    if (positions && normals && uvs && indices) {
        spin_vertices(profile, count, segments, positions, normals, uvs);
        const velo_mesh_data data = {.vertex_count = vertices,
                                     .positions = positions,
                                     .normals = normals,
                                     .uvs = uvs,
                                     .index_count = join_rings(profile, count, segments, indices),
                                     .indices = indices};
        mesh = velo_mesh_create(&data, error);
    }
    free(positions);
    free(normals);
    free(uvs);
    free(indices);
    return mesh;
}

static velo_mesh *solid(velo_mesh *mesh)
{
    if (mesh)
        mesh->solid = true;
    return mesh;
}

static bool check_round(float radius, int segments, velo_error *error)
{
    return velo_check_positive("radius", radius, error) &&
           velo_check_range("segments", segments, MIN_SEGMENTS, MAX_SEGMENTS, error);
}

velo_mesh *velo_mesh_sphere(float radius, int segments, velo_error *error)
{
    if (!check_round(radius, segments, error))
        return NULL;
    profile_point profile[MAX_SEGMENTS / 2 + 1];
    const int rings = (segments + 1) / 2;
    for (int i = 0; i <= rings; i++) {
        const double latitude = VELO_PI * (2 * i - rings) / (2 * rings);
        const bool pole = i == 0 || i == rings;
        const velo_vec2 normal = {pole ? 0 : (float)cos(latitude), (float)sin(latitude)};
        profile[i] =
            (profile_point){radius * normal.x, radius * normal.y, normal, .v = (float)i / rings};
    }
    return solid(lathe(profile, rings + 1, segments, error));
}

velo_mesh *velo_mesh_cylinder(float radius, float height, int segments, velo_error *error)
{
    if (!check_round(radius, segments, error) || !velo_check_positive("height", height, error))
        return NULL;
    const float top = height / 2;
    const profile_point profile[] = {
        {0, -top, {0, -1}, .cap = true},    {radius, -top, {0, -1}, .cap = true},
        {radius, -top, {1, 0}, .v = 0},     {radius, top, {1, 0}, .v = 1},
        {radius, top, {0, 1}, .cap = true}, {0, top, {0, 1}, .cap = true},
    };
    return solid(lathe(profile, VELO_COUNT(profile), segments, error));
}

velo_mesh *velo_mesh_cone(float radius, float height, int segments, velo_error *error)
{
    if (!check_round(radius, segments, error) || !velo_check_positive("height", height, error))
        return NULL;
    /* With one long triangle to each segment, the light and the texture would show streaks toward
     * the tip. Rings on the way up keep those small. */
    enum { RINGS = 6 };
    const float top = height / 2;
    profile_point profile[RINGS + 3] = {{0, -top, {0, -1}, .cap = true},
                                        {radius, -top, {0, -1}, .cap = true}};
    for (int i = 0; i <= RINGS; i++) {
        const float left = (float)((RINGS - i) * (RINGS - i)) / (RINGS * RINGS);
        profile[2 + i] =
            (profile_point){radius * left, top - height * left, {height, radius}, .v = 1 - left};
    }
    return solid(lathe(profile, VELO_COUNT(profile), segments, error));
}

velo_mesh *velo_mesh_torus(float radius, float tube_radius, int segments, velo_error *error)
{
    if (!check_round(radius, segments, error) || !velo_check_positive("tube", tube_radius, error))
        return NULL;
    profile_point profile[MAX_SEGMENTS / 2 + 1];
    const int rings = velo_max_int(segments / 2, MIN_SEGMENTS);
    for (int i = 0; i <= rings; i++) {
        const double angle = 2 * VELO_PI * (i % rings) / rings;
        const velo_vec2 normal = {(float)-cos(angle), (float)-sin(angle)};
        profile[i] = (profile_point){radius + tube_radius * normal.x, tube_radius * normal.y,
                                     normal, .v = (float)i / rings};
    }
    velo_mesh *mesh = lathe(profile, rings + 1, segments, error);
    /* A tube that is thicker than the ring passes through itself. */
    return tube_radius < radius ? solid(mesh) : mesh;
}
