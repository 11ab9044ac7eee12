/* Checks the manual's examples of formats that exist only inside the database.
 * tests/commands/manual.sh checks the other examples. */
#include "check.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/race/record.h>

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
    RaceRecord record;
    MUST(race_record_parse(example(&page, "race"), &record, &error));
    assert_int_equal(record.count, 2);
    Game *game = game_from_replay(record.board.bytes, record.board.length, FROM_FILE, NULL, &error);
    MUST(game);
    for (size_t i = 0; i < record.entrants->run.count; i++)
        MUST(game_act(game, record.entrants->run.actions[i], &error));
    assert_true(game->now.outcome == WON && game->time == 978);
    game_free(game);
    race_record_free(&record);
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
