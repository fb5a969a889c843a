#include "fishing/view.h"

#include "common/ramp.h"
#include "fishing/anatomy.h"
#include "fishing/textures.h"

/* Seconds that a catch struggles in the net, and by which it has reached the jetty. */
static const float struggle_ends = 0.2f, haul_ends = (RELOAD_STEPS - FLIGHT_STEPS) * STEP_SECONDS;

static void add_daylight(velo_scene *scene, velo_error *error)
{
    velo_settings *settings = velo_scene_settings(scene);
    settings->background = velo_color_hex(0x5c9440);
    settings->ambient = (velo_color){0.36f, 0.42f, 0.5f, 1};
    settings->shadow_size = 832;
    settings->shadow_filter = VELO_SHADOW_PCF;
    velo_light sun = velo_light_defaults();
    sun.direction = velo_v3(0.42f, -0.2f, -1);
    sun.color = (velo_color){0.8f, 0.73f, 0.6f, 1};
    sun.shadow = true;
    velo_node_add_light(velo_scene_root(scene), &sun, error);
}

static velo_node *add_gun(velo_node *root, velo_error *error)
{
    static const spindle parts[] = {
        {TUBE, {0, 0, -0.6f}, {0, 0, -0.15f}, 0.62f, 0.62f, .color = 0x39424e},
        {OVAL, {-0.55f, 0, 0}, {0.55f, 0, 0}, 0.5f, 0.5f, .color = 0xc8402c},
        {TUBE, {0, 0, 0.05f}, {1.4f, 0, 0.45f}, 0.31f, 0.31f, .color = 0xd9a441},
        {TUBE, {1.2f, 0, 0.39f}, {1.5f, 0, 0.48f}, 0.4f, 0.4f, .color = 0xc8402c},
    };
    velo_material metal = velo_material_defaults();
    metal.specular = 0.6f;
    velo_node *gun = velo_node_add_group(root, error);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        add_spindle(gun, &parts[i], &metal, error);
    return gun;
}

/* A dome over a square of side 1. */
static velo_vertex net_vertex(float u, float v, const void *data)
{
    (void)data;
    return (velo_vertex){.position = {u - 0.5f, v - 0.5f, sqrtf(u * (1 - u) * v * (1 - v))},
                         .uv = {u, v},
                         .color = {1, 1, 1, 1}};
}

static velo_node *add_net(velo_node *root, velo_error *error)
{
    velo_material cord = velo_material_defaults();
    cord.texture = netting_texture(error);
    cord.filter = VELO_FILTER_BILINEAR;
    cord.shading = VELO_SHADING_UNLIT;
    velo_node *net = add_surface(root, net_vertex, NULL, 12, 12, &cord, error);
    velo_texture_release(cord.texture);
    return net;
}

void view_create(pond_view *view, const fishing_match *match, velo_error *error)
{
    *view = (pond_view){.scene = velo_scene_create(error)};
    if (!view->scene)
        return;
    velo_node *root = velo_scene_root(view->scene), *first[KIND_COUNT] = {0};
    add_daylight(view->scene, error);
    for (int i = 0; i < POND_FISH; i++) {
        const fish_kind kind = match->pond.fish[i].kind;
        view->fish[i] = first[kind] ? velo_node_add_copy(root, first[kind], error)
                                    : add_fish(root, kind, error);
        first[kind] = view->fish[i];
    }
    view->gun = add_gun(root, error);
    view->net = add_net(root, error);
    view->bed = add_scenery(root, error);
    for (int i = 0; i < CAUSTICS_FRAMES; i++)
        view->caustics[i] = caustics_texture((float)i / CAUSTICS_FRAMES, error);
}

void view_free(pond_view *view)
{
    velo_scene_free(view->scene);
    for (int i = 0; i < CAUSTICS_FRAMES; i++)
        velo_texture_release(view->caustics[i]);
}

bool view_fit(pond_view *view, velo_pixels pixels, velo_viewfinder *finder, velo_error *error)
{
    velo_camera *camera = velo_scene_camera(view->scene);
    const velo_vec3 middle = {POND_COLUMNS / 2.0f, POND_ROWS / 2.0f - 1.3f, 0};
    velo_camera_look_at(camera, velo_vec3_add(middle, velo_v3(0, -18, 29)), middle);
    camera->up = velo_v3(0, 0, 1);
    camera->zoom = VELO_ZOOM_FOCAL;
    camera->focal = 1270 * fminf(pixels.width / 1280.0f, pixels.height / 720.0f);
    return velo_viewfinder_from_camera(camera, pixels.width, pixels.height, finder, error);
}

static void place(velo_node *node, velo_vec3 at, velo_vec3 angles, float size)
{
    velo_node_set_visible(node, size > 0);
    velo_node_set_transform(node, velo_mat4_placement(velo_v3(size, size, size), angles, at));
}

/* A throw from the gun, at t = 0, to a place in the pond, at t = 1. */
static velo_vec3 on_arc(velo_vec3 end, float t)
{
    return velo_vec3_add(velo_vec3_mix(GUN_PLACE, end, t), velo_v3(0, 0, 8 * t * (1 - t)));
}

/* The rules own the stroke, so the animation stands still at the moment that they give. */
static void pose_fish(velo_node *node, const fish *f, velo_error *error)
{
    const float hauled = f->caught ? ramp(struggle_ends, haul_ends + 0.25f, f->since_net) : 0;
    const float grown = ramp(0, 0.7f, f->age);
    const velo_vec3 at = {f->at.x, f->at.y, anatomies[f->kind].level + grown - 1};
    place(node, on_arc(at, 1 - hauled), velo_v3(-0.12f * f->turning + 5 * hauled, 0, f->heading),
          grown * (1 - hauled * hauled));

    velo_playback stroke = velo_playback_defaults();
    stroke.speed = 0;
    stroke.offset = f->phase + (f->caught ? 5 * f->since_net : 0);
    velo_node_play(node, &stroke, error);
}

static void pose_net(velo_node *node, const fishing_round *round, velo_error *error)
{
    const float flown = fminf((float)round->net_steps / FLIGHT_STEPS, 1);
    const float hauled =
        ramp(struggle_ends, haul_ends + 0.25f, (round->net_steps - FLIGHT_STEPS) * STEP_SECONDS);
    const float out = round->casts > 0 ? flown - hauled : 0;
    const velo_vec2 middle = net_middle(round->net.block);
    place(node, on_arc(velo_v3(middle.x, middle.y, 0), out), velo_v3(0, 0, 2 * (1 - flown)),
          round->net.block.side * out);

    velo_material cord = *velo_node_material(node);
    cord.color = velo_color_hex(round->net.special ? 0xffc820 : 0xfff8e8);
    cord.uv_scale.x = cord.uv_scale.y = fmaxf(2 * round->net.block.side, 1);
    velo_node_set_material(node, &cord, error);
}

static void pose_gun(velo_node *node, const fishing_match *match)
{
    const velo_vec2 aim = match->gun.aim;
    const float kick = match->round.casts > 0 ? ramp(14, 0, match->round.net_steps) : 0;
    place(node, GUN_PLACE,
          velo_v3(0, -0.4f * kick, atan2f(aim.y - GUN_PLACE.y, aim.x - GUN_PLACE.x)),
          0.8f + 0.09f * match->gun.level);
}

void view_pose(pond_view *view, const fishing_match *match, velo_error *error)
{
    for (int i = 0; i < POND_FISH; i++)
        pose_fish(view->fish[i], &match->pond.fish[i], error);
    pose_net(view->net, &match->round, error);
    pose_gun(view->gun, match);

    for (velo_node *part = velo_node_first_child(view->bed); part;
         part = velo_node_next_sibling(part)) {
        velo_material sand = *velo_node_material(part);
        sand.texture = view->caustics[match->steps / 4 % CAUSTICS_FRAMES];
        velo_node_set_material(part, &sand, error);
    }
}
