#include "fuzz.h"

/* A library is only read for a model, so the input takes the place of this model's own. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("paints.mtl", bytes, size);
    fuzz_try("painted.obj");
    return 0;
}
