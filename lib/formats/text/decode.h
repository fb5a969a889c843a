/* From the encodings that editors save in, to UTF-8. */
#ifndef VELO_FORMATS_DECODE_H
#define VELO_FORMATS_DECODE_H

#include <velo/error.h>

/* Fails unless the system's converter knows an encoding by this name. */
bool velo_check_encoding(const char *name, velo_error *error);

/* Replaces *bytes, which has a zero after it, by the same text in UTF-8. Text that is not Unicode
 * is taken to be in the `chosen` encoding, or in Windows-1252 if that is NULL. Then *assumed is the
 * name of that encoding, and otherwise it is NULL. */
bool velo_decode(char **bytes, size_t *size, const char *chosen, const char **assumed,
                 velo_error *error);

#endif
