/* Playing with --json, as a program would. */
#include "child.h"
#include "player.h"
#include "stored.h"

#include <signal.h>
#include <unistd.h>

#define SMALL "wilson:6x4:5:braid=20"

static const char *const ROOM = "+---+---+---+---+\n"
                                "| S   A   $   G |\n"
                                "+   +---+---+---+\n"
                                "| a             |\n"
                                "+---+---+---+---+\n"
                                "mazeplay play prim:4x2:1+keys=1,gems=1\n";

static Child *start_in(const char *drawing) {
    const char *home = scratch_folder();
    put_file(path_in(home, "board"), drawing);
    return child_start(home, "play \"$HOME/board\" --json");
}

TEST(each_command_is_answered_by_one_object_with_its_events) {
    static const char *const script[][2] = {
        {"north", "{\"events\":[\"blocked\"],\"at\":[0,0],\"exits\":\"ES\",\"steps\":0,\"par\":5,"
                  "\"outcome\":\"playing\"}\n"},
        {"e", "[\"blocked\",\"locked\"],\"at\":[0,0]"},
        {"wait", "[\"blocked\"],\"at\":[0,0],\"exits\":\"ES\",\"steps\":0"},
        {"  RUN   South\r", "[\"moved\",\"key\"],\"at\":[0,1],\"exits\":\"NE\",\"steps\":1"},
        {"look", "\"pieces\":[{\"kind\":\"gem\",\"at\":[2,0]}]"},
        {"run e", "\"at\":[3,1],\"exits\":\"W\",\"steps\":4"},
        {"undo", "[\"undone\"],\"at\":[0,1]"},
        {"next", "\"error\":\"next comes after a win"},
        {"help", "\"help\":[\"north\","},
        {"restart", "[\"restarted\"],\"at\":[0,0],\"exits\":\"ES\",\"steps\":0"},
        {"s", "\"key\""},
        {"run n", "[\"moved\",\"gem\",\"exit opened\"],\"at\":[2,0]"},
        {"east", "[\"moved\",\"won\"],\"at\":[3,0],\"exits\":\"W\",\"steps\":5,\"par\":5,"
                 "\"outcome\":\"won\",\"stars\":3"},
        {"west", "[\"blocked\"],\"at\":[3,0]"},
        {"undo", "[\"blocked\"],\"at\":[3,0]"},
        {"next", "\"steps\":0"},
        {"quit", "{\"events\":[],"}};
    Child *child = start_in(ROOM);
    assert_has(ask(child, NULL), "\"board\":{\"code\":\"board:");
    for (size_t i = 0; i < COUNT(script); i++) assert_has(ask(child, script[i][0]), script[i][1]);
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_bad_line_gets_an_error_and_the_game_continues) {
    static const char *const bad[][2] = {{"dance", "unknown command 'dance'"},
                                         {"", "an empty line"},
                                         {"run", "run needs one direction"},
                                         {"run wait", "run needs one direction"},
                                         {"south south", "south takes nothing after it"},
                                         {"\033[A\xff\"\\", "unknown command '?[a?\\\"\\\\'"},
                                         {"menu", "no menu"},
                                         {"q", "unknown command"},
                                         {"export", "after a win"}};
    static char flood[3 * (16 << 10)];
    Child *child = start_in(ROOM);
    ask(child, NULL);
    for (size_t i = 0; i < COUNT(bad); i++) {
        const char *answer = ask(child, bad[i][0]);
        assert_has(answer, "{\"events\":[\"error\"],\"at\":[0,0]");
        assert_has(answer, bad[i][1]);
    }
    memset(flood, 's', sizeof flood);
    child_send(child, flood, sizeof flood);
    assert_has(ask(child, ""), "the line is longer than");
    child_send(child, "s\0\n", 3);
    assert_has(ask(child, NULL), "unknown command 's?'");
    const char *database = path_in(child->home, OWN_DATABASE);
    child_send(child, "south", 5);
    assert_int_equal(child_finish(child, 1), 0);
    assert_int_equal(sql_number(database, "SELECT steps FROM games"), 1);
}

/* An independent model of what fog may reveal, worked out from the walls alone. */
typedef struct {
    char last_seen[MAX_DYNAMIC_CELLS]; /* each cell's hex digit when it was last seen, or 0 */
    bool in_sight[MAX_DYNAMIC_CELLS];
    /* How often a wall had moved since it was seen, and a hunter was out of sight in a known cell.
     */
    int stale_walls, hidden_hunters;
} FogModel;

static void update_model(const Game *game, FogModel *model) {
    const Maze *maze = &game->board.maze;
    memset(model->in_sight, false, sizeof model->in_sight);
    for (unsigned way = 0; way < FLAT_DIRECTIONS; way++)
        for (Cell cell = game->now.player;; cell += maze->step[way]) {
            model->in_sight[cell] = true;
            model->last_seen[cell] = "0123456789abcdef"[maze->cells[cell] & CELL_SIDES];
            if (!maze_is_open(maze, cell, way)) break;
        }
}

static void check_board_against(const char *answer, const Game *game, FogModel *model) {
    const Maze *maze = &game->board.maze;
    const char *rows = strstr(answer, "\"rows\":[\"") + strlen("\"rows\":[\"");
    size_t shown = 0;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) {
            const Cell cell = maze_cell(maze, x, y, 0);
            const char digit = model->last_seen[cell];
            assert_int_equal(rows[y * (maze->width + 3) + x], digit ? digit : '?');
            model->stale_walls +=
                digit && digit != "0123456789abcdef"[maze->cells[cell] & CELL_SIDES];
        }
    for (size_t i = 0; i < game->board.pieces.count; i++) {
        const Piece *piece = &game->board.pieces.list[i];
        const Cell cell = board_locate(&game->board, &game->now, piece);
        const bool hidden = piece->kind->traits & PIECE_HUNTER && !model->in_sight[cell];
        char entry[64];
        if (!model->last_seen[cell]) continue;
        model->hidden_hunters += hidden;
        shown += !hidden;
        if (!hidden)
            assert_has(rows, PRINT(entry, "\"%s\",\"at\":[%s]", piece->kind->name,
                                   place_write(maze, cell).text));
    }
    for (const char *at = rows; (at = strstr(at + 1, "\"kind\""));) shown--;
    assert_int_equal(shown, 0);
}

static FogModel win_in_fog(const char *maze, const char *rules) {
    Game *game = game_of(maze, rules);
    FogModel model = {0};
    Child *child = child_start(NULL, "play %s --json", game->board.code);
    const Route *best = &game->board.best.route;
    const char *answer = ask(child, NULL);
    for (size_t i = 0; i < best->length; i++) {
        const char move[] = {DIRECTION_LETTERS[best->moves[i]], '\0'};
        update_model(game, &model);
        assert_lacks(answer, maze);
        check_board_against(answer = ask(child, "look"), game, &model);
        assert_lacks(answer, maze);
        assert_lacks(answer, "\"seed\"");
        play_moves(game, move);
        answer = ask(child, move);
    }
    assert_has(answer, game->board.code);
    assert_int_equal(child_finish(child, 0), 0);
    game_free(game);
    return model;
}

TEST(fog_reveals_only_what_has_been_seen) {
    assert_true(win_in_fog("kruskal:12x9:77:braid=30", "fog,gems=4,minotaur").hidden_hunters > 0);
    assert_true(win_in_fog("prim:9x9:1", "fog,gems=3,shift").stale_walls > 0);
    /* Of three flights of stairs, one is in sight. */
    Child *child = child_start(NULL, "play prim:9x9:1:braid=60,floors=2+fog,minotaur --json");
    const char *answer = ask(child, NULL);
    assert_has(answer, "\"minotaur\":null");
    assert_has(answer, "\"stairs\":[[0,1,0]],");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_minotaur_is_reported_each_turn_and_catches_the_player) {
    Game *game = game_of("kruskal:8x6:3:braid=60", "minotaur");
    Child *child = child_start(NULL, "play %s --json", game->board.code);
    char place[48];
    const char *answer = ask(child, NULL);
    for (; game->now.outcome == PLAYING; answer = ask(child, "wait")) {
        assert_has(answer, PRINT(place, "\"minotaur\":[%s]",
                                 place_write(&game->board.maze, game->now.hunter).text));
        play_moves(game, ".");
    }
    assert_has(answer, "[\"waited\",\"caught\"]");
    assert_has(ask(child, "hint"), "the game is over; type undo or restart");
    assert_has(ask(child, "undo"), "\"outcome\":\"playing\"");
    assert_int_equal(child_finish(child, 0), 0);
    game_free(game);
}

static const char *win_with_hints(Child *child, int hints) {
    const char *route = route_of("backtracker:8x8:1"), *answer = ask(child, NULL);
    char hint[32];
    for (int i = 0; route[i]; i++) {
        const size_t way = strcspn(DIRECTION_LETTERS, (char[]){route[i], '\0'});
        if (i < hints)
            assert_has(ask(child, "hint"), PRINT(hint, "\"hint\":\"%s\"", WAYS[way].name));
        answer = ask(child, WAYS[way].name);
    }
    return answer;
}

TEST(a_hint_counts_for_one_step) {
    static const struct {
        int hints;
        const char *stars;
    } cases[] = {{0, "\"stars\":3"}, {1, "\"stars\":2"}, {10, "\"stars\":2"}, {11, "\"stars\":1"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Child *child = child_start(NULL, "play backtracker:8x8:1 --json");
        assert_has(win_with_hints(child, cases[i].hints), cases[i].stars);
        assert_int_equal(child_finish(child, 0), 0);
    }
}

static const char *follow_json_hints(Child *child) {
    const char *answer = "";
    while (!strstr(answer, "\"outcome\":\"won\"")) {
        char way[16];
        assert_int_equal(
            sscanf(strstr(ask(child, "hint"), "\"hint\":"), "\"hint\":\"%15[a-z-]", way), 1);
        assert_lacks(answer = ask(child, way), "blocked");
    }
    return answer;
}

static const char *win_level(Child *child, const char *answer, int level) {
    char title[32];
    assert_has(answer, PRINT(title, "\"title\":\"Level %d ", level + 1));
    assert_has(answer, "\"board\":{");
    assert_has(follow_json_hints(child), level ? "\"opened\":[" : "\"opened\":[81]");
    return ask(child, "next");
}

TEST(the_whole_campaign_is_played_through_to_the_endless_maze) {
    Child *child = child_start(NULL, "campaign --json");
    const char *answer = ask(child, NULL), *home = child->home;
    Pack pack;
    int won = 0;
    MUST(pack_load(&pack, NULL, &error));
    for (int stop = pack.road_start; stop != NO_LEVEL; stop = pack.links[stop].next, won++)
        answer = win_level(child, answer, stop);
    assert_has(answer, "\"title\":\"Depth 1 ");
    assert_int_equal(child_finish(child, 0), 0);
    answer = ask(child = child_start(home, "campaign --json"), NULL);
    for (int stop = pack.road_start; stop != NO_LEVEL; stop = pack.links[stop].next)
        for (int level = pack.links[stop].side_path; level != NO_LEVEL;
             level = pack.links[level].next, won++)
            answer = win_level(child, answer, level);
    assert_int_equal(won, pack.count);
    pack_free(&pack);
    assert_has(answer, "\"title\":\"Depth 1 ");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(home, "scores --json");
    assert_has(child_await(child, "First steps"), "\"code\":\"backtracker:6x4:");
    assert_int_equal(child_finish(child, 400), 0);
    child = child_start(home, "daily --json");
    assert_has(ask(child, NULL), "\"title\":\"Daily ");
    follow_json_hints(child);
    assert_has(ask(child, "next"), "There is one daily maze");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_run_is_saved_resumed_and_exported) {
    const char *route = route_of(SMALL);
    Child *child = child_start(NULL, "play " SMALL "+fog --json");
    const char *home = child->home;
    ask(child, NULL);
    walk_route(child, (char[]){route[0], route[1], '\0'});
    assert_int_equal(kill(child->pid, SIGTERM), 0);
    assert_int_equal(child_finish(child, 0), 128 + SIGTERM);
    child = child_start(home, "resume --json");
    assert_has(ask(child, NULL), "\"steps\":2,");
    assert_has(walk_route(child, route + 2), "\"stars\":3");
    assert_has(ask(child, "export"), ".replay\"}");
    assert_int_equal(child_finish(child, 0), 0);

    child = child_run(home,
                      "\"$MAZEPLAY\" scores --json && \"$MAZEPLAY\" scores --export " SMALL "+fog");
    const char *answer = ask(child, NULL);
    assert_has(answer, "\"code\":\"" SMALL "\",\"rules\":\"fog\"");
    assert_has(answer, "\"program\":true,\"game\":\"" SMALL "+fog\"}");
    assert_has(child_await(child, "program"), "program yes");
    assert_int_equal(child_finish(child, 9), 0);
}

TEST(while_a_program_thinks_the_game_is_saved_and_its_clock_runs) {
    Child *child = child_start(NULL, "play " SMALL "+clock=100 --json");
    ask(child, NULL);
    assert_has(ask(child, "south"), "\"time_left_ms\":10000");
    for (const int64_t limit = monotonic_ms() + TEST_TIMEOUT_MS;
         sql_number(path_in(child->home, OWN_DATABASE), "SELECT steps FROM games") != 1;
         usleep(10000))
        REQUIRE(monotonic_ms() < limit, "it was never saved");
    /* The clock has run in the meantime, by more than a step's allowance. */
    const char *left =
        strstr(ask(child, "look"), "\"time_left_ms\":") + strlen("\"time_left_ms\":");
    assert_in_range(strtoul(left, NULL, 10), 0, 9700);
    assert_int_equal(kill(child->pid, SIGKILL), 0);
    assert_int_equal(child_finish(child, 0), 128 + SIGKILL);
}

TEST(a_closed_or_full_output_ends_the_game) {
    Child *child = child_run(NULL, "yes look | \"$MAZEPLAY\" play " SMALL " --json | head -n 2");
    assert_int_equal(child_finish(child, 2), 0);
    child = child_start(NULL, "play " SMALL " --json 2>&1 >/dev/full");
    assert_has(ask(child, NULL), "cannot write standard output");
    assert_int_equal(child_finish(child, 0), 2);
}

TEST(a_programs_runs_stay_out_of_a_servers_shared_tables) {
    const char *data = scratch_folder();
    Child *child = visit_by_pipe(data, "ada", "plain", "");
    child_await(child, "An empty line skips this.");
    assert_has(ask(child, "a b"), "A name has only");
    child_send(child, "ada\n", 4);
    child_await(child, "Playing as ada.");
    assert_int_equal(child_finish(child, 20), 0);
    for (int i = 0; i < 2; i++) {
        child = visit_by_pipe(data, "ada", i ? "json" : "daily --json", "");
        assert_has(ask(child, NULL), i ? "Level 1" : "Daily");
        follow_json_hints(child);
        assert_int_equal(child_finish(child, 0), 0);
    }
    child = visit_by_pipe(data, "ada", "scores", "");
    const char *tables = child_await(child, "Daily 2");
    assert_has(tables, "program");
    assert_lacks(tables, "Everyone");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_server_takes_any_code_within_its_limits) {
    static const char *const cases[][2] = {
        {"json play " SMALL "+keys=1", "\"rules\":\"keys=1\""},
        {"play " SMALL " keys=1 --json", "\"rules\":\"keys=1\""},
        {"json play board:IQgTZbL4FF4AKwAS+fog", "\"at\":[1,1]"},
        {"json campaign", "\"notice\":\"Playing as a guest"},
        {"json play prim:500x80:1", "\"width\":500"},
        {"json play prim:501x2:1", "and 500 a side"},
        {"json play prim:201x200:1", "at most 40000 cells"},
        {"json play board:IQgTZbL4FF4AKwAT", "bad code"},
        {"json play drawn:4x4:0", "only names a maze"},
        {"json play levels/01-first-steps.ini", "bad code"},
        {"json play -", "bad code"},
        {"json resume", "no saved game"},
        {"json scores", "knows only"},
        {"json plain", "knows only"},
        {"json'\"$(printf %17000s daily)\"'", "at most 16384 bytes"},
        {"daily", "or ask for plain"}};
    const char *data = scratch_folder();
    for (size_t i = 0; i < COUNT(cases); i++) {
        Child *child = visit_by_pipe(data, "new", cases[i][0], "");
        const char *answer = ask(child, NULL);
        const int status = *answer == '{' ? 0 : 2;
        assert_has(answer, cases[i][1]);
        assert_int_equal(child_finish(child, 0), status);
    }
    Child *child = visit_by_pipe(data, "new", "json", "--idle 1");
    child_await(child, "You were away");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(hints_left_on_in_a_saved_game_stop_counting_in_json) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "play prim:30x1:1");
    press(player, "\tl");
    await_steps(player, 1);
    quit(player);
    Child *child = child_start(setup.home, "resume --json");
    ask(child, NULL);
    assert_has(ask(child, "run east"), "\"stars\":2");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_race_in_fog_hides_its_code_and_seed) {
    Child *child = child_start(NULL, "race prim:6x4:987+fog --json");
    assert_lacks(ask(child, NULL), "987");
    const char *answer = ask(child, "ready");
    assert_has(answer, "\"code\":null");
    assert_lacks(answer, "987");
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(a_race_in_fog_hides_its_code_and_seed),
          CASE(each_command_is_answered_by_one_object_with_its_events),
          CASE(a_bad_line_gets_an_error_and_the_game_continues),
          CASE(fog_reveals_only_what_has_been_seen),
          CASE(the_minotaur_is_reported_each_turn_and_catches_the_player),
          CASE(a_hint_counts_for_one_step),
          CASE(the_whole_campaign_is_played_through_to_the_endless_maze),
          CASE(a_run_is_saved_resumed_and_exported),
          CASE(while_a_program_thinks_the_game_is_saved_and_its_clock_runs),
          CASE(a_closed_or_full_output_ends_the_game),
          CASE(a_programs_runs_stay_out_of_a_servers_shared_tables),
          CASE(a_server_takes_any_code_within_its_limits),
          CASE(hints_left_on_in_a_saved_game_stop_counting_in_json))
