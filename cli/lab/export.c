/* Taking a view out of the lab: as a PNG, or as the statements that make it again. */
#include "common/default_name.h"
#include "common/report.h"
#include "common/text.h"
#include "lab/lab.h"

#include <stdlib.h>
#include <string.h>

/* ---- A PNG ---- */

/* The plain picture is drawn again at the scene's own size, as `velo render` would draw it. */
static void save_render(lab_state *lab, const char *path, velo_error *error)
{
    velo_image *image =
        velo_image_create(lab->file.settings.width, lab->file.settings.height, error);
    apply_look(lab, lab->values, lab->file.settings.width);
    if (velo_render(renderer_for(lab, lab->values), lab->source.scene, velo_image_pixels(image),
                    error))
        velo_pixels_save_png(velo_image_pixels(image), path, error);
    velo_image_free(image);
}

void save_picture(lab_state *lab, velo_pixels window)
{
    char path[PATH_SIZE];
    choose_screenshot_name(lab->source.path ? lab->source.path : "velo", path);
    velo_error error = {0};
    if (lab->mode == MODE_PICTURE)
        save_render(lab, path, &error);
    else
        velo_pixels_save_png(velo_pixels_crop(window, width_of(lab->layout.second) > 0
                                                          ? lab->layout.stage
                                                          : lab->layout.picture),
                             path, &error);

    if (report_outcome(&error) != STATUS_DONE) {
        snprintf(lab->notice, sizeof lab->notice, "%s", error.message);
        return;
    }
    snprintf(lab->notice, sizeof lab->notice, "Saved %.300s", path);
    print_plain(stdout, lab->notice);
    putchar('\n');
    fflush(stdout);
}

/* ---- Statements ---- */

static float as_it_is(float number)
{
    return number;
}

/* Prints the fewest digits from which `read` gets the wanted value back. */
static void print_number(const char *before, float shown, float (*read)(float), float wanted)
{
    char text[32];
    for (int digits = 4; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, shown + 0.0f);
        if (read(strtof(text, NULL)) == wanted)
            break;
    }
    printf("%s%s", before, text);
}

static void print_plain_number(const char *before, float value)
{
    print_number(before, value, as_it_is, value);
}

static void print_angle(const char *before, float radians)
{
    print_number(before, velo_degrees(radians), velo_radians, radians);
}

static void print_vector(const char *before, velo_vec3 v)
{
    print_plain_number(before, v.x);
    print_plain_number(",", v.y);
    print_plain_number(",", v.z);
}

/* Statements are in the file's coordinates. A far scene's need more digits than a float has. */
static void print_place(const char *before, velo_vec3 point, velo_vec3 origin)
{
    if (velo_vec3_length(origin) == 0)
        print_vector(before, point);
    else
        printf("%s%.15g,%.15g,%.15g", before, (double)origin.x + point.x,
               (double)origin.y + point.y, (double)origin.z + point.z);
}

/* A zoom of another kind is the file's own, which the dials have left alone. */
static void print_camera(const velo_camera *camera, velo_vec3 origin)
{
    print_place("camera eye=", camera->eye, origin);
    print_place(" target=", camera->target, origin);
    print_vector(" up=", camera->up);
    printf("\ncamera projection=%s", projection_names[camera->projection]);
    if (camera->zoom == VELO_ZOOM_FOV)
        print_angle(" fov=", camera->fov);
    if (camera->projection == VELO_PROJECTION_PARALLEL)
        print_plain_number(" width=", camera->width);
    if (camera->projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL)
        print_plain_number(" height=", camera->height);
    print_angle(" view-angle=", camera->view_angle.x);
    print_angle(",", camera->view_angle.y);
    print_plain_number(" screen=", camera->screen);
    print_plain_number(" near=", camera->near_depth);
    if (isinf(camera->far_depth))
        fputs(" far=none", stdout);
    else
        print_plain_number(" far=", camera->far_depth);
    putchar('\n');
}

static void print_choice(const lab_state *lab, const char *key, dial_id id)
{
    const char *name = dial_of(lab, id).names[(int)lab->values[id]];
    printf(" %s=%s", key, strcmp(name, AS_IN_SCENE) == 0 ? "own" : name);
}

void print_statements(lab_state *lab)
{
    apply_look(lab, lab->values, lab->file.settings.width);
    const velo_settings *settings = velo_scene_settings(lab->source.scene);
    puts("# Add these to the end of the scene file, or give each to --set.");
    print_camera(velo_scene_camera(lab->source.scene), velo_scene_origin(lab->source.scene));
    fputs("render", stdout);
    print_choice(lab, "clip", DIAL_CLIP);
    print_choice(lab, "hidden", DIAL_HIDDEN);
    print_choice(lab, "wireframe", DIAL_WIREFRAME);
    printf(" bounces=%d", settings->bounces);
    print_plain_number(" shadow-bias=", settings->shadow_bias);
    print_plain_number(" time=", (float)settings->time);
    fputs("\nrender", stdout);
    print_choice(lab, "shading", DIAL_SHADING);
    print_choice(lab, "filter", DIAL_FILTER);
    print_choice(lab, "interpolation", DIAL_AFFINE);
    print_choice(lab, "shadows", DIAL_SHADOWS);
    printf("\nimage samples=%d\n", settings->samples);
    fflush(stdout);
    snprintf(lab->notice, sizeof lab->notice, "The statements for this view are in the terminal.");
}
