/* Z-sort, or the painter's algorithm: far things are painted first, so that near ones cover them.
 */
#include <velo/stages.h>

/* Equals keep the order of the file. Left to chance, they would flicker from frame to frame. */
bool velo_paints_before(velo_sort_key a, velo_sort_key b)
{
    if (a.depth != b.depth)
        return a.depth > b.depth;
    return a.number < b.number;
}
