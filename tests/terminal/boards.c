/* A server's published boards, through its commands and both front ends. */
#include "child.h"
#include "hard_board.h"
#include "player.h"
#include "stored.h"

#define CORRIDOR "prim:4x1:1" /* three steps east */

static const char *data;

static const char *database(void) {
    return path_in(data, "mazeplay.db");
}

static int new_server(void **state) {
    (void)state;
    data = scratch_folder();
    static const char *const names[] = {"ann", "bob"};
    for (size_t i = 0; i < COUNT(names); i++) {
        Child *child = visit_by_pipe(data, names[i], "plain", "");
        child_await(child, "Pick a name");
        ask_until(child, names[i], "Type a number");
        assert_int_equal(child_finish(child, 0), 0);
    }
    return 0;
}

/* Requires that a command with no terminal prints a line with `text`, and then ends. */
static void assert_command(const char *key, const char *command, int status, const char *text) {
    Child *child = visit_by_pipe(data, key, command, "");
    child_await(child, text);
    assert_int_equal(child_finish(child, 0), status);
}

static Player *open_boards(Setup setup, const char *key) {
    Player *player = visit_on(setup, data, key, "", "");
    choose(player, "Club");
    choose(player, "Published boards");
    await(player, "enter open");
    return player;
}

TEST(commands_publish_list_play_and_withdraw) {
    assert_command("ann", "boards", 0, "Nobody has published");
    assert_command("new", "publish " CORRIDOR " Mine", 2, "A guest cannot publish");
    assert_command("ann", "publish " CORRIDOR, 2, "needs a name");
    assert_command("ann", "publish " CORRIDOR " -- \"%n\"\t迷路\x1b[2J", 0, "as board 1.");
    Child *child = visit_by_pipe(data, "bob", "plain boards 1", "");
    assert_has(child_await(child, "Steps 0"), "-- \"%n\"?迷路?[2J, by ann.");
    assert_has(ask_until(child, "run east", "Type restart"), "Type like");
    assert_has(ask(child, "like"), "You like this board.");
    ask_until(child, "table", "1. bob (you): stars 3");
    assert_int_equal(child_finish(child, 0), 0);

    child = visit_by_pipe(data, "ann", "json boards 1", "");
    assert_has(ask(child, NULL), "\"published\":{\"number\":1,\"solved\":1,\"likes\":1,");
    assert_has(walk_route(child, "EEE"), "\"won\"");
    assert_has(ask(child, "like"), "cannot like your own");
    const char *table = ask(child, "table");
    assert_has(table, "\"table\":[{\"place\":1,\"name\":\"bob\"");
    assert_lacks(table, "ann");
    assert_int_equal(child_finish(child, 0), 0);

    assert_command("new", "boards", 0, "     1  -- \"%n\"?迷路?[2J  ann          1\n");
    assert_command("new", "json boards", 0, "{\"number\":1,\"title\":\"-- \\\"%n\\\"?迷路?[2J\",");
    assert_command("bob", "withdraw 1", 2, "Only its author");
    assert_command("ann", "withdraw one", 2, "not the number of a board");
    assert_command("ann", "withdraw 1", 0, "Board 1 is withdrawn.");
    assert_command("bob", "json boards 1", 2, "There is no board 1.");
}

TEST(the_editor_publishes_a_board_once_it_is_won) {
    Game *hard = too_hard_to_plan();
    MUST(hard);
    Player *ann = visit(data, "ann", "edit", "");
    await(ann, "Can be won");
    press(ann, "m");
    choose(ann, "Start from a code");
    await(ann, "A game's code");
    press(ann, hard->board.code);
    press(ann, "\r");
    game_free(hard);
    await(ann, "Too much to search");
    press(ann, "m");
    choose(ann, "Publish");
    await(ann, "Not published: This board is too hard to check");
    press(ann, "\r");
    await(ann, "Steps 0");
    for (int step = 1; step < HARD_BOARD_SIDE; step++) walk(ann, "E");
    await(ann, "Solved");
    press(ann, "\r");
    await(ann, "Too much to search");
    press(ann, "m");
    choose(ann, "Publish");
    await(ann, "The board's name.");
    press(ann, "#Gems in a row\r");
    await(ann, "Published as board 1.");
    quit(ann);
    assert_command("bob", "boards", 0, "#Gems in a row  ann");
}

TEST(a_hidden_board_of_rings_is_measured_in_rings) {
    assert_command("ann", "publish wilson:4x1:1:grid=polar+fog Round", 0, "as board 1.");
    Player *bob = open_boards(DEFAULT_SETUP, "bob");
    await(bob, "by ann · 4 rings · fog");
    quit(bob);
}

TEST(the_screens_browse_play_like_and_withdraw) {
    const Setup small = {.rows = 20, .columns = 45};
    assert_command("ann", "publish " CORRIDOR " #Short", 0, "as board 1.");
    assert_command("ann", "publish wilson:6x4:1+fog Misty", 0, "as board 2.");
    Player *bob = open_boards(small, "bob");
    await(bob, "This one is hidden.");
    await(bob, "by ann · 6x4 · fog");
    choose(bob, "1 #Short");
    choose(bob, "Play");
    await(bob, "Steps 0");
    walk(bob, "EEE");
    await(bob, "+ like");
    press(bob, "+");
    await(bob, "+ unlike");
    press(bob, "t");
    await(bob, "1. bob (you)");
    press(bob, "\r");
    await(bob, "+ unlike");
    press(bob, "\r");
    await(bob, "1 solved · 1 like, yours");
    assert_false(sees(bob, "Withdraw"));
    press(bob, "\x1b");
    await(bob, "★★★ ♥1");
    await(bob, "tab: most liked");
    press(bob, "\t");
    await(bob, "Published boards · most liked");
    await(bob, "› 1 #Short");

    Player *ann = open_boards(DEFAULT_SETUP, "ann");
    await(ann, "yours ··· ♥1");
    choose(ann, "1 #Short");
    choose(ann, "Withdraw");
    choose(ann, "Yes, withdraw it");
    await(ann, "1 board");
    quit(ann);
    press(bob, "\r");
    await(bob, "There is no board 1.");
    quit(bob);
}

TEST(a_guest_turns_the_pages_and_plays_but_cannot_like) {
    assert_command("ann", "publish " CORRIDOR " Oldest", 0, "as board 1.");
    sql_run(database(), "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT 300)"
                        " INSERT INTO boards SELECT i, author, 0, i, i, 0, i, rules, width, height,"
                        " floors, 'Copy', note, code, preview FROM n, boards");
    Player *guest = open_boards(DEFAULT_SETUP, NULL);
    await(guest, "1-50 of 301");
    press(guest, "\x1b[F");
    await(guest, "› Publish a board");
    press(guest, "\r");
    await(guest, "A guest cannot publish");
    choose(guest, "Previous page");
    await(guest, "301-301 of 301");
    choose(guest, "1 Oldest");
    choose(guest, "Play");
    await(guest, "Oldest · by ann");
    walk(guest, "EEE");
    await(guest, "t table");
    assert_false(sees(guest, "like"));
    press(guest, "t");
    await(guest, "Nobody has solved");
    quit(guest);
}

TEST(a_resumed_board_keeps_its_texts_and_enters_its_table) {
    Game *game = game_typed(corridor_drawing("S $ G"), "");
    Draft draft;
    MUST(game && draft_parse(game->board.code, &draft, &error));
    draft.texts = (BoardTexts){"Gift", "bob", "For all.", "Go east."};
    char *code = draft_code(&draft, &error), command[200];
    MUST(code);
    assert_command("ann", PRINT(command, "publish %s", code), 0, "as board 1.");
    free(code);
    draft_free(&draft);
    game_free(game);
    for (int visit = 0; visit < 2; visit++) {
        Child *bob = visit_by_pipe(data, "bob", visit ? "plain resume" : "plain boards 1", "");
        assert_has(child_await(bob, "Steps "), "Gift, by ann.\nFor all.");
        assert_has(ask(bob, "idea"), "Go east.");
        ask_plain(bob, "east");
        ask_plain(bob, "east");
        assert_int_equal(child_finish(bob, 10), 0);
    }
    assert_command("ann", "plain boards", 0, "Board 1, Gift, by ann: solved by 1.");
    assert_int_equal(sql_number(database(), "SELECT count(*) FROM shelf"), 0);
}

TEST(sentences_publish_browse_like_and_withdraw) {
    assert_command("bob", "publish wilson:6x4:1+fog Theirs", 0, "as board 1.");
    Child *ann = visit_by_pipe(data, "ann", "plain", "");
    child_choose(ann, "Club");
    child_choose(ann, "Published boards");
    child_choose(ann, "Publish");
    child_await(ann, "The game's code");
    ask_until(ann, CORRIDOR, "The board's name");
    ask_until(ann, "Mine", "Published as board 2.");
    child_choose(ann, "Board 1, Theirs, by bob: 0 solved, 0 likes.");
    child_await(ann, "6 by 4 cells, with fog.");
    child_choose(ann, "Like");
    assert_has(child_await(ann, "Type a number"), "0 solved, 1 like, yours.");
    ask_until(ann, "0", "Type a number");
    child_choose(ann, "Show most liked");
    child_await(ann, "1. Board 1, Theirs");
    child_choose(ann, "Show yours");
    child_choose(ann, "Board 2, Mine, by you");
    child_choose(ann, "Withdraw");
    child_choose(ann, "Yes");
    child_await(ann, "You have no board here.");
    assert_int_equal(child_finish(ann, 5), 0);
}

#define ON_NEW_SERVER(test) cmocka_unit_test_setup(test, new_server)
RUN_TESTS(ON_NEW_SERVER(commands_publish_list_play_and_withdraw),
          ON_NEW_SERVER(the_editor_publishes_a_board_once_it_is_won),
          ON_NEW_SERVER(a_hidden_board_of_rings_is_measured_in_rings),
          ON_NEW_SERVER(the_screens_browse_play_like_and_withdraw),
          ON_NEW_SERVER(a_guest_turns_the_pages_and_plays_but_cannot_like),
          ON_NEW_SERVER(a_resumed_board_keeps_its_texts_and_enters_its_table),
          ON_NEW_SERVER(sentences_publish_browse_like_and_withdraw))
