#include "common/list.h"
#include "common/report.h"

#include <stdlib.h>
#include <string.h>

bool list_add(string_list *list, const char *text)
{
    char **grown = realloc(list->items, (list->count + 1) * sizeof *grown);
    if (grown) {
        list->items = grown;
        grown[list->count] = strdup(text);
    }
    if (!grown || !grown[list->count])
        return report_error("out of memory");
    list->count++;
    return true;
}

bool list_has(const string_list *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], text) == 0)
            return true;
    return false;
}

void free_list(string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}
