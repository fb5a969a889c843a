/* Changing random bytes mostly gives files that are refused. Changing one whole number gives files
 * that load, and so takes extreme values all the way to the engines. */
#include "base/memory.h"
#include "formats/text/words.h"
#include "fuzz.h"

#include <string.h>

static const char *const extremes[] = {
    "0",     "1",     "2",    "3",       "0.5",      "0.999999",   "1.000001",  "16",
    "90",    "180",   "360",  "179.999", "256",      "1e-45",      "1e-38",     "1e-30",
    "1e-19", "1e-12", "1e-7", "1e-3",    "1e3",      "1e7",        "1e12",      "1e19",
    "1e25",  "1e30",  "3e38", "32768",   "16777217", "2147483647", "4294967296"};

static bool is_in_number(uint8_t byte)
{
    return velo_is_digit((char)byte) || byte == '.' || byte == '-' || byte == 'e';
}

/* Replaces the first number from `at` on. Returns the new size, or 0 if it cannot. */
static size_t replace_number(uint8_t *bytes, size_t size, size_t most, size_t at, const char *by,
                             bool negative)
{
    while (at < size && !velo_is_digit((char)bytes[at]))
        at++;
    size_t start = at, end = at;
    while (start > 0 && is_in_number(bytes[start - 1]))
        start--;
    while (end < size && is_in_number(bytes[end]))
        end++;
    const size_t length = negative + strlen(by), new_size = size - (end - start) + length;
    if (at == size || new_size > most)
        return 0;
    memmove(bytes + start + length, bytes + end, size - end);
    bytes[start] = '-';
    memcpy(bytes + start + negative, by, length - negative);
    return new_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    /* The seed is random, and each choice takes some of its bits. */
    const char *number = extremes[(seed >> 3 & 0xff) % VELO_COUNT(extremes)];
    size_t new_size = 0;
    if (size > 0 && seed & 1)
        new_size = replace_number(bytes, size, most, (seed >> 11) % size, number, (seed & 6) == 0);
    return new_size ? new_size : LLVMFuzzerMutate(bytes, size, most);
}
