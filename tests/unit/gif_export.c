/* Exported GIFs, played back through giflib's reader. */
#include "check.h"

#include <mazeplay/formats/draw.h>
#include <mazeplay/formats/gif_export.h>
#include <mazeplay/formats/image/gif.h>

#include <gif_lib.h>

enum { AMPLE_BYTES = 2000000 };

typedef struct {
    int frames, centiseconds, shortest, width, height;
    size_t bytes;
    int painted;  /* the pixels of all frames that are not transparent */
    Colour *last; /* the picture after the last frame */
} Playback;

static void apply_frame(Playback *playback, GifFileType *file, int frame) {
    const SavedImage *image = &file->SavedImages[frame];
    const GifImageDesc at = image->ImageDesc;
    GraphicsControlBlock control;
    assert_true(DGifSavedExtensionToGCB(file, frame, &control));
    playback->centiseconds += control.DelayTime;
    playback->shortest = MIN(playback->shortest, control.DelayTime);
    for (int i = 0; i < at.Width * at.Height; i++)
        if (image->RasterBits[i] != control.TransparentColor) {
            const GifColorType colour = at.ColorMap->Colors[image->RasterBits[i]];
            playback->last[(at.Top + i / at.Width) * playback->width + at.Left + i % at.Width] =
                rgb_pack((Rgb){colour.Red, colour.Green, colour.Blue});
            playback->painted++;
        }
}

static Playback play_back(const char *path) {
    Text bytes = get_file(path);
    GifFileType *file = DGifOpenFileName(path, NULL);
    REQUIRE(file && DGifSlurp(file), "%s is no GIF", path);
    Playback playback = {
        file->ImageCount,
        0,
        INT32_MAX,
        file->SWidth,
        file->SHeight,
        bytes.length,
        0,
        allocate((size_t)file->SWidth * (size_t)file->SHeight, sizeof(Colour), &error)};
    MUST(playback.last);
    for (int frame = 0; frame < file->ImageCount; frame++) apply_frame(&playback, file, frame);
    DGifCloseFile(file, NULL);
    text_free(&bytes);
    return playback;
}

/* Exports the game if there is one, and otherwise the animations. */
static Playback export_and_play(Animation *animations, int count, Game *game, int seconds,
                                size_t max_bytes) {
    const char *path = path_in(scratch_folder(), "film.gif");
    const GifExport gif = {fopen(path, "wb"), seconds, max_bytes, NULL};
    MUST(gif.out && (game ? gif_export_run(&gif, game, &error)
                          : gif_export_animations(&gif, animations, count, "a maze", &error)));
    assert_int_equal(fclose(gif.out), 0);
    const Playback playback = play_back(path);
    assert_in_range(playback.centiseconds, 1, 100 * seconds);
    assert_in_range(playback.bytes, 1, max_bytes);
    /* Browsers slow down a frame that is any shorter. */
    assert_true(playback.shortest >= 2);
    return playback;
}

static bool is_wall_at(const Playback *playback, int x, int y) {
    return playback->last[y * playback->width + x] == PAPER_WALL;
}

/* The symbol of an end may be larger than its cell, and cover the walls around it. */
static bool is_under_end(const Maze *maze, int x, int y, int pitch) {
    enum { SYMBOL_SIZE = 14 };
    const Place start = lattice_dot(maze, maze->start), goal = lattice_dot(maze, maze->goals[0]);
    return MIN(MAX(abs(x - start.x), abs(y - start.y)), MAX(abs(x - goal.x), abs(y - goal.y))) *
               pitch <=
           SYMBOL_SIZE + 2;
}

/* Checks that the last frame shows the maze, which is the box around all wall pixels. */
static void assert_ends_on(const Playback *playback, const Maze *maze) {
    int left = playback->width, top = playback->height, right = 0, bottom = 0;
    for (int y = 0; y < playback->height; y++)
        for (int x = 0; x < playback->width; x++)
            if (is_wall_at(playback, x, y))
                left = MIN(left, x), top = MIN(top, y), right = MAX(right, x), bottom = y;
    const int pitch = (right - left) / maze->width;
    assert_true(pitch > 1 && (bottom - top) / maze->height == pitch);
    for (int y = 0; y <= 2 * maze->height; y++)
        for (int x = 1 - y % 2; x <= 2 * maze->width; x += 2)
            if (!is_under_end(maze, x, y, pitch))
                assert_int_equal(is_wall_at(playback, left + x * pitch / 2, top + y * pitch / 2),
                                 lattice_is_wall(maze, x, y, 0));
}

static Playback generator_gif(const char *code, int seconds, size_t max_bytes) {
    Recipe recipe;
    Maze maze;
    Animation animation;
    MUST(code_parse(code, &recipe, &error) &&
         animate_generator(&animation, &recipe, &maze, NULL, &error));
    Playback playback = export_and_play(&animation, 1, NULL, seconds, max_bytes);
    if (!maze.tiles) assert_ends_on(&playback, &maze);
    free(playback.last);
    playback.last = NULL;
    animation_free(&animation);
    maze_free(&maze);
    return playback;
}

/* With only two colours, a pixel often returns to a colour that it had before. */
TEST(frames_are_restored_from_their_differences) {
    enum { WIDTH = 9, HEIGHT = 7 };
    const char *path = path_in(scratch_folder(), "frames.gif");
    Random random = random_seeded(1);
    for (int frames = 1; frames <= 30; frames++) {
        uint32_t pixels[WIDTH * HEIGHT] = {0};
        Text bytes = {0};
        Gif *gif = gif_open(WIDTH, HEIGHT, &bytes, &error);
        MUST(gif);
        for (int frame = 0; frame < frames; frame++) {
            for (int changes = frame % 6; changes--;) {
                const uint32_t at = random_below(&random, COUNT(pixels));
                pixels[at] ^= 0x3366cc;
            }
            MUST(gif_add(gif, pixels, 5, &error));
        }
        FILE *out = fopen(path, "wb");
        MUST(gif_close(gif, true, &error) && out &&
             fwrite(bytes.bytes, bytes.length, 1, out) == 1 && fclose(out) == 0);
        const Playback playback = play_back(path);
        assert_int_equal(playback.frames, frames);
        assert_true(playback.painted <= WIDTH * HEIGHT + 5 * frames);
        assert_memory_equal(playback.last, pixels, sizeof pixels);
        free(playback.last);
        text_free(&bytes);
    }
}

TEST(each_generators_gif_ends_on_its_maze) {
    char code[64];
    for (size_t a = 0; a < ALGORITHM_COUNT; a++)
        assert_true(
            generator_gif(PRINT(code, "%s:15x9:3", ALGORITHMS[a].name), 1, AMPLE_BYTES).frames > 5);
}

TEST(a_gif_drops_frames_to_fit_its_size_limit) {
    const Playback whole = generator_gif("kruskal:40x25:1", 3, AMPLE_BYTES),
                   cut = generator_gif("kruskal:40x25:1", 3, whole.bytes - 1);
    assert_in_range(cut.frames, 3, whole.frames - 1);
    assert_in_range(cut.centiseconds, 250, 300);
}

static int count_pixels(const Playback *playback, Colour colour) {
    int count = 0;
    for (int i = 0; i < playback->width * playback->height; i++)
        count += playback->last[i] == colour;
    return count;
}

TEST(a_race_has_a_panel_for_each_solver) {
    static const int solvers[MAX_RACING_SOLVERS] = {0, 1, 2, 7};
    Maze maze = maze_of("wilson:12x8:2");
    Animation animations[MAX_RACING_SOLVERS];
    int goals[MAX_RACING_SOLVERS + 1] = {0};
    for (int i = 0; i < MAX_RACING_SOLVERS; i++)
        MUST(animate_solver(&animations[i], &SOLVERS[solvers[i]], &maze, NULL, &error));
    for (int count = 3; count <= MAX_RACING_SOLVERS; count++) {
        const Playback playback = export_and_play(animations, count, NULL, 2, AMPLE_BYTES);
        goals[count] = count_pixels(&playback, PAPER_GOAL_RED);
        for (int i = 0; i < count; i++) assert_true(animation_is_over(&animations[i]));
        free(playback.last);
    }
    /* Each panel has a goal, and the legend has one more of about the same size. */
    const int one_goal = goals[4] - goals[3];
    assert_in_range(goals[3], 3 * one_goal + one_goal / 2, 4 * one_goal + one_goal / 2);
    for (int i = 0; i < MAX_RACING_SOLVERS; i++) animation_free(&animations[i]);
    maze_free(&maze);
}

TEST(a_search_shows_its_costs_where_they_fit) {
    enum { DIGITS = 0x14101e };
    static const struct {
        const char *code, *solver;
        bool shown;
    } cases[] = {{"prim:12x8:2", "astar", true},
                 {"prim:12x8:2:grid=hex", "bfs", true},
                 {"prim:12x8:2", "dfs", false},
                 {"prim:50x30:2", "bfs", false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Maze maze = maze_of("%s", cases[i].code);
        Animation animation;
        MUST(animate_solver(&animation, &SOLVERS[FIND_NAME("", cases[i].solver, SOLVERS, &error)],
                            &maze, NULL, &error));
        const Playback playback = export_and_play(&animation, 1, NULL, 1, AMPLE_BYTES);
        assert_int_equal(count_pixels(&playback, DIGITS) > 500, cases[i].shown);
        free(playback.last);
        animation_free(&animation);
        maze_free(&maze);
    }
}

static int count_cyan_pixels(const Playback *playback) {
    int count = 0;
    for (int i = 0; i < playback->width * playback->height; i++) {
        const Rgb colour = rgb_unpack(playback->last[i]);
        count += colour.green > colour.red + 120 && colour.blue > colour.red + 120;
    }
    return count;
}

TEST(a_run_plays_in_real_time_and_collected_gems_vanish) {
    Game *game = game_of("prim:8x5:4", "gems=3");
    const Playback unplayed = export_and_play(NULL, 0, game, 20, AMPLE_BYTES);
    play_hints(game);
    const int steps = (int)game->now.steps;
    const Playback won = export_and_play(NULL, 0, game, 20, AMPLE_BYTES);
    assert_int_equal(game->now.outcome, WON);
    assert_in_range(won.centiseconds - unplayed.centiseconds, 8 * steps, 11 * steps);
    assert_true(count_cyan_pixels(&won) * 6 < count_cyan_pixels(&unplayed));
    free(unplayed.last);
    free(won.last);
    game_free(game);
}

TEST(fog_hides_what_the_player_has_not_seen) {
    Game *clear = game_of("backtracker:12x8:4", "gems=8"),
         *foggy = game_of("backtracker:12x8:4", "fog,gems=8");
    const Playback shown = export_and_play(NULL, 0, clear, 1, AMPLE_BYTES),
                   hidden = export_and_play(NULL, 0, foggy, 1, AMPLE_BYTES);
    assert_true(count_cyan_pixels(&hidden) * 3 < count_cyan_pixels(&shown));
    free(shown.last);
    free(hidden.last);
    game_free(clear);
    game_free(foggy);
}

/* A frame is drawn only where it has changed. So whatever is left over would differ between a GIF
 * of many frames and one of few. */
TEST(a_run_leaves_nothing_of_its_earlier_frames) {
    enum { QUANTISING_ERROR = 60 };
    static const char *const games[][2] = {{"prim:12x9:1", "keys=1,bridges=2,levers=1,cracks=2"},
                                           {"prim:30x16:1:braid=50", "fog,minotaur"},
                                           {"prim:8x6:1:floors=2", "gems=2"}};
    for (size_t i = 0; i < COUNT(games); i++) {
        Game *game = game_of(games[i][0], games[i][1]);
        play_hints(game);
        const Playback slow = export_and_play(NULL, 0, game, 20, AMPLE_BYTES),
                       quick = export_and_play(NULL, 0, game, 1, AMPLE_BYTES);
        assert_true(slow.frames > 2 * quick.frames);
        for (int at = 0; at < slow.width * slow.height; at++)
            REQUIRE(colour_difference(slow.last[at], quick.last[at]) <= QUANTISING_ERROR,
                    "%s differs at %d,%d", games[i][1], at % slow.width, at / slow.width);
        free(slow.last);
        free(quick.last);
        game_free(game);
    }
}

TEST(a_maze_with_tiny_cells_is_shown_as_a_map) {
    assert_true(generator_gif("prim:130x100:1", 1, AMPLE_BYTES).frames > 5);
}

RUN_TESTS(CASE(frames_are_restored_from_their_differences),
          CASE(each_generators_gif_ends_on_its_maze),
          CASE(a_gif_drops_frames_to_fit_its_size_limit), CASE(a_race_has_a_panel_for_each_solver),
          CASE(a_search_shows_its_costs_where_they_fit),
          CASE(a_run_plays_in_real_time_and_collected_gems_vanish),
          CASE(fog_hides_what_the_player_has_not_seen),
          CASE(a_run_leaves_nothing_of_its_earlier_frames),
          CASE(a_maze_with_tiny_cells_is_shown_as_a_map))
