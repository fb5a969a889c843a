#include "formats/text/spelling.h"

#include "formats/text/words.h"
#include "math/scalar.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST = sizeof((velo_plain_word){0}).text - 1 };

static void respell(char *word, const char *british, const char *american)
{
    char *found = strstr(word, british);
    if (!found)
        return;
    const char *rest = found + strlen(british);
    while (*american)
        *found++ = *american++;
    memmove(found, rest, strlen(rest) + 1);
}

velo_plain_word velo_plain_spelling(const char *word)
{
    velo_plain_word plain = {0};
    for (int i = 0; word[i] && i < LONGEST; i++)
        plain.text[i] = word[i] == '_' ? '-' : velo_lower(word[i]);
    velo_simplify(plain.text);
    respell(plain.text, "colour", "color");
    respell(plain.text, "centre", "center");
    return plain;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour to turn a into b.
 * edits[i][j] is the answer for the first i letters of a and the first j of b. */
static int edit_distance(const char *a, const char *b)
{
    int edits[LONGEST + 1][LONGEST + 1] = {{0}};
    const int rows = (int)strlen(a), columns = (int)strlen(b);
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = velo_min_int(velo_min_int(edits[i - 1][j], edits[i][j - 1]) + 1,
                                    edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = velo_min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[rows][columns];
}

static void add_to_list(velo_speller *speller, const char *allowed)
{
    const size_t used = strlen(speller->offered);
    const size_t room = sizeof speller->offered - used;
    if ((size_t)snprintf(speller->offered + used, room, "%s%s", used ? ", " : "", allowed) >= room)
        speller->too_many = true;
}

void velo_speller_offer(velo_speller *speller, const char *allowed)
{
    const velo_plain_word typed = velo_plain_spelling(speller->word);
    const velo_plain_word meant = velo_plain_spelling(allowed);
    const int length = (int)strlen(typed.text);
    const int distance = edit_distance(typed.text, meant.text);

    const bool shortened = length >= 3 && strncmp(typed.text, meant.text, length) == 0;
    const bool close = distance <= (length + 1) / 3 || shortened;
    if (close && (!speller->nearest || distance < speller->distance)) {
        speller->nearest = allowed;
        speller->distance = distance;
    }
    add_to_list(speller, allowed);
}

velo_advice velo_speller_advice(const velo_speller *speller)
{
    velo_advice advice = {0};
    if (speller->nearest)
        snprintf(advice.text, sizeof advice.text, "; did you mean '%.200s'?", speller->nearest);
    else if (speller->offered[0] && !speller->too_many)
        snprintf(advice.text, sizeof advice.text, "; the choices are %s", speller->offered);
    return advice;
}

velo_advice velo_advice_among(const char *word, const velo_names *names)
{
    velo_speller speller = {.word = word};
    for (size_t i = 0; i < names->list.count; i++)
        velo_speller_offer(&speller, names->list.items[i]);
    return velo_speller_advice(&speller);
}
