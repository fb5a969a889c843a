/* Guessing which word was meant. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

typedef struct {
    const char *typed;
    const char *best; /* the nearest word offered so far, or NULL if none was near */
    int slips;        /* a word must be nearer than this to become the best */
} suggestion;

suggestion suggestion_for(const char *typed);
void suggestion_offer(suggestion *guess, const char *word);

#endif
