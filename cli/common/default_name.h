/* The names that velo chooses by itself, in the current folder, for the input
 * FOLDER/NAME.EXTENSION. The user did not choose them, so none may cost the user a file. */
#ifndef CLI_COMMON_DEFAULT_NAME_H
#define CLI_COMMON_DEFAULT_NAME_H

#include "common/output.h"

/* With the ending ".png", it is the first of NAME.png, NAME-render.png, NAME-render-2.png and so on
 * that is free, or that holds a picture just as velo wrote it and is none of the inputs. */
void choose_output_name(const char *input, const char *ending, const string_list *inputs,
                        char path[PATH_SIZE]);

/* The first of NAME-1.png, NAME-2.png and so on that is free. */
void choose_screenshot_name(const char *input, char path[PATH_SIZE]);

#endif
