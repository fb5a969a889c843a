/* All the colours start as one group. The group whose colours lie furthest from their mean is cut
 * in two, again and again, and at last each group gives one entry.
 *
 * A colour that shows in one frame of hundreds has too little weight to win a cut of that kind. So
 * the last cuts go to the outliers: the colours that would be most wrong in some one frame. */
#include "film/palette.h"
#include "commands/command.h"
#include "common/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_OUTLIER_CUTS = 48,
    OUTLIER_DISTANCE = 6, /* of 255 levels; a colour that is nearer can be left to the dither */
};

typedef struct {
    uint8_t rgb[3];
    uint8_t peak;
    uint16_t count;
} seen_color;

typedef struct {
    seen_color *colors;
    size_t count;
    double mean[3];
    int widest;    /* the channel that varies most */
    double spread; /* the weighted sum of squared distances from the mean */

    double outlier[3];
    double outlier_error; /* its squared distance from the mean, times its pixels in one frame */
} group;

static void count_pixel(color_count *count)
{
    count->total += count->total < UINT16_MAX;
    count->in_frame += count->in_frame < UINT8_MAX;
    if (count->in_frame > count->peak)
        count->peak = count->in_frame;
}

void count_colors(histogram *seen, velo_pixels pixels)
{
    for (int y = 0; y < pixels.height; y++) {
        const uint8_t *p = pixels.rgba + (size_t)y * pixels.stride;
        for (int x = 0; x < pixels.width; x++, p += 4)
            if (is_solid(p))
                count_pixel(&seen->counts[packed_color(p)]);
    }
    for (int y = 0; y < pixels.height; y++) {
        const uint8_t *p = pixels.rgba + (size_t)y * pixels.stride;
        for (int x = 0; x < pixels.width; x++, p += 4)
            seen->counts[packed_color(p)].in_frame = 0;
    }
}

static double squared_distance(const uint8_t rgb[3], const double point[3])
{
    const double r = rgb[0] - point[0], g = rgb[1] - point[1], b = rgb[2] - point[2];
    return r * r + g * g + b * b;
}

static void find_outlier(group *g)
{
    for (size_t i = 0; i < g->count; i++) {
        const seen_color *color = &g->colors[i];
        const double squared = squared_distance(color->rgb, g->mean), error = color->peak * squared;
        if (squared <= OUTLIER_DISTANCE * OUTLIER_DISTANCE || error <= g->outlier_error)
            continue;
        g->outlier_error = error;
        for (int c = 0; c < 3; c++)
            g->outlier[c] = color->rgb[c];
    }
}

/* Weights are square roots of counts, so that a small bright thing gets entries beside a wall. */
static group make_group(seen_color *colors, size_t count)
{
    double total = 0, sums[3] = {0}, squares[3] = {0}, spreads[3];
    for (size_t i = 0; i < count; i++) {
        const double weight = sqrt(colors[i].count);
        total += weight;
        for (int c = 0; c < 3; c++) {
            sums[c] += weight * colors[i].rgb[c];
            squares[c] += weight * colors[i].rgb[c] * colors[i].rgb[c];
        }
    }
    group made = {.colors = colors, .count = count};
    for (int c = 0; c < 3; c++) {
        made.mean[c] = sums[c] / total;
        spreads[c] = count > 1 ? squares[c] - sums[c] * made.mean[c] : 0;
        made.spread += spreads[c];
        if (spreads[c] > spreads[made.widest])
            made.widest = c;
    }
    find_outlier(&made);
    return made;
}

typedef bool (*cut_rule)(const group *g, const uint8_t rgb[3]);

static bool is_below_mean(const group *g, const uint8_t rgb[3])
{
    return rgb[g->widest] < g->mean[g->widest];
}

static bool is_nearer_outlier(const group *g, const uint8_t rgb[3])
{
    return squared_distance(rgb, g->outlier) < squared_distance(rgb, g->mean);
}

/* Keeps the colours that the rule holds for, and returns the others. */
static group split(group *whole, cut_rule keeps)
{
    seen_color *colors = whole->colors;
    size_t low = 0;
    for (size_t i = 0; i < whole->count; i++) {
        const seen_color color = colors[i];
        if (keeps(whole, color.rgb)) {
            colors[i] = colors[low];
            colors[low++] = color;
        }
    }
    const group high = make_group(colors + low, whole->count - low);
    *whole = make_group(colors, low);
    return high;
}

/* A colour that fills an area, as the background does, is kept exactly, or it would be speckled. */
static void choose_entry(const group *g, uint8_t rgb[3])
{
    const seen_color *commonest = g->colors;
    uint64_t total = 0;
    for (size_t i = 0; i < g->count; i++) {
        total += g->colors[i].count;
        if (g->colors[i].count > commonest->count)
            commonest = &g->colors[i];
    }
    const bool fills = commonest->count == UINT16_MAX || commonest->count > total / 3;
    for (int c = 0; c < 3; c++)
        rgb[c] = fills ? commonest->rgb[c] : (uint8_t)lround(g->mean[c]);
}

static int compare_lightness(const void *a, const void *b)
{
    const uint8_t *first = a, *second = b;
    const int lighter =
        3 * (first[0] - second[0]) + 6 * (first[1] - second[1]) + (first[2] - second[2]);
    return lighter ? lighter : memcmp(a, b, 3);
}

static void divide(seen_color *colors, size_t count, palette *chosen)
{
    group groups[PALETTE_SIZE] = {make_group(colors, count)};
    for (chosen->count = 1; chosen->count < PALETTE_SIZE; chosen->count++) {
        group *worst = groups, *outlying = groups;
        for (int i = 1; i < chosen->count; i++) {
            worst = groups[i].spread > worst->spread ? &groups[i] : worst;
            outlying = groups[i].outlier_error > outlying->outlier_error ? &groups[i] : outlying;
        }
        if (worst->count == 1)
            break;
        const bool cuts_outlier =
            chosen->count >= PALETTE_SIZE - MOST_OUTLIER_CUTS && outlying->outlier_error > 0;
        groups[chosen->count] =
            cuts_outlier ? split(outlying, is_nearer_outlier) : split(worst, is_below_mean);
    }
    for (int i = 0; i < chosen->count; i++)
        choose_entry(&groups[i], chosen->colors[i]);
    qsort(chosen->colors, (size_t)chosen->count, sizeof chosen->colors[0], compare_lightness);
}

bool choose_palette(const histogram *seen, palette *chosen, velo_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(seen->counts); i++)
        count += seen->counts[i].total > 0;
    *chosen = (palette){.count = 1};
    if (count == 0)
        return true;

    seen_color *colors = allocate(count * sizeof *colors, error), *next = colors;
    if (!colors)
        return false;
    for (uint32_t i = 0; i < COUNT_OF(seen->counts); i++)
        if (seen->counts[i].total > 0)
            *next++ = (seen_color){
                {i >> 16, i >> 8 & 0xff, i & 0xff}, seen->counts[i].peak, seen->counts[i].total};
    divide(colors, count, chosen);
    free(colors);
    return true;
}
