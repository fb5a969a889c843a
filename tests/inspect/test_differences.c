/* Marking where two pictures differ. */
#include "support/check.h"

TEST(pixels_past_the_tolerance_are_marked_and_counted)
{
    uint8_t marked[] = {10, 10, 10, 255, 10, 10, 13, 255, 10, 14, 10, 255, 9, 9, 9, 0, 1, 1, 1, 9};
    uint8_t other[] = {10, 10, 10, 255, 10, 10, 10, 255, 10, 10, 10, 255, 99, 0, 0, 0, 1, 1, 1, 90};
    const uint8_t after[] = {10,  10,  10, 255, 10, 10, 13,  255, 255, 0,
                             255, 255, 9,  9,   9,  0,  255, 0,   255, 255};
    const velo_pixels a = {marked, 5, 1, 20}, b = {other, 5, 1, 20};
    velo_error error = {0};
    size_t count = 0;
    assert_false(
        velo_pixels_mark_differences(a, (velo_pixels){other, 4, 1, 20}, 0, &count, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "4x1");
    assert_true(velo_pixels_mark_differences(a, b, 3, &count, &error));
    assert_int_equal(count, 2);
    assert_memory_equal(marked, after, sizeof after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_past_the_tolerance_are_marked_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
