#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_write("input.velo", bytes, size);
    fuzz_try("input.velo");
    return 0;
}
