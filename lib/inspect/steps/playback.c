/* Playing a recording, and marking the current triangle. */
#include "inspect/steps/recording.h"

enum { KEPT = 0x20f0a0, LOST = 0xff3848, SMALL = 24 /* pixels: a smaller triangle gets a ring */ };

void velo_recording_free(velo_recording *recording)
{
    if (!recording)
        return;
    for (size_t i = 0; i < recording->passes.count; i++)
        free(recording->passes.items[i].start);
    free(recording->passes.items);
    free(recording->steps.items);
    free(recording->writes.items);
    free(recording->shown);
    free(recording->marked);
    free(recording);
}

size_t velo_recording_pass_count(const velo_recording *recording)
{
    return recording ? recording->passes.count : 0;
}

velo_recorded_pass velo_recording_pass(const velo_recording *recording, size_t pass)
{
    return pass < velo_recording_pass_count(recording) ? recording->passes.items[pass].about
                                                       : (velo_recorded_pass){0};
}

static size_t writes_before(const velo_recording *recording, size_t step)
{
    return step < recording->steps.count ? recording->steps.items[step].first_write
                                         : recording->writes.count;
}

void velo_replay(const velo_recording *recording, const velo_stored_pass *pass, size_t steps,
                 velo_ink *picture)
{
    const velo_pixel_write *writes = recording->writes.items;
    const size_t end = writes_before(recording, pass->first_step + steps);
    memcpy(picture, pass->start, velo_recording_area(recording) * sizeof *picture);
    for (size_t i = writes_before(recording, pass->first_step); i < end; i++)
        if (writes[i].kept)
            picture[writes[i].pixel] = writes[i].ink;
}

/* Fragments that were kept are tinted, and those that failed a test are hatched. */
static void tint(velo_recording *recording, const velo_pixel_write *write)
{
    const uint32_t width = (uint32_t)recording->width;
    const bool on_stripe = (write->pixel % width + write->pixel / width) % 8 < 3;
    uint8_t *pixel = recording->shown[write->pixel].rgba;
    const float strength = write->kept ? 0.6f : on_stripe ? 0.9f : 0.2f;
    velo_rgb_put(pixel,
                 velo_rgb_mix(velo_rgb_of_pixel(pixel), write->kept ? KEPT : LOST, strength));
}

/* The outline lies just outside, so that even a sliver keeps its own colour. */
static void outline(velo_recording *recording, size_t pixel)
{
    const size_t width = (size_t)recording->width, x = (uint32_t)pixel % (uint32_t)width;
    const size_t around[] = {
        pixel - (x > 0), pixel + (x + 1 < width), pixel >= width ? pixel - width : pixel,
        pixel + width < velo_recording_area(recording) ? pixel + width : pixel};
    for (size_t i = 0; i < VELO_COUNT(around); i++)
        if (!recording->marked[around[i]])
            recording->shown[around[i]] = velo_rgb_ink(0xffffff);
}

static void draw_ring(velo_pixels pixels, velo_rect box, float width, velo_rgb color)
{
    enum { SIDES = 24 };
    const float x = (box.left + box.right) / 2.0f, y = (box.top + box.bottom) / 2.0f;
    const float radius = hypotf(box.right - x, box.bottom - y) + 10;
    velo_vec2 from = {x + radius, y};
    for (int i = 1; i <= SIDES; i++) {
        const float angle = 2 * VELO_PI * i / SIDES;
        const velo_vec2 to = {x + radius * cosf(angle), y + radius * sinf(angle)};
        velo_overlay_line(pixels, from, to, width, velo_color_hex(color));
        from = to;
    }
}

static void mark(velo_recording *recording, size_t step)
{
    const velo_stored_step *stored = &recording->steps.items[step];
    const velo_pixel_write *writes = recording->writes.items;
    const size_t first = stored->first_write, end = writes_before(recording, step + 1);
    for (size_t i = first; i < end; i++) {
        if (!recording->marked[writes[i].pixel])
            tint(recording, &writes[i]);
        recording->marked[writes[i].pixel] = true;
    }
    for (size_t i = first; i < end; i++)
        outline(recording, writes[i].pixel);
    for (size_t i = first; i < end; i++)
        recording->marked[writes[i].pixel] = false;

    const velo_rect box = stored->box;
    const bool small = velo_max_int(box.right - box.left, box.bottom - box.top) < SMALL;
    if (small || end - first < SMALL) {
        const velo_pixels pixels = velo_recording_pixels(recording, recording->shown);
        draw_ring(pixels, box, 5, 0x000000);
        draw_ring(pixels, box, 2.5f, stored->step.kept > 0 ? KEPT : LOST);
    }
}

static bool check_request(const velo_recording *recording, size_t pass, velo_pixels pixels,
                          velo_error *error)
{
    if (pass >= recording->passes.count)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "there is no pass %zu; the recording has %zu, counted from 0", pass,
                         recording->passes.count);
    return velo_check_pixels(pixels, error) &&
           ((pixels.width == recording->width && pixels.height == recording->height) ||
            velo_fail(error, VELO_ERROR_INVALID,
                      "cannot show a recording of %dx%d on %dx%d pixels; record it at that size",
                      recording->width, recording->height, pixels.width, pixels.height));
}

bool velo_recording_draw(velo_recording *recording, size_t pass, size_t steps, velo_pixels pixels,
                         velo_step *last, velo_error *error)
{
    if (!velo_require(recording, error) || !check_request(recording, pass, pixels, error))
        return false;
    const velo_stored_pass *stored = &recording->passes.items[pass];
    const size_t count = stored->about.triangle_count, done = steps < count ? steps : count;
    const bool finished = done == count && pass + 1 == recording->passes.count;

    velo_replay(recording, stored, done, recording->shown);
    if (done > 0 && !finished)
        mark(recording, stored->first_step + done - 1);
    const velo_pixels shown = velo_recording_pixels(recording, recording->shown);
    for (int y = 0; y < pixels.height; y++)
        memcpy(velo_pixel_at(pixels, 0, y), velo_pixel_at(shown, 0, y), shown.stride);
    if (last)
        *last =
            done > 0 ? recording->steps.items[stored->first_step + done - 1].step : (velo_step){0};
    return true;
}
