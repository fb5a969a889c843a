/* The keys that choose an animation and say how it plays. */
#include "formats/scene_file/scene_file.h"
#include "formats/text/words.h"
#include "scene/scene.h"

#include <string.h>

#define PLAYBACK(name) .offset = offsetof(velo_animated_values, playback.name)

const velo_key velo_animated_keys[] = {
    {"animation", velo_read_text, PLAYBACK(animation)},
    {"speed", velo_read_number, PLAYBACK(speed)},
    {"offset", velo_read_number, PLAYBACK(offset)},
    {"loop", velo_read_yes_no, PLAYBACK(loop)},
    {.more = velo_shape_keys},
};

velo_animated_values velo_animated_values_defaults(void)
{
    return (velo_animated_values){velo_node_values_defaults(), velo_playback_defaults()};
}

/* The name as the model spells it, which may be in other letter case; or NULL. */
static const char *find_animation(const velo_node *top, const char *name)
{
    const char *found = NULL;
    for (const velo_node *node = top; node; node = velo_node_walk(node, top))
        for (size_t i = 0; i < velo_node_animation_count(node); i++) {
            const char *own = velo_node_animation(node, i).name;
            if (strcmp(own, name) == 0 || (!found && velo_equal_any_case(own, name)))
                found = own;
        }
    return found;
}

static bool has_animations(const velo_node *top)
{
    const velo_node *node = top;
    while (node && velo_node_animation_count(node) == 0)
        node = velo_node_walk(node, top);
    return node != NULL;
}

bool velo_start_playback(velo_node *top, const velo_statement *statement, velo_playback playback,
                         velo_error *error)
{
    const char *given = NULL;
    for (const velo_key *key = velo_animated_keys; key->name && !given; key++)
        if (velo_statement_has(statement, key->name))
            given = key->name;
    if (!given)
        return true;

    const char *found = playback.animation ? find_animation(top, playback.animation) : NULL;
    if (found) {
        playback.animation = found;
    } else if (playback.animation && velo_equal_any_case(playback.animation, "none")) {
        velo_node_stop(top);
        return true;
    }
    if (!has_animations(top))
        return velo_fail(error, VELO_ERROR_INVALID,
                         "this %s has no animations, so it takes no %s=; spin= or a 'key' "
                         "statement can move it",
                         statement->keyword, given);
    return velo_node_play(top, &playback, error);
}
