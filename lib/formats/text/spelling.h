/* Matching a word against those that are allowed, and saying what may have been meant. */
#ifndef VELO_FORMATS_SPELLING_H
#define VELO_FORMATS_SPELLING_H

#include "base/text/suggestion.h"
#include "formats/names.h"

/* A keyword as the tables spell it: lower case, with hyphens, and "color" for "colour". A word
 * that is too long to be one is cut short. */
typedef struct {
    char text[40];
} velo_plain_word;

velo_plain_word velo_plain_spelling(const char *word);

/* Start from {word}, offer each allowed word, and then take the advice. */
typedef struct {
    const char *word;
    velo_suggestion nearest;
    char offered[400];
    bool too_many; /* to be listed */
} velo_speller;

typedef struct {
    char text[440];
} velo_advice;

void velo_speller_offer(velo_speller *speller, const char *allowed);

/* "; did you mean 'fov'?", or else "; the choices are ...", or else nothing. */
velo_advice velo_speller_advice(const velo_speller *speller);

/* The same advice, where the allowed words are those of a table. */
velo_advice velo_advice_among(const char *word, const velo_names *names);

#endif
