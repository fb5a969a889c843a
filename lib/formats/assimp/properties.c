/* Reading one property of a material. A number that is not finite counts as missing. */
#include "formats/assimp/import.h"

float velo_property_number(velo_properties from, VELO_MATKEY, float otherwise)
{
    float value = NAN;
    unsigned count = 1;
    from.assimp->get_floats(from.material, key, type, index, &value, &count);
    return isfinite(value) ? value : otherwise;
}

int velo_property_integer(velo_properties from, VELO_MATKEY, int otherwise)
{
    unsigned count = 1;
    from.assimp->get_integers(from.material, key, type, index, &otherwise, &count);
    return otherwise;
}

velo_color velo_property_color(velo_properties from, VELO_MATKEY, velo_color otherwise)
{
    float c[4] = {NAN, NAN, NAN, 1};
    unsigned count = 4;
    from.assimp->get_floats(from.material, key, type, index, c, &count);
    return isfinite(c[0] + c[1] + c[2] + c[3]) ? (velo_color){c[0], c[1], c[2], c[3]} : otherwise;
}

struct aiString velo_property_text(velo_properties from, VELO_MATKEY)
{
    struct aiString text = {0};
    from.assimp->get_string(from.material, key, type, index, &text);
    return text;
}
