/* Telling keys from lines, however the bytes arrive. */
#include "../../src/ui/term/line_buffer.h"
#include "check.h"

/* What comes of some pieces, each arriving by itself. An empty one is a pause. */
static const char *typed_by(const char *const *pieces) {
    static LineBuffer typing;
    static char told[100];
    typing = (LineBuffer){0};
    *told = '\0';
    for (; *pieces; pieces++) {
        size_t room;
        char *place = line_buffer_space(&typing, &room);
        typing.length += strlen(print_to(place, room, "%s", *pieces));
        for (LineInput typed; line_buffer_take(&typing, true, !**pieces, &typed);)
            if (typed.kind == LINE_INPUT_LINE) PRINT_MORE(told, "(%s)", typed.line);
            else
                PRINT_MORE(told, "%s%s ", typed.run ? "run " : "",
                           typed.key ? name_of_key(typed.key).text : "none");
    }
    return told;
}
#define TYPED(...) typed_by((const char *[]){__VA_ARGS__, NULL})

TEST(a_word_waits_for_its_line_end_and_moves_do_not) {
    assert_string_equal(TYPED("run east\n"), "(run east)");
    assert_string_equal(TYPED("west", "\n"), "(west)");
    assert_string_equal(TYPED("eess"), "e e s s ");
    assert_string_equal(TYPED("e", "\n"), "e enter ");
    assert_string_equal(TYPED("ib", ""), "i b ");
    assert_string_equal(TYPED("a\001\377\n"), "(a?"
                                              "?)");
}

TEST(an_arrow_may_come_in_parts) {
    assert_string_equal(TYPED("\033", "[", "C\033OA"), "right up ");
    assert_string_equal(TYPED("\033[1;", "2D\033[b"), "run left run down ");
    assert_string_equal(TYPED("\033", ""), "esc ");
    assert_string_equal(TYPED("\033[[A", "e"), "run none e ");
}

RUN_TESTS(CASE(a_word_waits_for_its_line_end_and_moves_do_not), CASE(an_arrow_may_come_in_parts))
