/* Printing names, which come from other people's files and may hold any bytes. */
#ifndef CLI_COMMON_TEXT_H
#define CLI_COMMON_TEXT_H

#include <stdio.h>

/* Prints '?' for each control character, which a terminal would obey, and for what is not UTF-8. */
void print_plain(FILE *stream, const char *text);

#endif
