/* Loading a cube map from one image, which holds a cross, a strip or a panorama. */
#include "base/error.h"
#include "image/environment.h"
#include "image/image.h"

#include <string.h>

typedef struct {
    int columns, rows;
    struct {
        int column, row;
    } cells[VELO_CUBE_FACES];
    bool back_upside_down; /* the back face is below the bottom face in a vertical cross */
} layout;

static const layout layouts[] = {
    {4, 3, {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}, false},
    {3, 4, {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}, true},
    {6, 1, {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}, false},
    {1, 6, {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}, false},
};

static void rotate_180(velo_pixels square)
{
    const int size = square.width;
    for (int i = 0; i < size * size / 2; i++) {
        uint8_t *a = velo_pixel_at(square, i % size, i / size), kept[4];
        uint8_t *b = velo_pixel_at(square, size - 1 - i % size, size - 1 - i / size);
        memcpy(kept, a, 4);
        memcpy(a, b, 4);
        memcpy(b, kept, 4);
    }
}

static velo_environment *extract_faces(velo_pixels image, const layout *plan, velo_error *error)
{
    const int size = image.width / plan->columns;
    velo_pixels faces[VELO_CUBE_FACES];
    for (int face = 0; face < VELO_CUBE_FACES; face++) {
        const int x = plan->cells[face].column * size, y = plan->cells[face].row * size;
        faces[face] = (velo_pixels){velo_pixel_at(image, x, y), size, size, image.stride};
    }
    if (plan->back_upside_down)
        rotate_180(faces[VELO_CUBE_BACK]);
    return velo_environment_from_faces(faces, error);
}

/* Returns NULL if no cube map layout has these proportions. */
static const layout *layout_of(int width, int height)
{
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        if (width * layouts[i].rows == height * layouts[i].columns)
            return &layouts[i];
    return NULL;
}

/* A panorama is resampled, so the limit on the size of a cube map does not apply to it. */
static bool check_size(int width, int height, velo_error *error)
{
    if (!velo_check_image_size(width, height, error))
        return false;
    const layout *plan = layout_of(width, height);
    if (plan)
        return velo_check_cube_face_size(width / plan->columns, height / plan->rows, error);
    return width == 2 * height ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "%dx%d is not the shape of an environment; use a panorama of 2:1, a cross of "
                     "4:3 or 3:4, or a strip of 6:1 or 1:6",
                     width, height);
}

velo_environment *velo_environment_load(const char *path, velo_error *error)
{
    const velo_image_rules rules = {.check_size = check_size};
    velo_image *image = velo_require(path, error) ? velo_image_read(path, rules, error) : NULL;
    if (!image)
        return NULL;
    const layout *plan = layout_of(image->pixels.width, image->pixels.height);
    velo_environment *environment = plan ? extract_faces(image->pixels, plan, error)
                                         : velo_environment_from_panorama(image->pixels, error);
    if (!environment)
        velo_error_prefix(error, "'%s': ", path);
    velo_image_free(image);
    return environment;
}
