#include "motion/rig.h"

const velo_vec3 sleeve_positions[SLEEVE_VERTICES] = {{0, -0.5F, 0}, {0, 0.5F, 0},  {3, -0.5F, 0},
                                                     {3, 0.5F, 0},  {5, -0.5F, 0}, {5, 0.5F, 0}};

velo_mesh_data sleeve_data(const velo_vec3 *positions, const velo_vec3 *normals)
{
    static const uint32_t indices[] = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
    return (velo_mesh_data){.vertex_count = SLEEVE_VERTICES,
                            .positions = positions,
                            .normals = normals,
                            .index_count = VELO_COUNT(indices),
                            .indices = indices};
}

static bool add_bending(const arm *made, velo_error *error)
{
    const velo_quat square = velo_quat_rotation(velo_v3(0, 0, 1), velo_radians(90));
    const velo_keyframe keys[] = {{.time = 0, .value = {0, 0, 0, 1}},
                                  {.time = 2, .value = {square.x, square.y, square.z, square.w}}};
    const velo_track track = {VELO_PROPERTY_TURN, keys, VELO_COUNT(keys), .animation = "bend"};
    const bool done = velo_node_add_animation(made->figure, (velo_animation){"bend", 4}, error) &&
                      velo_node_add_track(made->elbow, &track, error);
    velo_node_stop(made->figure);
    return done;
}

arm try_add_arm(velo_node *parent, velo_material material, velo_error *error)
{
    /* They are out of order and do not sum to 1, as the API allows. */
    static const velo_bone_weight weights[] = {{5, 1, 1},    {2, 0, 3}, {0, 0, 1},
                                               {3, 1, 0.2F}, {4, 0, 0}, {1, 0, 9},
                                               {2, 1, 3},    {4, 1, 1}, {3, 0, 0.2F}};
    const velo_mesh_data data = sleeve_data(sleeve_positions, NULL);
    velo_mesh *mesh = velo_mesh_create(&data, error);
    arm made = {.figure = velo_node_add_group(parent, error)};
    made.sleeve = velo_node_add_shape(made.figure, mesh, &material, error);
    velo_mesh_release(mesh);

    made.shoulder = velo_node_add_bone(made.figure, "shoulder", velo_mat4_identity(), error);
    made.elbow = velo_node_add_bone(made.shoulder, "elbow",
                                    velo_mat4_translation(velo_v3(UPPER_LENGTH, 0, 0)), error);
    made.hand = velo_node_add_bone(made.elbow, "hand",
                                   velo_mat4_translation(velo_v3(LOWER_LENGTH, 0, 0)), error);
    velo_node *const bones[] = {made.shoulder, made.elbow};
    const velo_skin skin = {bones, VELO_COUNT(bones), NULL, weights, VELO_COUNT(weights)};
    if (!made.hand || !velo_node_set_skin(made.sleeve, &skin, error) || !add_bending(&made, error))
        made.sleeve = NULL;
    return made;
}

arm add_arm(velo_node *parent, velo_material material)
{
    velo_error error = {0};
    const arm made = try_add_arm(parent, material, &error);
    assert_ok(&error);
    return made;
}

void bend(velo_node *bone, float angle)
{
    const velo_vec3 at = velo_mat4_point(velo_node_transform(bone), velo_v3(0, 0, 0));
    velo_node_set_transform(bone, velo_mat4_placement(velo_v3(1, 1, 1), velo_v3(0, 0, angle), at));
}

void add_glide(velo_node *node, velo_property property, velo_vec4 from, velo_vec4 to, float end)
{
    const velo_keyframe keys[] = {{.time = 0, .value = from}, {.time = end, .value = to}};
    velo_error error = {0};
    velo_node_add_track(node, &(velo_track){property, keys, .key_count = 2}, &error);
    assert_ok(&error);
}

velo_vec3 point_at(velo_scene *scene, const velo_node *node, velo_vec3 point, double time)
{
    velo_scene_settings(scene)->time = time;
    return velo_mat4_point(velo_node_world_transform(node), point);
}

velo_vec3 origin_at(velo_scene *scene, const velo_node *node, double time)
{
    return point_at(scene, node, velo_v3(0, 0, 0), time);
}
