/* Sorts upward, as most sorts do. */
#include <velo/velo.h>

bool velo_paints_before(velo_sort_key a, velo_sort_key b)
{
    return a.depth < b.depth || (a.depth == b.depth && a.number < b.number);
}
