#include "suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { MOST_SLIPS = 2, SHORT_WORD = 4 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Whether so many slips turn one word into the other. A slip is a wrong letter, an extra one, a
 * missing one, or two that changed places. With so few slips, trying every way is quick. */
static bool within_slips(const char *a, const char *b, int slips)
{
    while (*a && same_letter(*a, *b)) {
        a++;
        b++;
    }
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= (size_t)slips;
    if (slips == 0)
        return false;
    const bool swapped = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return within_slips(a + 1, b + 1, slips - 1) || within_slips(a + 1, b, slips - 1) ||
           within_slips(a, b + 1, slips - 1) || (swapped && within_slips(a + 2, b + 2, slips - 1));
}

suggestion suggestion_for(const char *typed)
{
    const int allowed = strlen(typed) <= SHORT_WORD ? 1 : MOST_SLIPS;
    return (suggestion){.typed = typed, .slips = allowed + 1};
}

void suggestion_offer(suggestion *guess, const char *word)
{
    for (int slips = 0; slips < guess->slips; slips++) {
        if (within_slips(guess->typed, word, slips)) {
            guess->best = word;
            guess->slips = slips;
        }
    }
}
