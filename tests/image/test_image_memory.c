/* stb's decoders are compiled into velo, so their allocations can be refused like its own. */
#include "image/encode.h"
#include "support/allocations.h"
#include "support/folder.h"

static bool load_texture(const void *path, velo_error *error)
{
    velo_texture *texture = velo_texture_load(path, error);
    const bool loaded = texture != NULL;
    velo_texture_release(texture);
    return loaded;
}

TEST(every_decoder_survives_a_lack_of_memory)
{
    for (const image_kind *kind = image_kinds; kind->name; kind++) {
        const encoded_image encoded = encode_image(kind, 19, 13);
        const char *path =
            folder_write_bytes(*state, kind->name, encoded.file.bytes, byte_count(&encoded.file));
        fail_each_allocation(kind->name, load_texture, path);
    }
    const encoded_image photo = encode_photo(6, true, 24, 16);
    fail_each_allocation(
        "photo", load_texture,
        folder_write_bytes(*state, "photo", photo.file.bytes, byte_count(&photo.file)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {folder_test(every_decoder_survives_a_lack_of_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
