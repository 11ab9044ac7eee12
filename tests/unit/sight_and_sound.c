/* What a player has seen and hears, and the sceneries of a pack. */
#include "check.h"

#include <mazeplay/engine/game/overrides.h>
#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/engine/game/surroundings.h>

static void step_at_random(Game *game, uint64_t seed) {
    MUST(game_act(game, (Action){0, DIRECTION_LETTERS[scramble(seed) % FLAT_DIRECTIONS]}, &error));
}

/* Fog records each cell as it comes into sight. Without fog the same is worked out on demand. */
TEST(a_clear_game_has_seen_what_a_foggy_one_has) {
    static const char *const codes[] = {"wilson:9x7:1", "prim:12x5:2:braid=100", "tiles:15x9:3"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Game *clear = game_of(codes[i], "none"), *foggy = game_of(codes[i], "first-person");
        const Maze *maze = &clear->board.maze;
        for (uint64_t step = 0; step < 300 && clear->now.outcome == PLAYING; step++) {
            for (Cell cell = 0; cell < maze->size; cell++)
                if (maze_contains(maze, maze_place(maze, cell)))
                    assert_int_equal(game_sight(clear, cell), game_sight(foggy, cell));
            step_at_random(clear, step);
            step_at_random(foggy, step);
        }
        game_free(clear);
        game_free(foggy);
    }
}

/* Marks the cells that a ray from the player's middle passes, up to the first wall. */
static void follow_ray(const Game *game, double bearing, int *rays_in) {
    const Maze *maze = &game->board.maze;
    Cell cell = game->now.player;
    const Point eye = maze_centre(maze, cell);
    for (int hundredths = 1;; hundredths++) {
        const Cell next = maze_cell_at(maze, point_towards(eye, bearing, hundredths / 100.0));
        if (next == cell) continue;
        Direction side = NORTH;
        while (side < WAIT &&
               (!maze_is_open(maze, cell, side) || maze_next(maze, cell, side) != next))
            side++;
        if (side == WAIT) return;
        rays_in[cell = next]++;
    }
}

TEST(among_hexagons_and_triangles_fog_shows_what_rays_of_light_reach) {
    enum { RAYS = 360, MAX_SIZE = 128, CLEARLY_SEEN = 8 };
    int round_bends = 0;
    for (int seed = 0; seed < 30; seed++) {
        char code[64];
        Game *game = game_of(PRINT(code, "kruskal:11x7:%d:braid=100,ends=far,grid=%s", seed,
                                   seed % 2 ? "hex" : "triangle"),
                             "fog");
        const Maze *maze = &game->board.maze;
        int rays_in[MAX_SIZE] = {0};
        assert_true(maze->size <= MAX_SIZE);
        for (int ray = 0; ray < RAYS; ray++)
            follow_ray(game, (ray + 0.5) * FULL_TURN / RAYS, rays_in);
        for (Cell cell = 0; cell < maze->size; cell++) {
            if (maze_is_solid(maze, cell) || cell == game->now.player) continue;
            REQUIRE(game_sees(game, cell) ? rays_in[cell] > 0 : rays_in[cell] < CLEARLY_SEEN,
                    "%s: %d rays reach %s", code, rays_in[cell], place_write(maze, cell).text);
            round_bends += game_sees(game, cell) && maze_least_steps(maze, maze->start, cell) > 1;
        }
        game_free(game);
    }
    assert_true(round_bends > 30);
}

TEST(a_hunter_is_heard_by_the_shortest_passage) {
    int heard = 0;
    for (int seed = 1; seed <= 40; seed++) {
        char code[64];
        Game *game = game_of(PRINT(code, "kruskal:9x7:%d:braid=100", seed), "minotaur=slow");
        const Maze *maze = &game->board.maze;
        Distances from_hunter;
        MUST(distances_init(&from_hunter, maze, &error));
        for (uint64_t step = 0; game->now.outcome == PLAYING; step_at_random(game, step++)) {
            distances_measure(&from_hunter, maze, game->now.hunter, NULL, 0);
            const uint32_t steps = from_hunter.steps[game->now.player];
            const HunterSound sound = game_hear_hunter(game);
            assert_int_equal(sound.steps, steps <= HEARING_RANGE ? steps : 0);
            if (!sound.steps) continue;
            assert_true(maze_is_open(maze, game->now.player, sound.direction));
            assert_int_equal(from_hunter.steps[game->now.player + maze->step[sound.direction]],
                             steps - 1);
            heard++;
        }
        distances_free(&from_hunter);
        game_free(game);
    }
    assert_true(heard > 100);
}

/* A descent's mirror visits a cell without a step. */
TEST(surroundings_allow_for_more_visited_cells_than_steps) {
    Game *game = game_of("wilson:150x150:1", "none");
    const Maze *maze = &game->board.maze;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell) && !maze_is_goal(maze, cell))
            game_set_position(game, (Position){.player = cell});
    game_set_position(game, board_start(&game->board));
    Surroundings surroundings;
    MUST(game_surroundings(game, &surroundings, &error));
    assert_int_equal(surroundings.target.corridor.end, ENDS_AT_GOAL);
    assert_int_equal(surroundings.target.steps, game->board.par - 1);
    game_free(game);
}

TEST(a_scenery_lasts_to_the_end_of_its_chapter) {
    const char *folder = scratch_folder();
    Pack pack;
    put_file(path_in(folder, "1.ini"), "size = 3x3\nchapter = One\nscenery = Ice\n");
    put_file(path_in(folder, "2.ini"), "size = 3x3\nchapter = One\n");
    put_file(path_in(folder, "3.ini"), "size = 3x3\nchapter = Two\nfog = on\n");
    MUST(pack_load(&pack, folder, &error));
    assert_true(pack.levels[0].scenery == SCENERY_ICE && pack.levels[1].scenery == SCENERY_ICE);
    assert_int_equal(scenery_for(pack.levels[2].scenery, &pack.levels[2].rules, 1), SCENERY_MARSH);
    pack_free(&pack);
    put_file(path_in(folder, "4.ini"), "size = 3x3\nscenery = jelly\n");
    REFUSED(pack_load(&pack, folder, &error), "line 2: unknown scenery 'jelly'");
    pack_free(&pack);
}

RUN_TESTS(CASE(a_clear_game_has_seen_what_a_foggy_one_has),
          CASE(among_hexagons_and_triangles_fog_shows_what_rays_of_light_reach),
          CASE(a_hunter_is_heard_by_the_shortest_passage),
          CASE(surroundings_allow_for_more_visited_cells_than_steps),
          CASE(a_scenery_lasts_to_the_end_of_its_chapter))
