#include "walk/stage.h"

#include "common/step.h"
#include "walk/lens.h"
#include "walk/scenery.h"
#include "walk/textures.h"

/* The figure stands just behind the eye, so that it shows only in the mirror and by its shadow. */
#define FIGURE_HEIGHT 1.3f
#define FIGURE_BEHIND 0.25f

static void add_daylight(velo_scene *scene, velo_error *error)
{
    velo_light sun = velo_light_defaults();
    sun.direction = velo_v3(-0.5f, -0.36f, -1);
    sun.color = velo_color_hex(0xffefd2);
    sun.intensity = 0.85f;
    sun.shadow = true;
    velo_node_add_light(velo_scene_root(scene), &sun, error);

    /* What the sunny walls throw back. Without it, all walls in the shade would look alike. */
    velo_light bounce = velo_light_defaults();
    bounce.direction = velo_v3(1, 0.4f, -0.1f);
    bounce.intensity = 0.2f;
    velo_node_add_light(velo_scene_root(scene), &bounce, error);

    velo_environment *sky = make_sky(error);
    velo_scene_set_sky(scene, sky);
    velo_environment_release(sky);

    velo_settings *settings = velo_scene_settings(scene);
    settings->ambient = (velo_color){0.36f, 0.39f, 0.48f, 1};
    settings->shadow_size = 1280;
    settings->shadow_bias = 1.5f;
}

void stage_build(stage *self, velo_error *error)
{
    *self = (stage){.scene = velo_scene_create(error)};
    if (!self->scene)
        return;
    self->textures[TILE_WALL] = make_bricks(error);
    self->textures[TILE_HEDGE] = make_leaves(error);
    self->textures[TILE_FLOOR] = make_paving(error);
    self->textures[TILE_GALLERY] = make_carpet(error);
    add_daylight(self->scene, error);

    velo_node *root = velo_scene_root(self->scene);
    for (int i = 0; i < GEMS; i++)
        self->gems[i] = add_tetrahedron(root, i, error);
    self->figure = velo_node_add_figure(root, error);
    velo_material suit = velo_material_defaults();
    suit.color = velo_color_hex(0x2f9fd8);
    velo_node_set_material(velo_node_find(self->figure, "suit"), &suit, error);
}

void stage_free(stage *self)
{
    for (tile_kind kind = TILE_WALL; kind <= TILE_GALLERY; kind++)
        velo_texture_release(self->textures[kind]);
    velo_scene_free(self->scene);
}

static velo_vec3 figure_place(const walker *player)
{
    const velo_vec3 feet = {player->eye.x, player->eye.y, 0};
    return velo_vec3_sub(feet, velo_vec3_scale(player->heading, FIGURE_BEHIND));
}

static void pose_figure(velo_node *figure, const walk_round *round, velo_error *error)
{
    const walker *player = &round->player;
    velo_playback playback = velo_playback_defaults();
    if (round->won_at) {
        playback.animation = "wave";
    } else if (fabsf(player->speed) > 0.3f || fabsf(player->turn_speed) > 0.3f) {
        playback.animation = "walk";
        playback.speed = player->speed < -0.3f ? -2.2f : 2.2f;
    } else {
        playback.animation = "stand";
    }
    velo_node_play(figure, &playback, error);
    velo_node_set_transform(figure, stand_at(figure_place(player), player->heading, FIGURE_HEIGHT));
}

/* It hovers in its dead end. Once taken, it flies up to circle over the player's head. */
static void pose_gem(velo_node *gem, int index, const walk_round *round)
{
    const float time = round->steps * STEP_SECONDS, angle = 1.5f * time + index * VELO_PI / 2;
    const int taken_at = round->taken_at[index];
    const float flown = taken_at ? fminf((round->steps - taken_at) * STEP_SECONDS / 0.6f, 1) : 0;
    const velo_vec3 home = tile_center(round->plan.gems[index], 0.9f + 0.08f * sinf(2 * angle));
    const velo_vec3 halo = velo_vec3_add(figure_place(&round->player),
                                         velo_v3(0.32f * cosf(angle), 0.32f * sinf(angle), 1.62f));
    velo_vec3 place = velo_vec3_mix(home, halo, flown * flown);
    place.z += 0.3f * sinf(flown * VELO_PI);

    const float size = 1.5f - 1.15f * flown, middle = -TETRAHEDRON_EDGE / 4;
    const velo_mat4 spin =
        velo_mat4_placement(velo_v3(size, size, size), velo_v3(0.5f, 0.3f, angle), place);
    velo_node_set_transform(
        gem, velo_mat4_mul(spin, velo_mat4_translation(velo_v3(middle, middle, middle))));
}

void stage_pose(stage *self, const walk_game *game, float aspect, velo_error *error)
{
    const walk_round *round = &game->round;
    if (self->round_number != game->number) {
        velo_node_remove(self->scenery);
        self->scenery =
            add_scenery(velo_scene_root(self->scene), &round->plan, self->textures, error);
        self->round_number = game->number;
    }
    pose_figure(self->figure, round, error);
    for (int i = 0; i < GEMS; i++)
        pose_gem(self->gems[i], i, round);
    velo_scene_settings(self->scene)->time = round->steps * (double)STEP_SECONDS;
    *velo_scene_camera(self->scene) =
        lens_camera(&round->player, &round->plan, game->cylinder, aspect);
}
