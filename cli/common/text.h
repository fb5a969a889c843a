/* Printing names, which come from other people's files and may hold any bytes. */
#ifndef CLI_COMMON_TEXT_H
#define CLI_COMMON_TEXT_H

#include <stdio.h>

/* Prints '?' for each control character, which a terminal would obey, and for what is not UTF-8. */
void print_plain(FILE *stream, const char *text);

/* Prints a JSON string with its quotes. What is not UTF-8 becomes the replacement character. */
void print_json_string(FILE *stream, const char *text);

/* Prints enough digits to tell the number from every other float, or null if it is not finite. */
void print_json_number(FILE *stream, float number);

/* The same for origin + offset, with enough digits to tell the offset. That turns a coordinate of
 * the world into one of its file: see velo_scene_origin. */
void print_json_offset(FILE *stream, float origin, float offset);

#endif
