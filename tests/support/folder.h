/* A temporary folder for a test's files. Whatever goes wrong here fails the test. Its name has a
 * space and letters that are not ASCII, so that every test of files is also a test of such paths.
 *
 *     TEST(reads_a_file) { const char *path = folder_write(*state, "a.obj", "v 0 0 0\n"); ... }
 *     const struct CMUnitTest tests[] = {folder_test(reads_a_file)};
 */
#ifndef TESTS_SUPPORT_FOLDER_H
#define TESTS_SUPPORT_FOLDER_H

#include "support/platform.h"

/* It owns all the paths and contents that it returns. */
typedef struct temp_folder temp_folder;

/* Lists a test whose *state is a new, empty folder, which is removed even if the test fails. */
#define folder_test(test) cmocka_unit_test_setup_teardown(test, folder_set_up, folder_tear_down)

int folder_set_up(void **state);
int folder_tear_down(void **state);

/* Makes it the current folder, until the test ends. */
void folder_enter(temp_folder *folder);

/* The whole path of a name in the folder, whether or not it exists. "" is the folder itself. */
const char *folder_path(temp_folder *folder, const char *name);

/* Each writes a file, making any folders in its name, and returns its path. */
const char *folder_write(temp_folder *folder, const char *name, const char *text);
const char *folder_write_bytes(temp_folder *folder, const char *name, const void *bytes,
                               size_t size);

/* A file's bytes with a zero after them. `size` may be NULL. */
const char *folder_read(temp_folder *folder, const char *name, size_t *size);

bool folder_has(temp_folder *folder, const char *name);

/* The number of files and folders directly inside, hidden ones included. */
int folder_count(temp_folder *folder);

#endif
