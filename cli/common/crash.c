/* The heap may be in ruins here, so nothing is allocated and stdio is not used. */
#include "common/crash.h"

#include "commands/command.h"

#include <stdlib.h>
#include <unistd.h>
#include <velo/velo.h>

/* A name may hold control characters, which a terminal would obey. */
static void say(const char *text, bool is_name)
{
    for (; *text; text++) {
        const bool is_control = (unsigned char)*text < ' ' || *text == '\x7f';
        if (write(STDERR_FILENO, is_name && is_control ? "?" : text, 1) != 1)
            return;
    }
}

void exit_if_assimp_crashed(void)
{
    const char *path = velo_file_in_assimp();
    if (!path)
        return;
    say("velo: cannot read '", false);
    say(path, true);
    say("': Assimp crashed on it; export it again, as GLB if you can\n", false);
    _Exit(STATUS_FAILED);
}
