/* 3MF files, as slicers and modellers write them. */
#include "formats/archive.h"
#include "image/color.h"
#include "support/picture.h"

#define ITEM "<item objectid='1'/>"
#define SQUARE "<object id='1'>" SQUARE_MESH("", "") "</object>"

static void load_parts(loader *t, const archive_part *parts, size_t count, bool zip64)
{
    const long_text zip = make_3mf(parts, count, zip64);
    folder_write_bytes(t->folder, "a.3mf", zip.items, zip.count);
    free(zip.items);
    try_loading(t, "a.3mf", NULL);
}

static void load_part(loader *t, const char *text)
{
    load_parts(t, &(archive_part){"3D/3dmodel.model", text}, 1, false);
}

static void assert_shape_color(loader *t, int n, velo_color color)
{
    assert_color_near(velo_node_material(nth_shape(t, n))->color, color, 1e-4);
}

LOADER_TEST(a_thumbnail_does_no_harm_in_either_kind_of_archive)
{
    const archive_part parts[] = {{"3D/Plate.model", MODEL_PART(SQUARE, ITEM)},
                                  {"Metadata/thumbnail.png", "a picture"}};
    for (int zip64 = 0; zip64 < 2; zip64++) {
        load_parts(t, parts, VELO_COUNT(parts), zip64);
        assert_shape_color(t, 0, VELO_WHITE);
        assert_int_equal(info_of(t).triangles, 2);
        assert_vec3_near(info_of(t).bounds.high, velo_v3(1, 1, 0), 0);
        assert_int_equal(t->warnings.count, 0);
    }
}

#define COLORS                                                                      \
    "<basematerials id='4'><base name='b' displaycolor='#0000FF'/></basematerials>" \
    "<m:colorgroup id='5'><m:color color='#FF0000FF'/><m:color color='#008000'/></m:colorgroup>"
#define PAINTED(first, second)                                                                     \
    MODEL_PART(COLORS "<object id='1' pid='5' pindex='1'>" SQUARE_MESH(first, second) "</object>", \
               ITEM)

LOADER_TEST(a_triangle_has_its_own_colour_or_that_of_its_object)
{
    const velo_color green = {0, decode_srgb(128 / 255.0), 0, 1};
    load_part(t, PAINTED("", "pid='4' p1='0'"));
    assert_shape_color(t, 0, (velo_color){0, 0, 1, 1});
    assert_vec3_near(corner_of(nth_shape(t, 0), 2).position, velo_v3(0, 1, 0), 0);
    assert_shape_color(t, 1, green);
    load_part(t, PAINTED("p1='0' p2='0' p3='0'", ""));
    assert_shape_color(t, 0, (velo_color){1, 0, 0, 1});
    assert_shape_color(t, 1, green);
    assert_int_equal(t->warnings.count, 0);
}

/* Each part has an object 1. The components move theirs by 2 along x, and the item by 3 along z. */
LOADER_TEST(objects_may_be_in_other_parts)
{
    const archive_part parts[] = {
        {"3D/3dmodel.model",
         MODEL_PART("<object id='1'><components><component p:path='/3D/a.model' objectid='1'/>"
                    "<component p:path='/3D/b.model' objectid='1' "
                    "transform='1 0 0\n0 1 0\t0 0 1 2 0 1e-42'/></components></object>",
                    "<item objectid='1' transform='1 0 0 0 1 0 0 0 1 0 0 3'/>")},
        {"3D/a.model", MODEL_PART(SQUARE, "")},
        {"3D/b.model", PAINTED("p1='0'", "p1='0'")}};
    load_parts(t, parts, VELO_COUNT(parts), false);
    assert_shape_color(t, 0, VELO_WHITE);
    assert_shape_color(t, 1, (velo_color){1, 0, 0, 1});
    assert_int_equal(info_of(t).triangles, 4);
    assert_vec3_near(info_of(t).bounds.low, velo_v3(0, 0, 3), 1e-6);
    assert_vec3_near(info_of(t).bounds.high, velo_v3(3, 1, 3), 1e-6);

    load_parts(t, parts, 2, false);
    assert_failed(&t->error, VELO_ERROR_INVALID, "'3D/b.model' is missing");
}

LOADER_TEST(what_is_not_read_is_named)
{
    load_part(t, MODEL_PART("<m:texture2dgroup id='2' texid='3'/>" SQUARE, ITEM));
    assert_one_warning(t, "textures");
    load_part(t, PAINTED("p1='0' p2='1' p3='0'", ""));
    assert_one_warning(t, "colours that vary across a triangle");
}

LOADER_TEST(what_would_crash_assimp_is_refused)
{
    load_part(t, MODEL_PART(SQUARE, "<item objectid='1' transform='1 0 0'/>"));
    assert_failed(&t->error, VELO_ERROR_INVALID, "twelve numbers");
    load_part(t, MODEL_PART("<object id='1'><mesh><triangle v1='0' v2='1' v3='2'/></mesh></object>",
                            ITEM));
    assert_failed(&t->error, VELO_ERROR_INVALID, "a vertex that is missing");
    load_part(t, MODEL_PART(SQUARE_MESH("", ""), ITEM));
    assert_failed(&t->error, VELO_ERROR_INVALID, "no faces");
    load_part(t, MODEL_PART("<object id='1'><component objectid='1'/></object>", ITEM));
    assert_failed(&t->error, VELO_ERROR_LIMIT, "holds itself");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_thumbnail_does_no_harm_in_either_kind_of_archive),
        loader_test(a_triangle_has_its_own_colour_or_that_of_its_object),
        loader_test(objects_may_be_in_other_parts),
        loader_test(what_is_not_read_is_named),
        loader_test(what_would_crash_assimp_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
