#include "explain/wording.h"

#include <math.h>
#include <stdarg.h>

void say(const teller *t, line_style style, int indent, const char *format, ...)
{
    char text[2 * sizeof(phrase)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    t->sink(style, indent, text, t->context);
}

phrase full_name(const velo_node *node)
{
    const velo_label label = velo_node_label(node);
    phrase p;
    if (label.line > 0)
        snprintf(p.text, sizeof p.text, "%s (line %d)", label.text, label.line);
    else
        snprintf(p.text, sizeof p.text, "%s", label.text);
    return p;
}

phrase short_name(const velo_node *node)
{
    if (!*velo_node_name(node))
        return full_name(node);
    phrase p;
    snprintf(p.text, sizeof p.text, "%s", velo_node_label(node).text);
    return p;
}

phrase fragment_name(const velo_sight *sight, const velo_fragment_history *fragment)
{
    phrase p;
    snprintf(p.text, sizeof p.text, "#%td %s", fragment - sight->fragments + 1,
             velo_node_label(fragment->shape).text);
    return p;
}

phrase light_text(velo_color color)
{
    phrase p;
    snprintf(p.text, sizeof p.text, "%.3f %.3f %.3f", color.r, color.g, color.b);
    return p;
}

static int byte_of(float linear)
{
    return (int)lrintf(255 * velo_linear_to_srgb(fminf(fmaxf(linear, 0), 1)));
}

phrase paint_text(velo_color color)
{
    phrase p;
    snprintf(p.text, sizeof p.text, "#%02x%02x%02x", byte_of(color.r), byte_of(color.g),
             byte_of(color.b));
    return p;
}
