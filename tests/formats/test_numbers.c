/* The parser of numbers, against the C library's in the C locale. */
#include "formats/text/words.h"
#include "support/check.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

static void assert_read_as_strtof(const char *number)
{
    char text[512];
    snprintf(text, sizeof text, "%s", number);
    char *cursor = text;
    float read = NAN;
    assert_that(velo_scan_number(&cursor, false, &read) && !*cursor, "%s was refused", text);
    assert_that(read == strtof(text, NULL), "%s was read as %.9g", text, read);
}

TEST(every_spelling_is_read)
{
    static const char *const numbers[] = {"0",
                                          "-0",
                                          "+3",
                                          ".25",
                                          "-.5",
                                          "5.",
                                          "007",
                                          "1e3",
                                          "1E+3",
                                          "1.e-3",
                                          "0.00000e+0",
                                          "3.4028235e38",
                                          "1.4e-45",
                                          "1e-60",
                                          "0e999",
                                          "1e-99999999999999999999999",
                                          "123456789012345678901234567890",
                                          "0.1234567890123456789012345678901234567890",
                                          "0.000000000000000000000000000000123456789"};
    for (size_t i = 0; i < VELO_COUNT(numbers); i++)
        assert_read_as_strtof(numbers[i]);
}

TEST(random_floats_are_read_exactly)
{
    rng random = {1};
    for (int i = 0; i < 100000; i++) {
        const uint32_t bits = (uint32_t)random_bits(&random);
        float number;
        memcpy(&number, &bits, sizeof number);
        char text[64];
        snprintf(text, sizeof text, "%.*g", 9 + i % 12, number);
        if (isfinite(number))
            assert_read_as_strtof(text);
        snprintf(text, sizeof text, "%.6f", random_between(&random, -100, 100));
        assert_read_as_strtof(text);
    }
}

TEST(what_is_no_finite_number_is_refused)
{
    char texts[][24] = {"",        "-",    ".",     "e5",           "--1",     "nan",
                        "inf",     "1e39", "1e",    "0x10",         "1.#QNAN", "-1.#IND",
                        "1,234.5", "1,",   "1.2.3", "1e99999999999"};
    for (size_t i = 0; i < VELO_COUNT(texts); i++) {
        char *cursor = texts[i];
        float number;
        assert_that(velo_scan_numbers(&cursor, &number, 1) == 0, "'%s' was accepted", texts[i]);
        assert_ptr_equal(cursor, texts[i]);
    }
}

TEST(a_row_takes_decimal_commas_and_stops_at_a_word)
{
    char text[] = "1,5\t\u22122,25e1  3 x 4";
    char *cursor = text;
    float n[5];
    assert_int_equal(velo_scan_numbers(&cursor, n, 5), 3);
    assert_vec3_near(velo_v3(n[0], n[1], n[2]), velo_v3(1.5f, -22.5f, 3), 0);
    assert_string_equal(cursor, "x 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_is_read),
        cmocka_unit_test(random_floats_are_read_exactly),
        cmocka_unit_test(what_is_no_finite_number_is_refused),
        cmocka_unit_test(a_row_takes_decimal_commas_and_stops_at_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
