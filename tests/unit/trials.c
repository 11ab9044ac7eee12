/* Moves that are only tried, and the words of a look. */
#include "check.h"

#include <mazeplay/engine/game/overrides.h>
#include <mazeplay/engine/scene.h>
#include <mazeplay/modes/look.h>

static Game *corridor(const char *cells, const char *rules) {
    Game *game = game_typed(corridor_drawing(cells), rules);
    MUST(game);
    return game;
}

static Trial trial_of(const Game *game, const char *letters) {
    Trial trial = {0};
    for (; *letters; letters++)
        trial_add(&trial, game, (Direction)action_direction((Action){0, *letters}));
    return trial;
}

TEST(a_tried_move_does_what_the_real_one_does) {
    static const char *const rules[] = {"ice,levers,keys=1", "portals,cracks", "bull,bridges",
                                        "minotaur,gems=2"};
    Random random = {1};
    for (size_t i = 0; i < COUNT(rules); i++) {
        Game *game = game_of("wilson:9x7:3:braid=80", rules[i]);
        Trial trial = {0};
        for (int n = 0; n < 300; n++)
            trial_add(&trial, game, (Direction)random_below(&random, WAIT + 1));
        assert_true(trial.count > 2 && !game->journal.count);
        for (const TriedMove *move = trial.moves; move < trial.moves + trial.count; move++) {
            game->events = 0;
            play_moves(game, (char[]){DIRECTION_LETTERS[move->direction], '\0'});
            assert_int_equal(game->events, move->events);
            assert_memory_equal(&game->now, &move->after, sizeof game->now);
        }
        game_free(game);
    }
}

TEST(each_move_is_put_into_words) {
    static const char *const cases[][4] = {
        {"aS~~AG", "", "E", "East: you would slide 2 cells, up to door A."},
        {"S~L.TG", "", "E", "slide 2 cells, and pull a lever, which flips every gate."},
        {"S1.1G", "", "E", "and come out of the other portal 1, 3 east from where you were."},
        {"S%.G", "", "EE", "take a step. The crack would fall in behind you."},
        {"S%.G", "", "EEW", "West: a hole is in the way."},
        {"SaAG", "", "EEE", "East: you would take a step, and win."},
        {"G.S....U", "", ".", "Wait: you would stay. The bull would go 2 west."},
        {"G.S..U", "", "E", "The bull would go 2 west, and catch you!"},
        {"G.SU", "", "E", "The bull is there, and would catch you!"},
        {"S.G", "", "N", "North: a wall is in the way."},
        {"S.G", "shift = on", "EE", "the walls will have shifted"},
        {"LS1T1G", "fog = on", "E", "East: that leads to where you have not seen."}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = corridor(cases[i][0], cases[i][1]);
        const Trial trial = trial_of(game, cases[i][2]);
        const LookText words = tried_move_text(game, trial_latest(&trial));
        REQUIRE(strstr(words.text, cases[i][3]), "%s: %s", cases[i][0], words.text);
        game_free(game);
    }
}

TEST(a_piece_is_told_as_it_would_be_after_the_tried_moves) {
    static const struct {
        const char *cells, *tried;
        int x;
        const char *words;
    } cases[] = {{"SLTG", "", 2, "A closed gate"},
                 {"SLTG", "E", 2, "An open gate"},
                 {"SLTG", "", 1, "every closed gate"},
                 {"S%.G", "EE", 1, "A hole"},
                 {"S.1..1G", "", 5, "its twin, 3 west from it"},
                 {"S$$G", "E", 3, "1 to go"},
                 {"G.S....U", ".", 5, "The bull takes two steps"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = corridor(cases[i].cells, "");
        const Trial trial = trial_of(game, cases[i].tried);
        const Position position = trial_position(&trial, game);
        const LookText words =
            cell_text(game, &position, maze_cell(&game->board.maze, cases[i].x, 0, 0));
        REQUIRE(strstr(words.text, cases[i].words), "%s: %s", cases[i].cells, words.text);
        game_free(game);
    }
}

TEST(the_scene_shows_the_board_as_it_would_be) {
    Game *game = corridor("G.TS~~L....U", "");
    const Maze *maze = &game->board.maze;
    const Trial trial = trial_of(game, "E");
    const Position end = trial_position(&trial, game);
    Scene scene = {0};
    MUST(scene_begin(&scene, maze, (SceneWindow){0, 0, maze->width, 1, 0}, NULL, &error));
    scene_add_trial(&scene, game, &trial);
    scene_add_look_cursor(&scene, game, &end, end.player);
    assert_true(scene_at(&scene, 2, 0)->id && scene_at(&scene, 2, 0)->features == FEATURE_LINKED);
    assert_int_equal(scene_at(&scene, 5, 0)->paths[PATH_SECOND_ROUTE].sides,
                     side_bit(EAST) | side_bit(WEST));
    assert_int_equal(scene_at(&scene, 10, 0)->features, FEATURE_HOOFPRINT);
    static const int actors[][2] = {{ACTOR_GHOST, 6}, {ACTOR_PLAYER, 3}, {ACTOR_BULL, 9}};
    assert_int_equal(scene.actor_count, COUNT(actors));
    for (size_t i = 0; i < COUNT(actors); i++)
        assert_true(scene.actors[i].kind == actors[i][0] && (int)scene.actors[i].x == actors[i][1]);
    scene_free(&scene);
    game_free(game);
}

/* All that a look can tell of the cells, and of every three moves. */
static Text everything_told(const Game *game, int *hunter_moves) {
    Text told = {0};
    const Maze *maze = &game->board.maze;
    const Position now = trial_position(&(Trial){0}, game);
    for (int i = 0; i < maze->width * maze->height; i++)
        text_add(&told,
                 cell_text(game, &now, maze_cell(maze, i % maze->width, i / maze->width, 0)).text);
    for (int moves = 0; moves < 5 * 5 * 5; moves++) {
        Trial trial = {0};
        for (int rest = moves, n = 0; n < 3; n++, rest /= 5) {
            trial_add(&trial, game, rest % 5 == 4 ? WAIT : (Direction)(rest % 5));
            const TriedMove *move = trial_latest(&trial);
            text_add(&told, tried_move_text(game, move).text);
            *hunter_moves += move->after.hunter && move->after.hunter != move->before.hunter;
        }
    }
    return told;
}

/* Opens every wall between unseen cells, and takes the pieces there that cannot be counted. */
static void change_the_unseen(Game *game) {
    Maze *maze = &game->board.maze;
    for (int i = 0; i < maze->width * maze->height; i++) {
        const Place place = {i % maze->width, i / maze->width, 0};
        const Cell cell = maze_cell(maze, place.x, place.y, 0);
        if (game_knows(game, cell)) continue;
        for (Direction side = EAST; side <= SOUTH; side++)
            if (maze_contains(maze, place_beside(place, side)) &&
                !game_knows(game, cell + maze->step[side]))
                maze_carve(maze, cell, side);
        const Piece *piece = pieces_at(&game->board.pieces, cell);
        if (piece && !piece_is(piece, PIECE_HUNTER | PIECE_TWINNED | PIECE_COLLECTIBLE))
            game_replace_piece(game, cell, NULL);
    }
    MUST(board_rebuild(&game->board, &error));
}

TEST(nothing_that_is_told_depends_on_what_fog_hides) {
    static const char *const rules[] = {"fog,minotaur=fast", "fog,bull=1",
                                        "fog,ice=1,portals=1,levers=1"};
    int hunter_moves[COUNT(rules)] = {0};
    Random random = {7};
    for (size_t i = 0; i < 100 * COUNT(rules); i++) {
        char code[40];
        Game *game = game_of(PRINT(code, "wilson:9x7:%zu:braid=80", i), rules[i % COUNT(rules)]);
        if (i % 2) game_set_light(game, 3);
        for (uint32_t n = random_below(&random, 40); n--;)
            play_moves(game, game->now.outcome == CAUGHT
                                 ? "z"
                                 : (char[]){"NESW"[random_below(&random, 4)], '\0'});
        Text before = everything_told(game, &hunter_moves[i % COUNT(rules)]);
        change_the_unseen(game);
        Text after = everything_told(game, &(int){0});
        REQUIRE(strcmp(before.bytes, after.bytes) == 0, "%s leaks", game->board.code);
        text_free(&before);
        text_free(&after);
        game_free(game);
    }
    assert_true(hunter_moves[0] > 50 && hunter_moves[1] > 50);
}

RUN_TESTS(CASE(a_tried_move_does_what_the_real_one_does), CASE(each_move_is_put_into_words),
          CASE(a_piece_is_told_as_it_would_be_after_the_tried_moves),
          CASE(the_scene_shows_the_board_as_it_would_be),
          CASE(nothing_that_is_told_depends_on_what_fog_hides))
