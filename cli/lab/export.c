/* Taking a view out of the lab: as a PNG, or as the statements that make it again. */
#include "common/output.h"
#include "common/report.h"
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

/* Prints the fewest digits that read back as the same value. An angle is printed in degrees. */
static void print_number(const char *before, float value, bool is_angle)
{
    char text[32];
    for (int digits = 4; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits,
                 (is_angle ? velo_degrees(value) : value) + 0.0f);
        const float read = strtof(text, NULL);
        if ((is_angle ? velo_radians(read) : read) == value)
            break;
    }
    printf("%s%s", before, text);
}

static void print_vector(const char *before, velo_vec3 v)
{
    print_number(before, v.x, false);
    print_number(",", v.y, false);
    print_number(",", v.z, false);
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

/* A zoom of another kind is the file's own, which the controls have left alone. */
static void print_camera(const velo_camera *camera, velo_vec3 origin)
{
    const velo_projection_traits *traits = velo_projection_traits_of(camera->projection);
    print_place("camera eye=", camera->eye, origin);
    print_place(" target=", camera->target, origin);
    print_vector(" up=", camera->up);
    printf("\ncamera projection=%s", traits->name);
    if (camera->zoom == VELO_ZOOM_FOV)
        print_number(" fov=", camera->fov, true);
    if (traits->orthographic)
        print_number(" width=", camera->width, false);
    if (traits->axial)
        print_number(" height=", camera->height, false);
    print_number(" view-angle=", camera->view_angle.x, true);
    print_number(",", camera->view_angle.y, true);
    print_number(" screen=", camera->screen, false);
    print_number(" near=", camera->near_depth, false);
    if (isinf(camera->far_depth))
        fputs(" far=none", stdout);
    else
        print_number(" far=", camera->far_depth, false);
}

static void print_settings(const lab_state *lab)
{
    enum { KEYS_TO_A_LINE = 5 };
    for (control_id id = FIRST_SETTING_CONTROL; setting_of(id); id++) {
        const velo_setting *row = setting_of(id);
        const float value = lab->values[id];
        if ((id - FIRST_SETTING_CONTROL) % KEYS_TO_A_LINE == 0 ||
            strcmp(row->statement, setting_of(id - 1)->statement) != 0)
            printf("\n%s", row->statement);
        printf(" %s=", row->key);
        if (row->kind == VELO_SETTING_CHOICE)
            fputs(row->choices[(int)(value - row->low)], stdout);
        else if (row->kind == VELO_SETTING_INTEGER)
            printf("%d", (int)value);
        else
            print_number("", value, false);
    }
}

void print_statements(lab_state *lab)
{
    apply_look(lab, lab->values, lab->file.settings.width);
    puts("# Add these to the end of the scene file, or give each to --set.");
    print_camera(velo_scene_camera(lab->source.scene), velo_scene_origin(lab->source.scene));
    print_settings(lab);
    putchar('\n');
    fflush(stdout);
    snprintf(lab->notice, sizeof lab->notice, "The statements for this view are in the terminal.");
}
