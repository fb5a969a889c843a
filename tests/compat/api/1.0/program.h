/* What the programs of release 1.0 share. They lean on nothing else in the tree. */
#ifndef COMPAT_PROGRAM_H
#define COMPAT_PROGRAM_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>
#include <velo/velo.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define COUNT(array) (sizeof(array) / sizeof *(array))

#define assert_within(actual, expected, margin) \
    assert_true(fabs((double)(actual) - (expected)) <= (margin))
#define assert_near(actual, expected) assert_within(actual, expected, 1e-3)
#define assert_vec2(v, a, b) assert_near(hypotf((v).x - (a), (v).y - (b)), 0)
#define assert_vec3(v, a, b, c) assert_near(velo_vec3_length(velo_vec3_sub(v, velo_v3(a, b, c))), 0)
#define assert_rgb(c, red, green, blue) assert_vec3(velo_v3((c).r, (c).g, (c).b), red, green, blue)

#define BLACK ((velo_color){.a = 1})
#define WHITE ((velo_color){.r = 1, .g = 1, .b = 1, .a = 1})
#define RED ((velo_color){.r = 1, .a = 1})
#define GREEN ((velo_color){.g = 1, .a = 1})
#define BLUE ((velo_color){.b = 1, .a = 1})

enum { SIDE = 21, MIDDLE = SIDE / 2 };

typedef struct {
    uint8_t rgba[SIDE][SIDE][4];
} picture;

static inline velo_pixels pixels_of(picture *p)
{
    return (velo_pixels){
        .rgba = p->rgba[0][0], .width = SIDE, .height = SIDE, .stride = sizeof p->rgba[0]};
}

/* Compares a pixel with a colour in linear light, within the engines' two levels. */
static inline bool shows(const picture *p, int x, int y, velo_color c)
{
    const float channels[] = {c.r, c.g, c.b};
    for (int i = 0; i < 3; i++)
        if (fabsf(p->rgba[y][x][i] - 255 * velo_linear_to_srgb(channels[i])) > 2.5f)
            return false;
    return true;
}

static inline int count_of(const picture *p, velo_color color)
{
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += shows(p, i % SIDE, i / SIDE, color);
    return count;
}

static inline velo_color grey(float light)
{
    return (velo_color){.r = light, .g = light, .b = light, .a = 1};
}

/* At the origin, looking along -z and 90 degrees wide, so that view space is world space. */
static inline velo_camera plain_camera(void)
{
    velo_camera camera = velo_camera_defaults();
    velo_camera_look_at(&camera, velo_v3(0, 0, 0), velo_v3(0, 0, -1));
    camera.fov = velo_radians(90);
    return camera;
}

static inline velo_scene *dark_scene(void)
{
    velo_scene *scene = velo_scene_create(NULL);
    assert_non_null(scene);
    *velo_scene_camera(scene) = plain_camera();
    velo_scene_settings(scene)->auto_light = false;
    velo_scene_settings(scene)->shadow_size = 64;
    return scene;
}

static inline velo_material unlit(velo_color color)
{
    velo_material material = velo_material_defaults();
    material.shading = VELO_SHADING_UNLIT;
    material.color = color;
    return material;
}

/* A square that faces +z, in the middle of the view. */
static inline velo_node *add_card(velo_scene *scene, float size, float depth,
                                  velo_material material)
{
    velo_mesh *plane = velo_mesh_plane(size, size, NULL);
    velo_node *card = velo_node_add_shape(velo_scene_root(scene), plane, &material, NULL);
    assert_non_null(card);
    velo_mesh_release(plane);
    velo_node_set_transform(card,
                            velo_mat4_placement(velo_v3(1, 1, 1), velo_v3(velo_radians(90), 0, 0),
                                                velo_v3(0, 0, -depth)));
    return card;
}

static inline velo_node *add_sun(velo_scene *scene, velo_vec3 direction, bool shadow)
{
    velo_light sun = velo_light_defaults();
    sun.direction = direction;
    sun.shadow = shadow;
    return velo_node_add_light(velo_scene_root(scene), &sun, NULL);
}

/* Two texels side by side: the colour, given as sRGB bytes, and then blue. */
static inline velo_texture *two_texels(uint8_t red, uint8_t alpha)
{
    uint8_t rgba[] = {red, 0, 0, alpha, 0, 0, 255, 255};
    return velo_texture_create((velo_pixels){.rgba = rgba, .width = 2, .height = 1, .stride = 8},
                               NULL);
}

static inline picture draw(const velo_scene *scene)
{
    picture p;
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    assert_true(velo_render(renderer, scene, pixels_of(&p), NULL));
    velo_renderer_free(renderer);
    return p;
}

static inline int count_drawn(const velo_scene *scene, velo_color color)
{
    const picture p = draw(scene);
    return count_of(&p, color);
}

static inline bool middle_shows(const velo_scene *scene, velo_color color)
{
    const picture p = draw(scene);
    return shows(&p, MIDDLE, MIDDLE, color);
}

#endif
