/* The drawing of a scene: what it shows, and that any part of it can be drawn alone. */
#include "check.h"

#include <mazeplay/formats/draw.h>

enum { WIDTH = 480, HEIGHT = 340, MARGIN = 20, BACKGROUND = 0x336699 };

typedef struct {
    uint32_t pixels[HEIGHT][WIDTH];
} Image;

typedef struct {
    int left, top, right, bottom;
} Area;

static const Area WHOLE = {0, 0, WIDTH, HEIGHT};
static Image first, second;

static cairo_t *begin_drawing(Image *image, Area clip, Colour background) {
    MUST(cairo_load(&error));
    cairo_surface_t *surface = cairo.image_surface_create_for_data(
        (unsigned char *)image->pixels, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, sizeof *image->pixels);
    cairo_t *cr = cairo.create(surface);
    cairo.surface_destroy(surface);
    cairo.rectangle(cr, clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
    cairo.clip(cr);
    draw_set_colour(cr, background);
    cairo.paint(cr);
    return cr;
}

static void end_drawing(cairo_t *cr) {
    assert_int_equal(cairo.status(cr), CAIRO_STATUS_SUCCESS);
    cairo.destroy(cr);
}

static void draw(Image *image, Area clip, const Scene *scene, const DrawOptions *options) {
    cairo_t *cr = begin_drawing(image, clip, BACKGROUND);
    draw_scene(cr, scene, options);
    end_drawing(cr);
}

static int count_differences(Area area, int tolerance) {
    int count = 0;
    for (int y = MAX(area.top, 0); y < MIN(area.bottom, HEIGHT); y++)
        for (int x = MAX(area.left, 0); x < MIN(area.right, WIDTH); x++)
            count += colour_difference(first.pixels[y][x], second.pixels[y][x]) > tolerance;
    return count;
}

/* Half-way through the animation of the last of some best moves. It is valid until the next call.
 */
static Scene scene_of(const char *code, int moves, Scenery scenery) {
    static Game *game;
    game_free(game);
    game = game_of(code, "none");
    const Maze *maze = &game->board.maze;
    Scene scene = {0};
    for (int i = 0; i < moves; i++) {
        const Route *plan = game_hint(game, NULL, &error);
        assert_true(plan && plan->length);
        MUST(game_act(game, (Action){0, DIRECTION_LETTERS[plan->moves[plan->length - 1]]}, &error));
    }
    MUST(scene_begin(&scene, maze, (SceneWindow){0, 0, INT32_MAX, INT32_MAX, 0},
                     game->board.foggy ? game : NULL, &error));
    scene_add_game(&scene, game, (AnimationTime){.elapsed = 40, .smooth = true});
    scene.scenery = scenery;
    return scene;
}

static DrawOptions screen_options(const Scene *scene, int pitch) {
    return (DrawOptions){.layout = {pitch, screen_wall_size(pitch, scene->tiles), MARGIN, MARGIN}};
}

TEST(a_part_is_drawn_as_it_is_in_the_whole) {
    static const char *const codes[] = {
        "wilson:9x6:5+keys=1,levers=2,ice=1,bridges=1", "wilson:9x6:2+portals=2,cracks=1,bull=1",
        "wilson:9x6:5:braid=80+fog,minotaur",           "tiles:13x9:3+fog,gems=2",
        "wilson:11x6:1:grid=hex+keys=1,portals=1",      "wilson:15x5:1:grid=triangle+fog,gems=2",
        "wilson:5x1:1:braid=80,grid=polar+minotaur"};
    Random random = random_seeded(1);
    for (size_t i = 0; i < (size_t)2 * SCENERY_COUNT; i++) {
        const Scenery scenery = (Scenery)(i % SCENERY_COUNT);
        Scene scene = scene_of(codes[i % COUNT(codes)], 3, scenery);
        DrawOptions options = screen_options(&scene, 9 + (int)random_below(&random, 40));
        options.few_colours = scenery % 3 == 0;
        draw(&first, WHOLE, &scene, &options);
        for (int part = 0; part < 12; part++) {
            const int x = (int)random_below(&random, WIDTH - 60),
                      y = (int)random_below(&random, HEIGHT - 60);
            const Area clip = {x, y, x + 9 + part * 4, y + 19 + part * 3};
            draw(&second, clip, &scene, &options);
            /* Cairo rounds a little differently where the clip cuts a curve or the light. Without
             * antialiasing, that can flip the pixels along a slanting edge. */
            const int flipped = scene.graph && options.few_colours ? 20 : 0;
            REQUIRE(
                count_differences(clip, 8) <= 4 + flipped && count_differences(clip, 32) <= flipped,
                "%s in %s differs at %d,%d", codes[i % COUNT(codes)], SCENERY_NAMES[scenery], x, y);
        }
        scene_free(&scene);
    }
}

static void assert_changes_only_near(int x, int y, const DrawOptions *options) {
    const int pitch = options->layout.pitch, reach = draw_reach(&(Scene){0}, pitch);
    const Area near = {MARGIN + x * pitch - reach, MARGIN + y * pitch - reach,
                       MARGIN + (x + 1) * pitch + reach, MARGIN + (y + 1) * pitch + reach};
    assert_true(count_differences(near, 0) > 0);
    assert_int_equal(count_differences(WHOLE, 0), count_differences(near, 0));
}

/* A terminal's picture is redrawn only this far round a change. */
TEST(nothing_reaches_further_than_draw_reach) {
    static const int pitches[] = {4, 9, 18, 37, 60};
    for (size_t i = 0; i < COUNT(pitches); i++) {
        Scene scene = scene_of(i % 2 ? "tiles:7x5:3+fog" : "wilson:7x5:1+fog", 0, SCENERY_HEDGE);
        const DrawOptions options = screen_options(&scene, pitches[i]);
        SceneCell *cell = &scene.cells[2 * 7 + 3], before = *cell;
        scene.actor_count = 0;
        draw(&first, WHOLE, &scene, &options);
        for (unsigned shape = 0; shape < SHAPES; shape++) {
            *cell = (SceneCell){.features = (uint16_t)(1U << shape),
                                .ground = GROUND_FLOOR,
                                .walls = scene.tiles ? 0 : CELL_SIDES,
                                .light = LIGHT_FULL,
                                .piece = (uint8_t)(1 + shape),
                                .paths[PATH_ROUTE] = {COLOUR_HINT, CELL_SIDES}};
            draw(&second, WHOLE, &scene, &options);
            assert_changes_only_near(3, 2, &options);
        }
        *cell = before;
        scene.actor_count = scene.burst_count = 1;
        for (unsigned kind = ACTOR_PLAYER; kind <= ACTOR_BULL; kind++) {
            scene.actors[0] =
                (Actor){.x = 3, .y = 2, .size = 1, .kind = (uint8_t)kind, .letter = 'A'};
            scene.bursts[0] = (Burst){3, 2, (float)kind / 5, COLOUR_GEM};
            draw(&second, WHOLE, &scene, &options);
            assert_changes_only_near(3, 2, &options);
        }
        scene_free(&scene);
    }
}

static int brightness_at(int x, int y) {
    const uint32_t pixel = first.pixels[y][x];
    return (int)(3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* In grey too, so that it does not depend on seeing colours. */
TEST(the_walls_can_be_read_from_the_pixels_in_every_scenery) {
    enum { PITCH = 40, CONTRAST = 30 };
    Maze maze = maze_of("wilson:10x7:3");
    Scene scene = {0};
    MUST(scene_begin(&scene, &maze, (SceneWindow){0, 0, 10, 7, 0}, NULL, &error));
    const DrawOptions options = screen_options(&scene, PITCH);
    for (scene.scenery = 0; scene.scenery < SCENERY_COUNT; scene.scenery++) {
        draw(&first, WHOLE, &scene, &options);
        for (int i = 0; i < 70; i++) {
            const int left = MARGIN + i % 10 * PITCH, top = MARGIN + i / 10 * PITCH;
            int wall = 0, floor = 0;
            for (int along = 20; along < 36; along++) {
                wall += brightness_at(left + options.layout.wall / 2, top + along);
                floor += brightness_at(left + 2 * PITCH / 3, top + along);
            }
            REQUIRE((abs(wall - floor) < 16 * CONTRAST) ==
                        maze_is_open(&maze, maze_cell(&maze, i % 10, i / 10, 0), WEST),
                    "%s: cell %d has %d beside %d", SCENERY_NAMES[scene.scenery], i, wall / 16,
                    floor / 16);
        }
    }
    scene_free(&scene);
    maze_free(&maze);
}

TEST(on_paper_a_side_of_any_grid_is_inked_just_if_it_is_a_wall) {
    static const char *const codes[] = {"wilson:11x7:1:grid=hex", "wilson:13x5:1:grid=triangle",
                                        "wilson:5x1:1:grid=polar"};
    const DrawOptions options = {DRAW_INK, .layout = {32, 4, MARGIN, MARGIN}};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        Scene scene = {0};
        MUST(scene_begin(&scene, &maze, (SceneWindow){0, 0, 20, 20, 0}, NULL, &error));
        draw(&first, WHOLE, &scene, &options);
        for (Cell cell = 0; cell < maze.size; cell++) {
            const Neighbourhood *around = maze_neighbourhood(&maze, cell);
            for (int turn = 0; turn < around->side_count; turn++) {
                const Direction side = around->sides[turn];
                const Point at =
                    layout_pixel(options.layout, edge_point(maze_edge(&maze, cell, side), 0.5));
                assert_int_equal(first.pixels[(int)at.y][(int)at.x] & 0xffffff,
                                 maze_is_open(&maze, cell, side) ? BACKGROUND : 0);
            }
        }
        scene_free(&scene);
        maze_free(&maze);
    }
}

enum { SYMBOL_SIZE = 28 };

static void draw_symbol(Image *image, const SceneCell *cell, DrawStyle style) {
    cairo_t *cr = begin_drawing(image, (Area){0, 0, SYMBOL_SIZE, SYMBOL_SIZE}, 0xffffff);
    draw_cell_symbol(cr, cell, style, 0, 0, SYMBOL_SIZE);
    end_drawing(cr);
}

TEST(every_piece_differs_from_the_others_even_in_ink) {
    SceneCell cells[SHAPES + 8] = {
        {.features = FEATURE_GOAL},         {.features = FEATURE_START},
        {.features = FEATURE_UP},           {.features = FEATURE_DOWN},
        {.piece = 1 + SHAPE_GATE, .id = 1}, {.piece = 1 + SHAPE_LEVER, .id = 1}};
    size_t count = 7; /* with an empty cell */
    for (unsigned shape = 0; shape < SHAPES; shape++)
        if (shape != SHAPE_MONSTER) cells[count++].piece = (uint8_t)(1 + shape);
    for (DrawStyle style = DRAW_SCREEN; style <= DRAW_INK; style++) {
        for (size_t i = 0; i < count; i++) {
            draw_symbol(&first, &cells[i], style);
            for (size_t other = 0; other < i; other++) {
                draw_symbol(&second, &cells[other], style);
                REQUIRE(count_differences((Area){0, 0, SYMBOL_SIZE, SYMBOL_SIZE}, 24) >
                            SYMBOL_SIZE * SYMBOL_SIZE / 10,
                        "symbols %zu and %zu look alike in style %d", i, other, (int)style);
            }
        }
    }
}

/* Ink has no colour to match a key to its door by, or a portal to its twin. */
TEST(in_ink_each_key_door_and_portal_has_its_own_letter) {
    static const PieceShape shapes[] = {SHAPE_KEY, SHAPE_DOOR, SHAPE_PORTAL};
    for (size_t i = 0; i < COUNT(shapes); i++)
        for (int id = 1; id < SCENE_KEYS; id++) {
            const uint8_t piece = (uint8_t)(1 + shapes[i]);
            draw_symbol(&first, &(SceneCell){.piece = piece}, DRAW_INK);
            draw_symbol(&second, &(SceneCell){.piece = piece, .id = (uint8_t)id}, DRAW_INK);
            /* Two greys differ by less than this, so only the letter counts. */
            REQUIRE(count_differences((Area){0, 0, SYMBOL_SIZE, SYMBOL_SIZE}, 128) > 4,
                    "shape %d looks the same with the ids 0 and %d", (int)shapes[i], id);
        }
}

RUN_TESTS(CASE(a_part_is_drawn_as_it_is_in_the_whole),
          CASE(nothing_reaches_further_than_draw_reach),
          CASE(the_walls_can_be_read_from_the_pixels_in_every_scenery),
          CASE(on_paper_a_side_of_any_grid_is_inked_just_if_it_is_a_wall),
          CASE(every_piece_differs_from_the_others_even_in_ink),
          CASE(in_ink_each_key_door_and_portal_has_its_own_letter))
