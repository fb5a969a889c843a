#include "patterns.h"
#include "paint.h"

static velo_color checker(float u, float v)
{
    return velo_color_hex((u < 0.5F) == (v < 0.5F) ? 0x39465e : 0xece6d8);
}

/* Red grows with u and green with v, and an arrow points up, so that any flip or turn shows. */
static velo_color uv_chart(float u, float v)
{
    const float x = fabsf(u - 0.5F);
    const bool head = v > 0.5F && x<0.8125F - v, shaft = v> 0.1875F && v <= 0.5F && x < 0.125F;
    if (head || shaft)
        return velo_color_hex(0xffffff);
    if (fminf(from_whole(8 * u), from_whole(8 * v)) < 1.0F / 32)
        return velo_color_hex(0x20242c);
    return velo_color_srgb(0.2F + floorf(8 * u) / 9, 0.2F + floorf(8 * v) / 10, 0.45F);
}

static velo_color wood(float u, float v)
{
    const int plank = (int)(4 * u);
    const float rings = from_whole(20 * u + 5 * clouds(u, v, 4, 1, plank));
    const float fibres = clouds(u, v, 32, 2, 7);
    const velo_color grain = mix_hex(0x7a4a28, 0xb98450, 0.5F * ramp(0, 0.35F, rings) + fibres / 2);
    const float joint = ramp(0, 0.035F, from_whole(4 * u));
    return brighten(grain, (0.75F + 0.4F * scatter(plank, 0, 1)) * (0.25F + 0.75F * joint));
}

/* Two by two slabs, with a small dark diamond wherever four of them meet. */
static velo_color marble(float u, float v)
{
    const int slab = (int)(2 * u) + 2 * (int)(2 * v);
    const float x = from_whole(2 * u), y = from_whole(2 * v);
    const float slant = slab % 3 ? u + v : u - v;
    const float vein = from_whole(2 * slant + 2.5F * clouds(u, v, 4, 4, slab));
    const float paleness = 0.55F * ramp(0, 0.08F, vein) + 0.45F * ramp(0, 0.5F, vein);
    if (x + y < 0.14F)
        return mix_hex(0x456a70, 0x2c4a54, paleness);
    const velo_color stone = mix_hex(0xcfc0ae, slab % 3 ? 0xeee6d8 : 0xe4d6c2, paleness);
    return mix(velo_color_hex(0x8f8272), stone, ramp(0.002F, 0.01F, fminf(x, y)));
}

static velo_color brick(float u, float v)
{
    const int row = (int)(12 * v);
    const float along = 4 * fraction(u + (row % 2) / 8.0F);
    const float rough = clouds(u, v, 16, 16, 3);
    const float inset = fminf(3 * from_whole(along), from_whole(12 * v)) + 0.1F * (rough - 0.5F);
    const velo_color clay = mix_hex(0xa85c40, 0xd29468, scatter((int)along, row, 2));
    return mix(velo_color_hex(0xcdbba2), brighten(clay, 0.7F + 0.6F * rough),
               ramp(0.05F, 0.1F, inset));
}

static velo_color plaster(float u, float v)
{
    return mix_hex(0xdccfbc, 0xfaf3e6, (clouds(u, v, 3, 3, 4) + clouds(u, v, 16, 16, 5)) / 2);
}

/* Below 0 inside the eight-pointed star that two squares make about each whole point. The stars
 * touch at their tips, and leave crosses between them. */
static float star(float u, float v)
{
    const float x = from_whole(u), y = from_whole(v), root_half = sqrtf(0.5F);
    return fminf(fmaxf(x, y), (x + y) * root_half) - root_half / 2;
}

static velo_color mosaic(float u, float v)
{
    const float edge = star(u, v);
    if (fabsf(edge) < 0.022F || fabsf(edge + 0.2F) < 0.015F)
        return velo_color_hex(0xf4ecda);
    return velo_color_hex(edge > 0 ? 0x2a9a9c : edge > -0.2F ? 0x1f4a8c : 0xe0a030);
}

static velo_color lattice(float u, float v)
{
    const float edge = fabsf(star(u, v));
    velo_color color = mix_hex(0xa87444, 0x6a4024, ramp(0.01F, 0.05F, edge));
    color.a = edge < 0.045F;
    return color;
}

/* Four by four rounded tiles, each in the shade of the one above. */
static velo_color roof(float u, float v)
{
    const float hump = sqrtf(2 * from_whole(4 * u));
    const float row = 4 * fraction(v + hump / 24);
    const velo_color clay = mix_hex(0xb05a38, 0xdc8c58, scatter((int)(4 * u), (int)row, 6));
    return brighten(clay, (0.2F + 0.85F * hump) * (1 - 0.65F * ramp(0.7F, 1, fraction(row))));
}

/* Pointed leaves lie at random, and the later ones on top are lighter. A few are oranges. */
static velo_color leaves(float u, float v)
{
    enum { LEAVES = 110 };
    for (int i = LEAVES; i > 0; i--) {
        const float x = fraction(u - scatter(i, 0, 8)) - 0.5F;
        const float y = fraction(v - scatter(i, 1, 8)) - 0.5F;
        const float orange = (x * x + y * y) / (0.05F * 0.05F);
        if (i % 12 == 0 && i > LEAVES * 2 / 3 && orange < 1)
            return mix_hex(0xffa020, 0xc85810, orange * orange);
        const float angle = 2 * (float)VELO_PI * scatter(i, 2, 8);
        const float along = (x * cosf(angle) + y * sinf(angle)) / 0.1F;
        const float across = (y * cosf(angle) - x * sinf(angle)) / 0.042F;
        if (fabsf(across) < 1 - along * along)
            return brighten(mix_hex(0x24481e, 0x74a040, (float)i * i / (LEAVES * LEAVES)),
                            across > 0 ? 1 : 0.7F);
    }
    return (velo_color){0.05F, 0.12F, 0.02F, 0};
}

/* An evening's glow with streaks of cloud. It fades upward to nothing. */
static velo_color glow(float u, float height)
{
    const float band = ramp(0.05F, 0.3F, height) * (1 - ramp(0.6F, 0.95F, height));
    const float cloud = band * ramp(0.52F, 0.8F, clouds(u, height, 3, 12, 9));
    velo_color color = mix_hex(0xffd9a8, 0xffe4d8, ramp(0, 0.5F, height));
    color.a = 1 - (1 - powf(1 - height, 3)) * (1 - 0.6F * cloud);
    return color;
}

/* Three ranges of hills under that glow. It repeats only in u. */
static velo_color horizon(float u, float v)
{
    static const uint32_t near_to_far[] = {0x74789c, 0x9c90b0, 0xcbaab4};
    const float level = 0.3F;
    for (int range = 0; range < 3; range++) {
        const float crest = level + 0.02F * range + 0.07F * (clouds(u, 0, 4, 1, range) - 0.5F);
        if (v < crest)
            return mix_hex(near_to_far[range], 0xe8c4b4, 0.4F * ramp(0, 0.1F, crest - v));
    }
    return glow(u, fmaxf(v - level, 0) / (1 - level));
}

const pattern patterns[] = {
    {"brick.png", 192, 192, brick, false},
    {"checker.png", 64, 64, checker, false},
    {"horizon.png", 512, 384, horizon, false},
    {"lattice.png", 128, 128, lattice, true},
    {"leaves.png", 128, 128, leaves, true},
    {"marble.png", 256, 256, marble, false},
    {"mosaic.png", 96, 96, mosaic, false},
    {"plaster.png", 128, 128, plaster, false},
    {"roof.png", 96, 96, roof, false},
    {"uv-chart.png", 256, 256, uv_chart, false},
    {"wood.png", 192, 192, wood, false},
    {"lake.jpg", 2048, 1024, lake, false},
    {0},
};
