/* Writing an FBX file, as text or in binary, from one description. That has a line for each record:
 * its name, and then its values, each after a semicolon and the letter of its binary type. A
 * lower-case letter starts an array. A last value of { opens the records inside it, and a line of }
 * ends them.
 */
#ifndef TESTS_FORMATS_FBX_H
#define TESTS_FORMATS_FBX_H

#include "formats/gltf.h"

typedef enum { FBX_TEXT, FBX_BINARY, FBX_WIDE_BINARY, FBX_FORM_COUNT } fbx_form;

/* Free its items. */
long_text make_fbx(const char *description, fbx_form form);

/* Writes and loads a.fbx, which may fail. The options may be NULL. */
void load_fbx(loader *t, const char *description, fbx_form form, const velo_load_options *options);

#define FBX_FILE(objects, connections)                                              \
    "FBXHeaderExtension;{\nFBXVersion;I7400\n}\nGlobalSettings;{\n" FBX_PROPERTIES( \
        FBX_ENUM("TimeMode", 11)) "}\nObjects;{\n" objects "}\nConnections;{\n" connections "}\n"

#define FBX_PROPERTIES(list) "Properties70;{\n" list "}\n"
#define FBX_VECTOR(name, x, y, z) "P;S" name ";SVector3D;SVector;S;D" #x ";D" #y ";D" #z "\n"
#define FBX_NUMBER(name, value) "P;S" name ";SNumber;S;SA;D" #value "\n"
#define FBX_ENUM(name, value) "P;S" name ";Senum;S;S;I" #value "\n"

#define FBX_NODE(id, name, properties) \
    "Model;L" #id ";SModel::" name ";SMesh;{\nVersion;I232\n" FBX_PROPERTIES(properties) "}\n"

#define FBX_LINK(child, parent) "C;SOO;L" #child ";L" #parent "\n"
#define FBX_LINK_AS(child, parent, property) "C;SOP;L" #child ";L" #parent ";S" property "\n"

/* Object 1: the triangle (0, 0), (2, 0), (1, 1), whose uvs are (0, 0), (1, 0), (0, 1). */
#define FBX_TRIANGLE                                                                   \
    "Geometry;L1;SGeometry::;SMesh;{\nVertices;d0,0,0,2,0,0,1,1,0\n"                   \
    "PolygonVertexIndex;i0,1,-3\nLayerElementUV;I0;{\n"                                \
    "MappingInformationType;SByPolygonVertex\nReferenceInformationType;SDirect\n"      \
    "UV;d0,0,1,0,0,1\n}\nLayerElementMaterial;I0;{\nMappingInformationType;SAllSame\n" \
    "ReferenceInformationType;SIndexToDirect\nMaterials;i0\n}\nLayer;I0;{\n"           \
    "LayerElement;{\nType;SLayerElementUV\nTypedIndex;I0\n}\n"                         \
    "LayerElement;{\nType;SLayerElementMaterial\nTypedIndex;I0\n}\n}\n}\n"

#endif
