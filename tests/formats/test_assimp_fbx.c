/* What velo reads of an FBX file by itself. Each test runs on text and on both binary forms. */
#include "formats/fbx.h"
#include "formats/rigged.h"

#define FBX_TEST(name)                                         \
    static void name##_in(loader *t, fbx_form form);           \
    LOADER_TEST(name)                                          \
    {                                                          \
        for (fbx_form form = 0; form < FBX_FORM_COUNT; form++) \
            name##_in(t, form);                                \
    }                                                          \
    static void name##_in(loader *t, fbx_form form)

#define SAIL(properties) FBX_TRIANGLE FBX_NODE(2, "sail", properties)
#define SAIL_LINKS FBX_LINK(2, 0) FBX_LINK(1, 2)

/* ---- Pivots ---- */

/* In two seconds, a node's rotation about z goes from 0 to 90 degrees. */
#define SWING                                                                                \
    "AnimationStack;L8;SAnimStack::swing;S;{\n}\nAnimationLayer;L9;SAnimLayer::;S;{\n}\n"    \
    "AnimationCurveNode;L10;SAnimCurveNode::R;S;{\n}\nAnimationCurve;L11;SAnimCurve::;S;{\n" \
    "KeyTime;l0,92372316000\nKeyValueFloat;f0,90\n}\n"
#define SWING_LINKS(node) \
    FBX_LINK(9, 8) FBX_LINK(10, 9) FBX_LINK_AS(10, node, "Lcl Rotation") FBX_LINK_AS(11, 10, "d|Z")

/* clang-format off */
#define EVERY_PIVOT \
    FBX_VECTOR("Lcl Translation", 1, 2, 3) \
    FBX_VECTOR("Lcl Scaling", -2, 3, 1) \
    FBX_VECTOR("RotationOffset", 0.5, 0, 1) \
    FBX_VECTOR("RotationPivot", 1, 1, 0) \
    FBX_VECTOR("PreRotation", 30, 0, 20) \
    FBX_VECTOR("PostRotation", 0, 40, 0) \
    FBX_VECTOR("ScalingOffset", 0, 1, 0) \
    FBX_VECTOR("ScalingPivot", 0, 2, 1) \
    FBX_VECTOR("GeometricTranslation", 0, 0, 4) \
    FBX_VECTOR("GeometricRotation", 90, 0, 0) \
    FBX_VECTOR("GeometricScaling", 2, 2, 2)
/* clang-format on */

static velo_vec3 move(velo_vec3 p, float x, float y, float z)
{
    return velo_v3(p.x + x, p.y + y, p.z + z);
}

static velo_vec3 rotate(velo_vec3 p, float x, float y, float z)
{
    const velo_vec3 angles = {velo_radians(x), velo_radians(y), velo_radians(z)};
    return velo_mat4_point(velo_mat4_placement(velo_v3(1, 1, 1), angles, velo_v3(0, 0, 0)), p);
}

/* Autodesk's formula for EVERY_PIVOT, one step at a time. */
static velo_vec3 through_pivots(velo_vec3 p, float degrees)
{
    p = move(p, 0, -2, -1);
    p = move(move(velo_v3(-2 * p.x, 3 * p.y, p.z), 0, 2, 1), 0, 1, 0);
    p = rotate(move(p, -1, -1, 0), 0, -40, 0);
    p = rotate(rotate(p, 0, 0, degrees), 30, 0, 20);
    return move(move(move(p, 1, 1, 0), 0.5f, 0, 1), 1, 2, 3);
}

static velo_vec3 in_world(loader *t, const velo_node *node, velo_vec3 p, double time)
{
    velo_scene_settings(t->scene)->time = time;
    return velo_mat4_point(velo_node_world_transform(node), p);
}

FBX_TEST(a_node_moves_about_its_pivots_and_its_children_miss_its_geometric_transform)
{
    load_fbx(t,
             FBX_FILE(SAIL(EVERY_PIVOT) FBX_NODE(3, "flag", "") SWING,
                      SAIL_LINKS FBX_LINK(3, 2) SWING_LINKS(2)),
             form, NULL);
    const velo_node *shape = nth_shape(t, 0), *flag = node_named(t, "flag");
    const velo_vec3 placed = move(rotate(velo_v3(2, 2, 0), 90, 0, 0), 0, 0, 4);
    for (int i = 0; i < 6; i++) {
        const float time = 0.37f * (float)i;
        assert_vec3_near(in_world(t, shape, velo_v3(1, 1, 0), time),
                         through_pivots(placed, 45 * time), 1e-3);
        assert_vec3_near(in_world(t, flag, TIP, time), through_pivots(TIP, 45 * time), 1e-3);
    }
    assert_vec3_near(velo_mat4_point(velo_node_transform(node_named(t, "sail")), TIP),
                     through_pivots(TIP, 0), 1e-4);
    assert_ptr_equal(velo_node_parent(flag), node_named(t, "sail"));
    assert_string_equal(velo_node_name(velo_node_parent(node_named(t, "sail"))), "RootNode");
    assert_int_equal(t->warnings.count, 0);
}

/* The elbow is at x = 1, with a quarter turn before its own. The mesh is bound 3 above where it was
 * made, by its geometric transform, and 5 along z, by a pivot's offset. */
#define SKIN                                                                        \
    "Deformer;L5;SDeformer::;SSkin;{\n}\nDeformer;L6;SSubDeformer::;SCluster;{\n"   \
    "Indexes;i0,1,2\nWeights;d1,1,1\nTransform;d0,-1,0,0,1,0,0,0,0,0,1,0,0,1,5,1\n" \
    "TransformLink;d0,1,0,0,-1,0,0,0,0,0,1,0,1,0,0,1\n}\n"
#define ELBOW \
    FBX_NODE(4, "elbow", FBX_VECTOR("Lcl Translation", 1, 0, 0) FBX_VECTOR("PreRotation", 0, 0, 90))

FBX_TEST(a_skin_follows_a_bone_with_a_pre_rotation)
{
    load_fbx(t,
             FBX_FILE(SAIL(FBX_VECTOR("GeometricTranslation", 0, 3, 0)
                               FBX_VECTOR("RotationOffset", 0, 0, 5)) ELBOW SKIN SWING,
                      SAIL_LINKS FBX_LINK(4, 0) FBX_LINK(5, 1) FBX_LINK(6, 5) FBX_LINK(4, 6)
                          SWING_LINKS(4)),
             form, NULL);
    assert_vec3_near(skinned_corner(t, 0, TIP, 0), velo_v3(2, 3, 5), 1e-4);
    assert_vec3_near(skinned_corner(t, 0, TIP, 1),
                     move(rotate(velo_v3(1, 3, 5), 0, 0, 45), 1, 0, 0), 1e-4);
    assert_int_equal(info_of(t).bones, 1);
}

/* ---- Hidden meshes ---- */

#define INVISIBLE "P;SVisibility;SVisibility;S;SA;D0\n"
#define FAR FBX_VECTOR("Lcl Translation", 100, 0, 0)
#define WITH_TRIANGLE(node, parent) FBX_LINK(node, parent) FBX_LINK(1, node)

FBX_TEST(hidden_meshes_and_those_below_them_are_left_out)
{
    load_fbx(t,
             FBX_FILE(SAIL("") FBX_NODE(3, "sail", INVISIBLE FBX_VECTOR("Lcl Translation", 0, 0, 7))
                          FBX_NODE(4, "below", FAR) FBX_NODE(5, "off", FBX_ENUM("Show", 0) FAR)
                              FBX_NODE(6, "own", FBX_ENUM("Visibility Inheritance", 0)),
                      WITH_TRIANGLE(3, 0) SAIL_LINKS WITH_TRIANGLE(4, 3) WITH_TRIANGLE(5, 0)
                          WITH_TRIANGLE(6, 3)),
             form, NULL);
    assert_ok(&t->error);
    assert_int_equal(info_of(t).triangles, 2);
    assert_vec3_near(info_of(t).bounds.low, velo_v3(0, 0, 0), 1e-6);
    assert_vec3_near(info_of(t).bounds.high, velo_v3(2, 1, 7), 1e-6);

    load_fbx(t, FBX_FILE(SAIL(INVISIBLE), SAIL_LINKS), form, NULL);
    assert_failed(&t->error, VELO_ERROR_INVALID, "all of its meshes are hidden");
}

/* ---- Cameras ---- */

/* The file's own default for the height of the film is 2 inches. */
#define DEFINITIONS                                                                               \
    "Definitions;{\nObjectType;SNodeAttribute;{\nPropertyTemplate;SFbxCamera;{\n" FBX_PROPERTIES( \
        FBX_NUMBER("FilmHeight", 2)) "}\n}\n}\n"
#define EYE FBX_NODE(3, "eye", FBX_VECTOR("Lcl Translation", 0, 0, 5))
#define LENS "NodeAttribute;L4;SNodeAttribute::;SCamera;{\n" FBX_PROPERTIES("%s") "}\n"

static velo_camera camera_with(loader *t, fbx_form form, const char *properties, const char *links)
{
    char text[3000];
    snprintf(text, sizeof text,
             DEFINITIONS FBX_FILE(SAIL("") EYE LENS, SAIL_LINKS FBX_LINK(3, 0) FBX_LINK(4, 3) "%s"),
             properties, links);
    load_fbx(t, text, form, &(velo_load_options){.file_camera = "eye"});
    assert_ok(&t->error);
    return *velo_scene_camera(t->scene);
}

#define MODE(number) FBX_ENUM("ApertureMode", number) FBX_NUMBER("FieldOfView", 50)
#define INCH_LENS FBX_NUMBER("FocalLength", 25.4) FBX_NUMBER("FilmWidth", 1)

FBX_TEST(a_camera_sees_what_its_aperture_mode_says)
{
    const struct {
        const char *properties;
        velo_zoom zoom;
        double angle;
    } cases[] = {
        {MODE(0) FBX_NUMBER("FieldOfViewX", 70), VELO_ZOOM_FOV, velo_radians(70)},
        {MODE(1), VELO_ZOOM_FOV, velo_radians(50)},
        {MODE(2), VELO_ZOOM_FOV_Y, velo_radians(50)},
        {MODE(3) INCH_LENS, VELO_ZOOM_FOV, 2 * atan(0.5)},
        {MODE(3) INCH_LENS FBX_ENUM("GateFit", 1), VELO_ZOOM_FOV_Y, 2 * atan(1)},
        {INCH_LENS, VELO_ZOOM_FOV, 2 * atan(0.5)},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        const velo_camera camera = camera_with(t, form, cases[i].properties, "");
        assert_int_equal(camera.zoom, cases[i].zoom);
        assert_near(camera.zoom == VELO_ZOOM_FOV ? camera.fov : camera.fov_y, cases[i].angle, 1e-5);
    }
}

FBX_TEST(a_camera_may_be_orthographic_and_aimed_at_a_node)
{
    const velo_camera camera =
        camera_with(t, form, FBX_ENUM("CameraProjectionType", 1) FBX_NUMBER("OrthoZoom", 0.5),
                    FBX_LINK_AS(2, 3, "LookAtProperty"));
    assert_int_equal(camera.projection, VELO_PROJECTION_PARALLEL);
    assert_near(camera.width, 15, 1e-5);
    assert_vec3_near(velo_vec3_unit(velo_vec3_sub(camera.target, camera.eye)), velo_v3(0, 0, -1),
                     1e-5);
}

/* ---- Textures, and what is not read ---- */

#define CLOTH(id, name, properties)                                                      \
    "Material;L" #id ";SMaterial::" name ";S;{\nShadingModel;Slambert\n}\nTexture;L" #id \
    "0;STexture::;S;{\nRelativeFilename;Sred.png\n" FBX_PROPERTIES(properties) "}\n"
#define CLAMPED FBX_ENUM("WrapModeU", 1) FBX_ENUM("WrapModeV", 1)
#define TWO_CLOTHS(worn)                                                                           \
    FBX_FILE(SAIL("") CLOTH(3, "hem", CLAMPED) CLOTH(4, "bias", FBX_VECTOR("Rotation", 0, 0, 90)), \
             SAIL_LINKS FBX_LINK(worn, 2) FBX_LINK_AS(30, 3, "DiffuseColor")                       \
                 FBX_LINK_AS(40, 4, "DiffuseColor"))

FBX_TEST(each_texture_has_its_own_wrap_mode_and_rotates_by_degrees)
{
    write_red_png(t, "red.png");
    load_fbx(t, TWO_CLOTHS(3), form, NULL);
    assert_int_equal(velo_node_material(nth_shape(t, 0))->wrap, VELO_WRAP_CLAMP);
    load_fbx(t, TWO_CLOTHS(4), form, NULL);
    assert_int_equal(velo_node_material(nth_shape(t, 0))->wrap, VELO_WRAP_REPEAT);
    assert_vec2_near(corner_of(nth_shape(t, 0), 1).uv, velo_v2(1, 1), 1e-5);
}

FBX_TEST(nurbs_are_named)
{
    load_fbx(t, FBX_FILE(SAIL("") "Geometry;L7;SGeometry::;SNurbsSurface;{\n}\n", SAIL_LINKS), form,
             NULL);
    assert_one_warning(t, "NURBS");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_node_moves_about_its_pivots_and_its_children_miss_its_geometric_transform),
        loader_test(a_skin_follows_a_bone_with_a_pre_rotation),
        loader_test(hidden_meshes_and_those_below_them_are_left_out),
        loader_test(a_camera_sees_what_its_aperture_mode_says),
        loader_test(a_camera_may_be_orthographic_and_aimed_at_a_node),
        loader_test(each_texture_has_its_own_wrap_mode_and_rotates_by_degrees),
        loader_test(nurbs_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
