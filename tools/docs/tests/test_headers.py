import unittest

from ..headers import Declaration, Section, parse

SOURCE = """\
/* Balls. They roll.
 *
 *     roll(ball);
 */
#ifndef BALL_H
#define BALL_H

#include <velo/api.h>

/* A ball. */
typedef struct ball {
    float radius; /* above 0 */
} ball;

/* ---- Motion ----
 * All in metres. */

/* Rolls it
 * along. */
VELO_API bool roll(ball *b, float distance,
                   int *turns);

/* Twice the radius. */
static inline float width(ball b)
{
    return 2 * b.radius;
}

#define MOST 9 /* balls */

/* Sides. */
enum { LEFT, RIGHT };

#endif
"""


def only(source: str) -> Declaration:
    (declaration,) = parse("a.h", source).declarations()
    return declaration


class HeaderTest(unittest.TestCase):
    def setUp(self) -> None:
        self.header = parse("ball.h", SOURCE)
        self.found = {each.title: each for each in self.header.declarations()}

    def test_the_parts_keep_their_order_and_the_guard_is_none(self) -> None:
        titles = [part.title for part in self.header.parts]
        self.assertEqual(titles, ["ball", "Motion", "roll", "width", "MOST", "LEFT to RIGHT"])

    def test_comments_lose_their_stars_and_keep_their_indentation(self) -> None:
        self.assertEqual(self.header.comment, "Balls. They roll.\n\n    roll(ball);")
        self.assertEqual(self.header.parts[1], Section("Motion", "All in metres."))
        self.assertEqual(self.found["roll"].comment, "Rolls it\nalong.")

    def test_code_is_as_a_caller_sees_it(self) -> None:
        roll = ["bool roll(ball *b, float distance,", "          int *turns);"]
        self.assertEqual(self.found["roll"].code, roll)
        self.assertEqual(self.found["width"].code, ["float width(ball b);"])
        self.assertEqual(self.found["ball"].code[1], "    float radius; /* above 0 */")

    def test_a_macro_may_have_its_comment_on_its_line(self) -> None:
        most = self.found["MOST"]
        self.assertEqual((most.code, most.comment, most.brief), (["#define MOST 9"], "balls", True))

    def test_an_enum_is_named_after_its_type_and_knows_its_constants(self) -> None:
        self.assertEqual(only("typedef enum { A, B = 4 } kind;").names, ["kind", "A", "B"])

    def test_no_other_comment_passes_for_a_declarations_own(self) -> None:
        for before in ("/* Far. */\n\n", "/* ---- A ---- */\n", "#include <a.h> /* Why. */\n"):
            with self.subTest(before):
                self.assertEqual(only(f"{before}int f(void);").comment, "")
        second = parse("a.h", "/* Both. */\nint f(void);\nint g(void);").declarations()[1]
        self.assertEqual(second.comment, "")
