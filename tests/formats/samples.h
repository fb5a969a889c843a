/* Small whole files of several formats, each with one triangle or more. */
#ifndef TESTS_FORMATS_SAMPLES_H
#define TESTS_FORMATS_SAMPLES_H

#include "formats/archive.h"
#include "formats/fbx.h"

/* The triangle is in node "sail", and has the colour 0.5, 0, 0. */
#define COLLADA(asset, libraries, nodes)                                                          \
    "<COLLADA version='1.4.1'><asset>" asset "</asset>" libraries                                 \
    "<library_effects><effect id='e'><profile_COMMON><technique><lambert><diffuse>"               \
    "<color>0.5 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect>"          \
    "</library_effects><library_materials><material id='m'><instance_effect url='#e'/>"           \
    "</material></library_materials><library_geometries><geometry id='g'><mesh><source id='p'>"   \
    "<float_array id='a' count='9'>0 0 0 1 0 0 0 1 0</float_array><technique_common>"             \
    "<accessor source='#a' count='3' stride='3'><param name='X'/><param name='Y'/>"               \
    "<param name='Z'/></accessor></technique_common></source><vertices id='v'>"                   \
    "<input semantic='POSITION' source='#p'/></vertices><triangles count='1' material='m'>"       \
    "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p></triangles></mesh></geometry>" \
    "</library_geometries><library_visual_scenes><visual_scene id='s'><node id='sail'>"           \
    "<instance_geometry url='#g'/></node>" nodes "</visual_scene></library_visual_scenes>"        \
    "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"

#define AC3D_HEAD(kids)                                                               \
    "AC3Db\nMATERIAL \"m\" rgb 1 1 1 amb 0 0 0 emis 0 0 0 spec 0 0 0 shi 0 trans 0\n" \
    "OBJECT world\nkids " #kids "\n"
#define AC3D_TRIANGLE(lines)                                                       \
    "OBJECT poly\n" lines "numvert 3\n0 0 0\n1 0 0\n0 1 0\nnumsurf 1\nSURF 0x10\n" \
    "mat 0\nrefs 3\n0 0 0\n1 0 0\n2 0 0\nkids 0\n"

#define DXF_START "0\nSECTION\n2\nENTITIES\n"
#define DXF_FACE                                                                                   \
    "0\n3DFACE\n10\n0\n20\n0\n30\n0\n11\n1\n21\n0\n31\n0\n12\n0\n22\n1\n32\n0\n13\n0\n23\n1\n33\n" \
    "0\n"
#define DXF_END "0\nENDSEC\n0\nEOF\n"

#define FBX_SAMPLE FBX_FILE(FBX_TRIANGLE FBX_NODE(2, "sail", ""), FBX_LINK(2, 0) FBX_LINK(1, 2))

#define THREEMF_SAMPLE \
    MODEL_PART("<object id='1'>" SQUARE_MESH("", "") "</object>", "<item objectid='1'/>")

#endif
