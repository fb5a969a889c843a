/* Marks a function that a reader may write again, as an exercise. It is a weak symbol, so the
 * linker prefers the reader's function, and the rest of its file calls that too. */
#ifndef VELO_BASE_EXERCISE_H
#define VELO_BASE_EXERCISE_H

/* The grader does not run on Windows, where weak functions link badly. */
#ifdef _WIN32
#define VELO_EXERCISE
#else
#define VELO_EXERCISE __attribute__((weak))
#endif

#endif
