/* Subtracts into an int, as many a comparison for qsort does. */
#include <velo/velo.h>

bool velo_paints_before(velo_sort_key a, velo_sort_key b)
{
    const int order = (int)(b.depth - a.depth);
    return order ? order < 0 : a.number < b.number;
}
