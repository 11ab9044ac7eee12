/* Boards that are sent as codes: their texts, and the shelf that keeps them. */
#include "child.h"
#include "player.h"
#include "stored.h"

#include <mazeplay/modes/shelf.h>

/* A corridor with a gem, won by six steps east. The caller frees the code. */
static char *code_of(const char *title, const char *rules) {
    Game *game = game_typed(corridor_drawing("S  $  G"), rules);
    Draft draft;
    MUST(game && draft_parse(game->board.code, &draft, &error));
    draft.texts = (BoardTexts){.author = "Ann", .note = "For Bob.", .idea = "Go east."};
    PRINT(draft.texts.title, "%s", title);
    char *code = draft_code(&draft, &error);
    MUST(code);
    draft_free(&draft);
    game_free(game);
    return code;
}

static Player *open_shelf(Setup setup) {
    Player *player = begin(setup, "");
    choose(player, "Workshop");
    choose(player, "Shelf");
    await(player, "Add a board");
    return player;
}

TEST(what_the_editor_shares_keeps_its_texts) {
    const char *home = scratch_folder();
    Player *player = player_start((Setup){.home = home}, "edit prim:3x1:1");
    await(player, "Can be won");
    static const char *const texts[][2] = {
        {"Name", "Ölberg\r"}, {"Author", "Ann\r"}, {"Text", "Hi.\r"}};
    for (size_t i = 0; i < COUNT(texts); i++) {
        press(player, "m");
        choose(player, texts[i][0]);
        press(player, texts[i][1]);
        await(player, "Can be won");
    }
    press(player, "y");
    await(player, "A friend plays the code below with: mazeplay play CODE");
    redraw(player);
    await(player, "esc back");
    char code[100];
    assert_int_equal(sscanf(strstr(screen_text(player), "board:"), "%99s", code), 1);
    quit(player);
    Child *child = child_start(NULL, "play %s --json", code);
    assert_has(ask(child, NULL), "\"title\":\"Ölberg\",\"author\":\"Ann\",\"note\":\"Hi.\"");
    assert_int_equal(child_finish(child, 0), 0);
    player = player_start(DEFAULT_SETUP, "edit %s", code);
    await(player, "Can be won");
    press(player, "\r");
    await(player, "Ölberg · by Ann");
    player_free(player);
}

TEST(a_received_board_lies_on_the_shelf_until_it_is_removed) {
    const Setup setup = {.home = scratch_folder()};
    char *code = code_of("It's mine", "");
    Player *player = player_start(setup, "play %s", code);
    await(player, "It's mine · by Ann");
    await(player, "For Bob.");
    quit(player);
    player = begin(setup, "resume");
    await(player, "For Bob.");
    quit(player);
    player = open_shelf(setup);
    await(player, "0 of 1 solved");
    resize_and_await(player, 24, 45);
    await(player, "x remove");
    resize_and_await(player, 24, 80);
    await(player, "For Bob.");
    choose(player, "It's mine · by Ann");
    await_steps(player, 0);
    press(player, "dddddd");
    await(player, "Solved");
    press(player, "\r");
    await(player, "1 of 1 solved");
    await(player, "★★★");
    press(player, "x");
    choose(player, "Yes, remove it");
    await_gone(player, "It's mine");
    choose(player, "Add a board");
    press(player, "prim:2x2:1\r");
    await(player, "a generated maze");
    for (size_t i = 0; i < strlen("prim:2x2:1"); i++) press(player, "\177");
    press(player, code);
    press(player, "\r");
    await_steps(player, 0);
    quit(player);
    player = open_shelf(setup);
    await(player, "1 of 1 solved");
    quit(player);
    free(code);
}

TEST(the_shelf_does_not_give_away_a_board_in_fog) {
    const Setup setup = {.home = scratch_folder()};
    char *code = code_of("Mist", "fog=on");
    assert_int_equal(child_finish(child_start(setup.home, "play %s --json", code), 1), 0);
    Player *player = open_shelf(setup);
    await(player, "This one is hidden.");
    quit(player);
    free(code);
}

TEST(in_words_the_shelf_has_strings_but_no_level_files_or_generated_mazes) {
    const char *home = scratch_folder();
    static const char *const games[] = {"board:IUYVP4fAAXA0tq8", "levels/39-the-doorstop.ini",
                                        "prim:5x5:1", "board:IUYVP4fAAXA0tq8"};
    for (size_t i = 0; i < COUNT(games); i++)
        assert_int_equal(child_finish(child_start(home, "play %s --json", games[i]), 1), 0);
    Child *child = child_start(home, "--plain");
    child_choose(child, "More");
    child_choose(child, "Shelf");
    assert_has(child_await(child, "a number"),
               "\n1. A board of 5x3: not yet solved.\n2. Add a board.\n");
    assert_has(ask_plain(child, "1"), "5 by 3 cells.");
    assert_int_equal(child_finish(child, 0), 0);
}

/* Each number gives another board. */
static void shelve(Store *store, int number, const char *title) {
    char cells[100];
    Game *game =
        game_typed(corridor_drawing(PRINT(cells, "S%*s$%*sG", number / 8, "", number % 8, "")), "");
    MUST(game);
    store_add_to_shelf(store, &game->board, title);
    game_free(game);
}

TEST(a_long_shelf_has_pages_and_a_server_keeps_only_the_latest) {
    const char *path = path_in(scratch_folder(), "db");
    Store *own = open_store(path_in(scratch_folder(), "db")),
          *hosted = join_server(path, 10, "ann");
    ShelfPage page = {.number = 0};
    for (int i = 0; i <= HOSTED_SHELF_BOARDS; i++) {
        shelve(own, i, i ? "" : "First");
        shelve(hosted, i, "");
    }
    shelve(own, 0, "");
    wait_for_writes(own);
    wait_for_writes(hosted);
    shelf_page_load(hosted, &page);
    assert_true(page.count == HOSTED_SHELF_BOARDS && !page.has_older);
    assert_string_equal(shelf_entry_name(page.entries).text, "A board of 11x1");
    shelf_page_load(own, &page);
    assert_true(page.count == SHELF_PAGE_BOARDS && page.has_older);
    page.number++;
    shelf_page_load(own, &page);
    assert_true(page.count == 1 && !page.has_older);
    assert_string_equal(page.entries->title, "First");
    MUST(store_remove_player(hosted, "ann", &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM shelf"), 0);
    MUST(store_close(own, &error) && store_close(hosted, &error));
}

RUN_TESTS(CASE(what_the_editor_shares_keeps_its_texts),
          CASE(a_received_board_lies_on_the_shelf_until_it_is_removed),
          CASE(the_shelf_does_not_give_away_a_board_in_fog),
          CASE(in_words_the_shelf_has_strings_but_no_level_files_or_generated_mazes),
          CASE(a_long_shelf_has_pages_and_a_server_keeps_only_the_latest))
