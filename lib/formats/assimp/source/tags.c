#include "formats/assimp/source/source.h"

#define BLANKS " \t\r\n"

static velo_span read_name(char *at)
{
    const size_t length = strcspn(at, BLANKS "=/>");
    char *colon = memchr(at, ':', length);
    return colon ? (velo_span){colon + 1, length - (size_t)(colon + 1 - at)}
                 : (velo_span){at, length};
}

/* Passes over comments, character data and declarations. */
static char *find_start(char *at)
{
    while (at && (at = strchr(at, '<')) != NULL && (at[1] == '!' || at[1] == '?'))
        at = strstr(at, strncmp(at, "<!--", 4) == 0  ? "-->"
                        : strncmp(at, "<![", 3) == 0 ? "]]>"
                                                     : ">");
    return at;
}

/* A > between quotes does not end a tag. */
static char *find_end(char *at)
{
    while ((at = strpbrk(at, "\"'>")) != NULL && *at != '>') {
        at = strchr(at + 1, *at);
        if (!at)
            return NULL;
        at++;
    }
    return at;
}

bool velo_next_tag(velo_tag *tag)
{
    char *start = find_start(tag->end), *last = start ? find_end(start) : NULL;
    if (!last)
        return false;
    const bool is_end_tag = start[1] == '/';
    *tag = (velo_tag){start, last + 1, read_name(start + 1 + is_end_tag), .opens = !is_end_tag,
                      .closes = is_end_tag || last[-1] == '/'};
    return true;
}

velo_span velo_tag_attribute(const velo_tag *tag, const char *name)
{
    if (!tag->start)
        return (velo_span){0};
    for (char *at = tag->name.start + tag->name.length; at < tag->end;) {
        const velo_span found = read_name(at + strspn(at, BLANKS));
        char *quote = at + strcspn(at, "\"'>");
        char *partner = *quote && *quote != '>' ? strchr(quote + 1, *quote) : NULL;
        if (!partner)
            break;
        if (velo_span_is(found, name))
            return (velo_span){quote + 1, (size_t)(partner - quote - 1)};
        at = partner + 1;
    }
    return (velo_span){0};
}

uint64_t velo_tag_integer(const velo_tag *tag, const char *name, uint64_t otherwise)
{
    const velo_span value = velo_tag_attribute(tag, name);
    return value.length > 0 ? strtoull(value.start, NULL, 10) : otherwise;
}
