/* Assimp can crash on a bad file. The command then says which file it was, and ends with the status
 * of any other bad input. A crash anywhere else is velo's own fault, and stays a crash. */
#ifndef CLI_COMMON_CRASH_H
#define CLI_COMMON_CRASH_H

/* Call it once, on the thread that loads files. Each platform has a file of its own for this. */
void catch_crashes_in_assimp(void);

/* For the handler of a crash. It returns only if Assimp was not at work. */
void exit_if_assimp_crashed(void);

#endif
