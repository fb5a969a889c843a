/* Films: many frames of one scene, for `velo render`.
 *
 * timeline.c decides which moments to draw, and camera.c from where. shoot.c draws them, and
 * queue.c carries them to one of the formats in format.h, which works on other threads. */
#ifndef CLI_FILM_FILM_H
#define CLI_FILM_FILM_H

#include "common/list.h"
#include "common/options.h"

#include "common/output.h"
#include <velo/velo.h>

enum { MAX_FILM_FRAMES = 1000000 };

/* The options that tell ffmpeg what y4m.c cannot: the matrix is BT.601's, and the colours are sRGB.
 * Without them, a player takes HD video for BT.709, and shows wrong colours. */
#define FFMPEG_MATRIX "-colorspace smpte170m"
#define FFMPEG_SRGB "-color_primaries bt709 -color_trc iec61966-2-1"
#define FFMPEG_COMMAND "ffmpeg -i - " FFMPEG_MATRIX " " FFMPEG_SRGB

/* Start from {0}. A number that stays 0 was not given. */
typedef struct {
    int frames, columns;
    double fps;
    bool turntable;
    bool has_range;
    int first, end;
} film_choices;

option_group film_options(film_choices *choices);

/* Whether any option, or the name of the output, which may be NULL, means a film. */
bool asks_for_film(const film_choices *choices, const char *output);

/* These report what is wrong. The first needs no scene; the second knows that it has passed. */
exit_status check_film_output(const film_choices *choices, const char *output);
exit_status make_film(velo_scene *scene, const string_list *inputs, const film_choices *choices,
                      const velo_renderer_options *engine, const char *output);

/* ---- timeline.c: which moments a film shows ---- */

typedef struct {
    double start, fps;
    int frames;     /* in the whole film */
    int first, end; /* this run draws first to end - 1 */
} timeline;

/* Fills in what the user left open, for motion that takes `loop` seconds, or 0 if nothing moves.
 * It reports choices that make no sense. */
bool plan_timeline(const film_choices *choices, double start, double loop, timeline *times);

/* Never a running sum, so that a frame is the same whichever frames were drawn before it. */
static inline double time_of(const timeline *times, int frame)
{
    return times->start + frame / times->fps;
}

/* ---- camera.c: where the camera stands in each frame of a film ---- */

typedef struct {
    velo_scene *scene;
    velo_camera given;  /* as the scene had it */
    velo_camera placed; /* the same, but if it was automatic, it has found its place */
    bool turntable;
} film_camera;

/* Framing a scene takes as long as several frames do, so it is done here, once. */
bool set_up_camera(film_camera *camera, velo_scene *scene, bool turntable, velo_error *error);

/* Sets the scene's camera, for the scene's time. `turn` is how far a turntable is, from 0 to 1. */
bool move_camera(const film_camera *camera, double turn, velo_error *error);

/* Takes a camera that has framed the scene from one side, and moves it so that the scene stays in
 * view all the way round its target. */
bool frame_from_all_sides(velo_scene *scene, velo_camera *camera, velo_error *error);

/* ---- pattern.c ----
 * Names with a place for a frame's number: %d, or %04d for at least four digits. %% is a percent
 * sign. The pattern comes from the user, and so is never given to printf. */

bool has_number(const char *pattern);

/* Reports a pattern that has a stray percent sign, or more than one number, or one in a folder. */
bool check_pattern(const char *pattern);

/* The pattern must have passed that check. */
void fill_pattern(const char *pattern, int frame, char path[PATH_SIZE]);

/* ---- progress.c ----
 * A progress bar with the time left, on standard error if that is a terminal. */

typedef struct {
    const char *label;
    int total;
    bool on_terminal, visible;
    double began_ms, shown_ms;
} progress;

progress start_progress(const char *label, int total);

/* A job that is over in a moment never shows its bar. */
void show_progress(progress *bar, int done);

/* Clears the line, for a message or at the end. */
void hide_progress(progress *bar);

/* ---- interrupt.c ----
 * Ctrl-C, and other requests to stop. The first lets the frames in hand be finished. Another, from
 * somebody who has waited a second or two, ends the program at once. */

/* From here on, a closed pipe is also a failed write and no longer a signal. */
void catch_interrupts(void);

bool was_interrupted(void);

/* Names the unfinished file that an end at once must not leave behind, or NULL. */
void remove_if_killed(const char *path);

/* Ends the program by the signal that was caught, if any, so that a shell's loop stops too. */
void pass_on_interrupt(void);

#endif
