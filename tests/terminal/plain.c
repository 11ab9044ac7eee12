/* Playing with --plain, from its sentences alone. */
#include "child.h"
#include "player.h"
#include "stored.h"

#include <signal.h>

#define FORK "wilson:6x4:5:braid=20"

static const char *const HOUSE = "+---+---+---+---+---+\n"
                                 "| S           A   G |\n"
                                 "+---+   +   +---+---+\n"
                                 "|       |           |\n"
                                 "+---+---+---+   +   +\n"
                                 "|             a |   |\n"
                                 "+---+---+---+---+---+\n"
                                 "mazeplay play prim:5x3:1+keys=1\n";

TEST(each_exit_is_described_and_marked_as_new_or_tried) {
    static const char *const script[][2] = {
        {"run east", "You step east.\n"
                     "Exits: east, south, west.\n"
                     "East, new: 1 step to a junction.\n"
                     "South: 2 steps to a dead end.\n"
                     "West, tried, nothing new: 1 step to a dead end.\n"
                     "The goal is 3 east.\n"
                     "Steps 1. Par 10.\n"},
        {"north", "A wall blocks the way north.\nExits: east, south, west.\nSteps 1. Par 10.\n"},
        {"up", "No stairs lead up from here.\n"},
        {"e", "South, new: 2 steps to a junction.\nEast: 1 step to door A, locked.\n"},
        {"e", "Door A is locked. Find key a.\nExits"},
        {"run south", "You run 2 steps, the last east.\n"},
        {"run east", "Exits: north.\n"},
        {"look", "Back takes you 2 steps, north first, to the way to key a.\n"
                 "The goal is 2 north.\n"
                 "Door A is 1 west, 2 north.\n"},
        {"back", "You go back 2 steps.\nExits: east, south, west.\nSouth, new: 1 step to key a.\n"},
        {"south", "You have key a. Door A is open.\nYou step south.\n"},
        {"", "North, tried, more beyond: 1 step to a junction.\n"
             "West: 3 steps to a dead end.\n"
             "Back takes you 3 steps, north first, to the way to door A, open.\n"},
        {"b", "East, new: 1 step to door A, open.\n"},
        {"undo", "You take back 3 steps.\n"},
        {"back", "Steps 12."},
        {"run e", "Solved! 2 stars.\nSteps 14. Par 10.\n"}};
    const char *home = scratch_folder();
    put_file(path_in(home, "board"), HOUSE);
    Child *child = child_start(home, "play \"$HOME/board\" --plain");
    assert_has(ask_plain(child, NULL), "Key a is 3 east, 2 south.\nYou have 0 of 1 key.\n");
    for (size_t i = 0; i < COUNT(script); i++)
        assert_has(ask_plain(child, script[i][0]), script[i][1]);
    assert_has(child_await(child, "Type next"), "Code: board:");
    assert_has(ask_plain(child, "look"), "You have won: 2 stars.");
    child_await(child, "Type next");
    assert_int_equal(child_finish(child, 0), 0);
}

/* Takes an exit that is described as new, and otherwise goes back. Returns the number of commands.
 */
static int win_from_text(Child *child) {
    int commands = 0;
    for (const char *answer = ask_plain(child, NULL); !strstr(answer, "Solved"); commands++) {
        const char *way = strstr(answer, "Back takes") ? NULL : strstr(answer, ", new:");
        char command[32] = "back";
        for (const char *c = answer; *c; c++) REQUIRE(*c > 0, "not ASCII: %s", answer);
        while (way && way > answer && way[-1] != '\n') way--;
        if (way) PRINT(command, "run %.*s", (int)strcspn(way, ","), way);
        REQUIRE(commands < 500, "lost, after: %s", answer);
        answer = ask_plain(child, command);
    }
    return commands;
}

TEST(level_14_is_won_from_the_text_in_few_commands) {
    enum { SEEDS = 20, MAX_MEAN_COMMANDS = 30 };
    int commands = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Child *child =
            child_start(NULL, "play levels/14-lost-property.ini --seed %d --plain", seed);
        commands += win_from_text(child);
        assert_int_equal(child_finish(child, 9), 0);
    }
    assert_in_range(commands, SEEDS, SEEDS * MAX_MEAN_COMMANDS);
}

TEST(every_level_that_needs_no_planning_is_won_from_the_text) {
    enum { FIRST_PUZZLE = 35 };
    for (size_t i = 0; i + 1 < FIRST_PUZZLE; i++) {
        const char *text = (const char *)BUILT_IN_LEVELS[i].text;
        if (strstr(text, "\nshift") || strstr(text, "\nminotaur") || strstr(text, "tiles"))
            continue;
        Child *child =
            child_start(NULL, "play levels/%s.ini --seed 1 --plain", BUILT_IN_LEVELS[i].id);
        assert_true(win_from_text(child) > 0);
        assert_int_equal(child_finish(child, 9), 0);
    }
}

TEST(fog_hides_what_has_not_been_seen) {
    const char *home = scratch_folder();
    char *drawing = copy_string(HOUSE, &error), foggy[400];
    drawing[strlen(drawing) - 1] = '\0';
    put_file(path_in(home, "board"), PRINT(foggy, "%s,fog\n", drawing));
    free(drawing);
    Child *child = child_start(home, "play \"$HOME/board\" --plain");
    assert_lacks(ask_plain(child, NULL), "Key a");
    assert_has(ask_plain(child, "e"), "South, new: 1 step, then out of sight.\n");
    assert_lacks(ask_plain(child, "e"), "key a");
    assert_has(ask_plain(child, "run s"), "You see key a, 1 south.\n");
    assert_lacks(ask_plain(child, "e"), "You see");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(NULL, "play prim:9x9:1:braid=60+fog,minotaur --plain");
    assert_has(ask_plain(child, NULL), "The minotaur is out of sight.\n");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_minotaur_is_located_relative_to_the_player) {
    Game *game = game_of("kruskal:8x6:3:braid=60", "minotaur");
    const Place lair = maze_place(&game->board.maze, game->now.hunter);
    char sentence[100];
    Solution way;
    maze_clear_goals(&game->board.maze);
    MUST(maze_add_goal(&game->board.maze, game->now.hunter, &error));
    MUST(solve(SHORTEST_ROUTE, &game->board.maze, game->now.player, NULL, &way, &error));
    PRINT(sentence, "The minotaur is %d east, %d south. It is %zu steps away, by the %s exit.",
          lair.x, lair.y, way.route.length, WAYS[way.route.moves[0]].name);
    route_free(&way.route);
    Child *child = child_start(NULL, "play %s --plain", game->board.code);
    const char *answer = ask_plain(child, NULL);
    assert_has(answer, sentence);
    assert_has(answer, "exit. It rests this turn.\n");
    assert_has(answer = ask_plain(child, "wait"), PRINT_MORE(sentence, "\n"));
    for (int i = 0; i < 50 && !strstr(answer, "Caught"); i++) answer = ask_plain(child, ".");
    assert_has(answer, "Caught by the minotaur! You can undo");
    assert_int_equal(child_finish(child, 0), 0);
    game_free(game);
}

/* Sends a line, unless it is NULL, and reads through the next numbered list. */
static const char *ask_for_list(Child *child, const char *line) {
    return ask_until(child, line, "Type a number");
}

TEST(the_menus_are_numbered_lists) {
    Child *child = child_start(NULL, "--plain");
    const char *menu = ask_for_list(child, NULL);
    const int last = listed_number(menu, "More");
    char past_last[16], refusal[32];
    assert_has(menu, ". Campaign. Next: ");
    assert_has(ask(child, PRINT(past_last, "%d", last + 1)),
               PRINT(refusal, "Choose from 1 to %d.", last));
    ask_for_list(child, "");
    child_choose(child, "Campaign");
    assert_lacks(ask_plain(child, NULL), "arrow keys");
    child_send(child, "look\n", 5);
    win_from_text(child);
    assert_has(ask_plain(child, "next"), "Level 2, Short cuts.");
    assert_has(ask_for_list(child, "menu"), "Next: Short cuts");
    const char *levels = ask_for_list(child, "campaign");
    assert_has(levels, "2. Short cuts, 2 of 35, level number 2: not yet won.\n");
    assert_has(levels, "3. Cold feet, 3 of 35, level number 81: not yet won.\n");
    assert_lacks(levels, "4 of 35");
    assert_lacks(levels, "Side path");
    ask_for_list(child, "0");
    assert_has(ask_for_list(child, "scores"), "Level 1, First steps");
    ask_for_list(child, "free");
    ask_for_list(child, "rules");
    child_choose(child, "Fog");
    assert_has(ask_for_list(child, NULL), ". Fog: on.");
    ask_for_list(child, "0");
    assert_has(ask(child, "size"), "Type a size");
    assert_has(ask(child, "5by3"), "Size must be");
    assert_has(ask_for_list(child, "5x3"), ". Size: 5 by 3.");
    child_choose(child, "Play");
    assert_has(ask_plain(child, NULL), "5 by 3 cells.\nFog:");
    ask_for_list(child, "menu");
    ask_for_list(child, "free");
    ask(child, "code");
    assert_has(ask_plain(child, FORK " keys=1"), "Code: " FORK "+keys=1\n");
    for (int i = 0; i < 4; i++) ask_plain(child, i % 2 ? "north" : "south");
    assert_has(ask_for_list(child, "menu"),
               "This game is kept.\nMenu.\n1. Continue: " FORK "+keys=1, after 4 steps.");
    child_choose(child, "Continue");
    assert_has(ask_plain(child, NULL), "Steps 4.");
    assert_int_equal(child_finish(child, 0), 0);
}

static void assert_no_escape_codes(const Player *player) {
    for (size_t i = 0; i < player->received.length; i++) {
        const char c = player->received.bytes[i];
        REQUIRE(c >= ' ' || c == '\n' || c == '\r', "byte %d was sent", c);
    }
}

TEST(single_keys_work_on_a_terminal) {
    static const char *const script[][2] = {{"s", "Steps 1."},
                                            {"\033[C", "Steps 2."},
                                            {"\033[1;2A", "Steps 5."},
                                            {"z", "You take back 3 steps."},
                                            {"W", "Steps 3."},
                                            {"i", "Hint: east."},
                                            {"\033[15~", "That key does nothing"},
                                            {"r", "Press r again"},
                                            {"r", "You are back at the start."},
                                            {"run east\n", "You run 2 steps"},
                                            {":", "Type a command."},
                                            {"flax\177", "fla"},
                                            {"g\r", "You drop a flag."},
                                            {"m", "Press a number"}};
    Player *player = player_start(((Setup){.rows = 100}), "play " FORK " --plain");
    await(player, "Steps 0.");
    assert_no_escape_codes(player);
    RUN_SCRIPT(player, script);
    press(player, "h");
    await(player, "Keys act at once. n, e");
    quit(player);
}

TEST(signals_and_end_of_input_save_the_game_and_restore_the_terminal) {
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT, 0};
    for (size_t i = 0; i < COUNT(signals); i++) {
        Player *player = player_start(DEFAULT_SETUP, "play " FORK " --plain");
        await(player, "Steps 0.");
        press(player, "s");
        await(player, "Steps 1.");
        if (signals[i]) kill(player->pid, signals[i]);
        else press(player, "\004");
        assert_int_equal(await_exit(player), i < 2 ? 128 + signals[i] : 0);
        assert_terminal_restored(player);
        assert_no_escape_codes(player);
        assert_int_equal(sql_number(path_in(player->home, OWN_DATABASE), "SELECT steps FROM games"),
                         1);
        player_free(player);
    }
}

TEST(a_dumb_terminal_gets_plain_mode) {
    Player *player = player_start(((Setup){.term = "dumb"}), "");
    await(player, "Press a number");
    choose_numbered(player, "Campaign");
    await(player, "Steps 0.");
    assert_no_escape_codes(player);
    quit(player);
    player = visit_on((Setup){.term = "dumb"}, scratch_folder(), "ada", "play " FORK, "");
    await(player, "Pick a name");
    press(player, "ada\r");
    await(player, "Steps 0.");
    press(player, "s");
    await(player, "Steps 1.");
    assert_no_escape_codes(player);
    quit(player);
}

TEST(the_clock_charges_at_most_one_steps_allowance_between_keys) {
    Player *player = player_start(DEFAULT_SETUP, "play prim:9x1:1+clock=100 --plain");
    const char *database = path_in(player->home, OWN_DATABASE);
    await(player, "Steps 0.");
    press(player, "e");
    /* The save comes only after three times the allowance for a step. */
    await_number(player, database, "SELECT steps FROM games", 1);
    press(player, "e");
    await_number(player, database, "SELECT time FROM games", 100);
    quit(player);
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_keys_again) {
    Player *player = player_run(DEFAULT_SETUP, "PS1='shell> ' exec sh -i");
    await(player, "shell>");
    press(player, "\"$MAZEPLAY\" play prim:9x1:1 --plain\r");
    await(player, "Steps 0.");
    press(player, "e");
    await(player, "Steps 1.");
    press(player, "\032");
    await(player, "Stopped");
    assert_terminal_restored(player);
    assert_int_equal(sql_number(path_in(player->home, OWN_DATABASE), "SELECT steps FROM games"), 1);
    press(player, "fg\r");
    struct termios modes;
    AWAIT_UNTIL(player, tcgetattr(player->master_fd, &modes) == 0 && !(modes.c_lflag & ICANON),
                "single keys did not come back");
    press(player, "e");
    await(player, "Steps 2.");
    player_free(player);
}

TEST(back_prefers_a_gem_or_the_goal_to_an_unexplored_way) {
    const char *home = scratch_folder();
    put_file(path_in(home, "board"), "+---+---+---+---+---+\n"
                                     "| S       G       $ |\n"
                                     "+---+   +---+   +---+\n"
                                     "|   | $ |           |\n"
                                     "+---+---+---+---+---+\n"
                                     "mazeplay play prim:5x2:1+gems=2\n");
    Child *child = child_start(home, "play \"$HOME/board\" --plain");
    assert_has(ask_plain(child, NULL), "The goal is 2 east, and shut.\n");
    ask_plain(child, "e");
    assert_has(ask_plain(child, "e"), "The goal opens once you have every gem: 2 to go.\n");
    ask_plain(child, "e");
    assert_has(ask_plain(child, "e"), "Back takes you 3 steps, west first, to the way to a gem.");
    assert_has(ask(child, "r"), "Press r again");
    assert_has(ask_plain(child, "back"), "Steps 7.");
    assert_has(ask_plain(child, "s"), "1 step, north first, to the way to the goal.");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(NULL, "play prim:3x2:1:floors=3 --plain");
    assert_has(ask_plain(child, NULL),
               "The goal is 2 east, 1 south, 2 floors up.\nYou are on floor 1 of 3.");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_daily_and_a_race_keep_their_code_until_the_screens_show_it) {
    Child *child = child_start(NULL, "daily --plain");
    assert_lacks(ask_plain(child, NULL), "Code:");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(NULL, "race prim:6x4:987+fog --plain");
    assert_lacks(ask_until(child, "ready", "Steps 0."), "987");
    assert_lacks(ask_plain(child, "look"), "987");
    assert_has(ask_until(child, "abandon", "for the next race"), "Code: prim:6x4:987+fog\n");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_key_that_costs_a_life_must_be_pressed_twice) {
    Child *child = child_start(NULL, "descent --seed 1 --plain");
    child_await(child, "Lives 3.");
    assert_has(ask(child, "r"), "That gives up a life. Press r again");
    assert_has(ask_until(child, "r", "Lives "), "Lives 2.");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_size_of_a_polar_maze_is_its_number_of_rings) {
    Child *child = child_start(NULL, "--plain");
    ask_until(child, "free\ngrid\npolar\nsize", "Type the number of rings.");
    ask_until(child, "3", "Size: 3 rings.");
    assert_has(ask_plain(child, "play"), "\n3 rings.\n");
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(a_daily_and_a_race_keep_their_code_until_the_screens_show_it),
          CASE(the_key_that_costs_a_life_must_be_pressed_twice),
          CASE(the_size_of_a_polar_maze_is_its_number_of_rings),
          CASE(each_exit_is_described_and_marked_as_new_or_tried),
          CASE(level_14_is_won_from_the_text_in_few_commands),
          CASE(every_level_that_needs_no_planning_is_won_from_the_text),
          CASE(fog_hides_what_has_not_been_seen),
          CASE(the_minotaur_is_located_relative_to_the_player), CASE(the_menus_are_numbered_lists),
          CASE(single_keys_work_on_a_terminal),
          CASE(signals_and_end_of_input_save_the_game_and_restore_the_terminal),
          CASE(a_dumb_terminal_gets_plain_mode),
          CASE(the_clock_charges_at_most_one_steps_allowance_between_keys),
          CASE(ctrl_z_gives_the_terminal_back_and_fg_takes_keys_again),
          CASE(back_prefers_a_gem_or_the_goal_to_an_unexplored_way))
