/* The figure, step 3: its animations. Each is a function from a phase, which runs from 0 to 1, to a
 * pose. It is sampled into keyframes, as an exporter would do. */
#include "math/scalar.h"
#include "scene/animation/figure.h"

#include <velo/motion.h>
#include <velo/quaternion.h>

typedef struct {
    float crouch; /* how far the hips are below their rest */

    /* Euler angles in degrees, applied about z, then x, then y. A positive angle about x swings a
     * hanging limb back, and one about z swings it to the figure's left. */
    velo_vec3 rotations[BONE_COUNT];
} pose;

/* A cosine wave with a period of 1. */
static float cycle(float phase)
{
    return (float)cos(2 * VELO_PI * phase);
}

/* Smoothstep: rises from 0 to 1 as x goes from `start` to `end`, and is constant outside them. */
static float smoothstep(float x, float start, float end)
{
    const float t = velo_clamp((x - start) / (end - start), 0, 1);
    return t * t * (3 - 2 * t);
}

/* ---- Legs ----
 * Swinging them by angles that look about right would make the feet skate, and sink into the floor.
 * So the feet are placed first, and the angles follow from them (inverse kinematics). */

/* Where the ankle is when the shoe has rolled onto its heel (a negative pitch) or its toe. The
 * sphere that it rolls on stays at its height, and moves by its radius times the angle. */
static velo_vec3 rolled_ankle(float pitch)
{
    const velo_vec3 sphere = pitch < 0 ? (velo_vec3)SHOE_HEEL : (velo_vec3)SHOE_TOE;
    const float angle = velo_radians(pitch), radius = sphere.y;
    const velo_vec3 to_ankle = velo_quat_apply(velo_quat_rotation(velo_v3(1, 0, 0), angle),
                                               velo_vec3_sub(velo_figure_joint(ANKLE), sphere));
    return velo_vec3_add(velo_v3(sphere.x, sphere.y, sphere.z + radius * angle), to_ankle);
}

/* Thigh and shin are equally long, so with the line from hip to ankle they make an isosceles
 * triangle. The thigh is ahead of that line by the angle at its base. `side` is 0 or RIGHT. */
static void place_foot(pose *p, int side, float forward, float lift, float pitch)
{
    const velo_vec3 hip = velo_figure_joint(THIGH), ankle = rolled_ankle(pitch);
    const float shin = hip.y - velo_figure_joint(KNEE).y;
    const float down = hip.y - p->crouch - (ankle.y + lift), back = hip.z - (ankle.z + forward);
    const float line = velo_degrees(atan2f(back, down));
    const float base = velo_degrees(acosf(velo_min(hypotf(back, down) / 2 / shin, 1)));
    p->rotations[side + THIGH].x = line - base;
    p->rotations[side + KNEE].x = 2 * base;
    p->rotations[side + ANKLE].x = pitch - (line + base);
}

/* ---- Walking ---- */

enum { WALK_SECONDS = 1 };          /* for two steps */
static const float lift_off = 0.6f; /* the phase at which a foot leaves the floor */

/* The heel lands at phase 0. The figure walks on the spot, so a foot on the floor goes back at the
 * speed of the walk. In the air it moves forward by a whole stride. */
static void walk_leg(pose *p, int side, float phase)
{
    const float stride = VELO_FIGURE_SPEED * WALK_SECONDS;
    const float swing = velo_max(phase - lift_off, 0) / (1 - lift_off);
    const float forward = stride * (lift_off / 2 - phase + smoothstep(swing, 0, 1));
    const float lift = 0.035f * sinf((float)VELO_PI * swing);
    const float pitch = -22 + 22 * smoothstep(phase, 0, 0.14f) +
                        50 * smoothstep(phase, 0.34f, 0.68f) - 72 * smoothstep(phase, 0.68f, 1);
    place_foot(p, side, forward, lift, pitch);
}

/* An arm is back when the leg on its side is forward. The forearm lags behind. */
static void walk_arm(pose *p, int side, float phase)
{
    p->rotations[side + SHOULDER] = velo_v3(4 + 32 * cycle(phase), 0, side == RIGHT ? 12 : -12);
    p->rotations[side + ELBOW].x = -28 + 18 * cycle(phase - 0.08f);
}

/* The hips are highest over a standing leg, twice in a cycle. The head and the hood lag behind. */
static pose walk(float phase)
{
    pose p = {.crouch = 0.016f - 0.012f * cycle(2 * (phase - lift_off / 2))};
    const float other = fmodf(phase + 0.5f, 1);
    walk_leg(&p, 0, phase);
    walk_leg(&p, RIGHT, other);
    walk_arm(&p, 0, phase);
    walk_arm(&p, RIGHT, other);
    p.rotations[CHEST] = velo_v3(4, 9 * cycle(phase), -3 * cycle(phase - 0.3f));
    p.rotations[HEAD] = velo_v3(-5 + 2 * cycle(2 * phase - 0.3f), -7 * cycle(phase), 0);
    p.rotations[HOOD] = velo_v3(-12 + 10 * cycle(2 * phase - 0.5f), 0, 12 * cycle(phase - 0.95f));
    return p;
}

/* ---- Standing ---- */

/* The figure breathes twice, and looks from side to side. */
static pose stand(float phase)
{
    const float breath = cycle(2 * phase);
    pose p = {.crouch = 0.004f + 0.003f * breath};
    place_foot(&p, 0, 0, 0, 0);
    place_foot(&p, RIGHT, 0, 0, 0);
    p.rotations[CHEST].x = 1.5f * breath;
    p.rotations[HEAD] = velo_v3(-3, 22 * cycle(phase - 0.25f), 0);
    p.rotations[HOOD] = velo_v3(-12, 0, 6 * cycle(phase - 0.4f));
    p.rotations[SHOULDER].z = -12 - 2 * breath;
    p.rotations[RIGHT + SHOULDER].z = 12 + 2 * breath;
    p.rotations[ELBOW].x = p.rotations[RIGHT + ELBOW].x = -15;
    return p;
}

static pose wave(float phase)
{
    pose p = stand(phase / 2);
    p.rotations[CHEST].z = -6;
    p.rotations[HEAD] = velo_v3(-5, 0, -7 + 2 * cycle(2 * phase - 0.1f));
    p.rotations[HOOD].z = -10 + 8 * cycle(2 * phase - 0.25f);
    p.rotations[RIGHT + SHOULDER] = velo_v3(0, 20, -68 + 6 * cycle(2 * phase));
    p.rotations[RIGHT + ELBOW] = velo_v3(0, 0, -36 + 22 * cycle(2 * phase - 0.08f));
    return p;
}

/* ---- From poses to keyframes ---- */

/* The last key repeats the first, so that the loop has no seam. */
enum { KEYS = 51 };

static velo_vec4 quaternion_of(velo_vec3 degrees)
{
    velo_quat q = velo_quat_rotation(velo_v3(0, 0, 1), velo_radians(degrees.z));
    q = velo_quat_mul(velo_quat_rotation(velo_v3(1, 0, 0), velo_radians(degrees.x)), q);
    q = velo_quat_mul(velo_quat_rotation(velo_v3(0, 1, 0), velo_radians(degrees.y)), q);
    return velo_v4(q.x, q.y, q.z, q.w);
}

static bool record(velo_node *figure, velo_node *const *bones, velo_animation animation,
                   pose (*pose_at)(float phase), velo_error *error)
{
    velo_keyframe translations[KEYS], rotations[BONE_COUNT][KEYS];
    const velo_vec3 hips = velo_figure_joint(HIPS);
    for (int key = 0; key < KEYS; key++) {
        const float phase = (float)key / (KEYS - 1), time = phase * animation.duration;
        const pose p = pose_at(fmodf(phase, 1));
        translations[key] = (velo_keyframe){time, .value = {hips.x, hips.y - p.crouch, hips.z, 0}};
        for (int bone = 0; bone < BONE_COUNT; bone++)
            rotations[bone][key] = (velo_keyframe){time, .value = quaternion_of(p.rotations[bone])};
    }

    velo_track track = {VELO_PROPERTY_AT, translations, KEYS, .animation = animation.name};
    bool done = velo_node_add_animation(figure, animation, error) &&
                velo_node_add_track(bones[HIPS], &track, error);
    track.property = VELO_PROPERTY_TURN;
    for (int bone = 0; done && bone < BONE_COUNT; bone++) {
        track.keys = rotations[bone];
        done = velo_node_add_track(bones[bone], &track, error);
    }
    return done;
}

bool velo_figure_add_animations(velo_node *figure, velo_node *const *bones, velo_error *error)
{
    return record(figure, bones, (velo_animation){"walk", WALK_SECONDS}, walk, error) &&
           record(figure, bones, (velo_animation){"stand", 6}, stand, error) &&
           record(figure, bones, (velo_animation){"wave", 1.5f}, wave, error);
}
