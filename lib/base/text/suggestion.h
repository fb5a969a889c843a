/* "Did you mean": finding the word that somebody was trying to type. */
#ifndef VELO_SUGGESTION_H
#define VELO_SUGGESTION_H

/* Start from {typed}, and offer each word that is allowed. Letter case does not count. */
typedef struct {
    const char *typed;
    const char *best; /* the nearest word so far, or NULL if none was near enough */
    int distance;     /* the edit distance to `best` */
} velo_suggestion;

void velo_suggestion_offer(velo_suggestion *suggestion, const char *word);

#endif
