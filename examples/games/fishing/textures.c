#include "fishing/textures.h"

#include "common/random.h"
#include "fishing/shapes.h"

#include <string.h>

enum { CAUSTICS_SIZE = 128, SEEDS = 5, NETTING_SIZE = 16 };

/* One seed to each square of a SEEDS by SEEDS board, and each circling within its square. */
static void place_seeds(velo_vec2 seeds[SEEDS][SEEDS], float phase)
{
    random_source random = {3};
    for (int i = 0; i < SEEDS * SEEDS; i++) {
        const float x = random_between(&random, 0, 1), y = random_between(&random, 0, 1);
        seeds[i / SEEDS][i % SEEDS] = velo_v2(0.5f + 0.36f * sinf(TURN * (phase + x)),
                                              0.5f + 0.36f * sinf(TURN * (phase + y)));
    }
}

/* Light gathers where the two nearest seeds are about equally near: on the edges of their cells. */
static float gathered_light(velo_vec2 seeds[SEEDS][SEEDS], float x, float y)
{
    float nearest = INFINITY, second = INFINITY;
    for (int row = (int)y - 1; row <= (int)y + 1; row++)
        for (int column = (int)x - 1; column <= (int)x + 1; column++) {
            const velo_vec2 seed = seeds[row % SEEDS][column % SEEDS];
            const float dx = column + seed.x - x, dy = row + seed.y - y, square = dx * dx + dy * dy;
            if (square < second) {
                second = square > nearest ? square : nearest;
                nearest = square < nearest ? square : nearest;
            }
        }
    const float edge = nearest / second;
    return edge * edge * edge;
}

velo_texture *caustics_texture(float phase, velo_error *error)
{
    velo_vec2 seeds[SEEDS][SEEDS];
    place_seeds(seeds, phase);
    uint8_t texels[CAUSTICS_SIZE][CAUSTICS_SIZE][4];
    for (int y = 0; y < CAUSTICS_SIZE; y++)
        for (int x = 0; x < CAUSTICS_SIZE; x++) {
            /* The waves bend the straight edges. The 1 keeps the coordinates above 0. */
            const float u = 1 + (float)x / CAUSTICS_SIZE, v = 1 + (float)y / CAUSTICS_SIZE;
            const float light =
                gathered_light(seeds, SEEDS * u + 0.13f * sinf(TURN * (3 * v + phase)),
                               SEEDS * v + 0.13f * sinf(TURN * (4 * u - phase)));
            const uint8_t texel[] = {185 + 70 * light, 216 + 39 * light, 222 + 33 * light, 255};
            memcpy(texels[y][x], texel, 4);
        }
    return velo_texture_create(
        (velo_pixels){texels[0][0], CAUSTICS_SIZE, CAUSTICS_SIZE, sizeof texels[0]}, error);
}

velo_texture *netting_texture(velo_error *error)
{
    uint8_t texels[NETTING_SIZE][NETTING_SIZE][4];
    memset(texels, 255, sizeof texels);
    for (int y = 1; y < NETTING_SIZE - 1; y++)
        for (int x = 1; x < NETTING_SIZE - 1; x++)
            texels[y][x][3] = 0;
    return velo_texture_create(
        (velo_pixels){texels[0][0], NETTING_SIZE, NETTING_SIZE, sizeof texels[0]}, error);
}
