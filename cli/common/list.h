/* A growing list of strings. */
#ifndef CLI_COMMON_LIST_H
#define CLI_COMMON_LIST_H

#include <stdbool.h>
#include <stddef.h>

/* Start from {0}, and end with free_list. */
typedef struct {
    char **items;
    size_t count;
} string_list;

/* Adds a copy, or reports that memory ran out. */
bool list_add(string_list *list, const char *text);

bool list_has(const string_list *list, const char *text);
void free_list(string_list *list);

#endif
