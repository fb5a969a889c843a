/* The terminal or the pipe that the command runs in. Each platform has a file of its own. */
#ifndef CLI_COMMON_TERMINAL_H
#define CLI_COMMON_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool is_terminal(FILE *stream);

/* Whether it is a terminal that will obey the codes for colours and for clearing a line. */
bool obeys_escapes(FILE *stream);

/* The width of the terminal, or 0 if that is unknown. */
int terminal_columns(FILE *stream);

/* Has Ctrl-C, and other requests to stop, call the handler with the number of a signal. A closed
 * pipe is a failed write from then on. */
void handle_interrupts(void (*handler)(int number));

/* Ends the program as that signal would have, had it not been handled. */
void die_by(int number);

/* Whether this errno, from a write, means that the reader has gone. */
bool means_closed_pipe(int failure);

#endif
