/* The shapes and lights of a random scene: things within 2 units of the origin, over a floor and
 * between mirrors. No two faces share a plane, where rounding would decide which one shows. */
#include "support/dice.h"
#include "support/props.h"

#define FEATURE_TEXT(name) #name,

const char *feature_name(scene_feature feature)
{
    static const char *const names[] = {FOR_EACH_FEATURE(FEATURE_TEXT)};
    return names[feature];
}

static velo_mat4 random_placement(dice *d, float smallest, float largest, float reach)
{
    velo_vec3 scale = random_vec3(&d->always, smallest, largest);
    const velo_vec3 angles = random_vec3(&d->always, -3, 3);
    const velo_vec3 at = random_vec3(&d->always, -reach, reach);
    if (roll(d, FEATURE_NEGATIVE_SCALES, 0.3F)) {
        scale.x = -scale.x;
        scale.z = random_chance(&d->detail, 0.2F) ? -scale.z : scale.z;
    }
    return velo_mat4_placement(scale, angles, at);
}

/* Loose triangles, which may cross each other, with uv outside 0..1 and sometimes with normals. */
static velo_mesh *random_triangles(rng *random, float reach)
{
    enum { CORNERS = 9 };
    velo_vec3 positions[CORNERS], normals[CORNERS];
    velo_vec2 uvs[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        positions[i] = random_vec3(random, -reach, reach);
        const velo_vec3 uv = random_vec3(random, -0.5F, 1.5F);
        uvs[i] = velo_v2(uv.x, uv.y);
    }
    for (int i = 0; i < CORNERS; i++) {
        const velo_vec3 *corner = &positions[i - i % 3];
        const velo_vec3 face = velo_vec3_cross(velo_vec3_sub(corner[1], corner[0]),
                                               velo_vec3_sub(corner[2], corner[0]));
        normals[i] = velo_vec3_add(velo_vec3_unit(face), random_vec3(random, -0.4F, 0.4F));
    }
    const velo_mesh_data data = {.vertex_count = 3 + 3 * random_below(random, CORNERS / 3),
                                 .positions = positions,
                                 .uvs = uvs,
                                 .normals = reach < 2 ? normals : NULL};
    return velo_mesh_create(&data, NULL);
}

static velo_mesh *random_mesh(rng *random)
{
    const int segments = 5 + random_below(random, 4);
    switch (random_below(random, 9)) {
    case 0:
        return velo_mesh_sphere(0.8F, segments, NULL);
    case 1:
        return velo_mesh_cylinder(0.5F, 1.5F, segments, NULL);
    case 2:
        return velo_mesh_cone(0.8F, 1.5F, segments, NULL);
    case 3:
        return velo_mesh_torus(0.7F, 0.3F, segments, NULL);
    case 4:
    case 5:
        return velo_mesh_box(velo_v3(1, 1.2F, 1.4F), NULL);
    case 6:
        return random_triangles(random, 3);
    default:
        return random_triangles(random, 1.5F);
    }
}

/* Takes the place of `mesh`. */
static velo_mesh *with_vertex_colors(rng *random, velo_mesh *mesh, bool vary_alpha)
{
    velo_mesh_data data = velo_mesh_arrays(mesh);
    velo_color *colors = velo_allocate(data.vertex_count, sizeof *colors, NULL);
    assert_that(colors, "out of memory");
    for (size_t i = 0; i < data.vertex_count; i++) {
        colors[i] = random_color(random);
        const float alpha = random_between(random, 0.3F, 1);
        colors[i].a = vary_alpha ? alpha : 1;
    }
    data.colors = colors;
    velo_mesh *colored = velo_mesh_create(&data, NULL);
    free(colors);
    velo_mesh_release(mesh);
    return colored;
}

static velo_node *add_shape(dice *d, velo_node *parent, velo_mesh *mesh, velo_material material)
{
    if (roll(d, FEATURE_VERTEX_COLORS, 0.25F))
        mesh = with_vertex_colors(&d->detail, mesh, material.alpha != VELO_ALPHA_AUTO);
    return add_mesh(parent, mesh, material);
}

static void add_thing(dice *d, const random_scene *made, velo_node *parent, velo_mesh *mesh)
{
    velo_node *node = add_shape(d, parent, mesh, random_material(d, made));
    velo_node_set_transform(node, random_placement(d, 0.7F, 1.4F, 1.8F));
}

static void add_floor(dice *d, const random_scene *made)
{
    velo_material material = random_material(d, made);
    if (roll(d, FEATURE_MIRRORS, 0.15F))
        material.mirror = 0.5F;
    velo_mesh *mesh = quad_mesh(velo_v3(0, -2, 0), velo_v3(4, 0, 0), velo_v3(0, 0, -4));
    add_shape(d, velo_scene_root(made->scene), mesh, material);
}

/* It stands at a bearing from the origin, and roughly faces it. */
static void add_mirror(dice d, const random_scene *made, float bearing)
{
    velo_material material = random_material(&d, made);
    material.mirror = fminf(random_between(&d.always, 0.4F, 1.2F), 1);
    material.color.a = 1;
    material.opacity = roll(&d, FEATURE_TRANSLUCENT_MIRRORS, 0.3F) ? 0.6F : 1;
    const velo_vec3 size = random_vec3(&d.always, 1.5F, 3);
    velo_mesh *mesh = quad_mesh(velo_v3(0, 0, 0), velo_v3(size.x, 0, 0), velo_v3(0, size.y, 0));
    velo_node *node = add_shape(&d, velo_scene_root(made->scene), mesh, material);

    const velo_vec3 scale = {roll(&d, FEATURE_NEGATIVE_SCALES, 0.3F) ? -1 : 1, 1, 1};
    const velo_vec3 tilt = random_vec3(&d.always, -0.25F, 0.25F);
    const velo_vec3 at = {0, 0, -random_between(&d.always, 2, 3.5F)};
    velo_node_set_transform(node, velo_mat4_mul(velo_mat4_rotation(velo_v3(0, 1, 0), bearing),
                                                velo_mat4_placement(scale, tilt, at)));
}

/* The first stands across from the eye, the second faces the first, and the third is beside. */
static void add_mirrors(dice d, const random_scene *made)
{
    const velo_vec3 eye = velo_scene_camera(made->scene)->eye;
    const float bearing = atan2f(eye.x, eye.z) + random_between(&d.always, -0.7F, 0.7F);
    const int count = 1 + random_below(&d.always, 3);
    for (int i = 0; i < count; i++) {
        roll(&d, FEATURE_MIRRORS, 1);
        add_mirror(detail_dice(&d), made, bearing + (i < 2 ? i * VELO_PI : 1.5));
    }
}

static void add_tiny_triangles(dice d, const random_scene *made)
{
    const int segments = 44 + random_below(&d.always, 16);
    add_thing(&d, made, velo_scene_root(made->scene),
              random_chance(&d.always, 0.5F) ? velo_mesh_sphere(1, segments, NULL)
                                             : velo_mesh_torus(1, 0.4F, segments, NULL));
}

static void add_lines(dice d, const random_scene *made)
{
    add_thing(&d, made, velo_scene_root(made->scene), velo_mesh_grid(5, 3, NULL));
    add_thing(&d, made, velo_scene_root(made->scene), velo_mesh_axes(3, NULL));
}

static velo_sprite random_sprite(rng *random, bool translucent)
{
    velo_sprite sprite = {.position = random_vec3(random, -1.5F, 1.5F)};
    sprite.size = random_between(random, 0.05F, 0.7F);
    sprite.color = random_color(random);
    if (random_chance(random, 0.5F))
        sprite.streak = random_vec3(random, -1, 1);
    sprite.fade = translucent ? random_between(random, 0, 1) : 0;
    sprite.cell.x = random_below(random, 3);
    return sprite;
}

static void add_random_sprites(dice d, const random_scene *made)
{
    velo_material material = random_material(&d, made);
    material.blend = roll(&d, FEATURE_ADDITIVE, 0.4F) ? VELO_BLEND_ADD : VELO_BLEND_OVER;
    material.soft = roll(&d, FEATURE_SOFT, 0.4F);
    velo_sprite sprites[40];
    const int count = 1 + random_below(&d.always, VELO_COUNT(sprites));
    const bool translucent = random_chance(&d.always, 0.5F);
    for (int i = 0; i < count; i++)
        sprites[i] = random_sprite(&d.always, translucent);
    velo_node *node = add_sprites(velo_scene_root(made->scene), sprites, count, material);
    velo_node_set_transform(node, random_placement(&d, 0.7F, 1.4F, 0.5F));
}

static void add_random_light(dice d, velo_scene *scene, velo_light_kind kind)
{
    velo_light light = velo_light_defaults();
    light.kind = kind;
    light.color = random_color(&d.always);
    light.intensity = random_between(&d.always, 0.5F, 1.3F);
    light.position = random_vec3(&d.always, -3.5F, 3.5F);
    light.position.y = 0.5F + fabsf(light.position.y);
    light.direction = velo_vec3_sub(random_vec3(&d.always, -1, 0.4F), light.position);
    light.angle = velo_radians(random_between(&d.always, 40, 175));
    light.shadow = roll(&d, FEATURE_SHADOWS, 0.6F);
    if (roll(&d, FEATURE_SOFT_SPOTS, 0.6F))
        light.softness = random_between(&d.detail, 0.1F, 1);
    if (roll(&d, FEATURE_FALLOFF, 0.4F) && kind != VELO_LIGHT_SUN) {
        light.falloff = VELO_FALLOFF_SQUARE;
        light.intensity *= 10;
    }
    const velo_vec3 turn = random_vec3(&d.always, -0.3F, 0.3F);
    velo_node_set_transform(add_light(scene, light),
                            velo_mat4_placement(velo_v3(1, 1, 1), turn, turn));
}

static void add_things(dice *d, const random_scene *made)
{
    velo_node *root = velo_scene_root(made->scene);
    velo_node *group = velo_node_add_group(root, NULL);
    velo_node_set_transform(group, random_placement(d, 0.8F, 1.1F, 0.3F));
    const int count = 4 + random_below(&d->always, 5);
    for (int i = 0; i < count; i++)
        add_thing(d, made, i % 2 ? group : root, random_mesh(&d->always));
}

random_scene random_scene_create(uint64_t seed, feature_set allowed)
{
    random_scene made = {.seed = seed, .scene = plain_scene(1, 1)};
    dice d = {.always = {seed}, .allowed = allowed, .rolled = &made.rolled};
    for (int kind = 0; kind < TEXTURE_KINDS; kind++)
        random_texture(&d.always, kind, &made.textures[kind]);
    random_view(&d, made.scene);
    for (int kind = 0; kind < CUBE_KINDS; kind++)
        random_cube(&d.always, &made.cubes[kind]);
    choose_sky(&d, &made);

    add_floor(&d, &made);
    if (roll(&d, FEATURE_MIRRORS, 0.5F))
        add_mirrors(detail_dice(&d), &made);
    add_things(&d, &made);
    if (roll(&d, FEATURE_TINY_TRIANGLES, 0.1F))
        add_tiny_triangles(detail_dice(&d), &made);
    if (roll(&d, FEATURE_LINES, 0.25F))
        add_lines(detail_dice(&d), &made);
    for (int kind = VELO_LIGHT_SUN; kind <= VELO_LIGHT_SPOT; kind++)
        if (roll(&d, FEATURE_SUNS + kind, 0.55F))
            add_random_light(detail_dice(&d), made.scene, kind);
    if (roll(&d, FEATURE_SPRITES, 0.25F))
        add_random_sprites(detail_dice(&d), &made);
    return made;
}

void random_scene_free(random_scene *made)
{
    velo_scene_free(made->scene);
    for (int kind = 0; kind < TEXTURE_KINDS; kind++)
        velo_texture_release(made->textures[kind].texture);
    for (int kind = 0; kind < CUBE_KINDS; kind++)
        velo_environment_release(made->cubes[kind].environment);
}
