/* Telling the caller of a load which files it reads. */
#ifndef VELO_FORMATS_ANNOUNCE_H
#define VELO_FORMATS_ANNOUNCE_H

#include <velo/formats.h>

/* Each is called before the file is read. */

static inline void velo_announce_file(const velo_load_options *options, const char *path)
{
    if (options->on_file)
        options->on_file(path, options->context);
}

static inline void velo_announce_image(const velo_load_options *options, const char *path)
{
    velo_announce_file(options, path);
    if (options->on_image)
        options->on_image(path, options->context);
}

#endif
