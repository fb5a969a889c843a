/* Forgets the numbers. */
#include <velo/velo.h>

bool velo_paints_before(velo_sort_key a, velo_sort_key b)
{
    return a.depth - b.depth > 0;
}
