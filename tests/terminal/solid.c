/* Solid boards in half blocks, read back from the colours on the screen. */
#include "screen_checks.h"

#include <mazeplay/base/rgb.h>
#include <mazeplay/engine/game/scenery.h>

/* This theme's walls are of one colour, with no pattern. */
#define PLAIN_WALLS "theme = classic\n" NO_ANIMATION

typedef struct {
    int pitch, wall;
} Size;
static const Size WALLED[] = {{4, 1}, {6, 1}, {8, 1}, {10, 2}, {12, 2}, {16, 3}},
                  TILED[] = {{2, 0}, {4, 0}, {6, 0}, {8, 0}, {10, 0}, {14, 0}};

/* A board on the screen. A pixel is one column wide and half a row high. */
typedef struct {
    Player *player;
    Size size;
    int left, top;
    uint32_t wall_colour;
} Shown;

static uint32_t screen_pixel(Player *player, int x, int y) {
    VTermScreenCell raw;
    const ShownCell cell = cell_shown_at(player, y / 2, x);
    vterm_screen_get_cell(player->screen, (VTermPos){y / 2, x}, &raw);
    const bool inked = cell.glyph == u'█' || cell.glyph == (y % 2 ? u'▄' : u'▀');
    return inked != (bool)raw.attrs.reverse ? cell.foreground : cell.background;
}

/* A window that is just wide enough for that many cells of a size, and has rows to spare. */
static Setup window_for(int width, int height, Size size, bool remote) {
    return with_settings((Setup){.environment = {remote ? "SSH_TTY=x" : NULL},
                                 .columns = width * size.pitch + size.wall + 2,
                                 .rows = MAX(24, height * size.pitch / 2 + 8)},
                         PLAIN_WALLS);
}

static Shown find_board(Player *player, Size size) {
    int rows, columns;
    await(player, "q quit");
    vterm_get_size(player->vterm, &rows, &columns);
    for (int y = 2; y < 2 * rows; y++)
        for (int x = 0; x < columns; x++)
            if (screen_pixel(player, x, y) != DEFAULT_RGB)
                return (Shown){player, size, x, y, screen_pixel(player, x, y)};
    give_up(__FILE__, __LINE__, "no board:\n%s", screen_text(player));
}

/* `x` and `y` count pixels from the corner of a cell's floor. */
static uint32_t pixel_in(const Shown *shown, Place cell, int x, int y) {
    const Size size = shown->size;
    return screen_pixel(shown->player, shown->left + cell.x * size.pitch + size.wall + x,
                        shown->top + cell.y * size.pitch + size.wall + y);
}

/* The middle of the strip where a wall may stand, to the east or the south. */
static uint32_t pixel_beside(const Shown *shown, Place cell, Direction side) {
    const int floor = shown->size.pitch - shown->size.wall;
    return side == EAST ? pixel_in(shown, cell, floor, floor - 1)
                        : pixel_in(shown, cell, floor / 2, floor);
}

static uint32_t floor_of(const Shown *shown, Place cell) {
    const int last = shown->size.pitch - shown->size.wall - 1;
    return pixel_in(shown, cell, last, last);
}

static void assert_walls_are_the_mazes(const char *algorithm, Size size, bool remote) {
    char code[64], command[80];
    const int width = 80 / size.pitch | 1, height = size.wall ? 5 : 7;
    Maze maze = maze_of("%s", PRINT(code, "%s:%dx%d:4", algorithm, width, height));
    Setup setup = window_for(width, height, size, remote);
    /* Over SSH a cell grows only to a twentieth of the window's width. */
    if (remote) setup.columns = MAX(setup.columns, 20 * size.pitch);
    const Shown shown =
        find_board(player_start(setup, "%s", PRINT(command, "play %s", code)), size);
    for (int i = 0; i < width * height; i++) {
        const Place place = {i % width, i / width, 0};
        const Cell cell = maze_cell(&maze, place.x, place.y, 0);
        bool right =
            (pixel_in(&shown, place, 0, 0) == shown.wall_colour) == maze_is_solid(&maze, cell);
        for (Direction side = EAST; !maze.tiles && side <= SOUTH; side++)
            right &= (pixel_beside(&shown, place, side) == shown.wall_colour) !=
                     maze_is_open(&maze, cell, side);
        REQUIRE(right, "%s at a pitch of %d is wrong at %d,%d:\n%s", code, size.pitch, place.x,
                place.y, screen_text(shown.player));
    }
    maze_free(&maze);
    quit(shown.player);
}

TEST(the_walls_are_the_mazes_at_every_size_near_and_remote) {
    for (int remote = 0; remote < 2; remote++) {
        for (size_t i = 0; i < COUNT(WALLED); i++)
            assert_walls_are_the_mazes("wilson", WALLED[i], remote);
        for (size_t i = 0; i < COUNT(TILED); i++)
            assert_walls_are_the_mazes("tiles", TILED[i], remote);
    }
}

TEST(the_usual_mazes_fit_the_usual_window) {
    Shown shown = find_board(begin(with_settings(DEFAULT_SETUP, PLAIN_WALLS), "play prim:19x10:1"),
                             WALLED[0]);
    assert_int_equal(pixel_in(&shown, (Place){18, 9, 0}, 3, 3), shown.wall_colour);
    assert_int_equal(pixel_in(&shown, (Place){18, 9, 0}, 4, 3), DEFAULT_RGB);
    assert_true(sees(shown.player, " @ "));
    quit(shown.player);
    shown = find_board(begin(with_settings(DEFAULT_SETUP, PLAIN_WALLS), "play tiles:39x21:1"),
                       TILED[0]);
    assert_int_equal(pixel_in(&shown, (Place){38, 20, 0}, 1, 0), shown.wall_colour);
    assert_int_equal(pixel_in(&shown, (Place){38, 20, 0}, 2, 0), DEFAULT_RGB);
    quit(shown.player);
}

/* A hash of a cell's glyphs, and of where its colour changes, but not of the colours themselves. */
static uint64_t shape_of(const Shown *shown, Place cell) {
    const Size size = shown->size;
    const int floor = size.pitch - size.wall, left = shown->left + cell.x * size.pitch + size.wall;
    uint64_t hash = 0;
    for (int y = 0; y < floor; y++)
        for (int x = 0; x < floor; x++) {
            const uint32_t colour = pixel_in(shown, cell, x, y);
            const uint32_t glyph =
                cell_shown_at(shown->player, (shown->top + size.wall + y) / 2, left + x).glyph;
            REQUIRE(colour != shown->wall_colour, "a piece has the colour of a wall");
            hash = scramble(2 * (hash + glyph) + (x && colour == pixel_in(shown, cell, x - 1, y)));
        }
    return hash;
}

TEST(pieces_differ_in_more_than_colour_at_every_size) {
    static const char cells[] = "S.abAB$1212LtT%~GU";
    const int count = (int)strlen(cells);
    for (size_t i = 0; i < COUNT(WALLED); i++) {
        uint64_t shapes[sizeof cells];
        const Shown shown = find_board(
            begin_board(window_for(count, 1, WALLED[i], false), "", corridor_drawing(cells), ""),
            WALLED[i]);
        for (int x = 0; x < count; x++) {
            shapes[x] = shape_of(&shown, (Place){x, 0, 0});
            for (int other = 0; other < x; other++)
                REQUIRE((shapes[x] == shapes[other]) == (cells[x] == cells[other]),
                        "%c and %c at a pitch of %d:\n%s", cells[x], cells[other], WALLED[i].pitch,
                        screen_text(shown.player));
        }
        quit(shown.player);
    }
}

/* The rows in which a cell differs from the empty floor two cells on, which has the same shade. */
static int sprite_height(const Shown *shown, int cell, int empty) {
    const int floor = shown->size.pitch - shown->size.wall;
    int rows = 0;
    for (int y = 0; y < floor; y++) {
        bool differs = false;
        for (int x = 0; x < floor; x++)
            differs |= pixel_in(shown, (Place){cell, 0, 0}, x, y) !=
                       pixel_in(shown, (Place){empty, 0, 0}, x, y);
        rows += differs;
    }
    return rows;
}

TEST(sprites_grow_with_the_window) {
    static const char cells[] = "....SG..............";
    for (size_t i = 0; i < COUNT(WALLED); i++) {
        const Size size = WALLED[i];
        const Shown shown = find_board(begin_board(window_for((int)strlen(cells), 1, size, false),
                                                   "", corridor_drawing(cells), ""),
                                       size);
        const int floor = size.pitch - size.wall;
        assert_in_range(sprite_height(&shown, 4, 6), floor - 1, floor);
        assert_in_range(sprite_height(&shown, 5, 7), floor - 2, floor);
        quit(shown.player);
    }
}

TEST(cells_can_be_counted_on_an_open_floor_and_on_ice) {
    const Shown shown = find_board(begin_board(window_for(20, 1, WALLED[0], false), "",
                                               corridor_drawing("S..~~..............G"), ""),
                                   WALLED[0]);
    for (int x = 1; x < 18; x++)
        assert_int_not_equal(floor_of(&shown, (Place){x, 0, 0}),
                             floor_of(&shown, (Place){x + 1, 0, 0}));
    quit(shown.player);
}

TEST(fog_shows_nothing_unknown_and_tells_lit_from_remembered) {
    enum { WIDTH = 19, HEIGHT = 10, STEPS = 30 };
    static const char code[] = "backtracker:19x10:1";
    char moves[STEPS + 1];
    Game *game = game_of(code, "fog");
    Player *player =
        begin(with_settings(DEFAULT_SETUP, PLAIN_WALLS), "play backtracker:19x10:1+fog");
    play_moves(game, PRINT(moves, "%.*s", STEPS, route_of(code)));
    walk_part(player, code, 0, STEPS);
    sync_screen(player);
    const Shown shown = find_board(player, WALLED[0]);
    const Maze *maze = &game->board.maze;
    uint32_t fog = DEFAULT_RGB, darkest_lit = DEFAULT_RGB, remembered = 0;
    for (int i = 0; i < WIDTH * (HEIGHT - 1); i++) {
        const Place place = {i % WIDTH, i / WIDTH, 0};
        const Cell cell = maze_cell(maze, place.x, place.y, 0);
        const uint32_t floor = floor_of(&shown, place);
        if (cell == game->now.player) continue;
        if (game_sees(game, cell)) darkest_lit = MIN(darkest_lit, floor);
        else if (game_knows(game, cell)) remembered = MAX(remembered, floor);
        else if (fog == DEFAULT_RGB) fog = floor;
        if (game_knows(game, cell)) continue;
        assert_int_equal(floor, fog);
        if (!game_knows(game, cell + maze->step[SOUTH]))
            assert_int_equal(pixel_beside(&shown, place, SOUTH), fog);
        if (place.x + 1 < WIDTH && !game_knows(game, cell + 1))
            assert_int_equal(pixel_beside(&shown, place, EAST), fog);
    }
    assert_true(fog < remembered && remembered < darkest_lit && darkest_lit < DEFAULT_RGB);
    game_free(game);
    quit(player);
}

TEST(every_scenery_has_walls_of_its_own) {
    uint32_t colours[SCENERY_COUNT];
    for (int scenery = 1; scenery < SCENERY_COUNT; scenery++) {
        char head[64];
        const Shown shown = find_board(
            begin_board(DEFAULT_SETUP, PRINT(head, "scenery = %s", SCENERY_NAMES[scenery]),
                        corridor_drawing("S.................G"), ""),
            WALLED[0]);
        colours[scenery] = shown.wall_colour;
        for (int other = 1; other < scenery; other++)
            assert_int_not_equal(colours[scenery], colours[other]);
        quit(shown.player);
    }
}

/* In the lower half of the floor, because the face of a wall may cover its top. */
static int darkest_in(const Shown *shown, Place cell) {
    const int floor = shown->size.pitch - shown->size.wall;
    int darkest = UINT8_MAX;
    for (int i = floor / 2 * floor; i < floor * floor; i++)
        darkest = MIN(darkest, rgb_luma(pixel_in(shown, cell, i % floor, i / floor)));
    return darkest;
}

TEST(the_goal_stands_on_a_dark_square_in_snow) {
    /* The gem keeps the goal shut: at the smallest size an open one fills its square. */
    static const char cells[] = "S.$...............G.";
    for (size_t i = 0; i < COUNT(WALLED); i++) {
        const Setup setup =
            with_settings(window_for((int)strlen(cells), 1, WALLED[i], false), NO_ANIMATION);
        const Shown shown =
            find_board(begin_board(setup, "scenery = ice", corridor_drawing(cells), ""), WALLED[i]);
        assert_in_range(darkest_in(&shown, (Place){17, 0, 0}), 150, 255);
        assert_in_range(darkest_in(&shown, (Place){18, 0, 0}), 0, 80);
        quit(shown.player);
    }
}

TEST(a_remote_terminal_gets_few_changes_of_colour) {
    static const char code[] = "backtracker:19x10:1";
    enum { STEPS = 10 };
    Player *player = begin((Setup){.environment = {"SSH_TTY=x"}}, "play backtracker:19x10:1");
    const size_t first_frame = player->received.length;
    assert_in_range(first_frame, 2000, 4500);
    for (size_t step = 0; step < STEPS; step++) walk_part(player, code, step, step + 1);
    assert_in_range(player->received.length - first_frame, 0, STEPS * 150);
    quit(player);
}

RUN_TESTS(CASE(the_walls_are_the_mazes_at_every_size_near_and_remote),
          CASE(the_usual_mazes_fit_the_usual_window),
          CASE(pieces_differ_in_more_than_colour_at_every_size), CASE(sprites_grow_with_the_window),
          CASE(cells_can_be_counted_on_an_open_floor_and_on_ice),
          CASE(fog_shows_nothing_unknown_and_tells_lit_from_remembered),
          CASE(every_scenery_has_walls_of_its_own), CASE(the_goal_stands_on_a_dark_square_in_snow),
          CASE(a_remote_terminal_gets_few_changes_of_colour))
