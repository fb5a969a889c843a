#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("input.stl", bytes, size);
    fuzz_try("input.stl");
    return 0;
}
