/* Races between real processes: what each side sees. */
#include "racers.h"
#include "screen_checks.h"
#include "stored.h"

#include <mazeplay/engine/race/room.h>

#define CODE "wilson:12x7:3"

TEST(two_friends_race_while_a_third_watches_and_then_they_race_again) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race Den " CODE), *bob = visit_as(data, "bob", "race den"),
           *eve = visit(data, NULL, "spectate den", "");
    await(ann, "2 bob");
    await(eve, "2 bob");
    press(bob, "\rt");
    await(ann, "Hello!");
    assert_true(sees(ann, "Waiting") && !sees(ann, "bot ") && !sees(bob, "Type a code"));
    press(ann, "\r");
    await(bob, "Starts in");
    press(bob, "ddd");
    assert_true(!sees(bob, "Steps") && !sees(bob, "█▀") && !strstr(bob->received.bytes, CODE));
    await(bob, "Steps 0");
    await(ann, "Steps 0");
    walk_by_hand(ann, "E");
    press(ann, "\t");
    await(ann, "no hints");
    press(ann, "pt");
    choose_numbered(ann, "Catch me!");
    await(bob, "Catch me!");
    await_rival_steps(bob, "ann", 1);
    await_rival_steps(eve, "ann", 1);
    int row, column, own_row, own_column;
    locate(bob, " @ ", &own_row, &own_column);
    locate(bob, "(A)", &row, &column);
    assert_true(row == own_row && column == own_column + 4 && !sees(ann, "Hint") &&
                !sees(ann, "Paused"));
    assert_int_not_equal(cell_shown_for(eve, "(A)").background,
                         cell_shown_for(eve, "(B)").background);
    press(eve, "\t\t");
    await(eve, "following bob");
    walk_by_hand(ann, route_of(CODE) + 1);
    await(ann, "You came 1st");
    await(bob, "ann has finished");
    walk_by_hand(bob, route_of(CODE));
    await(bob, "You came 2nd");
    await(bob, "rating 980 (-20)");
    await(eve, "Won by ann");
    await(ann, CODE);
    press(ann, "r");
    await(ann, "Replay");
    press(ann, "\033");
    await(ann, "rematch");
    press(ann, "\r");
    await(bob, " ready ");
    press(bob, "\r");
    await(ann, "Steps 0");
    Player *title = visit(data, NULL, "", "");
    await(title, "4 playing now");
    choose(title, "Race");
    choose(title, "Ratings");
    await(title, "1. ann                        1020      1      1");
    quit(title);
    quit(eve);
    quit(bob);
    quit(ann);
    Player *again = visit(data, "bob", "", "");
    await(again, "1 playing now");
    choose(again, "Race");
    choose(again, "Past races");
    choose(again, "you: 2nd of 2");
    press(again, "e");
    await(again, "Won by ann");
    quit(again);
}

TEST(rivals_who_all_give_up_are_told_so_and_draw) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race den " CODE);
    await(ann, "They join with:");
    await(ann, "ssh -t ");
    assert_false(sees(ann, "2 ·"));
    Player *bob = visit_as(data, "bob", "");
    await(bob, "private race");
    press(bob, "\t");
    choose(bob, "ann");
    select_entry(bob, "Challenge");
    await(bob, "ask them for its name");
    quit(bob);
    Player *guest = visit(data, NULL, "race den", "");
    await(guest, "your moves are stored");
    assert_false(sees(ann, "your moves are stored"));
    press(guest, "\r");
    press(ann, "\r");
    Player *const racers[] = {guest, ann};
    for (size_t i = 0; i < 2; i++) {
        await(racers[i], i ? "guest 1 gave up." : "Steps 0");
        press(racers[i], "\033");
        await(racers[i], "Give up this race?");
        press(racers[i], "y");
    }
    await(ann, "A draw: nobody finished");
    press(ann, "?");
    await(ann, "where that racer went");
    player_free(guest);
    quit(ann);
    ann = visit(data, "ann", "", "");
    choose(ann, "Race");
    choose(ann, "Past races");
    await(ann, "you: did not finish");
    quit(ann);
    guest = visit(data, NULL, "", "");
    choose(guest, "Race");
    choose(guest, "Past races");
    await(guest, "Races are not kept for guests.");
    quit(guest);
}

TEST(an_open_race_fills_up_with_bots_and_later_with_recorded_runs) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race");
    await(ann, "Waiting");
    await(ann, "Steps 0");
    await(ann, "sharp bot");
    /* The screen hides the code during a race, so read it from the room's log. */
    Text log = get_file(path_in(data, "rooms/open-0"));
    char code[200], *rest = strstr(log.bytes, "|maze ") + strlen("|maze ");
    PRINT(code, "%s+", split_field(&rest, '|'));
    Game *game =
        game_of(PRINT_MORE(code, "%s", split_field(&rest, '|') + strlen("rules ")), "none");
    for (size_t i = 0; i < game->board.par; i++)
        code[i] = DIRECTION_LETTERS[game->board.best.route.moves[i]];
    code[game->board.par] = '\0';
    walk_by_hand(ann, code);
    await(ann, "You came");
    quit(ann);
    Player *pair[] = {visit_as(data, "bob", "race"), visit(data, NULL, "race", "")};
    await(pair[0], "guest 1");
    press(pair[0], "\r");
    press(pair[1], "\r");
    await(pair[1], "Steps 0");
    await(pair[1], "recorded");
    await(pair[1], "fair bot");
    await_rival_steps(pair[1], "ann", (int)game->board.par);
    quit(pair[0]);
    quit(pair[1]);
    game_free(game);
    text_free(&log);
}

TEST(fog_shows_a_rival_only_in_sight_from_above_and_in_first_person) {
    static const char code[] = "wilson:8x6:3:bias=80";
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race a wilson:8x6:3:bias=80+fog"),
           *bob = visit_as(data, "bob", "race a"),
           *eve = visit_on((Setup){.rows = 20}, data, NULL, "spectate a", "");
    assert_memory_equal(route_of(code), "EEEES", 5);
    press(ann, "\r");
    press(bob, "\r");
    await(ann, "Steps 0");

    walk(ann, "EE");
    await(bob, " @   ·  (A)");
    press(bob, "v");
    await(bob, "Facing east");
    await(bob, " A ");
    walk(ann, "EES");
    await_rival_steps(bob, "ann", 5);
    await_gone(bob, " A ");
    press(bob, "v");
    await(bob, "shift runs");
    await_rival_steps(eve, "ann", 5);
    assert_null(strstr(strstr(screen_text(bob), "(A)") + 1, "(A)"));
    assert_null(strstr(strstr(screen_text(eve), "(A)") + 1, "(A)"));
    press(eve, "\t");
    await(eve, "following");
    assert_true(sees(eve, "The maze is hidden"));
    quit(ann);
    quit(bob);
    quit(eve);
}

TEST(a_local_race_has_bots_and_paces_a_run_key) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "race prim:12x1:1 --bots 2");
    await(player, "easy bot");
    assert_false(sees(player, "sharp bot"));
    press(player, "\r");
    await(player, "Steps 0");
    press(player, "D");
    await(player, "You came 1st");
    await(player, "3rd");
    assert_true(sees(player, "11 steps") && !sees(player, "too fast"));
    press(player, "\r");
    await(player, "Steps 0");
    press(player, "\033");
    await(player, "Give up this race?");
    press(player, "y");
    await(player, "You did not finish");
    quit(player);
    assert_prints(setup, "scores", 0, "Against the bots               1000      2      1");
}

TEST(a_finishing_time_leaves_the_label_beside_it_whole) {
    Player *player = begin(DEFAULT_SETUP, "race prim:14x1:1 --bots 3");
    press(player, "\r");
    await(player, "has finished");
    await(player, "bot     0:0");
    quit(player);
}

/* Compares the screen with a fresh drawing of it. Only text may differ, because the bot and the
 * clock move on. */
static void assert_drawn_right(Player *player) {
    char *screens[2];
    int rows[2], columns[2];
    for (int i = 0; i < 2; i++) {
        press(player, i ? "\014p" : "\t");
        await(player, i ? "no pause" : "no hints");
        locate(player, "steps", &rows[i], &columns[i]);
        MUST(screens[i] = copy_string(screen_text(player), &error));
    }
    bool same = rows[0] == rows[1] && columns[0] == columns[1];
    const char *at[] = {screens[0], screens[1]}, *const ends[] = {strchr(at[0], '\0'),
                                                                  strchr(at[1], '\0')};
    while (same && at[0] < ends[0]) {
        const uint32_t scrolled = utf8_next(&at[0], ends[0]), fresh = utf8_next(&at[1], ends[1]);
        same = scrolled == fresh || MAX(scrolled, fresh) < 0x2500;
    }
    REQUIRE(same, "this:\n%s\nshould be:\n%s", screens[0], screens[1]);
    free(screens[0]);
    free(screens[1]);
}

TEST(a_maze_that_scrolls_beside_the_standings_is_drawn_right) {
    static const char *const games[] = {"race wilson:40x20:1 --bots 1",
                                        "race wilson:40x20:1+fog --bots 1"};
    for (size_t i = 0; i < COUNT(games); i++) {
        Player *player = begin(DEFAULT_SETUP, games[i]);
        press(player, "\r");
        await(player, "Steps 0");
        /* These steps lead out of the first window both eastward and southward. */
        for (size_t step = 0; step < 100; step++) {
            walk_part(player, "wilson:40x20:1", step, step + 1);
            assert_drawn_right(player);
        }
        quit(player);
    }
}

TEST(bad_race_requests_are_refused_with_a_reason) {
    static const char *const refusals[][2] = {{"race ../x", "A name has only"},
                                              {"race " CODE, "race ROOM [GAME]"},
                                              {"spectate a b", "only the name"},
                                              {"race a --bots 16", "from 0 to 15"},
                                              {"race --cup", "only a private room"},
                                              {"race a " CODE " --cup", "its own five"},
                                              {"race a --data x", "takes only"},

                                              {"race a prim:300x300:1", "at most 40000"},
                                              {"race a backtracker:200x200:1", "too long to race"}};
    const char *data = scratch_folder();
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_exits_with(visit_on((Setup){.columns = 200}, data, NULL, refusals[i][0], ""), 2,
                          refusals[i][1]);
    assert_prints(DEFAULT_SETUP, "race --bots 0", 2, "from 1 to 15");
    Player *members[ROOM_MEMBERS];
    for (int i = 0; i < ROOM_MEMBERS; i++)
        await(members[i] = visit(data, NULL, "race a", ""), "Waiting");
    assert_exits_with(visit(data, NULL, "race a", ""), 2, "Room a is full: it holds 32.");
    for (int i = 0; i < ROOM_MEMBERS; i++) quit(members[i]);
    assert_false(path_exists(path_in(data, "rooms/room-a")));
}

TEST(a_narrow_lobby_wraps_its_sentence_and_shows_a_rating_whole_or_not_at_all) {
    const char *data = scratch_folder();
    quit(visit_as(data, "ann", ""));
    for (int columns = 24; columns <= 48; columns += 2) {
        Player *player = visit_on((Setup){.columns = columns}, data, "ann", "race den", "");
        await(player, "q quit");
        REQUIRE(sees(player, "den") && sees(player, "rating 1000 (you)") == sees(player, "rat") &&
                    sees(player, "rat") == (columns >= 36),
                "%s", screen_text(player));
        quit(player);
    }
}

RUN_TESTS(CASE(a_narrow_lobby_wraps_its_sentence_and_shows_a_rating_whole_or_not_at_all),
          CASE(two_friends_race_while_a_third_watches_and_then_they_race_again),
          CASE(rivals_who_all_give_up_are_told_so_and_draw),
          CASE(an_open_race_fills_up_with_bots_and_later_with_recorded_runs),
          CASE(fog_shows_a_rival_only_in_sight_from_above_and_in_first_person),
          CASE(a_local_race_has_bots_and_paces_a_run_key),
          CASE(a_finishing_time_leaves_the_label_beside_it_whole),
          CASE(a_maze_that_scrolls_beside_the_standings_is_drawn_right),
          CASE(bad_race_requests_are_refused_with_a_reason))
