#include "lab/lab.h"

enum {
    TOP_BAR = 44,
    MODE_BAR = 42,
    CONTROL_ROW = 57,
    STATUS_BAR = 30,
    SIDEBAR = 436,
    CAPTION = 30,
    GAP = 8
};
enum { CONTROL_COLUMNS = 7 };

static const button tabs[MODE_COUNT] = {
    {"Picture", "1", '1', "The picture, and the history of any pixel that you click."},
    {"Outside", "2", '2', "The camera seen from outside: its eye, its view volume and its screen."},
    {"Compare", "3", '3', "Two settings side by side, with one camera."},
    {"Step", "4", '4', "The frame being drawn, pass by pass and triangle by triangle."},
    {"Buffers", "5", '5',
     "Depth, normals, shadow maps, and all else that lies behind the colours."},
};

/* From the right edge inward. */
static const button actions[] = {
    {"Full", "Tab", VELO_KEY_TAB, "Hides the controls, and shows them again."},
    {"Print", "F3", VELO_KEY_F1 + 2, "Prints the scene statements for this view in the terminal."},
    {"Save", "F2", VELO_KEY_F1 + 1, "Saves what is shown as a PNG, in the current folder."},
    {"Reset", "0", '0', "Goes back to the scene's own camera and settings."},
    {"Play", "Space", ' ', "Plays and pauses the scene's motion, or the steps."},
};

static const struct {
    control_id controls[3];
    int widths[3]; /* of their knobs; 0 ends them */
} mode_bars[MODE_COUNT] = {
    [MODE_COMPARE] = {{CONTROL_COMPARED, CONTROL_OTHER, CONTROL_MARK}, {230, 230, 110}},
    [MODE_STEP] = {{CONTROL_PASS, CONTROL_STEP}, {170, 760}},
    [MODE_BUFFERS] = {{CONTROL_BUFFER, CONTROL_SHADOW_MAP}, {230, 150}},
};

void free_layout(window_layout *layout)
{
    velo_font_free(layout->text);
    velo_font_free(layout->small);
    velo_font_free(layout->bold);
}

static bool set_scale(window_layout *layout, velo_pixels window, velo_error *error)
{
    const float fitting = fminf((float)window.width / 1280, (float)window.height / 720);
    const float scale = fminf(fmaxf(fitting, 0.3f), 8);
    if (scale == layout->scale)
        return true;
    free_layout(layout);
    layout->scale = scale;
    layout->text = velo_font_create(VELO_FONT_REGULAR, floorf(22 * scale), error);
    layout->small = velo_font_create(VELO_FONT_REGULAR, floorf(20 * scale), error);
    layout->bold = velo_font_create(VELO_FONT_BOLD, floorf(20 * scale), error);
    return layout->text && layout->small && layout->bold;
}

/* The room for a key's name and a label after it. */
static int caption_width(const window_layout *layout, const char *key_name, const char *label)
{
    return (int)(velo_font_measure(layout->bold, key_name).x +
                 velo_font_measure(layout->text, label).x) +
           scaled(layout, 22);
}

static void add_buttons(window_layout *layout, int window_width)
{
    const int top = scaled(layout, 5), bottom = scaled(layout, TOP_BAR - 5),
              gap = scaled(layout, 4);
    int left = scaled(layout, GAP), right = window_width - left;
    for (const button *tab = tabs; tab < tabs + COUNT_OF(tabs); tab++) {
        const int width = caption_width(layout, tab->key_name, tab->label) + scaled(layout, 16);
        layout->widgets[layout->widget_count++] =
            (widget){tab, .area = {left, top, left + width, bottom}};
        left += width + gap;
    }
    for (const button *action = actions; action < actions + COUNT_OF(actions); action++) {
        const int width =
            caption_width(layout, action->key_name, action->label) + scaled(layout, 12);
        layout->widgets[layout->widget_count++] =
            (widget){action, .area = {right - width, top, right, bottom}};
        right -= width + gap;
    }
}

static void add_picture_controls(window_layout *layout, velo_rect panel)
{
    for (control_id id = FIRST_PICTURE_CONTROL; id < control_count(); id++) {
        const int i = id - FIRST_PICTURE_CONTROL, column = i % CONTROL_COLUMNS,
                  top = panel.top + i / CONTROL_COLUMNS * scaled(layout, CONTROL_ROW);
        const velo_rect cell = {panel.left + width_of(panel) * column / CONTROL_COLUMNS, top,
                                panel.left + width_of(panel) * (column + 1) / CONTROL_COLUMNS,
                                top + scaled(layout, CONTROL_ROW - 3)};
        const velo_rect area = shrunk(cell, scaled(layout, 4), 0);
        const velo_rect knob = {area.left, area.top + scaled(layout, 27), area.right, area.bottom};
        layout->widgets[layout->widget_count++] = (widget){NULL, id, area, knob};
    }
}

/* Takes a strip off the bottom of the stage, if the mode has controls of its own. */
static void add_mode_controls(lab_state *lab)
{
    window_layout *layout = &lab->layout;
    const int *widths = mode_bars[lab->mode].widths;
    if (widths[0] == 0)
        return;
    layout->stage.bottom -= scaled(layout, MODE_BAR);
    const int top = layout->stage.bottom + scaled(layout, 7), bottom = top + scaled(layout, 28);
    int left = scaled(layout, GAP);
    for (size_t i = 0; i < COUNT_OF(mode_bars[0].controls) && widths[i] > 0; i++) {
        const control_id id = mode_bars[lab->mode].controls[i];
        const lab_control c = control_of(lab, id);
        const int start = left + caption_width(layout, c.keys, c.label) + scaled(layout, 16),
                  end = start + scaled(layout, (float)widths[i]);
        layout->widgets[layout->widget_count++] =
            (widget){NULL, id, {left, top, end, bottom}, {start, top, end, bottom}};
        left = end + scaled(layout, 28);
    }
}

/* The largest rectangle of the scene's own shape, in the middle of the room. */
static velo_rect fitted(velo_rect room, const velo_settings *settings)
{
    const double factor =
        fmin((double)width_of(room) / settings->width, (double)height_of(room) / settings->height);
    const int width = (int)fmax(round(factor * settings->width), 1),
              height = (int)fmax(round(factor * settings->height), 1);
    const int left = room.left + (width_of(room) - width) / 2,
              top = room.top + (height_of(room) - height) / 2;
    return (velo_rect){left, top, left + width, top + height};
}

/* Two panes of one size, each with room for a caption above. Panoramas go one over the other. */
static void place_pair(window_layout *layout, const velo_settings *settings)
{
    const velo_rect stage = layout->stage;
    const bool stacked = settings->width > 3 * settings->height;
    const int across = stacked ? 0 : (width_of(stage) + scaled(layout, GAP)) / 2,
              down = stacked ? height_of(stage) / 2 : 0;
    const velo_rect first = fitted((velo_rect){stage.left, stage.top + scaled(layout, CAPTION),
                                               stage.right - across, stage.bottom - down},
                                   settings);
    layout->picture = first;
    layout->second = (velo_rect){first.left + across, first.top + down, first.right + across,
                                 first.bottom + down};
}

static void place_panes(lab_state *lab)
{
    window_layout *layout = &lab->layout;
    const velo_settings *settings = &lab->file.settings;
    velo_rect room = layout->stage;
    layout->second = layout->sidebar = (velo_rect){0};
    if (lab->mode == MODE_COMPARE) {
        place_pair(layout, settings);
        return;
    }
    if (lab->mode == MODE_OUTSIDE) {
        layout->second = room;
        layout->second.left = room.right = width_of(room) * 3 / 8;
        room = shrunk(room, scaled(layout, GAP), scaled(layout, CAPTION));
    } else if (!lab->bare || lab_shows_history(lab)) {
        layout->sidebar = room;
        layout->sidebar.bottom = lab->bare ? layout->status.top : room.bottom;
        layout->sidebar.left = room.right -= scaled(layout, SIDEBAR);
    }
    layout->picture = fitted(room, settings);
}

bool lay_out(lab_state *lab, velo_pixels window, velo_error *error)
{
    window_layout *layout = &lab->layout;
    if (!set_scale(layout, window, error))
        return false;
    layout->widget_count = 0;
    layout->stage = (velo_rect){0, 0, window.width, window.height};
    layout->status =
        (velo_rect){0, window.height - scaled(layout, STATUS_BAR), window.width, window.height};
    if (!lab->bare) {
        const int rows = (control_count() - FIRST_PICTURE_CONTROL - 1) / CONTROL_COLUMNS + 1;
        const int controls_top = layout->status.top - rows * scaled(layout, CONTROL_ROW);
        layout->stage.top = scaled(layout, TOP_BAR);
        layout->stage.bottom = controls_top - scaled(layout, 3);
        add_buttons(layout, window.width);
        add_picture_controls(layout,
                             (velo_rect){scaled(layout, 4), controls_top,
                                         window.width - scaled(layout, 4), layout->status.top});
        add_mode_controls(lab);
    }
    place_panes(lab);
    return true;
}

const widget *widget_at(const window_layout *layout, velo_vec2 point)
{
    for (int i = 0; i < layout->widget_count; i++)
        if (holds(layout->widgets[i].area, point))
            return &layout->widgets[i];
    return NULL;
}
