#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("input.obj", bytes, size);
    fuzz_try("input.obj");
    return 0;
}
