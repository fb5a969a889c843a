#include "formats/text/spelling.h"

#include "formats/text/words.h"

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
    speller->nearest.typed = typed.text;
    velo_suggestion_offer(&speller->nearest, allowed);
    speller->nearest.typed = NULL;
    add_to_list(speller, allowed);
}

velo_advice velo_speller_advice(const velo_speller *speller)
{
    velo_advice advice = {0};
    if (speller->nearest.best)
        snprintf(advice.text, sizeof advice.text, "; did you mean '%.200s'?",
                 speller->nearest.best);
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
