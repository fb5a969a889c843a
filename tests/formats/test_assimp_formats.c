/* A small file of each format other than glTF, for what is special about it. */
#include "formats/gltf.h"
#include "support/picture.h"

#include <stdio.h>
#include <string.h>

/* A triangle that stands up along z. */
static const float standing[] = {0, 0, 0, 1, 0, 0, 0, 0, 2};

static velo_node *load_model(loader *t, const char *name, const char *text)
{
    load_file(t, name, text);
    return nth_shape(t, 0);
}

/* Frees the bytes. */
static velo_node *load_bytes(loader *t, const char *name, long_text bytes)
{
    folder_write_bytes(t->folder, name, bytes.items, bytes.count);
    free(bytes.items);
    try_loading(t, name, NULL);
    return nth_shape(t, 0);
}

static void assert_stands_along_y(const loader *t, double scale)
{
    assert_vec3_near(info_of(t).bounds.low, velo_v3(0, 0, 0), 1e-6);
    assert_vec3_near(info_of(t).bounds.high, velo_v3(scale, 2 * scale, 0), 1e-6);
}

/* ---- DirectX and AC3D ---- */

#define X_ROWS "1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, "

LOADER_TEST(directx_is_made_right_handed_once)
{
    write_red_png(t, "wood.png");
    const velo_node *shape =
        load_model(t, "a.x",
                   "xof 0303txt 0032\nFrame Door {\n"
                   "FrameTransformMatrix { " X_ROWS "0.0,0.0,5.0,1.0;; }\n"
                   "Mesh { 3; 0;0;1;, 0;1;1;, 1;0;1;; 1; 3;0,1,2;;\n"
                   "MeshTextureCoords { 3; 0;0.25;, 0;0.25;, 0;0.25;; }\n"
                   "MeshMaterialList { 1; 1; 0;; Material { 0.5;1;1;1;; 0; 0;0;0;; 0;0;0;;\n"
                   "TextureFilename { \"C:\\\\art\\\\WOOD.png\"; } } } } }\n");
    assert_near(world_corner(shape, 0).z, -6, 0);
    assert_vec3_near(corner_of(shape, 0).normal, velo_v3(0, 0, 1), 1e-6);
    assert_near(corner_of(shape, 0).uv.y, 0.75, 0);
    assert_near(velo_node_material(shape)->color.r, decode_srgb(0.5), 1e-6);
    assert_near(texel(velo_node_material(shape), 0).r, 1, 1e-3);
}

LOADER_TEST(ac3d_has_translucency_and_highlights)
{
    const velo_node *shape = load_model(
        t, "a.ac",
        "AC3Db\nMATERIAL \"glass\" rgb 1 0.5 0 amb 0 0 0 emis 0 0 0 spec 1 1 1 shi 64 trans 0.25\n"
        "OBJECT world\nkids 1\nOBJECT poly\nname \"pane\"\nloc 1 2 3\n"
        "numvert 3\n0 0 0\n1 0 0\n0 1 0\n"
        "numsurf 1\nSURF 0x10\nmat 0\nrefs 3\n0 0 0\n1 0 0\n2 0 0\nkids 0\n");
    const velo_material *material = velo_node_material(shape);
    assert_vec3_near(world_corner(shape, 2), velo_v3(1, 3, 3), 0);
    assert_color_near(material->color, (velo_color){1, decode_srgb(0.5), 0, 1}, 1e-6);
    assert_near(material->opacity, 0.75, 1e-6);
    assert_near(material->specular, 1, 1e-6);
    assert_near(material->shininess, 64, 0);
}

/* ---- Formats that say which way is up ---- */

LOADER_TEST(dxf_stands_up_and_is_white_and_opaque_without_a_colour)
{
    const velo_node *shape = load_model(t, "a.dxf",
                                        "0\nSECTION\n2\nENTITIES\n0\n3DFACE\n8\n0\n"
                                        "10\n0\n20\n0\n30\n0\n11\n1\n21\n0\n31\n0\n"
                                        "12\n0\n22\n0\n32\n2\n13\n0\n23\n0\n33\n2\n"
                                        "0\nENDSEC\n0\nEOF\n");
    assert_stands_along_y(t, 1);
    assert_color_near(corner_of(shape, 0).color, (velo_color){1, 1, 1, 1}, 1e-6);
    assert_near(velo_node_material(shape)->color.r, 1, 0);
}

/* Wraps the content of a 3DS chunk, and frees it. */
static void append_chunk(long_text *to, uint32_t id, long_text content)
{
    append_integer(to, id, 2);
    append_integer(to, 6 + (uint32_t)content.count, 4);
    append_bytes(to, content.items, content.count);
    free(content.items);
}

LOADER_TEST(a_3ds_file_stands_up)
{
    long_text vertices = {0}, faces = {0}, mesh = {0}, object = {0}, editor = {0}, all = {0};
    long_text file = {0};
    append_integer(&vertices, 3, 2);
    append_floats(&vertices, standing, 9);
    append_bytes(&faces, (uint8_t[]){1, 0, 0, 0, 1, 0, 2, 0, 0, 0}, 10);
    append_chunk(&mesh, 0x4110, vertices);
    append_chunk(&mesh, 0x4120, faces);
    append_bytes(&object, "sail", sizeof "sail");
    append_chunk(&object, 0x4100, mesh);
    append_chunk(&editor, 0x4000, object);
    append_chunk(&all, 0x3d3d, editor);
    append_chunk(&file, 0x4d4d, all);
    assert_near(velo_node_material(load_bytes(t, "a.3ds", file))->color.r, 1, 0);
    assert_stands_along_y(t, 1);
}

LOADER_TEST(collada_stands_up_in_metres)
{
    load_model(
        t, "a.dae",
        "<?xml version='1.0'?><COLLADA version='1.4.1'>"
        "<asset><unit meter='0.5'/><up_axis>Z_UP</up_axis></asset>"
        "<library_geometries><geometry id='g'><mesh><source id='p'>"
        "<float_array id='a' count='9'>0 0 0 1 0 0 0 0 2</float_array><technique_common>"
        "<accessor source='#a' count='3' stride='3'><param name='X' type='float'/>"
        "<param name='Y' type='float'/><param name='Z' type='float'/></accessor>"
        "</technique_common></source>"
        "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices>"
        "<triangles count='1'><input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p>"
        "</triangles></mesh></geometry></library_geometries>"
        "<library_visual_scenes><visual_scene id='s'>"
        "<node id='sail'><instance_geometry url='#g'/></node></visual_scene>"
        "</library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>");
    assert_stands_along_y(t, 0.5);
    assert_non_null(velo_node_find(velo_scene_root(t->scene), "sail"));
}

/* z is up and -y the front, as 3ds Max has them. The texture is a red TGA file of one pixel. */
static const char *const fbx =
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
    "GlobalSettings: {\nProperties70: {\n"
    "P: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
    "P: \"FrontAxis\", \"int\", \"Integer\", \"\",1\n"
    "P: \"FrontAxisSign\", \"int\", \"Integer\", \"\",-1\n}\n}\n"
    "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"
    "Vertices: *9 {\na: 0,0,0,1,0,0,0,0,2\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
    "LayerElementUV: 0 {\nMappingInformationType: \"ByPolygonVertex\"\n"
    "ReferenceInformationType: \"Direct\"\nUV: *6 {\na: 0,0,1,0,0,1\n}\n}\n"
    "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
    "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\n"
    "Layer: 0 {\nLayerElement: {\nType: \"LayerElementUV\"\nTypedIndex: 0\n}\n"
    "LayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
    "Model: 2, \"Model::sail\", \"Mesh\" {\nVersion: 232\nProperties70: {\n"
    "P: \"RotationPivot\", \"Vector3D\", \"Vector\", \"\",1,2,3\n}\n}\n"
    "Material: 3, \"Material::cloth\", \"\" {\nShadingModel: \"lambert\"\nProperties70: {\n"
    "P: \"DiffuseColor\", \"Color\", \"\", \"A\",0.2,0.2,0.2\n"
    "P: \"Opacity\", \"double\", \"Number\", \"\",0\n}\n}\n"
    "Texture: 4, \"Texture::\", \"\" {\nRelativeFilename: \"art\\red.tga\"\nProperties70: {\n"
    "P: \"Scaling\", \"Vector\", \"\", \"A\",4,2,1\n}\n}\n"
    "Video: 5, \"Video::\", \"Clip\" {\nType: \"Clip\"\nRelativeFilename: \"art\\red.tga\"\n"
    "Content: \"AAACAAAAAAAAAAAAAQABABgAAAD/\"\n}\n}\n"
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\n"
    "C: \"OP\",4,3, \"DiffuseColor\"\nC: \"OO\",5,4\n}\n";

LOADER_TEST(fbx_stands_up_without_nodes_for_its_pivots)
{
    const velo_node *sail = velo_node_parent(load_model(t, "a.fbx", fbx));
    assert_stands_along_y(t, 1);
    assert_string_equal(velo_node_name(sail), "sail");
    assert_string_equal(velo_node_name(velo_node_parent(sail)), "RootNode");
}

LOADER_TEST(an_fbx_texture_is_found_inside_by_its_name_and_replaces_the_colour)
{
    const velo_node *shape = load_model(t, "a.fbx", fbx);
    const velo_material *material = velo_node_material(shape);
    assert_color_near(texel(material, 0), (velo_color){1, 0, 0, 1}, 1e-3);
    assert_near(material->color.r, 1, 0);
    assert_vec2_near(corner_of(shape, 2).uv, velo_v2(0, 2), 1e-6);
    assert_near(material->opacity, 1, 0);
    assert_one_warning(t, "material 'cloth' would be invisible");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(directx_is_made_right_handed_once),
        loader_test(ac3d_has_translucency_and_highlights),
        loader_test(dxf_stands_up_and_is_white_and_opaque_without_a_colour),
        loader_test(a_3ds_file_stands_up),
        loader_test(collada_stands_up_in_metres),
        loader_test(fbx_stands_up_without_nodes_for_its_pivots),
        loader_test(an_fbx_texture_is_found_inside_by_its_name_and_replaces_the_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
