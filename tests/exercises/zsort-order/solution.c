/* By asking whether b is not the first. */
#include <velo/velo.h>

bool velo_paints_before(velo_sort_key a, velo_sort_key b)
{
    return !(b.depth > a.depth || (b.depth == a.depth && b.number < a.number));
}
