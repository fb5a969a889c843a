/* The kinds of value that keys take. Each message here follows "key=value ". */
#include "formats/scene_file/statement.h"
#include "formats/text/spelling.h"
#include "formats/text/words.h"

#include <limits.h>
#include <string.h>
#include <velo/vector.h>

#define refuse(...) velo_fail(error, VELO_ERROR_INVALID, __VA_ARGS__)

VELO_VALUE_READER(velo_read_text)
{
    (void)key;
    *(char **)field = value;
    return *value || refuse("is empty");
}

/* ---- Numbers ---- */

#define DEGREES "\u00b0"

int velo_count_items(const char *list)
{
    int count = 1;
    for (; *list; list++)
        count += *list == ',';
    return count;
}

/* Moves the cursor past the comma after an item, if the item ends as it should. */
static bool end_item(char **cursor)
{
    const size_t unit = velo_starts_any_case(*cursor, DEGREES) ? strlen(DEGREES) : 0;
    char *at = velo_skip_blanks(*cursor + unit);
    if (*at != ',' && *at != '\0')
        return false;
    *cursor = velo_skip_blanks(at + (*at == ','));
    return true;
}

bool velo_parse_numbers(char *value, float *numbers, int count, velo_error *error)
{
    const int given = velo_count_items(value);
    if (given != count)
        return refuse("needs %d numbers with commas between them, but has %d%s", count, given,
                      given > count ? "; write decimals with a point, as in 2.5" : "");
    for (int i = 0; i < count; i++) {
        const char *item = value;
        if (!velo_scan_number(&value, false, &numbers[i]) || !end_item(&value))
            return refuse("holds '%.*s', which is not a finite number such as -2.5",
                          (int)strcspn(item, ","), item);
    }
    return true;
}

/* Where one number is wanted, a comma can only be a decimal one, unless it marks thousands. */
static bool parse_number(char *value, const char *unit, float *number, velo_error *error)
{
    const char *comma = strchr(value, ',');
    if (comma && strspn(comma + 1, "0123456789") == 3 && value[value[0] == '-'] != '0')
        return refuse("could mean two things; write decimals with a point, and thousands without "
                      "a comma");
    return (velo_scan_number(&value, true, number) && (!*value || strcmp(value, unit) == 0)) ||
           refuse("is not one finite number, such as 2.5");
}

VELO_VALUE_READER(velo_read_number)
{
    (void)key;
    return parse_number(value, "", field, error);
}

VELO_VALUE_READER(velo_read_positive)
{
    return velo_read_number(value, key, field, error) &&
           (*(float *)field > 0 || refuse("must be above 0"));
}

VELO_VALUE_READER(velo_read_angle)
{
    (void)key;
    float degrees;
    if (!parse_number(value, DEGREES, &degrees, error))
        return false;
    *(float *)field = velo_radians(degrees);
    return true;
}

VELO_VALUE_READER(velo_read_integer)
{
    (void)key;
    int64_t number;
    if (!velo_scan_whole(&value, &number) || *value)
        return refuse("is not a whole number, such as 4");
    if (number < INT_MIN || number > INT_MAX)
        return velo_fail(error, VELO_ERROR_LIMIT, "is far beyond the limit");
    *(int *)field = (int)number;
    return true;
}

VELO_VALUE_READER(velo_read_vec2)
{
    (void)key;
    float n[2];
    if (!velo_parse_numbers(value, n, 2, error))
        return false;
    *(velo_vec2 *)field = velo_v2(n[0], n[1]);
    return true;
}

VELO_VALUE_READER(velo_read_vec3)
{
    (void)key;
    float n[3];
    if (!velo_parse_numbers(value, n, 3, error))
        return false;
    *(velo_vec3 *)field = velo_v3(n[0], n[1], n[2]);
    return true;
}

VELO_VALUE_READER(velo_read_angles)
{
    velo_vec3 degrees;
    if (!velo_read_vec3(value, key, &degrees, error))
        return false;
    *(velo_vec3 *)field =
        velo_v3(velo_radians(degrees.x), velo_radians(degrees.y), velo_radians(degrees.z));
    return true;
}

VELO_VALUE_READER(velo_read_factors)
{
    const int given = velo_count_items(value);
    if (given == 2)
        return refuse("needs one number or three; write decimals with a point, as in 2.5");
    if (given > 2)
        return velo_read_vec3(value, key, field, error);
    float factor;
    if (!velo_read_number(value, key, &factor, error))
        return false;
    *(velo_vec3 *)field = velo_v3(factor, factor, factor);
    return true;
}

/* ---- Colours ---- */

/* "#rrggbb" or "#rrggbbaa", or either with one digit for each pair. */
static bool scan_hex_color(char **cursor, velo_color *color)
{
    if (**cursor != '#')
        return false;
    char *digits = *cursor + 1;
    size_t length = 0;
    while (velo_hex_digit(digits[length]) >= 0)
        length++;
    if (length != 3 && length != 4 && length != 6 && length != 8)
        return false;

    const size_t step = length >= 6 ? 2 : 1;
    uint32_t rgba[4] = {0, 0, 0, 255};
    for (size_t i = 0; i < length; i += step)
        rgba[i / step] = 16 * velo_hex_digit(digits[i]) + velo_hex_digit(digits[i + step - 1]);
    *color = velo_color_hex(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    color->a = (float)rgba[3] / 255;
    *cursor = digits + length;
    return true;
}

bool velo_parse_hex_colors(char *value, velo_color *colors, int count, velo_error *error)
{
    bool good = velo_count_items(value) == count;
    for (int i = 0; good && i < count; i++)
        good = scan_hex_color(&value, &colors[i]) && end_item(&value);
    return good || refuse("needs %d colours such as #ff8800, with commas between them", count);
}

VELO_VALUE_READER(velo_read_color)
{
    (void)key;
    if (velo_count_items(value) == 1)
        return (scan_hex_color(&value, field) && !*value) ||
               refuse("is not a colour; write #rrggbb as in #ff8800, or r,g,b as in 1,0.5,0");
    float n[3];
    if (!velo_parse_numbers(value, n, 3, error))
        return false;
    const float low = fminf(n[0], fminf(n[1], n[2])), high = fmaxf(n[0], fmaxf(n[1], n[2]));
    if (low >= 0 && high >= 2 && high <= 255)
        return refuse("is not a colour from 0 to 1; for numbers up to 255, write #%02x%02x%02x",
                      (unsigned)n[0], (unsigned)n[1], (unsigned)n[2]);
    if (low < 0 || high > 1)
        return refuse("is not a colour: each number must be from 0 to 1");
    *(velo_color *)field = velo_color_srgb(n[0], n[1], n[2]);
    return true;
}

/* ---- Words ---- */

static const char *usual_word(const char *word)
{
    static const char *const synonyms[][2] = {{"true", "yes"}, {"on", "yes"}, {"1", "yes"},
                                              {"false", "no"}, {"off", "no"}, {"0", "no"}};
    for (size_t i = 0; i < VELO_COUNT(synonyms); i++)
        if (strcmp(word, synonyms[i][0]) == 0)
            return synonyms[i][1];
    return word;
}

VELO_VALUE_READER(velo_read_choice)
{
    _Static_assert(sizeof(velo_error_code) == sizeof(int), "an enum is stored as an int");
    const velo_plain_word plain = velo_plain_spelling(value);
    for (int i = 0; key->choices[i]; i++)
        if (strcmp(usual_word(plain.text), usual_word(key->choices[i])) == 0) {
            memcpy(field, &(int){key->first_choice + i}, sizeof(int));
            return true;
        }

    velo_speller speller = {.word = value};
    for (int i = 0; key->choices[i]; i++)
        velo_speller_offer(&speller, key->choices[i]);
    return refuse("is unknown%s", velo_speller_advice(&speller).text);
}

VELO_VALUE_READER(velo_read_switch)
{
    int choice;
    if (!velo_read_choice(value, key, &choice, error))
        return false;
    *(bool *)field = choice == 1;
    return true;
}

VELO_VALUE_READER(velo_read_yes_no)
{
    const velo_key yes_no = {.name = key->name, VELO_CHOICES("no", "yes")};
    return velo_read_switch(value, &yes_no, field, error);
}
