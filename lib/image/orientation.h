/* A camera stores its pixels as the sensor had them, and notes in the JPEG's EXIF data how they
 * must be rotated or mirrored to be shown. */
#ifndef VELO_IMAGE_ORIENTATION_H
#define VELO_IMAGE_ORIENTATION_H

#include <velo/image.h>

/* The steps from the stored pixels to the picture, in this order. All false is no change. */
typedef struct {
    bool flip_x, flip_y;
    bool transpose; /* Rows become columns. */
} velo_orientation;

/* Takes the bytes of any image file. A missing or invalid orientation means no change. */
velo_orientation velo_exif_orientation(const uint8_t *bytes, size_t size);

/* Returns the image as it should be shown. It takes ownership of `stored`, even if it fails. */
velo_image *velo_image_orient(velo_image *stored, velo_orientation orientation, velo_error *error);

#endif
