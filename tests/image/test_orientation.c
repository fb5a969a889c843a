/* A photo follows its EXIF orientation, except as the texture of a model. */
#include "image/encode.h"
#include "image/image.h"
#include "image/orientation.h"
#include "support/folder.h"

#include <string.h>

/* From the EXIF standard: the sides of the picture on which the stored row 0 and column 0 lie. */
static const char *const sides[] = {[1] = "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};

static int distance_from(char side, velo_pixels pixels, int x, int y)
{
    return side == 'T'   ? y
           : side == 'B' ? pixels.height - 1 - y
           : side == 'L' ? x
                         : pixels.width - 1 - x;
}

/* Frees the image. */
static void check_shown(velo_image *image, const encoded_image *photo, int orientation)
{
    const velo_pixels shown = velo_image_pixels(image);
    assert_int_equal(shown.width, orientation < 5 ? photo->width : photo->height);
    assert_int_equal(shown.height, orientation < 5 ? photo->height : photo->width);
    for (int i = 0; i < shown.width * shown.height; i++) {
        const int x = i % shown.width, y = i / shown.width;
        const int row = distance_from(sides[orientation][0], shown, x, y);
        const int column = distance_from(sides[orientation][1], shown, x, y);
        for (int c = 0; c < 4; c++)
            assert_near(velo_pixel_at(shown, x, y)[c], photo->rgba[row * photo->width + column][c],
                        2);
    }
    velo_image_free(image);
}

static const char *write_photo(temp_folder *folder, const encoded_image *photo)
{
    return folder_write_bytes(folder, "photo.jpg", photo->file.bytes, byte_count(&photo->file));
}

TEST(all_eight_are_followed_in_both_byte_orders)
{
    for (int i = 0; i < 16; i++) {
        const encoded_image photo = encode_photo(1 + i / 2, i % 2, 24, 16);
        check_shown(velo_image_load(write_photo(*state, &photo), NULL), &photo, 1 + i / 2);
    }
}

TEST(other_segments_may_come_first)
{
    const encoded_image plain = encode_photo(6, false, 24, 16);
    encoded_image photo = plain;
    photo.file = (bit_string){0};
    static const char start[] = "\xff\xd8\xff\xe1\0\6http\xff\xfe\0\2\xff\xff";
    put_bytes(&photo.file, start, sizeof start - 1);
    put_bytes(&photo.file, plain.file.bytes + 2, byte_count(&plain.file) - 2);
    check_shown(velo_image_load(write_photo(*state, &photo), NULL), &photo, 6);
}

TEST(nonsense_leaves_the_photo_as_it_is_stored)
{
    static const int values[] = {0, 9, 0x600, 0xffff};
    for (size_t i = 0; i < VELO_COUNT(values); i++) {
        const encoded_image photo = encode_photo(values[i], true, 24, 16);
        check_shown(velo_image_load(write_photo(*state, &photo), NULL), &photo, 1);
    }
    static const char *const offsets[] = {"\xff\xff\xff\xff", "\xfe\xff\xff\xff", "\0\0\0\x80",
                                          "\x25\0\0\0", "\x26\0\0\0"};
    for (size_t i = 0; i < VELO_COUNT(offsets); i++) {
        encoded_image photo = encode_photo(6, true, 24, 16);
        memcpy(photo.file.bytes + EXIF_START + 4, offsets[i], 4);
        check_shown(velo_image_load(write_photo(*state, &photo), NULL), &photo, 1);
    }
}

/* Each length gets memory of just that size, so that a sanitizer sees any reading past the end. */
TEST(only_a_whole_segment_is_believed_and_no_count_leads_out_of_it)
{
    encoded_image photo = encode_photo(6, true, 24, 16);
    memset(photo.file.bytes + EXIF_START + 8, 0xff, 2);
    for (size_t size = 1; size <= EXIF_START + EXIF_SIZE; size++) {
        uint8_t *part = malloc(size);
        assert_that(part, "out of memory");
        memcpy(part, photo.file.bytes, size);
        const bool whole = velo_exif_orientation(part, size).transpose;
        if (size == EXIF_START + EXIF_SIZE) {
            part[EXIF_START + 22] = 0; /* in the tag, so that the search runs on */
            assert_false(velo_exif_orientation(part, size).transpose);
        }
        free(part);
        assert_int_equal(whole, size == EXIF_START + EXIF_SIZE);
    }
}

/* Free it with velo_image_free. */
static velo_image *render(temp_folder *folder, const char *text, int width, int height)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_load(folder_write(folder, "a.velo", text), NULL, &error);
    velo_image *image = velo_image_create(width, height, &error);
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    velo_render(renderer, scene, velo_image_pixels(image), &error);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
    assert_ok(&error);
    return image;
}

TEST(a_scene_rotates_its_own_texture_but_not_a_models)
{
    const encoded_image photo = encode_photo(6, true, 24, 16);
    write_photo(*state, &photo);
    folder_write(*state, "a.mtl", "newmtl m\nKd 1 1 1\nmap_Kd photo.jpg\n");
    folder_write(*state, "a.obj",
                 "mtllib a.mtl\nusemtl m\nv 7 -2 0\nv 13 -2 0\nv 13 2 0\nv 7 2 0\n"
                 "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
#define BOTH                                                              \
    "render shading=unlit filter=nearest\nmaterial m texture=photo.jpg\n" \
    "quad a=-2,-3,0 b=2,-3,0 c=2,3,0 d=-2,3,0 material=m\nmodel file=a.obj\n"
    const char *at_quad = BOTH "camera eye=0,0,1 projection=parallel width=4\n";
    const char *at_model = BOTH "camera eye=10,0,1 target=10,0,0 projection=parallel width=6\n";
    check_shown(render(*state, at_quad, 16, 24), &photo, 6);
    check_shown(render(*state, at_model, 24, 16), &photo, 1);
}

/* Stored, it is 1:2, which is the shape of no environment. */
TEST(a_sky_is_rotated_before_its_shape_is_judged)
{
    const encoded_image photo = encode_photo(8, false, 8, 16);
    write_photo(*state, &photo);
    velo_image *image =
        render(*state, "sky file=photo.jpg\ncamera eye=0,0,1 projection=spherical fov=360\n", 2, 1);
    /* Row 0 is on the left, and the last row on the right. */
    for (int c = 0; c < 3; c++) {
        assert_near(velo_pixel_at(velo_image_pixels(image), 0, 0)[c], photo.rgba[0][c], 2);
        assert_near(velo_pixel_at(velo_image_pixels(image), 1, 0)[c], photo.rgba[8 * 16 - 1][c], 2);
    }
    velo_image_free(image);
}

TEST(the_faces_of_a_sky_are_rotated)
{
    const encoded_image photo = encode_photo(7, true, 16, 16);
    write_photo(*state, &photo);
    const char *scene = "sky right=photo.jpg left=photo.jpg top=photo.jpg bottom=photo.jpg "
                        "front=photo.jpg back=photo.jpg\ncamera eye=0,0,1 fov=90\n";
    check_shown(render(*state, scene, 16, 16), &photo, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(all_eight_are_followed_in_both_byte_orders),
        folder_test(other_segments_may_come_first),
        folder_test(nonsense_leaves_the_photo_as_it_is_stored),
        cmocka_unit_test(only_a_whole_segment_is_believed_and_no_count_leads_out_of_it),
        folder_test(a_scene_rotates_its_own_texture_but_not_a_models),
        folder_test(a_sky_is_rotated_before_its_shape_is_judged),
        folder_test(the_faces_of_a_sky_are_rotated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
