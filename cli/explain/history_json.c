#include "explain/history_json.h"
#include "common/scene_options.h"
#include "common/text.h"
#include "explain/wording.h"

/* Each of these adds a key to an object that has one already. */

static void put_key(const char *key)
{
    printf(", \"%s\": ", key);
}

static void put_number(const char *key, float number)
{
    put_key(key);
    print_json_number(stdout, number + 0.0f); /* The sum has no negative zero. */
}

static void put_string(const char *key, const char *text)
{
    put_key(key);
    print_json_string(stdout, text);
}

static void put_bool(const char *key, bool truth)
{
    printf(", \"%s\": %s", key, truth ? "true" : "false");
}

static void print_list(const float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        fputs(i == 0 ? "[" : ", ", stdout);
        print_json_number(stdout, numbers[i] + 0.0f);
    }
    putchar(']');
}

static void put_list(const char *key, const float *numbers, int count)
{
    put_key(key);
    print_list(numbers, count);
}

static void put_vec2(const char *key, velo_vec2 v)
{
    put_list(key, (float[]){v.x, v.y}, 2);
}

static void put_vec3(const char *key, velo_vec3 v)
{
    put_list(key, (float[]){v.x, v.y, v.z}, 3);
}

static void put_rgb(const char *key, velo_color c)
{
    put_list(key, (float[]){c.r, c.g, c.b}, 3);
}

static void put_rgba(const char *key, velo_color c)
{
    put_list(key, (float[]){c.r, c.g, c.b, c.a}, 4);
}

static void put_matrix(const char *key, velo_mat4 matrix)
{
    put_key(key);
    for (int row = 0; row < 4; row++) {
        fputs(row == 0 ? "[" : ", ", stdout);
        print_list(matrix.m[row], 4);
    }
    putchar(']');
}

/* Its own name or that of its nearest ancestor, or else its label. */
static void print_name(const velo_node *node)
{
    const velo_node *named = node;
    while (named && !*velo_node_name(named))
        named = velo_node_parent(named);
    if (!node)
        fputs("null", stdout);
    else if (named)
        print_json_string(stdout, velo_node_name(named));
    else
        print_json_string(stdout, velo_node_label(node).text);
}

static void put_name(const char *key, const velo_node *node)
{
    put_key(key);
    print_name(node);
}

/* ---- A pixel ---- */

static void print_light(const velo_light_share *share)
{
    printf("{\"kind\": \"%s\"", light_words[share->light.kind]);
    put_name("light", share->node);
    put_rgb("diffuse", share->diffuse);
    put_rgb("specular", share->specular);
    put_number("visible", share->visible);
    if (share->shadow.tested) {
        put_number("depth", share->shadow.depth);
        put_number("map_depth", share->shadow.map_depth);
        put_name("caster", share->shadow.caster);
    }
    putchar('}');
}

static void put_base(const velo_fragment_history *f)
{
    const velo_texture_note *texture = &f->recipe.texture;
    put_vec3("position", f->surface.position);
    put_vec3("normal", f->surface.normal);
    put_bool("front", f->surface.front);
    put_vec2("uv", f->surface.uv);
    if (texture->width > 0) {
        put_string("filter", filter_words[texture->filter]);
        put_number("mip_level", texture->mip_level);
        printf(", \"texel\": [%d, %d], \"mip_size\": [%d, %d]", texture->x, texture->y,
               texture->width, texture->height);
        put_rgba("texture_color", texture->color);
    }
    put_rgba("base", f->surface.base);
}

static void put_recipe(const velo_recipe *recipe)
{
    put_string("shading", shading_words[recipe->shading]);
    put_rgb("ambient", recipe->ambient);
    fputs(", \"lights\": [", stdout);
    for (size_t i = 0; i < recipe->light_count; i++) {
        fputs(i == 0 ? "" : ", ", stdout);
        print_light(&recipe->lights[i]);
    }
    putchar(']');
    put_rgb("emission", recipe->emission);
    put_rgb("lit", recipe->lit);
    if (recipe->reflect > 0) {
        put_number("reflect", recipe->reflect);
        put_rgb("environment", recipe->environment);
    }
    if (recipe->bounced) {
        put_number("mirror", recipe->mirror);
        put_rgba("mirrored", recipe->mirrored);
    }
    put_number("coverage", recipe->coverage);
    if (recipe->blend == VELO_BLEND_ADD)
        put_number("added", recipe->added);
    if (recipe->coverage < 1)
        put_rgba("under", recipe->under);
}

/* Where a sight's fragments stand in the one list of them all. */
typedef struct {
    int sample, bounce;
    const velo_node *mirror;
    size_t first;
} standing;

static void print_fragment(const velo_fragment_history *f, standing where)
{
    static const char *const outcomes[] = {
        "shown",         "blended", "hidden",  "beaten",   "painted-over", "cut-out",
        "behind-mirror", "culled",  "dropped", "too-near", "too-far",      "outside-view-angle"};
    const velo_label label = velo_node_label(f->shape);
    fputs("{\"shape\": ", stdout);
    print_name(f->shape);
    printf(", \"triangle\": %zu", f->triangle);
    if (f->sprite)
        put_bool("sprite", true);
    put_number("depth", f->depth);
    put_string("outcome", outcomes[f->fate]);
    if (has_rival(f))
        printf(", \"rival\": %zu", where.first + f->rival);
    put_vec3("weights", f->weights);
    put_number("centroid_depth", f->centroid_depth);
    put_string("label", label.text);
    if (label.line > 0)
        printf(", \"line\": %d", label.line);
    else
        fputs(", \"line\": null", stdout);
    printf(", \"sample\": %d, \"bounce\": %d", where.sample, where.bounce);
    put_name("seen_in", where.mirror);
    if (adds_color(f)) {
        put_base(f);
        put_recipe(&f->recipe);
        put_rgba("result", f->color);
    }
    putchar('}');
}

/* Returns the length of the list afterwards. */
static size_t print_sight(const velo_sight *sight, standing where)
{
    size_t length = where.first;
    for (size_t i = 0; i < sight->count; i++) {
        fputs(length++ == 0 ? "" : ", ", stdout);
        print_fragment(&sight->fragments[i], where);
    }
    for (size_t i = 0; i < sight->count; i++) {
        const velo_fragment_history *f = &sight->fragments[i];
        if (f->reflection && adds_color(f))
            length = print_sight(f->reflection,
                                 (standing){where.sample, where.bounce + 1, f->shape, length});
    }
    return length;
}

static void print_sample(const velo_sample_history *sample)
{
    const velo_sight *sight = sample->sight;
    fputs("{\"shape\": ", stdout);
    print_name(sight->front ? sight->front->shape : NULL);
    put_vec2("at", sample->at);
    if (sight->backdrop_shows)
        put_rgba(sight->sky ? "sky" : "background", sight->backdrop);
    put_rgba("result", sample->color);
    putchar('}');
}

void print_pixel_json(const velo_pixel_history *history)
{
    const uint8_t *rgba = history->rgba;
    printf("{\"color\": [%d, %d, %d], \"fragments\": [", rgba[0], rgba[1], rgba[2]);
    size_t length = 0;
    for (int i = 0; i < history->sample_count; i++)
        length = print_sight(history->samples[i].sight, (standing){.sample = i, .first = length});
    printf("], \"alpha\": %d, \"pixel\": [%d, %d], \"size\": [%d, %d]", rgba[3], history->x,
           history->y, history->lens.width, history->lens.height);
    put_name("shape", history->shape);
    fputs(", \"samples\": [", stdout);
    for (int i = 0; i < history->sample_count; i++) {
        fputs(i == 0 ? "" : ", ", stdout);
        print_sample(&history->samples[i]);
    }
    puts("]}");
}

/* ---- A point ---- */

void print_point_json(const velo_point_history *h)
{
    static const char *const places[] = {"in-view", "behind",          "too-near",
                                         "too-far", "outside-picture", "outside-view-angle"};
    const float degrees = (float)(180 / VELO_PI);
    fputs("{\"view\": ", stdout);
    print_list((float[]){h->view.x, h->view.y, h->view.z}, 3);
    put_number("depth", h->depth);
    put_vec2("pixel", h->pixel);
    put_string("place", places[h->place]);
    put_vec3("world", h->world);
    printf(", \"size\": [%d, %d]", h->lens.width, h->lens.height);
    put_string("projection", projection_names[h->lens.projection]);
    put_matrix("view_matrix", h->view_matrix);
    if (h->flat) {
        put_matrix("projection_matrix", h->projection_matrix);
        put_list("clip", (float[]){h->clip.x, h->clip.y, h->clip.z, h->clip.w}, 4);
        put_vec3("normalized", h->normalized);
        put_matrix("viewport_matrix", h->viewport_matrix);
    } else {
        const bool sphere = h->lens.projection == VELO_PROJECTION_SPHERICAL;
        put_number("bearing", h->on_screen.x * degrees);
        put_number(sphere ? "elevation" : "height", h->on_screen.y * (sphere ? degrees : 1));
    }
    puts("}");
}
