/* A server's published boards: what may be published, the limits, likes and tables. */
#include "hard_board.h"
#include "stored.h"

#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/published.h>
#include <mazeplay/store/moderation.h>

static char path[PATH_SIZE];
static Store *joined[8];
static size_t joined_count;

static int new_server(void **state) {
    (void)state;
    PRINT(path, "%s", path_in(scratch_folder(), "mazeplay.db"));
    return 0;
}

static int close_stores(void **state) {
    (void)state;
    while (joined_count) store_close(joined[--joined_count], &error);
    return 0;
}

/* A NULL name is a guest. */
static PlayerContext join_with_quota(const char *name, int quota_mb) {
    Store *store = joined[joined_count++] =
        name ? join_server(path, quota_mb, name) : store_open_server(path, quota_mb, &error);
    MUST(store);
    return (PlayerContext){.store = store, .shared = store, .name = name, .guest = !name};
}

static PlayerContext join(const char *name) {
    return join_with_quota(name, HOSTED_DEFAULT_QUOTA_MB);
}

/* Returns the number, or 0 with `error` set. */
static int publish(PlayerContext *player, const char *code, const char *title) {
    Publication publication = {.player = player};
    if (accept_game_to_publish(&publication, code, &error))
        accept_title_to_publish(&publication, title, &error);
    game_free(publication.game);
    return publication.number;
}

static const char *maze_number(int seed) {
    static char code[32];
    return PRINT(code, "wilson:6x6:%d", seed);
}

/* The same board as a packed one, with these texts. Valid until the next call. */
static const char *packed(Game *game, BoardTexts texts) {
    static char text[2000];
    MUST(game);
    const Board *board = &game->board;
    char *code = draft_code(&(Draft){.maze = board->maze,
                                     .rules = board->rules,
                                     .placed = true,
                                     .pieces = board->pieces,
                                     .texts = texts},
                            &error);
    MUST(code);
    PRINT(text, "%s", code);
    free(code);
    game_free(game);
    return text;
}
#define PACKED(game) packed(game, (BoardTexts){.title = ""})

static PublishedBoard board_of(const PlayerContext *player, int number) {
    PublishedBoard board;
    MUST(store_published_board(player->shared, number, &board, &error));
    return board;
}

/* The numbers on the first page, as "3 2 1". */
static const char *numbers_in(const PlayerContext *player, PublishedList list) {
    static char text[400];
    PublishedPage page = {.list = list, .size = PUBLISHED_PAGE_BOARDS};
    MUST(published_page_load(player, &page, &error));
    *text = '\0';
    for (int i = 0; i < page.count; i++)
        PRINT_MORE(text, "%s%d", i ? " " : "", page.boards[i].number);
    return text;
}

static void win(const PlayerContext *player, const char *code, const char *before, uint32_t pace) {
    finish_at(player->store, (ModeInfo){.mode = MODE_FREE}, code, before, pace);
    wait_for_writes(player->store);
}

TEST(only_a_board_that_can_be_won_is_published) {
    PlayerContext ann = join("ann"), guest = join(NULL);
    REFUSED(publish(&ann, PACKED(game_typed("+-+-+\n|S|G|\n+-+-+", "")), "Shut"), "cannot be won");
    REFUSED(publish(&ann, PACKED(game_typed(corridor_drawing("SAaG"), "")), "Locked"),
            "cannot be won");
    REFUSED(publish(&ann, "wilson:300x300:1", "Vast"), "at most 40000 cells");
    REFUSED(publish(&guest, maze_number(1), "Mine"), "A guest cannot publish");
    assert_int_equal(publish(&ann, PACKED(game_typed(corridor_drawing("SaAG"), "")), "Open"), 1);
}

TEST(the_authors_own_win_proves_a_board_that_the_planner_gives_up_on) {
    PlayerContext ann = join("ann"), bob = join("bob");
    const char *code = PACKED(too_hard_to_plan());
    REFUSED(publish(&ann, code, "Hard"), "too hard to check");
    Game *game = game_new(code, &(Rules){0}, player_begin_work(&ann), &error);
    MUST(game);
    while (game->now.outcome == PLAYING) play_moves(game, "E");
    store_finish(ann.store, 1, &(ModeInfo){.mode = MODE_FREE}, game);
    wait_for_writes(ann.store);
    REFUSED(publish(&bob, code, "Hard"), "too hard to check");
    assert_int_equal(publish(&ann, code, "Hard"), 1);

    const ShortCode key = board_key(&game->board);
    Publication after_playtest = {.player = &bob, .won = &key};
    MUST(accept_game_to_publish(&after_playtest, code, &error));
    game_free(after_playtest.game);
    game_free(game);
}

TEST(a_daily_game_is_published_only_once_its_day_is_over) {
    PlayerContext ann = join("ann");
    for (int days = -2; days <= 2; days += 2) {
        const Level level = level_daily(today() + days);
        Game *daily = level_deal(&level, NULL, 0, NULL, &error);
        MUST(daily);
        if (days < 0) MUST(publish(&ann, daily->board.code, "Past"));
        else REFUSED(publish(&ann, daily->board.code, "Spoiler"), "once its day is over");
        if (days) game_free(daily);
        else REFUSED(publish(&ann, PACKED(daily), "Spoiler"), "once its day is over");
    }
}

TEST(the_author_is_the_player_and_not_the_name_in_the_string) {
    PlayerContext ann = join("ann");
    const BoardTexts claimed = {"Old", "bob", "A note.", "An idea."};
    MUST(publish(&ann, packed(game_of(maze_number(1), "none"), claimed), "New"));
    sql_run(path, "UPDATE players SET name = 'anna'");
    PublishedGame game;
    MUST(published_game_load(&ann, 1, &game, &error));
    assert_string_equal(board_of(&ann, 1).author, "anna");
    assert_string_equal(game.level.author, "anna");
    assert_string_equal(game.level.name, "New");
    assert_string_equal(game.level.text, "A note.");
    assert_string_equal(game.level.idea, "An idea.");
    draft_free(&game.draft);
}

TEST(a_title_stays_text) {
    static const char *const titles[][2] = {
        {"a\x1b[2Jb\tc\nd\a", "a?[2Jb?c?d?"},
        {"x\xe2\x80\xaey\xe2\x80\xac\xc2\x9b\xff", "x?y???"},
        {"'); DROP TABLE boards; --", "'); DROP TABLE boards; --"},
        {"  %s%n   \"迷路\"  ", "%s%n \"迷路\""}};
    PlayerContext ann = join("ann");
    for (int i = 0; i < (int)COUNT(titles); i++)
        assert_string_equal(board_of(&ann, publish(&ann, maze_number(i), titles[i][0])).title,
                            titles[i][1]);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM boards WHERE instr(title, char(27))"),
                     0);
    char long_title[80];
    REFUSED(publish(&ann, maze_number(9), PRINT(long_title, "%064d", 0)), "too long");
    REFUSED(publish(&ann, maze_number(9), " \xe2\x80\x8b \xe2\x80\x8b "), "needs a name");
}

TEST(the_preview_has_the_pieces_but_nothing_that_fog_hides) {
    PlayerContext ann = join("ann");
    static const char *const codes[] = {"wilson:8x8:1+keys=2", "wilson:8x8:2+fog",
                                        "wilson:8x8:3+first-person"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Draft preview;
        MUST(store_published_preview(ann.store, publish(&ann, codes[i], "A"), &preview, &error));
        assert_int_equal(preview.pieces.count, i ? 0 : 4);
        assert_int_equal(preview.maze.width, i ? 0 : 8);
        draft_free(&preview);
    }
}

TEST(a_board_is_there_once_in_any_form) {
    PlayerContext ann = join("ann"), bob = join("bob");
    MUST(publish(&ann, "wilson:8x8:1+keys=2", "First"));
    REFUSED(publish(&bob, "wilson:8x8:1+keys=2", "Second"), "already, as number 1");
    REFUSED(publish(&bob, PACKED(game_of("wilson:8x8:1", "keys=2")), "Third"), "as number 1");
    assert_int_equal(publish(&bob, "wilson:8x8:1+keys=1", "Another"), 2);
}

TEST(one_author_cannot_crowd_the_list_or_keep_its_top) {
    PlayerContext ann = join("ann"), bob = join("bob");
    for (int i = 1; i <= PUBLISHED_PER_AUTHOR; i++)
        assert_int_equal(publish(&ann, maze_number(i), "A"), i);
    REFUSED(publish(&ann, maze_number(99), "A"), "Withdraw one first");
    assert_int_equal(publish(&bob, maze_number(50), "B"), 11);
    REFUSED(store_withdraw(bob.store, 10, &error), "Only its author");
    for (int number = 9; number <= 10; number++) {
        MUST(store_withdraw(ann.store, number, &error));
        assert_int_equal(publish(&ann, maze_number(number), "Again"), number + 3);
    }
    assert_string_equal(numbers_in(&bob, LIST_NEWEST), "11 13 12 8 7 6 5 4 3 2 1");
    assert_string_equal(numbers_in(&bob, LIST_OWN), "11");
    MUST(store_withdraw(ann.store, 13, &error));
    REFUSED(publish(&ann, maze_number(99), "A"), "Try again in 24 hours");

    for (int day = 0; day < 2 * REMEMBERED_WITHDRAWALS; day++) {
        sql_run(path, "UPDATE boards SET published_at = published_at - 86400");
        assert_int_equal(publish(&ann, maze_number(100 + day), "A"), 14 + day);
        MUST(store_withdraw(ann.store, 14 + day, &error));
    }
    assert_int_equal(sql_number(path, "SELECT count(*) FROM boards WHERE code = ''"),
                     REMEMBERED_WITHDRAWALS);
}

TEST(a_full_list_is_read_in_pages_and_takes_no_more) {
    PlayerContext ann = join("ann"), bob = join("bob");
    MUST(publish(&bob, maze_number(1), "B"));
    sql_run(path, "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 999)"
                  " INSERT INTO boards SELECT i, author, 0, i, i, 0, i, rules, width, height,"
                  " floors, title, note, code, preview FROM n, boards");
    assert_int_equal(publish(&ann, maze_number(2), "A"), PUBLISHED_BOARDS);
    REFUSED(publish(&ann, maze_number(3), "A"), "no room");
    PublishedPage page = {.size = 30, .number = -1};
    MUST(published_page_load(&ann, &page, &error));
    assert_int_equal(page.number, 33);
    assert_int_equal(page.count, 10);
    assert_int_equal(page.boards[0].number, 10);
}

TEST(boards_leave_the_last_of_the_quota_to_the_players) {
    PlayerContext ann = join_with_quota("ann", 1);
    MUST(publish(&ann, maze_number(1), "A"));
    sql_run(path, "CREATE TABLE filler AS SELECT zeroblob(560000)");
    REFUSED(publish(&ann, maze_number(2), "A"), "no room");
    win(&ann, maze_number(1), "", 100);
    assert_int_equal(board_of(&ann, 1).solvers, 1);
}

TEST(each_player_has_one_like_for_the_boards_of_others) {
    PlayerContext ann = join("ann"), bob = join("bob"), cy = join("cy"), guest = join(NULL);
    for (int i = 1; i <= 3; i++) MUST(publish(&ann, maze_number(i), "A"));
    REFUSED(store_like(ann.store, 1, true, &error), "your own");
    REFUSED(store_like(guest.store, 1, true, &error), "A guest");
    REFUSED(store_like(bob.store, 4, true, &error), "no board 4");
    for (int i = 0; i < 3; i++) MUST(store_like(bob.store, 2, true, &error));
    MUST(store_like(bob.store, 1, true, &error) && store_like(cy.store, 1, true, &error));
    assert_string_equal(numbers_in(&guest, LIST_MOST_LIKED), "1 2 3");
    PublishedBoard board = board_of(&cy, 1);
    assert_true(board.liked && board.likes == 2);
    MUST(published_toggle_like(&cy, &board, &error));
    assert_true(!board.liked && board.likes == 1);
    assert_string_equal(numbers_in(&guest, LIST_MOST_LIKED), "2 1 3");
}

TEST(its_table_ranks_as_the_others_do_and_outlasts_the_quota) {
    const char code[] = "wilson:6x6:1";
    PlayerContext ann = join("ann"), bob = join("bob"), cy = join("cy"), dee = join("dee"),
                  bot = join("bot");
    MUST(publish(&ann, code, "A"));
    win(&ann, code, "", 300);
    win(&ann, code, "", 400);
    win(&bob, code, "", 200);
    win(&cy, code, "", 1);
    win(&dee, code, (char[]){HINT_LETTERS[HINT_STEP], HINT_LETTERS[HINT_OFF], '\0'}, 100);
    Game *game = game_of(code, "none");
    game->by_program = true;
    play_moves(game, route_of(code));
    store_finish(bot.store, 1, &(ModeInfo){.mode = MODE_FREE}, game);
    wait_for_writes(bot.store);
    game_free(game);
    for (int i = 0; i <= HOSTED_LATEST_MAZES; i++) {
        char longer[32];
        finish_at(bob.store, (ModeInfo){.mode = MODE_FREE}, PRINT(longer, "backtracker:30x2:%d", i),
                  "", 100);
        if (i % 20 == 0) wait_for_writes(bob.store);
    }
    Score pruned;
    assert_false(store_best(bob.store, code, &(Rules){0}, &pruned));

    const ScoreRows table = table_of(ann.store, TABLE_BOARD, "1");
    static const char *const order[] = {"bob", "ann", "dee", "cy"};
    assert_int_equal(table.count, COUNT(order));
    for (size_t i = 0; i < COUNT(order); i++) assert_string_equal(table.rows[i].player, order[i]);
    assert_int_equal(table.rows[1].time, 300 * (strlen(route_of(code)) - 1));
    assert_true(table.rows[2].hinted && table.rows[3].origin == TOO_FAST);
    assert_int_equal(board_of(&bob, 1).solvers, 4);
    assert_int_equal(board_of(&bob, 1).stars, 3);

    MUST(store_withdraw(ann.store, 1, &error));
    assert_int_equal(table_of(ann.store, TABLE_BOARD, "1").count, 0);
    assert_int_equal(board_of(&bob, publish(&ann, code, "A")).solvers, 0);
}

TEST(a_hidden_board_stays_away) {
    PlayerContext ann = join("ann"), bob = join("bob"), organiser = join(NULL);
    MUST(publish(&ann, maze_number(1), "Rude") && publish(&ann, maze_number(2), "Fine"));
    REFUSED(store_hide_board(organiser.store, 3, &error), "no board 3");
    MUST(store_hide_board(organiser.store, 1, &error));
    assert_string_equal(numbers_in(&ann, LIST_OWN), "2");
    PublishedGame game;
    REFUSED(published_game_load(&bob, 1, &game, &error), "no board 1");
    REFUSED(store_withdraw(ann.store, 1, &error), "no board 1");
    REFUSED(publish(&ann, maze_number(1), "Rude"), "hidden");
    MUST(store_remove_player(organiser.store, "ann", &error));
    REFUSED(publish(&bob, "wilson:6x6:1+fog", "Rude"), "hidden");
}

TEST(a_ban_sets_aside_what_a_removal_deletes) {
    PlayerContext ann = join("ann"), bob = join("bob"), organiser = join(NULL);
    MUST(publish(&ann, maze_number(1), "A") && publish(&bob, maze_number(2), "B"));
    MUST(store_like(bob.store, 1, true, &error) && store_like(ann.store, 2, true, &error));
    win(&bob, maze_number(1), "", 100);
    win(&ann, maze_number(2), "", 100);
    for (int banned = 1; banned >= 0; banned--) {
        MUST((banned ? store_ban : store_unban)(organiser.store, "bob", &error));
        assert_string_equal(numbers_in(&ann, LIST_NEWEST), banned ? "1" : "2 1");
        assert_int_equal(board_of(&ann, 1).likes, !banned);
        assert_int_equal(board_of(&ann, 1).solvers, 1);
    }
    MUST(store_remove_player(organiser.store, "bob", &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM boards"), 1);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM likes"), 0);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM bests WHERE kind = 'board'"), 0);
    REFUSED(publish(&bob, maze_number(3), "B"), "removed");
    assert_int_equal(publish(&ann, maze_number(2), "B"), 3);
}

#define ON_NEW_SERVER(test) cmocka_unit_test_setup_teardown(test, new_server, close_stores)
RUN_TESTS(ON_NEW_SERVER(only_a_board_that_can_be_won_is_published),
          ON_NEW_SERVER(the_authors_own_win_proves_a_board_that_the_planner_gives_up_on),
          ON_NEW_SERVER(a_daily_game_is_published_only_once_its_day_is_over),
          ON_NEW_SERVER(the_author_is_the_player_and_not_the_name_in_the_string),
          ON_NEW_SERVER(a_title_stays_text),
          ON_NEW_SERVER(the_preview_has_the_pieces_but_nothing_that_fog_hides),
          ON_NEW_SERVER(a_board_is_there_once_in_any_form),
          ON_NEW_SERVER(one_author_cannot_crowd_the_list_or_keep_its_top),
          ON_NEW_SERVER(a_full_list_is_read_in_pages_and_takes_no_more),
          ON_NEW_SERVER(boards_leave_the_last_of_the_quota_to_the_players),
          ON_NEW_SERVER(each_player_has_one_like_for_the_boards_of_others),
          ON_NEW_SERVER(its_table_ranks_as_the_others_do_and_outlasts_the_quota),
          ON_NEW_SERVER(a_hidden_board_stays_away),
          ON_NEW_SERVER(a_ban_sets_aside_what_a_removal_deletes))
