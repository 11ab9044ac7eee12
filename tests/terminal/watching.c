/* Watching another visitor's games, on the screen and in sentences. */
#include "descent_bots.h"
#include "racers.h"
#include "stored.h"

#include <mazeplay/base/date.h>
#include <mazeplay/engine/game/level.h>

#include <inttypes.h>
#include <signal.h>

#define CODE "wilson:12x7:3"

static Player *ann, *bob;
static const char *data;

/* Both programs are read, so that neither is held up by a full terminal. */
static void await_on(Player *player, const char *text) {
    await_among((Player *const[]){ann, bob}, 2, player == bob, text);
}

static void await_steps_on(Player *player, size_t steps) {
    char text[32];
    await_on(player, PRINT(text, "Steps %zu ", steps));
}

static int broadcast_files(void) {
    int count = 0;
    if (path_exists(path_in(data, "broadcasts")))
        folder_bytes(path_in(data, "broadcasts"), "-", &count);
    return count;
}

static void await_files(int count) {
    AWAIT_UNTIL(ann, broadcast_files() == count, "there should be %d files", count);
}

static void enrol(const char *name, bool allows_watchers) {
    Player *player = visit_as(data, name, "");
    if (allows_watchers) {
        choose(player, "Settings");
        set_entry(player, "Watchers", "on");
    }
    press(player, "\003");
    await_exit(player);
    player_free(player);
}

static void open_club(void) {
    data = scratch_folder();
    enrol("ann", true);
    enrol("bob", false);
}

static void start_ann(const char *command) {
    ann = visit(data, "ann", command, "");
    await(ann, has_prefix(command, "plain") ? "Steps 0" : "quit");
}

static void start_bob(const char *command, const char *expected) {
    bob = visit(data, "bob", command, "");
    await_on(bob, expected);
}

static void assert_refused(const char *key, const char *command, const char *reason) {
    Player *viewer = visit_on((Setup){.columns = 200}, data, key, command, "");
    await_among((Player *const[]){ann, viewer}, 2, 1, reason);
    assert_int_equal(await_exit(viewer), 2);
    assert_null(strstr(viewer->received.bytes, "Steps"));
    player_free(viewer);
}

static void type_line(Player *player, const char *line) {
    press(player, ":");
    press(player, line);
    press(player, "\r");
}

static void free_both(void) {
    player_free(ann);
    player_free(bob);
}

TEST(nobody_can_be_watched_by_default) {
    data = scratch_folder();
    enrol("bob", false);
    ann = visit_as(data, "ann", "play " CODE);
    assert_refused("bob", "watch ann", "ann does not allow watchers");
    assert_refused(NULL, "plain watch ANN", "ann does not allow watchers");
    assert_refused("bob", "watch eve", "no player is called 'eve'");
    assert_refused("bob", "watch bob", "You cannot watch yourself");
    assert_false(path_exists(path_in(data, "broadcasts")));
    press(ann, "p");
    choose(ann, "Settings");
    set_entry(ann, "Watchers", "on");
    start_bob("watch ann", "Steps 0");
    await_on(ann, "Watched by bob");
    set_entry(ann, "Watchers", "off");
    await_on(bob, "ann has turned watching off");
    await_gone(ann, "Watched");
    assert_int_equal(broadcast_files(), 0);
    free_both();
}

TEST(a_game_shows_from_where_it_stands_through_undo_restart_win_and_next) {
    const size_t length = strlen(route_of(CODE));
    open_club();
    start_ann("play " CODE);
    walk_part(ann, CODE, 0, 4);
    assert_int_equal(broadcast_files(), 0);
    start_bob("watch ann", "Steps 4 ");
    assert_true(sees(bob, "ann · " CODE));
    walk_part(ann, CODE, 4, 6);
    await_steps_on(bob, 6);
    press(ann, "u");
    await_steps_on(bob, 5);
    press(ann, "p");
    await_on(bob, "ann has paused");
    press(ann, "ry");
    await_steps_on(bob, 0);
    walk_part(ann, CODE, 0, length - 1);
    await_steps_on(bob, length - 1);
    assert_false(sees(bob, "Solved"));
    walk(ann, route_of(CODE) + length - 1);
    await_on(bob, "Solved by ann");
    press(ann, "\r");
    await_steps_on(bob, 0);
    assert_false(sees(bob, CODE " "));
    press(ann, "p");
    choose(ann, "Title menu");
    await_on(bob, "ann is in the menus");
    choose(ann, "Campaign");
    press(ann, "\r");
    await_on(bob, "ann · Level 1");
    quit(ann);
    await(bob, "ann has left");
    quit(bob);
    assert_int_equal(broadcast_files(), 0);
    assert_int_equal(sql_number(path_in(data, "mazeplay.db"),
                                "SELECT count(*) FROM games g JOIN players p ON p.id = g.player "
                                "WHERE name = 'bob'"),
                     0);
}

static Text board_rows(Player *player) {
    const char *first = strchr(screen_text(player), '\n'), *end = first;
    Text rows = {0};
    for (int row = 0; row < 20; row++) end = strchr(end + 1, '\n');
    text_append(&rows, first, (size_t)(end - first));
    return rows;
}

static bool show_the_same_board(void) {
    read_output(ann, 0);
    Text own = board_rows(ann), watched = board_rows(bob);
    const bool same = strcmp(own.bytes, watched.bytes) == 0;
    text_free(&own);
    text_free(&watched);
    return same;
}

/* Hints that were seen in another window go to the front of the game's actions at its win. */
TEST(the_stars_of_a_win_are_those_that_the_player_gets) {
    open_club();
    start_ann("plain play prim:4x1:1");
    start_bob("plain watch ann", "Steps 0");
    Player *other = visit(data, "ann", "plain play prim:4x1:1", "");
    await(other, "Steps 0");
    type_line(other, "hint");
    await(other, "Hint: east");
    press(other, "q");
    await_exit(other);
    player_free(other);
    press(ann, "E");
    await_on(ann, "Solved! 2 stars");
    await_on(bob, "with two stars");
    assert_false(sees(bob, "starts again"));
    free_both();
}

TEST(fog_and_hints_are_as_the_player_has_them) {
    open_club();
    start_ann("play " CODE "+fog");
    walk_part(ann, CODE, 0, 5);
    start_bob("watch ann", "Steps 5 ");
    AWAIT_UNTIL(bob, show_the_same_board(), "the boards differ");
    press(ann, "\t\t\t");
    await_on(ann, "Hint: ");
    walk_part(ann, CODE, 5, 7);
    await_steps_on(bob, 7);
    AWAIT_UNTIL(bob, show_the_same_board(), "the boards differ");
    free_both();
}

static void await_lines(const char *lines) {
    AWAIT_UNTIL(bob, strstr(text_string(&bob->received), lines), "'%s' was not said in:\n%s", lines,
                screen_text(bob));
}

TEST(sentences_tell_a_game_that_is_played_in_sentences) {
    open_club();
    start_ann("plain play prim:4x1:1");
    start_bob("plain watch ann", "ann is at the start.");
    await_on(ann, "You are being watched by bob.");
    press(ann, "e");
    await_lines("ann goes 1 east.\r\nSteps 1. Par 3.");
    press(ann, "z");
    await_lines("ann undoes 1 move.\r\nSteps 0.");
    press(ann, "E");
    await_lines("ann goes 3 east.\r\nSolved by ann");
    press(ann, "r");
    await_on(bob, "ann starts again.");
    press(ann, "e");
    await_lines("again.\r\nSteps 0. Par 3.\r\nann goes 1 east.");
    press(bob, "\r");
    await_on(bob, "ann is 1 east of the start.");
    press(bob, "q");
    assert_int_equal(await_exit(bob), 0);
    await_files(0);
    assert_refused("bob", "json watch ann", "watch takes");
    free_both();
}

TEST(a_descent_is_followed_down_its_stairs) {
    Descent mirror;
    DescentBot bot = descent_bot_new(CAREFUL_DESCENT_BOT, 3);
    char command[64];
    open_club();
    ann = visit(data, "ann", "json descent --seed 3", "");
    await(ann, "\"par\":");
    start_bob("watch ann", "ann · Depth 1");
    MUST(descent_open(&mirror, 3, 1, &error));
    while (mirror.depth < 2 || mirror.game->now.steps < 3) {
        press(ann, PRINT(command, "%s\n", action_command(descent_bot_act(&bot, &mirror))));
        read_output(ann, 0);
        if (mirror.phase == PHASE_CHOOSING) await_on(bob, "On offer: ");
    }
    await_on(bob, "ann · Depth 2");
    await_steps_on(bob, 3);
    await_on(bob, PRINT(command, " %-3d", mirror.oil));
    descent_close(&mirror);
    free_both();
}

/* The code of a day's maze, or the same board packed, which names no seed. */
static const char *play_daily_by_code(int64_t day, bool packed) {
    static char command[380];
    const Level level = level_daily(day);
    Game *game = level_deal(&level, NULL, 0, NULL, &error);
    MUST(game);
    char *code = draft_code(&(Draft){.maze = game->board.maze}, &error);
    MUST(code);
    PRINT(command, "play %s", packed ? code : game->board.maze_code);
    free(code);
    game_free(game);
    return command;
}

TEST(a_daily_is_refused_however_the_player_came_to_it) {
    char seeded[64];
    const char *const commands[][2] = {
        {"daily", "today's daily maze"},
        {"resume", "today's daily maze"},
        {"daily --puzzle", "today's daily puzzle"},
        {"descent --daily", "today's daily descent"},
        {PRINT(seeded, "descent --seed %" PRIu64, descent_seed_of_day(today() + 1)),
         "day to come"}};
    open_club();
    for (size_t i = 0; i < COUNT(commands); i++) {
        start_ann(commands[i][0]);
        assert_refused("bob", i % 2 ? "plain watch ann" : "watch ann", commands[i][1]);
        quit(ann);
    }
    for (int way = 0; way < 3; way++) {
        start_ann(play_daily_by_code(today() + (way == 2), way == 1));
        assert_refused("bob", "watch ann", way == 2 ? "day to come" : "today's daily maze");
        quit(ann);
    }
    start_ann(play_daily_by_code(today() - 1, false));
    start_bob("watch ann", "Steps 0");
    free_both();
}

TEST(a_daily_shows_once_the_viewer_has_finished_that_same_game) {
    open_club();
    start_ann("");
    start_bob("watch ann", "ann is in the menus");
    choose(ann, "Daily");
    choose(ann, "maze");
    await_on(bob, "today's daily maze");
    assert_null(strstr(bob->received.bytes, "Steps"));
    Player *solver = visit(data, "bob", "daily", "");
    follow_hints(solver);
    quit(solver);
    await_on(bob, "ann · Daily");
    assert_refused(NULL, "watch ann", "never to a guest");
    press(ann, "p");
    choose(ann, "Title menu");
    choose(ann, "Daily");
    choose(ann, "puzzle");
    await_on(bob, "today's daily puzzle");
    assert_false(sees(bob, "Steps"));
    free_both();
}

TEST(a_daily_descent_shows_to_one_whose_own_has_ended) {
    open_club();
    start_ann("descent --daily");
    start_bob("plain descent --daily", "Steps 0");
    assert_refused("bob", "watch ann", "today's daily descent");
    type_line(bob, "abandon");
    await_on(bob, "Given up");
    player_free(bob);
    start_bob("watch ann", "ann · Depth 1");
    free_both();
}

TEST(a_board_of_the_editor_is_not_shown) {
    open_club();
    ann = visit(data, "ann", "edit " CODE, "");
    await(ann, "Can be won");
    start_bob("plain watch ann", "ann is in the editor.");
    press(ann, "\r");
    await_on(ann, "Steps 0");
    walk_part(ann, CODE, 0, 2);
    redraw(ann);
    assert_int_equal(broadcast_files(), 0);
    press(ann, "\003");
    await(bob, "ann has left.");
    assert_null(strstr(bob->received.bytes, "is playing"));
    free_both();
}

TEST(an_open_race_is_spectated_and_a_private_room_is_not_named) {
    open_club();
    start_ann("race secretden");
    start_bob("watch ann", "private race");
    assert_null(strstr(bob->received.bytes, "secretden"));
    assert_false(sees(ann, "Watched"));
    free_both();
    start_ann("race");
    start_bob("watch ann", "Waiting");
    await_on(ann, "Watched by bob");
    press(ann, "\033");
    await_on(bob, "ann is in the menus");
    free_both();
}

TEST(a_stopped_or_killed_process_harms_nobody_and_leaves_no_file) {
    open_club();
    start_ann("play " CODE);
    start_bob("watch ann", "Steps 0");
    kill(bob->pid, SIGSTOP);
    walk_part(ann, CODE, 0, 5);
    kill(bob->pid, SIGCONT);
    await_steps_on(bob, 5);
    await_on(ann, "Watched by bob");
    player_free(bob);
    await_gone(ann, "Watched");
    await_files(0);
    start_bob("watch ann", "Steps 5");
    player_free(ann);
    await(bob, "ann has left");
    assert_int_equal(broadcast_files(), 0);
    quit(bob);

    start_ann("play " CODE);
    start_bob("watch ann", "Steps 0");
    kill(bob->pid, SIGSTOP);
    free_both();
    assert_int_equal(broadcast_files(), 1);
    start_ann("");
    assert_int_equal(broadcast_files(), 0);
    quit(ann);
}

TEST(a_visitor_watches_only_so_many_players_at_once) {
    open_club();
    enrol("eve", true);
    Player *eve = visit(data, "eve", "", "");
    await(eve, "q quit");
    start_ann("");
    start_bob("watch ann", "in the menus");
    assert_exits_with(visit(data, "bob", "watch eve", "--quota 16"), 2, "1 other player already");
    player_free(eve);
    free_both();
}

TEST(the_title_and_the_lists_lead_to_those_who_allow_it) {
    open_club();
    start_ann("play " CODE);
    walk_part(ann, CODE, 0, 2);
    Player *eve = visit_as(data, "eve", "play " CODE);
    start_bob("", "n N ann");
    await_on(bob, "e   eve");
    press(bob, "EN");
    await_steps_on(bob, 2);
    press(bob, "\033");
    await_on(bob, "Everyone");
    press(bob, "\t");
    await_on(bob, "● free play");
    choose(bob, "ann");
    choose(bob, "Watch");
    await_steps_on(bob, 2);
    player_free(bob);
    start_bob("plain", "Press a number");
    choose_numbered(bob, "Club");
    choose_numbered(bob, "Who is on");
    await_on(bob, "eve: free play.");
    choose_numbered(bob, "ann: free play, and can be watched");
    choose_numbered(bob, "Watch them");
    await_on(bob, "Steps 2");
    player_free(eve);
    free_both();
}

RUN_TESTS(CASE(nobody_can_be_watched_by_default),
          CASE(the_title_and_the_lists_lead_to_those_who_allow_it),
          CASE(a_game_shows_from_where_it_stands_through_undo_restart_win_and_next),
          CASE(the_stars_of_a_win_are_those_that_the_player_gets),
          CASE(fog_and_hints_are_as_the_player_has_them),
          CASE(sentences_tell_a_game_that_is_played_in_sentences),
          CASE(a_descent_is_followed_down_its_stairs),
          CASE(a_daily_is_refused_however_the_player_came_to_it),
          CASE(a_daily_shows_once_the_viewer_has_finished_that_same_game),
          CASE(a_daily_descent_shows_to_one_whose_own_has_ended),
          CASE(a_board_of_the_editor_is_not_shown),
          CASE(an_open_race_is_spectated_and_a_private_room_is_not_named),
          CASE(a_stopped_or_killed_process_harms_nobody_and_leaves_no_file),
          CASE(a_visitor_watches_only_so_many_players_at_once))
