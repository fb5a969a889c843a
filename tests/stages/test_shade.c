#include "support/props.h"

/* A floor at the origin, seen from straight above. */
static const velo_surface ground = {.normal = {0, 1, 0}, .to_eye = {0, 1, 0}};

static void check_light(velo_material material, velo_light light, double diffuse, double specular)
{
    const velo_reflected_light reflected = velo_shade(&ground, &material, &light);
    assert_near(reflected.diffuse, diffuse, 1e-5);
    assert_near(reflected.specular, specular, 1e-5);
}

static velo_material glossy(float specular, float shininess)
{
    velo_material material = velo_material_defaults();
    material.specular = specular;
    material.shininess = shininess;
    return material;
}

TEST(blinn_phong_matches_worked_numbers)
{
    /* n.l is 0.8, so (n.h)^2 is (1 + 0.8)/2. */
    velo_light sun = sun_along(velo_v3(3, -4, 0));
    check_light(glossy(0.5F, 4), sun, 0.8, 0.5 * 0.81);
    sun.intensity = 2;
    check_light(glossy(0.5F, 4), sun, 1.6, 0.81);
}

TEST(a_light_from_behind_gives_no_highlight)
{
    check_light(glossy(1, 1), sun_along(velo_v3(1, 0.01F, 0)), 0, 0);
    check_light(glossy(1, 1), sun_along(velo_v3(0, 1, 0)), 0, 0);
}

TEST(a_point_light_may_fall_off_with_the_square)
{
    velo_light lamp = velo_light_defaults();
    lamp.kind = VELO_LIGHT_POINT;
    lamp.position = velo_v3(3, 4, 0);
    check_light(glossy(1, 2), lamp, 0.8, 0.9);
    lamp.falloff = VELO_FALLOFF_SQUARE;
    check_light(glossy(1, 2), lamp, 0.8 / 25, 0.9 / 25);
    lamp.position = ground.position;
    check_light(glossy(1, 2), lamp, 0, 0);
}

/* It hangs over the origin, and is aimed so that the origin is at this cosine from its axis. */
static velo_light spot_at_cosine(float cosine, float softness)
{
    velo_light spot = sun_along(velo_v3(2 * sqrtf(1 - cosine * cosine), -2 * cosine, 0));
    spot.kind = VELO_LIGHT_SPOT;
    spot.position = velo_v3(0, 3, 0);
    spot.angle = velo_radians(120);
    spot.softness = softness;
    return spot;
}

TEST(a_spot_ends_at_half_its_angle_and_fades_inward)
{
    check_light(glossy(0, 1), spot_at_cosine(0.51F, 0), 1, 0);
    check_light(glossy(0, 1), spot_at_cosine(0.49F, 0), 0, 0);
    /* A quarter of the way from the rim, where smoothstep is 5/32. */
    check_light(glossy(1, 1), spot_at_cosine(0.625F, 1), 5 / 32.0, 5 / 32.0);
    check_light(glossy(0, 1), spot_at_cosine(0.87F, 0.5F), 1, 0);
}

TEST(toon_light_comes_in_bands_with_a_hard_highlight)
{
    velo_material toon = glossy(0.7F, 4);
    toon.shading = VELO_SHADING_TOON;
    toon.bands = 4;
    check_light(toon, sun_along(velo_v3(4, -3, 0)), 0.75, 0.7);
    toon.shininess = 8;
    check_light(toon, sun_along(velo_v3(4, -3, 0)), 0.75, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blinn_phong_matches_worked_numbers),
        cmocka_unit_test(a_light_from_behind_gives_no_highlight),
        cmocka_unit_test(a_point_light_may_fall_off_with_the_square),
        cmocka_unit_test(a_spot_ends_at_half_its_angle_and_fades_inward),
        cmocka_unit_test(toon_light_comes_in_bands_with_a_hard_highlight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
