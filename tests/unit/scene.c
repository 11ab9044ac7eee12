/* What a scene shows of a maze, a game and an algorithm, and how moves are animated in it. */
#include "check.h"

#include <mazeplay/engine/animation/describe.h>
#include <mazeplay/engine/scene.h>
#include <mazeplay/engine/scene/letters.h>

#include <math.h>

static const AnimationTime AT_REST = {.elapsed = ANIMATION_DONE};
static const SceneWindow ALL = {0, 0, 1000, 1000, 0};

/* Each of these fills in this one scene. */
static Scene scene;

static void show(const Game *game, SceneWindow window, AnimationTime moment) {
    MUST(scene_begin(&scene, &game->board.maze, window, game->board.foggy ? game : NULL, &error));
    scene_add_game(&scene, game, moment);
}

static void show_gliding(const Game *game, int64_t elapsed, uint32_t moves) {
    show(game, ALL, (AnimationTime){elapsed, true, moves});
}

static const Actor *find_actor(ActorKind kind) {
    for (int i = 0; i < scene.actor_count; i++)
        if (scene.actors[i].kind == kind) return &scene.actors[i];
    return NULL;
}

static const Actor *actor(ActorKind kind) {
    REQUIRE(find_actor(kind), "the scene has no actor of kind %d", kind);
    return find_actor(kind);
}

static Game *played(const char *drawing, const char *rules, const char *moves) {
    Game *game = game_typed(drawing, rules);
    MUST(game);
    play_moves(game, moves);
    return game;
}

/* The first moment at which nothing moves any more. */
static int64_t animation_end(const Game *game, uint32_t moves) {
    int64_t elapsed = 0;
    while (game_is_animating(game, (AnimationTime){elapsed, true, moves}))
        REQUIRE(++elapsed < 1500, "no end");
    return elapsed;
}

TEST(fog_hides_what_was_never_seen_and_a_hunter_out_of_sight) {
    static const char drawing[] = "+-+-+-+-+\n"
                                  "|S . . .|\n"
                                  "+-+-+-+ +\n"
                                  "|G $ . .|\n"
                                  "+ +-+ +-+\n"
                                  "|M . . .|\n"
                                  "+-+-+-+-+";
    Game *game = played(drawing, "fog = on", "");
    const Maze *maze = &game->board.maze;
    show(game, ALL, AT_REST);
    assert_int_equal(scene_at(&scene, 0, 0)->light, LIGHT_FULL);
    assert_in_range(scene_at(&scene, 3, 0)->light, LIGHT_FAINTEST, LIGHT_FULL - 1);
    const SceneCell *unknown = scene_at(&scene, 1, 2), *gem = scene_at(&scene, 1, 1);
    assert_true(unknown->ground == GROUND_UNKNOWN && !unknown->light);
    assert_int_equal(unknown->walls, side_bit(SOUTH));
    assert_true(gem->piece == NO_PIECE && gem->walls == side_bit(NORTH));
    assert_int_equal(scene_at(&scene, 0, 1)->features, FEATURE_GOAL | FEATURE_SHUT);
    scene_add_ghost(&scene, maze, maze_cell(maze, 1, 2, 0));

    assert_int_equal(scene.actor_count, 1);

    MUST(scene_begin(&scene, maze, ALL, NULL, &error));
    scene_add_game(&scene, game, AT_REST);
    assert_true(cell_has_piece(scene_at(&scene, 1, 1), SHAPE_GEM) && find_actor(ACTOR_MINOTAUR));
    game_free(game);
}

TEST(a_ghost_shows_in_a_remembered_cell_and_a_racer_only_in_sight) {
    Game *game = game_of("backtracker:12x8:3", "fog");
    const Maze *maze = &game->board.maze;
    char moves[16];
    play_moves(game, PRINT(moves, "%.12s", route_of("backtracker:12x8:3")));
    show(game, ALL, AT_REST);
    assert_int_equal(scene_cell(&scene, maze, maze->start)->light, LIGHT_REMEMBERED);
    scene_add_ghost(&scene, maze, maze->start);
    Game *rival = game_of("backtracker:12x8:3", "fog");
    scene_add_racer(&scene, rival, AT_REST, 'A', 0);
    assert_true(find_actor(ACTOR_GHOST) && !find_actor(ACTOR_RACER));
    play_moves(rival, moves);
    scene_add_racer(&scene, rival, (AnimationTime){.smooth = true}, 'A', 0);
    assert_true(actor(ACTOR_RACER)->letter == 'A' && actor(ACTOR_RACER)->stride > 0);
    game_free(rival);
    game_free(game);
}

static void assert_walls_agree(void) {
    const SceneWindow window = scene.window;
    for (int y = 0; y + 1 < window.height; y++)
        for (int x = 0; x + 1 < window.width; x++) {
            const unsigned walls = scene_at(&scene, x, y)->walls;
            assert_int_equal(walls >> EAST & 1, scene_at(&scene, x + 1, y)->walls >> WEST & 1);
            assert_int_equal(walls >> SOUTH & 1, scene_at(&scene, x, y + 1)->walls >> NORTH & 1);
        }
}

TEST(any_window_is_clipped_and_holds_the_cells_of_the_whole) {
    static const char *const games[][2] = {{"wilson:9x7:1", "fog,shift"},
                                           {"wilson:9x7:2", "ice=2,bridges=2,gems=1"},
                                           {"tiles:11x9:3", "fog"},
                                           {"wilson:12x9:4:shape=circle", "none"}};
    for (size_t i = 0; i < COUNT(games); i++) {
        Game *game = game_of(games[i][0], games[i][1]);
        const Maze *maze = &game->board.maze;
        play_moves(game, "ESESWSEENESSEWNWSE");
        show(game, ALL, AT_REST);
        assert_walls_agree();
        Scene whole = scene;
        scene = (Scene){0};
        for (int top = -5; top <= maze->height + 1; top++) {
            for (int left = -5; left <= maze->width + 1; left++) {
                show(game, (SceneWindow){left, top, 4, 3, 0}, AT_REST);
                int cells = 0;
                for (int y = MAX(top, 0); y < MIN(top + 3, maze->height); y++)
                    for (int x = MAX(left, 0); x < MIN(left + 4, maze->width); x++, cells++)
                        assert_memory_equal(scene_at(&scene, x, y), scene_at(&whole, x, y),
                                            sizeof(SceneCell));
                assert_int_equal(scene.window.width * scene.window.height, cells);
            }
        }
        scene_free(&whole);
        game_free(game);
    }
}

/* Requires that the player goes steadily east, from beyond `from` in the very first frame. */
static void assert_travels(const Game *game, uint32_t moves, float from, float to) {
    const int64_t end = animation_end(game, moves);
    float x = from;
    for (int64_t elapsed = 0; elapsed < end; elapsed++) {
        show_gliding(game, elapsed, moves);
        const Actor *player = actor(ACTOR_PLAYER);
        assert_true(player->x > x && player->x < x + 1 && player->stride > 0);
        assert_int_equal(player->facing, EAST);
        x = player->x;
        assert_false(scene_at(&scene, (int)ceilf(x), 0)->paths[PATH_TRAIL].colour &&
                     ceilf(x) > x + 0.001F);
    }
    show_gliding(game, end, moves);
    assert_true(x > to - 0.1F && actor(ACTOR_PLAYER)->x == to && actor(ACTOR_PLAYER)->stride == 0);
    assert_true(scene_at(&scene, (int)to, 0)->paths[PATH_TRAIL].colour);
}

TEST(a_step_a_run_and_a_slide_go_from_their_first_cell_to_their_last) {
    Game *game = played(corridor_drawing("S......G"), "", "E");
    assert_travels(game, 1, 0, 1);
    assert_in_range(animation_end(game, 1), STEP_MS - 20, STEP_MS);
    assert_false(game_is_animating(game, (AnimationTime){0}));
    play_moves(game, "Eeee");
    assert_travels(game, 4, 1, 5);
    game_free(game);

    game = played(corridor_drawing("S~~~~.G"), "", "E");
    assert_travels(game, 1, 0, 5);
    show_gliding(game, 60, 1);
    assert_true(actor(ACTOR_PLAYER)->sliding);
    show(game, ALL, (AnimationTime){.elapsed = 45});
    assert_true(actor(ACTOR_PLAYER)->x == 2 &&
                game_is_animating(game, (AnimationTime){.elapsed = 45}));
    assert_true(scene_at(&scene, 1, 0)->features & FEATURE_SLIDE);
    assert_false(scene_at(&scene, 3, 0)->features & FEATURE_SLIDE);
    game_free(game);
}

TEST(the_trail_runs_along_a_slide_once_the_player_has_passed) {
    Game *game = played("+-+-+-+-+-+\n|S ~ ~ . G|\n+-+-+-+-+-+", "ice = on", "E");
    show(game, ALL, AT_REST);
    for (int x = 0; x < 5; x++)
        assert_int_equal(scene_at(&scene, x, 0)->paths[PATH_TRAIL].sides,
                         (x < 3 ? side_bit(EAST) : 0) | (x && x < 4 ? side_bit(WEST) : 0));
    show_gliding(game, 1, 1);
    assert_int_equal(scene_at(&scene, 2, 0)->paths[PATH_TRAIL].colour, COLOUR_NONE);
    game_free(game);
}

TEST(the_player_shrinks_into_a_portal_and_grows_out_of_its_twin) {
    Game *game = played(corridor_drawing("S1..1.G"), "", "E");
    const int64_t end = animation_end(game, 1);
    float smallest[2] = {1, 1};
    for (int64_t elapsed = 0; elapsed <= end; elapsed++) {
        show_gliding(game, elapsed, 1);
        const Actor *player = actor(ACTOR_PLAYER);
        assert_true(player->x <= 1 || player->x == 4);
        smallest[player->x == 4] = MIN(smallest[player->x == 4], player->size);
    }
    assert_true(smallest[0] < 0.1F && smallest[1] < 0.1F);
    assert_true(actor(ACTOR_PLAYER)->x == 4 && actor(ACTOR_PLAYER)->size == 1);
    game_free(game);
}

TEST(pieces_change_once_the_player_has_arrived) {
    static const struct {
        const char *cells, *moves;
        int x;
        int before[2], changing[2], after; /* the piece and its id; at the end only the piece */
    } cases[] = {{"Sa.A.G", "E", 3, {SHAPE_DOOR, 0}, {SHAPE_DOOR, 0}, -1},
                 {"SL.T.G", "E", 3, {SHAPE_GATE, 0}, {SHAPE_GATE, 1}, SHAPE_GATE},
                 {"SL.T.G", "E", 1, {SHAPE_LEVER, 0}, {SHAPE_LEVER, 1}, SHAPE_LEVER},
                 {"S%..G", "EE", 1, {SHAPE_CRACK, 0}, {SHAPE_HOLE, 0}, SHAPE_HOLE}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Game *game = played(corridor_drawing(cases[i].cells), "", cases[i].moves);
        show_gliding(game, 0, 1);
        SceneCell cell = *scene_at(&scene, cases[i].x, 0);
        assert_true(cell.piece == 1 + cases[i].before[0] && cell.id == cases[i].before[1] &&
                    !cell.change);
        show_gliding(game, STEP_MS + 60, 1);
        cell = *scene_at(&scene, cases[i].x, 0);
        assert_true(cell.piece == 1 + cases[i].changing[0] && cell.id == cases[i].changing[1]);
        assert_in_range(cell.change, 1, CHANGE_STEPS - 1);
        show_gliding(game, animation_end(game, 1), 1);
        cell = *scene_at(&scene, cases[i].x, 0);
        assert_true(cell.piece == 1 + cases[i].after && !cell.change && !scene.burst_count);
        game_free(game);
    }
}

TEST(a_hunter_walks_to_its_new_cell) {
    static const char *const boards[][2] = {{"U", ""}, {"M", "minotaur = fast"}};
    for (size_t i = 0; i < COUNT(boards); i++) {
        char drawing[200];
        PRINT(drawing,
              "+-+-+-+-+-+-+-+-+-+-+\n"
              "|G . S . . . . . . %s|\n"
              "+ +-+-+-+-+-+-+-+-+ +\n"
              "|. . . . . . . . . .|\n"
              "+-+-+-+-+-+-+-+-+-+-+",
              boards[i][0]);
        Game *game = played(drawing, boards[i][1], "W");
        /* The minotaur gives the player a head start. */
        while (game->history[game->now.steps - 1].before.hunter == game->now.hunter)
            play_moves(game, game->now.steps % 2 ? "E" : "W");
        const ActorKind kind = i ? ACTOR_MINOTAUR : ACTOR_BULL;
        const float last = (float)maze_place(&game->board.maze, game->now.hunter).x;
        const int64_t end = animation_end(game, 1);
        float x = 9;
        for (int64_t elapsed = 0; elapsed <= end; elapsed++) {
            show_gliding(game, elapsed, 1);
            REQUIRE(actor(kind)->x < x && actor(kind)->x > x - (elapsed ? 0.1F : 1),
                    "%s went from %.3f to %.3f at %d ms", boards[i][0], (double)x,
                    (double)actor(kind)->x, (int)elapsed);
            assert_int_equal(actor(kind)->facing, WEST);
            x = actor(kind)->x;
        }
        assert_true(x == last && last < 9);
        game_free(game);
    }
}

TEST(only_someone_going_north_or_south_is_below_a_bridge) {
    static const char drawing[] = "+-+-+-+\n"
                                  "|. S .|\n"
                                  "+ + + +\n"
                                  "|. H .|\n"
                                  "+ + + +\n"
                                  "|. . G|\n"
                                  "+-+-+-+";
    Game *game = played(drawing, "", "S");
    show_gliding(game, 30, 1);
    assert_true(actor(ACTOR_PLAYER)->below);
    show(game, ALL, AT_REST);
    assert_true(!actor(ACTOR_PLAYER)->below && actor(ACTOR_PLAYER)->y == 2);
    play_moves(game, "WNE");
    show_gliding(game, 30, 1);
    assert_true(!actor(ACTOR_PLAYER)->below && actor(ACTOR_PLAYER)->x < 2);
    game_free(game);
}

TEST(a_path_and_a_hint_follow_a_jump) {
    Game *game = played(corridor_drawing("S1..1.G"), "", "*");
    const Board *board = &game->board;
    const Route path = {(uint8_t[]){EAST, JUMP, EAST, EAST}, 4, 4};
    static const unsigned sides[] = {1 << EAST, 1 << WEST, 0, 0, 1 << EAST, 1 << WEST, 0};
    const Route *plan = game_hint(game, NULL, &error);
    MUST(plan);
    show(game, ALL, AT_REST);
    scene_add_path(&scene, &board->maze, &board->pieces, &path, 3, PATH_SECOND_ROUTE, COLOUR_HINT);
    scene_add_hint(&scene, game, plan);
    for (int x = 0; x < 7; x++) {
        const SceneCell *cell = scene_at(&scene, x, 0);
        assert_int_equal(cell->paths[PATH_SECOND_ROUTE].sides, sides[x]);
        assert_int_equal(cell->arrow, x == 1 || x > 4 ? 1 + EAST : 0);
    }
    game_free(game);
}

TEST(an_outline_has_the_ends_and_the_trail_in_its_own_cells) {
    Game *game = game_of("wilson:400x300:1:ends=corners", "none");
    play_moves(game, "ES");
    MUST(scene_begin_outline(&scene, &game->board.maze, 0, 20, 10, &error));
    scene_add_game(&scene, game, AT_REST);
    assert_true(scene_at(&scene, 19, 9)->features & FEATURE_GOAL);
    assert_true(scene_at(&scene, 0, 0)->paths[PATH_TRAIL].colour);
    assert_true(actor(ACTOR_PLAYER)->x == 0 && actor(ACTOR_PLAYER)->y == 0);
    game_free(game);
}

static int count_cells(const Animation *animation, Ground ground, int *filled) {
    int count = 0;
    MUST(scene_begin(&scene, animation_walls(animation), ALL, NULL, &error));
    scene_add_animation(&scene, animation, (AnimationColours){0});
    *filled = 0;
    for (int i = 0; i < scene.window.width * scene.window.height; i++) {
        count += scene.cells[i].ground == ground;
        *filled += scene.cells[i].fill.colour != COLOUR_NONE;
    }
    return count;
}

TEST(a_generator_carves_solid_cells_and_a_solver_ends_with_its_route) {
    Recipe recipe;
    Maze maze;
    Animation animation;
    int filled;
    MUST(code_parse("backtracker:6x5:1", &recipe, &error));
    MUST(animate_generator(&animation, &recipe, &maze, NULL, &error));
    MUST(animation_seek(&animation, 5, NULL, &error));
    const int solid = count_cells(&animation, GROUND_SOLID, &filled);
    assert_true(filled >= 5 && solid + filled == 30);
    assert_true(scene_cell(&scene, &maze, animation.cursor)->features & FEATURE_CURSOR);
    MUST(animation_seek(&animation, animation.length, NULL, &error));
    assert_true(count_cells(&animation, GROUND_FLOOR, &filled) == 30 && !filled);
    animation_free(&animation);

    MUST(animate_solver(&animation, SOLVERS, &maze, NULL, &error));
    MUST(animation_seek(&animation, animation.length, NULL, &error));
    assert_int_equal(count_cells(&animation, GROUND_FLOOR, &filled), 30);
    assert_int_equal(scene_cell(&scene, &maze, maze.goals[0])->paths[PATH_ROUTE].colour,
                     COLOUR_HINT);
    assert_string_equal(scene_cell(&scene, &maze, maze.start)->label, "0");
    animation_free(&animation);
    maze_free(&maze);
}

TEST(the_screen_has_the_letters_of_files_and_gives_none_to_two_things) {
    const Legend legend = rules_legend();
    for (size_t i = 0; i < legend.count; i++) {
        const Piece piece = {.kind = legend.kinds[i]};
        if (piece_is(&piece, PIECE_HUNTER))
            assert_int_equal(actor_letter(&(Actor){.kind = (uint8_t)hunter_kind(&piece)}),
                             piece_letter(&piece));
        else assert_string_equal(shape_letters(piece.kind->shape), piece.kind->letters);
    }
    /* It begins with the walls, the trail, the routes, the goal, hoofprints and a resting minotaur.
     */
    char all[128];
    PRINT(all, "#+-|_/\\.:o*\"m%s",
          (char[]){LETTER_START, LETTER_GOAL, LETTER_SHUT_GOAL, LETTER_UP, LETTER_DOWN,
                   LETTER_UP_AND_DOWN, LETTER_FLAG, LETTER_CHALK, LETTER_SHIFT, '\0'});
    for (PieceShape shape = 0; shape < SHAPES; shape++)
        if (shape != SHAPE_MONSTER) PRINT_MORE(all, "%s", shape_letters(shape));
    for (ActorKind kind = 0; kind <= ACTOR_BULL; kind++)
        PRINT_MORE(all, "%c", actor_letter(&(Actor){.kind = (uint8_t)kind, .letter = '('}));
    for (const char *c = all; *c; c++) REQUIRE(!strchr(c + 1, *c), "'%c' is twice in %s", *c, all);
}

RUN_TESTS(CASE(the_screen_has_the_letters_of_files_and_gives_none_to_two_things),
          CASE(fog_hides_what_was_never_seen_and_a_hunter_out_of_sight),
          CASE(a_ghost_shows_in_a_remembered_cell_and_a_racer_only_in_sight),
          CASE(any_window_is_clipped_and_holds_the_cells_of_the_whole),
          CASE(a_step_a_run_and_a_slide_go_from_their_first_cell_to_their_last),
          CASE(the_trail_runs_along_a_slide_once_the_player_has_passed),
          CASE(the_player_shrinks_into_a_portal_and_grows_out_of_its_twin),
          CASE(pieces_change_once_the_player_has_arrived), CASE(a_hunter_walks_to_its_new_cell),
          CASE(only_someone_going_north_or_south_is_below_a_bridge),
          CASE(a_path_and_a_hint_follow_a_jump),
          CASE(an_outline_has_the_ends_and_the_trail_in_its_own_cells),
          CASE(a_generator_carves_solid_cells_and_a_solver_ends_with_its_route))
