/* Input: translating SDL's keyboard and mouse events into velo's. */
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

/* These two return velo's key for one of SDL's, or 0 if it has none. */
static int key_from_keyboard(SDL_Keysym key)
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

static int key_from_mouse(int button)
{
    return button >= SDL_BUTTON_LEFT && button <= SDL_BUTTON_RIGHT
               ? VELO_KEY_MOUSE_LEFT + button - SDL_BUTTON_LEFT
               : 0;
}

static const double longest_step = 0.1;

static void add(velo_window *window, velo_input *input, velo_event event)
{
    event.pointer = window->pointer;
    event.shift = window->down[VELO_KEY_SHIFT];
    event.control = window->down[VELO_KEY_CONTROL];
    /* Consecutive pointer moves are merged into the last one. */
    if (event.kind == VELO_EVENT_MOVE && input->event_count > 0 &&
        window->events[input->event_count - 1].kind == VELO_EVENT_MOVE)
        input->event_count--;
    window->events[input->event_count++] = event;
}

static void add_key(velo_window *window, velo_input *input, int key, velo_event_kind kind)
{
    if (key == 0)
        return;
    window->down[key] = kind != VELO_EVENT_RELEASE;
    input->pressed[key] |= kind == VELO_EVENT_PRESS;
    add(window, input, (velo_event){.kind = kind, .key = key});
}

static void move_pointer(velo_window *window, int x, int y)
{
    const float density = velo_window_density(window);
    window->pointer = velo_v2(((float)x + 0.5f) * density, ((float)y + 0.5f) * density);
}

static void take_window_event(velo_window *window, int what)
{
    if (what == SDL_WINDOWEVENT_CLOSE)
        window->closed = true;
    else if (what == SDL_WINDOWEVENT_EXPOSED)
        velo_window_show(window);
}

static void take(velo_window *window, velo_input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        window->closed = true;
        break;
    case SDL_WINDOWEVENT:
        take_window_event(window, event->window.event);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_key(window, input, key_from_keyboard(event->key.keysym),
                event->type == SDL_KEYUP ? VELO_EVENT_RELEASE
                : event->key.repeat      ? VELO_EVENT_REPEAT
                                         : VELO_EVENT_PRESS);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(window, event->button.x, event->button.y);
        add_key(window, input, key_from_mouse(event->button.button),
                event->type == SDL_MOUSEBUTTONUP ? VELO_EVENT_RELEASE : VELO_EVENT_PRESS);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(window, event->motion.x, event->motion.y);
        add(window, input, (velo_event){.kind = VELO_EVENT_MOVE});
        break;
    case SDL_MOUSEWHEEL:
        add(window, input,
            (velo_event){.kind = VELO_EVENT_WHEEL, .notches = (float)event->wheel.y});
        break;
    default:
        break;
    }
}

static void describe(velo_window *window, velo_input *input)
{
    const double now = velo_window_clock();
    input->time = now - window->opened;
    input->elapsed = (float)SDL_min(now - window->last_input, longest_step);
    window->last_input = now;

    velo_window_fit(window, NULL); /* If it cannot, the old framebuffer is stretched to fit. */
    input->pixels = velo_image_pixels(window->framebuffer);
    input->resized = window->resized;
    window->resized = false;
    input->density = velo_window_density(window);

    input->pointer = window->pointer;
    input->pointer_inside = SDL_GetMouseFocus() == window->frame;
    for (int key = 0; key < VELO_KEY_COUNT; key++)
        input->held[key] = window->down[key] || input->pressed[key];
}

bool velo_window_poll(velo_window *window, velo_input *input)
{
    if (!window || !input)
        return false;
    *input = (velo_input){.events = window->events};
    SDL_Event event;
    while (input->event_count < VELO_MOST_EVENTS && SDL_PollEvent(&event))
        take(window, input, &event);
    describe(window, input);
    return !window->closed;
}

bool velo_window_wait(velo_window *window, double seconds, velo_input *input)
{
    if (window && !window->closed && !window->resized && seconds > 0) {
        SDL_WaitEventTimeout(NULL, (int)SDL_min(1000 * seconds + 1, 1e9));
        /* Time spent asleep does not count toward the next frame's `elapsed`. */
        window->last_input = velo_window_clock() - window->frame_seconds;
    }
    return velo_window_poll(window, input);
}
