/* Looking up an environment. There is no border here: a tap that falls off a face becomes a
 * direction again, and finds its texel on the next. */
#include "oracle/oracle.h"

/* A face's x, y and z are its picture's right, its picture's down, and the way to it. */
static frame face_frame(int number)
{
    static const vec ahead[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                {0, -1, 0}, {0, 0, -1}, {0, 0, 1}};
    const vec down = ahead[number].y == 0 ? (vec){0, -1, 0} : (vec){0, 0, -ahead[number].y};
    return (frame){cross(down, ahead[number]), down, ahead[number], {0, 0, 0}};
}

/* Returns the face, and the place on it in texels from its top left corner. */
static int meet_cube(const known_cube *cube, vec direction, vec *place)
{
    int best = 0;
    for (int number = 1; number < 6; number++)
        if (dot(direction, face_frame(number).z) > dot(direction, face_frame(best).z))
            best = number;
    const frame axes = face_frame(best);
    const vec local = unmap_point(&axes, direction);
    *place = scale(add(scale(local, 1 / local.z), (vec){1, 1, 0}), cube->size / 2.0);
    return best;
}

static vec tap(const known_cube *cube, int number, int x, int y)
{
    const int size = cube->size;
    const int inner_x = (int)fmin(fmax(x, 0), size - 1), inner_y = (int)fmin(fmax(y, 0), size - 1);
    if (x != inner_x && y != inner_y)
        return scale(add(tap(cube, number, inner_x, inner_y),
                         add(tap(cube, number, x, inner_y), tap(cube, number, inner_x, y))),
                     1 / 3.0);
    const frame axes = face_frame(number);
    const vec center = {2 * x + 1 - size, 2 * y + 1 - size, size};
    vec place;
    number = meet_cube(cube, map_direction(&axes, center), &place);
    return decode_texel(cube->texels[(number * size + (int)place.y) * size + (int)place.x]).rgb;
}

static vec in_own_axes(const velo_settings *settings, vec direction)
{
    if (settings->sky_up == VELO_SKY_UP_Z)
        direction = (vec){direction.x, direction.z, -direction.y};
    const double bearing = atan2(direction.x, -direction.z) + settings->sky_turn;
    const double radius = hypot(direction.x, direction.z);
    return (vec){radius * sin(bearing), direction.y, -radius * cos(bearing)};
}

vec environment_color(const world *w, const velo_environment *environment, vec direction)
{
    if (!environment)
        return rgb_of(w->settings.background);
    const known_cube *cube = w->cubes;
    while (cube->environment != environment)
        cube++;
    vec place, sum = {0};
    const int number = meet_cube(cube, in_own_axes(&w->settings, direction), &place);
    for (int corner = 0; corner < 4; corner++) {
        const int x = (int)floor(place.x - 0.5) + corner % 2;
        const int y = (int)floor(place.y - 0.5) + corner / 2;
        const double weight = (1 - fabs(x + 0.5 - place.x)) * (1 - fabs(y + 0.5 - place.y));
        sum = add(sum, scale(tap(cube, number, x, y), weight));
    }
    return sum;
}
