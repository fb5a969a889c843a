/* velo diff: how far two pictures differ. */
#include "common/options.h"
#include "common/output.h"
#include "common/report.h"

#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, ALPHA = 3, FULL = 255 };

typedef struct {
    const char *output; /* or NULL */
    int tolerance;
} diff_choices;

typedef struct {
    size_t differing;                  /* pixels past the tolerance */
    int largest, largest_x, largest_y; /* in any one channel, and the first pixel that has it */
    double squares;                    /* the sum of the squared differences of all channels */
    bool has_alpha;
} difference;

static uint8_t *pixel_at(velo_pixels pixels, int x, int y)
{
    return pixels.rgba + (size_t)y * pixels.stride + (size_t)x * CHANNELS;
}

/* Returns the largest difference in any channel. */
static int compare_pixel(const uint8_t *a, const uint8_t *b, difference *total)
{
    total->has_alpha |= a[ALPHA] < FULL || b[ALPHA] < FULL;
    /* The colour of a clear pixel never shows, and programs store what they like there. */
    if (a[ALPHA] == 0 && b[ALPHA] == 0)
        return 0;
    int largest = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        const int gap = abs(a[channel] - b[channel]);
        total->squares += gap * gap;
        largest = gap > largest ? gap : largest;
    }
    return largest;
}

/* Red where the pictures differ, and elsewhere a dim grey copy to find one's way by. */
static void mark_pixel(uint8_t *pixel, bool differs)
{
    const uint8_t grey = (pixel[0] + pixel[1] + pixel[2]) * pixel[ALPHA] / (3 * 3 * FULL);
    const uint8_t red[CHANNELS] = {FULL, 0, 0, FULL}, dim[CHANNELS] = {grey, grey, grey, FULL};
    memcpy(pixel, differs ? red : dim, CHANNELS);
}

/* Turns `a` into the picture of the difference as it goes. */
static difference compare_and_mark(velo_pixels a, velo_pixels b, int tolerance)
{
    difference total = {0};
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            const int gap = compare_pixel(pixel_at(a, x, y), pixel_at(b, x, y), &total);
            mark_pixel(pixel_at(a, x, y), gap > tolerance);
            total.differing += gap > tolerance;
            if (gap > total.largest) {
                total.largest = gap;
                total.largest_x = x;
                total.largest_y = y;
            }
        }
    }
    return total;
}

static void print_difference(const difference *total, size_t pixels, int tolerance)
{
    if (total->largest == 0) {
        puts("The pictures are the same.");
        return;
    }
    printf("%zu of %zu pixels (%.3g%%) differ", total->differing, pixels,
           100.0 * total->differing / pixels);
    if (tolerance > 0)
        printf(" by more than %d", tolerance);
    printf("\nlargest difference: %d of %d, at pixel %d,%d\n", total->largest, FULL,
           total->largest_x, total->largest_y);

    /* Two opaque pictures are judged by their three colours, as other programs judge them. */
    const double mean_square = total->squares / pixels / (total->has_alpha ? 4 : 3);
    printf("PSNR: %.2f dB\n", 10 * log10(FULL * FULL / mean_square));
}

/* Returns whether the pictures agree. */
static bool compare(velo_pixels a, velo_pixels b, const diff_choices *choices, velo_error *error)
{
    if (a.width != b.width || a.height != b.height) {
        printf("The sizes differ: %dx%d and %dx%d.\n", a.width, a.height, b.width, b.height);
        if (choices->output)
            report_error("'%s' is not written, since the sizes differ", choices->output);
        return false;
    }
    const difference total = compare_and_mark(a, b, choices->tolerance);
    print_difference(&total, (size_t)a.width * a.height, choices->tolerance);
    if (choices->output)
        velo_pixels_save_png(a, choices->output, error);
    return total.differing == 0;
}

static bool check_output(const char *output, const char *first, const char *second)
{
    string_list inputs = {0};
    const bool allowed = list_add(&inputs, first) && list_add(&inputs, second) &&
                         check_not_inputs(output, &inputs) && check_writable(output);
    free_list(&inputs);
    return allowed;
}

static exit_status compare_files(const char *first, const char *second, const diff_choices *choices)
{
    if (choices->output && !check_output(choices->output, first, second))
        return STATUS_FAILED;

    velo_error error = error_with_warnings();
    velo_image *a = velo_image_load(first, &error), *b = velo_image_load(second, &error);
    const bool agree =
        a && b && compare(velo_image_pixels(a), velo_image_pixels(b), choices, &error);
    velo_image_free(a);
    velo_image_free(b);
    return report_outcome(&error) == STATUS_DONE && agree ? STATUS_DONE : STATUS_FAILED;
}

static exit_status run(int argc, char **argv)
{
    static const option_spec options[] = {
        {"output", 'o', "FILE", "write a PNG with the pixels that differ in red", take_png_path,
         .offset = offsetof(diff_choices, output)},
        {"tolerance", 0, "N", "allow each channel to differ by N of 255 (default: 0)",
         .offset = offsetof(diff_choices, tolerance), .low = 0, .high = FULL},
        {0},
    };
    diff_choices choices = {0};
    command_line line = {.command = &diff_command, .groups = {{options, &choices}}};
    if (!parse_command_line(&line, argc, argv))
        return line.status;
    return compare_files(line.operands[0], line.operands[1], &choices);
}

const subcommand diff_command = {
    .name = "diff",
    .summary = "compare two pictures",
    .operands = {"A.png", "B.png"},
    .description = "Compares two pictures (PNG, JPEG, BMP or TGA), and prints how many pixels\n"
                   "differ, the largest difference and the peak signal-to-noise ratio. The exit\n"
                   "status is 0 if they agree, and 1 if they differ or cannot be read.\n",
    .examples = "  velo diff mine.png expected.png\n"
                "  velo diff mine.png expected.png --tolerance 2 -o wrong.png\n",
    .run = run,
};
