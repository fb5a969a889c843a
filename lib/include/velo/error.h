/* How failures and warnings reach the caller. The library itself never prints or exits.
 *
 * A function that can fail takes a velo_error last, and returns false or NULL when it does. The
 * error keeps the first failure, and a function that is handed the NULL of an earlier failure
 * fails too, or does no harm if it cannot fail. So a run of calls needs only one check, at its end:
 *
 *     velo_error error = {0};
 *     velo_scene *scene = velo_scene_load("room.velo", NULL, &error);
 *     if (!velo_render_png(scene, "room.png", &error))
 *         fprintf(stderr, "%s\n", error.message);
 *
 * To use an error again after a failure, set its code back to VELO_OK. Pass NULL to ignore it.
 */
#ifndef VELO_ERROR_H
#define VELO_ERROR_H

#include <velo/api.h>

/* The kind of a failure. */
typedef enum {
    VELO_OK,
    VELO_ERROR_INVALID,     /* a value or a file's content is invalid */
    VELO_ERROR_LIMIT,       /* something is past a limit in velo/limits.h */
    VELO_ERROR_FILE,        /* a file cannot be read or written */
    VELO_ERROR_MEMORY,      /* memory ran out */
    VELO_ERROR_UNSUPPORTED, /* this build lacks the feature */
} velo_error_code;

/* The caller owns it, and starts it from {0}. It serves one thread at a time. */
typedef struct {
    velo_error_code code;
    char message[1024]; /* one line of UTF-8, without control characters */

    /* Set these to receive warnings. The message is valid only during the call. */
    void (*on_warning)(const char *message, void *context);
    void *context;
} velo_error;

#endif
