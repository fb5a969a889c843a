/* The rules of each game advance in steps of one fixed length, however fast the machine draws. */
#ifndef GAMES_STEP_H
#define GAMES_STEP_H

enum { STEPS_PER_SECOND = 60 };

#define STEP_SECONDS (1.0f / STEPS_PER_SECOND)

#endif
