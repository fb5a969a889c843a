/* velo writes only PNG, which would make the panorama several times as large. */
#ifndef TEXTURES_JPEG_H
#define TEXTURES_JPEG_H

#include <velo/velo.h>

/* The rows must follow each other without a gap. */
bool save_jpeg(velo_pixels pixels, const char *path, velo_error *error);

#endif
