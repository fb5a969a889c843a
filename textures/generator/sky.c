/* A panorama of a mountain lake in the late afternoon. u is the bearing, and v the elevation. */
#include "paint.h"
#include "patterns.h"

static const float sun_bearing = -0.75F, sun_elevation = 0.2F;

static velo_vec3 direction_of(float bearing, float elevation)
{
    return velo_v3(cosf(elevation) * sinf(bearing), sinf(elevation),
                   -cosf(elevation) * cosf(bearing));
}

/* The clouds lie on a slightly domed ceiling, so that they crowd together toward the horizon. */
static float cloud_density(velo_vec3 d)
{
    const float reach = 0.055F / (d.y + 0.16F), x = d.x * reach, z = d.z * reach;
    return clouds(x, z, 17, 23, 31) + 0.14F * (clouds(x, z, 131, 149, 32) - 0.5F);
}

static velo_color air(float bearing, float elevation)
{
    const velo_vec3 d = direction_of(bearing, elevation);
    const float to_sun =
        velo_vec3_length(velo_vec3_sub(d, direction_of(sun_bearing, sun_elevation)));
    const float warmth = expf(-0.8F * to_sun * to_sun);

    velo_color color = mix_hex(0x6ea2dc, 0x1f4c9c, ramp(-0.2F, 0.9F, d.y));
    color = mix(color, mix_hex(0xe9d5d0, 0xffc27a, warmth), expf(-7 * d.y));
    color = mix(color, velo_color_hex(0xffe6b8), expf(-5 * to_sun));

    const float density = cloud_density(d);
    const velo_color cloud = mix(mix_hex(0xfbeee8, 0xffe0b0, warmth),
                                 mix_hex(0x98a0c0, 0xb8909c, warmth), ramp(0.62F, 0.85F, density));
    color = mix(color, cloud, ramp(0.57F, 0.7F, density) * ramp(0.02F, 0.2F, d.y));
    return mix(velo_color_hex(0xfffdf4), color, ramp(0.015F, 0.07F, to_sun));
}

static velo_color above_water(float u, float elevation)
{
    static const uint32_t near_to_far[] = {0x27404c, 0x4c6284, 0x8a90b4};
    const float bearing = (u - 0.5F) * 2 * (float)VELO_PI;
    const velo_color haze = mix_hex(0xc4c0d4, 0xf0c090, 0.5F + 0.5F * cosf(bearing - sun_bearing));
    const float highest = 0.22F, soft = 0.002F;
    velo_color color = air(bearing, elevation);
    for (int range = 2; range >= 0 && elevation < highest; range--) {
        const float ridges =
            clouds(u, 0, 7 + 3 * range, 1, 40 + range) + 0.09F * clouds(u, 0, 67, 1, 50 + range);
        const float crest = (0.1F + 0.07F * range) * (ridges - 0.25F) + 0.012F * range;
        const float mist = (0.04F + 0.2F * range) * ramp(0, 0.09F, crest - elevation);
        const velo_color rock = mix(velo_color_hex(near_to_far[range]), haze, mist);
        color = mix(color, rock, ramp(-soft, soft, crest - elevation));
    }
    return color;
}

/* Water mirrors a grazing look almost wholly, and a steep one hardly at all. */
velo_color lake(float u, float v)
{
    const float elevation = (v - 0.5F) * (float)VELO_PI;
    if (elevation >= 0)
        return above_water(u, elevation);
    const float mirrored = 0.8F * expf(4 * elevation) * ramp(-0.75F, -0.2F, elevation);
    const velo_color deep = mix_hex(0x0e2a3c, 0x24506c, ramp(-1.3F, 0, elevation));
    return mirrored > 0 ? mix(deep, above_water(u, -elevation), mirrored) : deep;
}
