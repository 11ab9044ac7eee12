/* The manual's examples of what only the database holds. tests/commands/manual.sh has the rest. */
#include "check.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/race/card.h>

static char *example(Text *page, const char *name) {
    char label[32];
    *page = get_file("man/mazeplay-formats.5");
    char *text = strstr(page->bytes, PRINT(label, "example: %s\n", name));
    REQUIRE(text, "no %s", label);
    text = strchr(text + strlen(label), '\n') + 1;
    *strstr(text, ".Ed") = '\0';
    return text;
}

TEST(the_race_is_read) {
    Text page;
    Card card;
    MUST(card_parse(example(&page, "race"), &card, &error));
    assert_int_equal(card.count, 2);
    Game *game = game_from_replay(card.board.bytes, card.board.length, FROM_A_FILE, NULL, &error);
    MUST(game);
    for (size_t i = 0; i < card.entrants->run.count; i++)
        MUST(game_act(game, card.entrants->run.actions[i], &error));
    assert_true(game->now.outcome == WON && game->time == 978);
    game_free(game);
    card_free(&card);
    text_free(&page);
}

TEST(the_descent_is_played) {
    Text page;
    Descent descent;
    MUST(descent_read(&descent, trim(example(&page, "descent")), &error));
    assert_int_equal(descent.depth, 2);
    descent_close(&descent);
    text_free(&page);
}

RUN_TESTS(CASE(the_race_is_read), CASE(the_descent_is_played))
