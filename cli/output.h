/* The name of a picture that is to be written, and the checks that are cheap before the work. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* The `take` of an option whose choices are one `const char *`: the name of a PNG. */
bool take_png_path(const char *value, void *path);

/* NAME.png in the current folder, for the input FOLDER/NAME.EXTENSION. */
void default_png_path(const char *input, char path[PATH_SIZE]);

/* These report what is wrong, and return false. */
bool check_writable(const char *output);
bool check_not_input(const char *output, const char *input);

#endif
