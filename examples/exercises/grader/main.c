/* The program that a checker is linked into. It runs one step of steps.h. */
#include "grader/steps.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_BYTES = 16 << 20 };

int main(int argc, char **argv)
{
    const char *step = argc > 1 ? argv[1] : "";
    grader_begin_limits(MOST_FILE_BYTES);
    if (strcmp(step, "describe") == 0) {
        grader_describe();
    } else if (strcmp(step, "cases") == 0 && argc == 3) {
        grader_make_cases(strtoull(argv[2], NULL, 10));
    } else if (strcmp(step, "answer") == 0 && argc == 4) {
        grader_answer(atoi(argv[2]), atoi(argv[3]));
    } else if (strcmp(step, "judge") == 0) {
        grader_judge();
    } else if (strcmp(step, "draw") == 0 && argc == 3) {
        grader_draw(argv[2]);
    } else if (strcmp(step, "compare") == 0) {
        grader_compare(argv[2]);
    } else {
        fprintf(stderr, "This program is a part of ./dev grade. Please run that.\n");
        return 2;
    }
    return 0;
}
