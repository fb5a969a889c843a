#include "spring-water/sparks.h"

#include "common/ramp.h"
#include "spring-water/paint.h"

/* A streak shows where a particle was over the last few steps, as a long exposure would. */
static const float exposure_steps = 11, longest_streak = 28;

/* It cools from gold, through green, to blue, and fades in and out so that it never pops. */
static velo_color spark_color(const particle *one, float stir)
{
    const velo_color gold = {1, 0.62f, 0.14f, 1}, green = {0.1f, 0.9f, 0.36f, 1},
                     blue = {0.06f, 0.36f, 1, 1};
    const float life = (float)one->age / one->lifetime;
    const velo_color awake = velo_color_mix(velo_color_mix(gold, green, ramp(20, 90, one->age)),
                                            blue, ramp(90, 220, one->age));
    velo_color color = velo_color_mix(blue, awake, stir);
    color.a = ramp(0, 0.06f, life) * ramp(1, 0.7f, life) * (0.06f + 0.4f * stir);
    return color;
}

static velo_sprite spark(const pond *p, int number)
{
    const particle *one = &p->particles[number];
    const float speed = sqrtf(velo_vec3_dot(one->velocity, one->velocity));
    const float steps =
        exposure_steps * speed < longest_streak ? exposure_steps : longest_streak / speed;
    velo_sprite sprite = {.position = one->position,
                          .size = 3.2f,
                          .color = spark_color(one, p->stir),
                          .streak = velo_vec3_scale(one->velocity, -steps * p->stir),
                          .fade = 1};
    sprite.position.z = 7;
    if (number % 24 == 0) { /* A few stand out from the crowd. */
        sprite.size *= 1.5f;
        sprite.color.a *= 4;
    }
    sprite.color.a = fminf(sprite.color.a, 1);
    return sprite;
}

void show_sparks(spark_cloud *cloud, const pond *p, velo_error *error)
{
    velo_sprite *next = cloud->sprites;
    for (int i = 0; i < PARTICLE_COUNT; i++)
        *next++ = spark(p, i);
    for (const lotus *flower = p->lotuses; flower < p->lotuses + LOTUS_COUNT; flower++) {
        const velo_vec3 heart = {flower->position.x, flower->position.y, 22};
        *next++ = halo(heart, 130, (velo_color){1, 0.25f, 0.45f, 0.16f * flower->open});
    }
    velo_node_set_sprites(cloud->node, cloud->sprites, next - cloud->sprites, error);
}
