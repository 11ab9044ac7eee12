/* Telling keys from lines, however the bytes arrive. */
#include "../../src/ui/term/line_buffer.h"
#include "check.h"

/* Feeds the pieces one at a time, and lists the keys and, in brackets, the lines that come out.
 * An empty piece stands for a pause. */
static const char *parse_pieces(const char *const *pieces) {
    static LineBuffer buffer;
    static char result[100];
    buffer = (LineBuffer){0};
    *result = '\0';
    for (; *pieces; pieces++) {
        size_t space;
        char *place = line_buffer_space(&buffer, &space);
        buffer.length += strlen(print_to(place, space, "%s", *pieces));
        for (LineInput input; line_buffer_take(&buffer, true, !**pieces, &input);)
            if (input.kind == LINE_INPUT_LINE) PRINT_MORE(result, "(%s)", input.line);
            else
                PRINT_MORE(result, "%s%s ", input.run ? "run " : "",
                           input.key ? name_of_key(input.key).text : "none");
    }
    return result;
}
#define PARSED(...) parse_pieces((const char *[]){__VA_ARGS__, NULL})

TEST(a_word_waits_for_its_line_end_and_moves_do_not) {
    assert_string_equal(PARSED("run east\n"), "(run east)");
    assert_string_equal(PARSED("west", "\n"), "(west)");
    assert_string_equal(PARSED("eess"), "e e s s ");
    assert_string_equal(PARSED("e", "\n"), "e enter ");
    assert_string_equal(PARSED("ib", ""), "i b ");
    assert_string_equal(PARSED("a\001\377\n"), "(a?"
                                               "?)");
}

TEST(an_arrow_may_come_in_parts) {
    assert_string_equal(PARSED("\033", "[", "C\033OA"), "right up ");
    assert_string_equal(PARSED("\033[1;", "2D\033[b"), "run left run down ");
    assert_string_equal(PARSED("\033", ""), "esc ");
    assert_string_equal(PARSED("\033[[A", "e"), "run none e ");
}

RUN_TESTS(CASE(a_word_waits_for_its_line_end_and_moves_do_not), CASE(an_arrow_may_come_in_parts))
