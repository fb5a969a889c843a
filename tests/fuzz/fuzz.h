/* What the fuzz targets share. Each writes its input into a temporary folder, among valid files for
 * it to name, and then loads and draws it. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "formats/path.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* It calls the first of these to make each input from another. The second is its own way to. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

/* Unless the condition holds, ends the run so that libFuzzer saves the input. */
void insist(bool condition, const char *complaint);

/* The temporary folder, without links in its path. It is filled on the first call, and removed at
 * exit. */
const char *fuzz_folder(void);

/* Scenes, models and libraries lie this many folders below it, so that the examples find their
 * textures as they do in the project. */
enum { FUZZ_DEPTH = 2 };

velo_path fuzz_path(const char *name);
void fuzz_write(const char *name, const void *bytes, size_t size);

/* While memory is rationed, the library is refused any large block. */
void fuzz_ration_memory(bool rationed);

/* Loads a file of the folder. If that succeeds, draws it very small on each engine. */
void fuzz_try(const char *name);

#endif
