/* The steps of grading. tools/grading/ runs each in a process of its own, in a scratch folder,
 * where they leave files for one another. */
#ifndef GRADER_STEPS_H
#define GRADER_STEPS_H

#include "grader/exercise.h"

/* Prints the function's name, the number of cases, an output's size and the known mistakes. */
void grader_describe(void);

/* Writes the file "inputs". */
void grader_make_cases(uint64_t seed);

/* Runs some cases, and writes their outputs to "outputs". It dies at one that takes too long. */
void grader_answer(int first, int count);

/* Prints, for each case in "outputs", its input, both outputs, whether they agree, and the known
 * mistakes that give the same. */
void grader_judge(void);

/* Writes NAME.png. */
void grader_draw(const char *name);

/* Writes comparison.png from theirs.png and right.png, and prints how many pixels differ. If there
 * is an excuse, it stands in place of theirs. */
void grader_compare(const char *excuse);

/* Comes first. It keeps a runaway function from printing or writing more than this to a file. */
void grader_begin_limits(size_t bytes);

/* Ends the program once it has used this much more of the processor's time. */
void grader_limit_time(double seconds);

#endif
