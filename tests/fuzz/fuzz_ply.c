#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("input.ply", bytes, size);
    fuzz_try("input.ply");
    return 0;
}
