/* Environment mapping: a ray that leaves the scene takes its colour from a cube of images. */
#include "engine/engine.h"
#include "image/color.h"

static velo_color look_along(const velo_surroundings *surroundings,
                             const velo_environment *environment, velo_vec3 direction)
{
    if (!environment)
        return surroundings->plain;
    const velo_mat3 to_own = velo_world_to_environment(surroundings, environment);
    return velo_sample_environment(environment, velo_mat3_apply(to_own, direction));
}

/* In a mirror, the pass's view holds the reflection, and so the ray is reflected too. */
velo_color velo_backdrop(const velo_pass *pass, int x, int y)
{
    const velo_rect visible = pass->viewport->visible;
    const float opacity = velo_sky_opacity(pass);
    if (opacity == 0 || x < visible.left || x >= visible.right || y < visible.top ||
        y >= visible.bottom)
        return pass->background;
    const velo_ray ray = velo_lens_ray(&pass->viewport->lens, velo_v2(x + 0.5f, y + 0.5f));
    const velo_vec3 direction = velo_mat4_direction(pass->view_to_world, ray.direction);
    return velo_color_scale(look_along(&pass->surroundings, pass->surroundings.sky, direction),
                            opacity);
}

/* The ray leaves as steeply as it came: r = 2 (n . e) n - e. Only that direction is used, and not
 * where the ray starts. That makes it cheap, and wrong for things that are near. */
velo_color velo_reflect_environment(const velo_surroundings *surroundings, const velo_face *face,
                                    const velo_surface *surface, velo_color own)
{
    const velo_material *material = face->material;
    if (material->reflect == 0)
        return own;
    const velo_vec3 n = surface->normal, e = surface->to_eye;
    const velo_vec3 leaving = velo_vec3_sub(velo_vec3_scale(n, 2 * velo_vec3_dot(n, e)), e);
    const velo_color seen =
        look_along(surroundings, velo_reflected_environment(surroundings, material), leaving);
    velo_note(face->notes, reflect, material->reflect);
    velo_note(face->notes, environment, seen);
    velo_color mixed = velo_color_mix(own, seen, material->reflect);
    mixed.a = own.a;
    return mixed;
}
