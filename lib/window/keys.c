/* From SDL's names for keys to velo's. */
#include "window/window.h"

static const struct {
    SDL_Keycode theirs;
    int ours;
} named_keys[] = {
    {SDLK_LEFT, VELO_KEY_LEFT},
    {SDLK_RIGHT, VELO_KEY_RIGHT},
    {SDLK_UP, VELO_KEY_UP},
    {SDLK_DOWN, VELO_KEY_DOWN},
    {SDLK_PAGEUP, VELO_KEY_PAGE_UP},
    {SDLK_PAGEDOWN, VELO_KEY_PAGE_DOWN},
    {SDLK_HOME, VELO_KEY_HOME},
    {SDLK_END, VELO_KEY_END},
    {SDLK_RETURN, VELO_KEY_ENTER},
    {SDLK_KP_ENTER, VELO_KEY_ENTER},
    {SDLK_ESCAPE, VELO_KEY_ESCAPE},
    {SDLK_TAB, VELO_KEY_TAB},
    {SDLK_BACKSPACE, VELO_KEY_BACKSPACE},
    {SDLK_LSHIFT, VELO_KEY_SHIFT},
    {SDLK_RSHIFT, VELO_KEY_SHIFT},
    {SDLK_LCTRL, VELO_KEY_CONTROL},
    {SDLK_RCTRL, VELO_KEY_CONTROL},
    {SDLK_LGUI, VELO_KEY_CONTROL},
    {SDLK_RGUI, VELO_KEY_CONTROL},
    {SDLK_LALT, VELO_KEY_ALT},
    {SDLK_RALT, VELO_KEY_ALT},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
};

int velo_key_from_keyboard(SDL_Keysym key)
{
    /* Digits are found by scancode, because French keyboards type them only with shift. */
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        return "1234567890"[key.scancode - SDL_SCANCODE_1];
    if (key.sym >= ' ' && key.sym <= '~')
        return key.sym;
    /* Letters are found by scancode too, on a keyboard for another alphabet. */
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(key.scancode - SDL_SCANCODE_A);
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12)
        return VELO_KEY_F1 + (key.sym - SDLK_F1);
    for (size_t i = 0; i < SDL_arraysize(named_keys); i++)
        if (named_keys[i].theirs == key.sym)
            return named_keys[i].ours;
    return 0;
}

int velo_key_from_mouse(int button)
{
    return button >= SDL_BUTTON_LEFT && button <= SDL_BUTTON_RIGHT
               ? VELO_KEY_MOUSE_LEFT + button - SDL_BUTTON_LEFT
               : 0;
}
