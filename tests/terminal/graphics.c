/* Real pictures. The test is the terminal: it answers the questions and decodes what is sent. */
#include "graphics.h"
#include "screen_checks.h"

#include <mazeplay/formats/draw.h>
#include <mazeplay/formats/image/decode.h>

#include <signal.h>
#include <unistd.h>

#define SMALL "backtracker:12x7:1"
#define LARGE "backtracker:60x40:2"

static const GraphicsSpec SIXEL = {.protocol = GRAPHICS_SIXEL},
                          KITTY = {.protocol = GRAPHICS_KITTY};
static const Setup OVER_SSH = {.environment = {"SSH_TTY=x"}};
/* A board covers more than this many pixels of the default window. */
enum { BOARD_PIXELS = 150000 };

#define FOR_EACH_PROTOCOL(spec)                                                                    \
    for (GraphicsSpec spec = SIXEL; (spec).protocol <= GRAPHICS_KITTY; (spec).protocol++)

static int pixel_difference(uint32_t a, uint32_t b) {
    return (a == NO_PIXEL) != (b == NO_PIXEL) ? 10000 : colour_difference(a, b);
}

/* The mean difference of the pixels in the square of 10x10 where that is largest. */
static double worst_difference(const DecodedImage *a, const DecodedImage *b) {
    enum { SIDE = 10 };
    int worst = 0;
    assert_true(a->width == b->width && a->height == b->height);
    for (int top = 0; top < a->height; top += SIDE)
        for (int left = 0; left < a->width; left += SIDE) {
            int sum = 0;
            for (int y = top; y < MIN(top + SIDE, a->height); y++)
                for (int x = left; x < MIN(left + SIDE, a->width); x++)
                    sum +=
                        pixel_difference(a->pixels[y * a->width + x], b->pixels[y * a->width + x]);
            worst = MAX(worst, sum);
        }
    return (double)worst / (SIDE * SIDE);
}

/* Cairo rounds a few pixels differently at a clip, and sixels have 101 levels and 256 colours. */
static double tolerance_of(const GraphicsTerminal *terminal) {
    return terminal->spec.protocol == GRAPHICS_SIXEL ? 6 : 0.5;
}

static void await_board(GraphicsTerminal *terminal) {
    GRAPHICS_AWAIT(terminal, !terminal->in_frame && graphics_pixel_count(terminal) > BOARD_PIXELS,
                   "no board was drawn:\n%s", screen_text(terminal->player));
}

static GraphicsTerminal *begin_pictures(Setup setup, GraphicsSpec spec, const char *arguments) {
    GraphicsTerminal *terminal = graphics_begin(setup, spec, arguments);
    await_board(terminal);
    return terminal;
}

static void step(GraphicsTerminal *terminal, char letter, int count) {
    char text[32];
    walk(terminal->player, (char[]){letter, '\0'});
    graphics_await_text(terminal, PRINT(text, "Steps %d ", count));
}

/* The top row is left out, since it has the clock. */
static bool same_text(const GraphicsTerminal *a, const GraphicsTerminal *b) {
    return strcmp(strchr(screen_text(a->player), '\n'), strchr(screen_text(b->player), '\n')) == 0;
}

/* `reference` has had the same keys, and shows exact pixels without animation. It is made to draw
 * and send everything afresh, and `terminal` must come to show the same. */
static void assert_like_fresh_frame(GraphicsTerminal *terminal, GraphicsTerminal *reference,
                                    double tolerance) {
    const size_t before = graphics_update(reference)->received.length;
    double difference = -1;
    press(reference->player, "\014");
    GRAPHICS_AWAIT(reference,
                   strstr(reference->player->received.bytes + before, "\033[2J") &&
                       !reference->in_frame,
                   "no redraw");
    GRAPHICS_AWAIT(terminal,
                   (graphics_drain(reference, 0), !terminal->in_frame && !reference->in_frame) &&
                       same_text(terminal, reference) &&
                       (difference = worst_difference(graphics_shown(terminal),
                                                      graphics_shown(reference))) <= tolerance,
                   "the pixels differ by %.1f, or the text does:\n%s\n%s", difference,
                   screen_text(terminal->player), screen_text(reference->player));
}

typedef struct {
    GraphicsTerminal *played, *reference;
    double tolerance;
} Pair;

static Pair begin_pair(Setup setup, GraphicsSpec spec, const char *arguments) {
    Pair pair = {begin_pictures(setup, spec, arguments),
                 begin_pictures(with_settings(setup, NO_ANIMATION), KITTY, arguments), 0};
    pair.tolerance = tolerance_of(pair.played);
    return pair;
}

static void compare(Pair pair) {
    assert_like_fresh_frame(pair.played, pair.reference, pair.tolerance);
}

static void press_and_compare(Pair pair, const char *keys, const char *text) {
    press(pair.played->player, keys);
    press(pair.reference->player, keys);
    graphics_await_text(pair.played, text);
    graphics_await_text(pair.reference, text);
    compare(pair);
}

static void walk_and_compare(Pair pair, const char *route, int from, int to) {
    for (int i = from; i < to; i++) {
        step(pair.played, route[i], i + 1);
        step(pair.reference, route[i], i + 1);
    }
    compare(pair);
}

static void quit_pair(Pair pair) {
    graphics_quit(pair.played);
    graphics_quit(pair.reference);
}

typedef struct {
    int left, top, right, bottom;
} Box;

static Box box_of_board(const DecodedImage *image) {
    Box box = {image->width, image->height, 0, 0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (image->pixels[y * image->width + x] & 0xffffff)
                box = (Box){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1), y + 1};
    return box;
}

static void draw_on_black(const DecodedImage *image, const Scene *scene, SceneLayout layout) {
    cairo_surface_t *surface =
        cairo.image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_RGB24,
                                            image->width, image->height, 4 * image->width);
    cairo_t *cr = cairo.create(surface);
    cairo.paint(cr);
    draw_scene(cr, scene, &(DrawOptions){.style = DRAW_SCREEN, .layout = layout});
    cairo.destroy(cr);
    cairo.surface_destroy(surface);
}

/* The share of the board's pixels that are those of draw_scene. The size and the place of the board
 * are read from the screen. */
static double share_like_drawing(GraphicsTerminal *terminal, const Game *game) {
    const Maze *maze = &game->board.maze;
    const DecodedImage *shown = graphics_shown(terminal),
                       drawn = blank_image(shown->width, shown->height);
    const Box box = box_of_board(shown);
    int pitch = (box.right - box.left) / maze->width;
    while (pitch * maze->width + screen_wall_size(pitch, false) > box.right - box.left) pitch--;
    Scene scene = {0};
    MUST(
        cairo_load(&error) &&
        scene_begin(&scene, maze, (SceneWindow){0, 0, maze->width, maze->height, 0}, NULL, &error));
    scene_add_game(&scene, game, (AnimationTime){.elapsed = ANIMATION_DONE});
    scene.scenery = SCENERY_HEDGE;
    SceneLayout layout = {pitch, screen_wall_size(pitch, false), pitch / 4, pitch / 4};
    draw_on_black(&drawn, &scene, layout);
    layout.left += box.left - box_of_board(&drawn).left;
    layout.top += box.bottom - box_of_board(&drawn).bottom;
    draw_on_black(&drawn, &scene, layout);
    int same = 0;
    for (int y = box.top; y < box.bottom; y++)
        for (int at = y * shown->width + box.left; at < y * shown->width + box.right; at++)
            same += pixel_difference(shown->pixels[at], drawn.pixels[at] & 0xffffff) <= 8;
    free(drawn.pixels);
    scene_free(&scene);
    return (double)same / ((box.right - box.left) * (box.bottom - box.top));
}

/* The player covers 0.3% of this board, and the theme gives the trail another colour. */
TEST(the_screen_shows_the_drawing_of_the_game) {
    FOR_EACH_PROTOCOL(spec) {
        GraphicsTerminal *terminal = begin_pictures(DEFAULT_SETUP, spec, "play " SMALL);
        Game *game = game_of(SMALL, "none");
        const char move[] = {*route_of(SMALL), '\0'};
        double share = 0;
        for (int steps = 0; steps < 2; steps++) {
            GRAPHICS_AWAIT(terminal, (share = share_like_drawing(terminal, game)) > 0.997,
                           "only %.4f of the pixels are those of the drawing", share);
            if (!steps) step(terminal, *move, 1);
            if (!steps) play_moves(game, move);
        }
        game_free(game);
        graphics_quit(terminal);
    }
}

TEST(moves_menus_and_other_views_leave_what_a_fresh_frame_shows) {
    FOR_EACH_PROTOCOL(spec) {
        const Pair pair = begin_pair(DEFAULT_SETUP, spec, "play " LARGE);
        walk_and_compare(pair, route_of(LARGE), 0, 40);
        press_and_compare(pair, "\t", "Hint: ");
        press_and_compare(pair, "n", "No, keep this game");
        press_and_compare(pair, "n", "u undo");
        press_and_compare(pair, "p", "Paused");
        assert_int_equal(pair.played->kitty_count, 0);
        press_and_compare(pair, "p", "u undo");
        press_and_compare(pair, "v", "Facing");
        press_and_compare(pair, "v", "Hint: east");
        quit_pair(pair);
    }
}

#define WITH_PIECES SMALL ":floors=2+keys=1,gems=1"

TEST(the_help_page_draws_whole_pieces_and_leaves_none_behind) {
    enum { SYMBOL_PIXELS = 60 * 60 };
    static const struct {
        const char *keys, *text;
        int symbols;
    } pages[] = {{"?", "the door", 6},
                 {"jj", "move west", 4},
                 {" ", "zoom in", 0},
                 {"\033[F", "The manual", 3}};
    FOR_EACH_PROTOCOL(spec) {
        const Pair pair = begin_pair(DEFAULT_SETUP, spec, "play " WITH_PIECES);
        for (size_t i = 0; i < COUNT(pages); i++) {
            press_and_compare(pair, pages[i].keys, pages[i].text);
            GRAPHICS_AWAIT(pair.played,
                           graphics_pixel_count(pair.played) == pages[i].symbols * SYMBOL_PIXELS,
                           "%d pixels on:\n%s", graphics_pixel_count(pair.played),
                           screen_text(pair.played->player));
        }
        press_and_compare(pair, "?", "u undo");
        quit_pair(pair);
    }
}

/* Four rows on, each symbol lies where the one before it lay. The reference skips that page. */
TEST(a_symbol_that_scrolls_into_the_place_of_another_is_drawn) {
    const Pair pair = begin_pair(DEFAULT_SETUP, KITTY, "play " WITH_PIECES);
    press(pair.played->player, "?");
    graphics_await_text(pair.played, "stairs up");
    press(pair.played->player, "jjjj");
    press(pair.reference->player, "?jjjj");
    graphics_await_text(pair.reference, "go up the stairs");
    compare(pair);
    quit_pair(pair);
}

TEST(only_what_changed_is_sent) {
    FOR_EACH_PROTOCOL(spec) {
        Pair pair = begin_pair(OVER_SSH, spec, "play " SMALL);
        pair.tolerance = 16;
        compare(pair);
        const size_t first_frame = pair.played->player->received.length;
        walk_and_compare(pair, route_of(SMALL), 0, 10);
        assert_in_range((pair.played->player->received.length - first_frame) / 10, 1,
                        first_frame / 8);
        quit_pair(pair);
    }
}

/* Each step lays an image over older ones. */
TEST(a_long_walk_does_not_fill_the_memory_of_kitty) {
    enum { STEPS = 300 };
    GraphicsTerminal *terminal =
        begin_pictures(with_settings(DEFAULT_SETUP, NO_ANIMATION), KITTY, "play " SMALL);
    const char *there_and_back = *route_of(SMALL) == 'E' ? "EW" : "SN";
    for (int i = 0; i < STEPS; i++) step(terminal, there_and_back[i % 2], i + 1);
    assert_in_range(terminal->images, STEPS / 2, INT32_MAX);
    assert_in_range(terminal->kitty_count, 1, 20);
    graphics_quit(terminal);
}

TEST(the_picture_follows_the_window_and_the_font) {
    FOR_EACH_PROTOCOL(spec) {
        const Pair pair = begin_pair(DEFAULT_SETUP, spec, "play " SMALL);
        static const int sizes[][5] = {{30, 100, 10, 20, true},
                                       {30, 100, 7, 15, true},
                                       {20, 60, 13, 27, false},
                                       {20, 61, 11, 23, false}};
        for (int i = 0; i < (int)COUNT(sizes); i++) {
            const int *size = sizes[i];
            graphics_resize(pair.played, size[0], size[1], size[2], size[3], size[4]);
            graphics_resize(pair.reference, size[0], size[1], size[2], size[3], true);
            walk_and_compare(pair, route_of(SMALL), i, i + 1);
            await_board(pair.played);
        }
        quit_pair(pair);
    }
}

TEST(sixels_are_sent_again_when_the_window_has_been_away) {
    const Pair pair = begin_pair(DEFAULT_SETUP, SIXEL, "play " SMALL);
    compare(pair);
    assert_true(pair.played->reports_focus);
    for (int i = 0; i < BOARD_PIXELS; i++) pair.played->sixels.pixels[i] = NO_PIXEL;
    press(pair.played->player, "\033[O\033[I");
    compare(pair);
    quit_pair(pair);
}

TEST(sixels_keep_to_the_limits_of_the_terminal) {
    Pair pair =
        begin_pair(DEFAULT_SETUP, (GraphicsSpec){GRAPHICS_SIXEL, .colours = 64, .largest = 300},
                   "play " SMALL);
    pair.tolerance = 12;
    walk_and_compare(pair, route_of(SMALL), 0, 2);
    quit_pair(pair);
}

TEST(the_board_stands_on_the_background_of_the_terminal) {
    GraphicsTerminal *terminal = begin_pictures(
        DEFAULT_SETUP, (GraphicsSpec){GRAPHICS_KITTY, .background = 0xfdf6e3}, "play " SMALL);
    const uint32_t *first = graphics_shown(terminal)->pixels;
    while (*first == NO_PIXEL) first++;
    assert_int_equal(*first, 0xfdf6e3);
    graphics_quit(terminal);
}

TEST(auto_chooses_text_where_pictures_would_not_work_or_are_not_wanted) {
    const struct {
        Setup setup;
        GraphicsSpec spec;
        const char *options;
        bool asks;
    } cases[] = {{DEFAULT_SETUP, {.protocol = GRAPHICS_TEXT}, "", true},
                 {DEFAULT_SETUP, {GRAPHICS_SIXEL, .colours = 16}, "", true},
                 {DEFAULT_SETUP, {GRAPHICS_SIXEL, .model = 'T'}, "", true},
                 {DEFAULT_SETUP, {GRAPHICS_KITTY, .hides_cell_size = true}, "", true},
                 {DEFAULT_SETUP, {GRAPHICS_SIXEL, .cell_width = 70}, "", true},
                 {{.term = "tmux-256color"}, SIXEL, "", false},
                 {{.term = "screen"}, SIXEL, "", false},
                 {{.term = "linux"}, SIXEL, "", false},
                 {{.environment = {"TMUX=x"}}, SIXEL, "", false},
                 {{.environment = {"TERM_PROGRAM=Apple_Terminal"}}, SIXEL, "", false},
                 {{.environment = {"NO_COLOR=1"}}, KITTY, "", false},
                 {DEFAULT_SETUP, KITTY, "--ascii", false},
                 {DEFAULT_SETUP, KITTY, "--graphics text", false},
                 {with_settings(DEFAULT_SETUP, "graphics = text\n"), KITTY, "", false},
                 {with_settings(DEFAULT_SETUP, "walls = heavy\n"), KITTY, "", false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char arguments[80];
        GraphicsTerminal *terminal = graphics_begin(
            cases[i].setup, cases[i].spec, PRINT(arguments, "play " SMALL " %s", cases[i].options));
        step(terminal, route_of(SMALL)[0], 1);
        step(terminal, route_of(SMALL)[1], 2);
        REQUIRE(!terminal->images && terminal->questions == cases[i].asks, "case %zu", i);
        graphics_quit(terminal);
    }
}

TEST(a_protocol_that_is_named_needs_no_answer) {
    Setup setup =
        with_settings((Setup){.kind = NO_EMULATOR, .term = "tmux-256color"}, "graphics = kitty\n");
    GraphicsTerminal *terminal =
        graphics_attach(player_start(setup, "play " SMALL " --graphics sixel"), SIXEL);
    terminal->holds_replies = true;
    await_board(terminal);
    graphics_free(terminal);
    terminal = graphics_attach(
        visit_on(setup, scratch_folder(), NULL, "play " SMALL " --graphics kitty", ""), KITTY);
    await_board(terminal);
    graphics_quit(terminal);
}

TEST(the_setting_turns_pictures_on_and_off) {
    GraphicsTerminal *terminal =
        graphics_begin(with_settings(DEFAULT_SETUP, "graphics = text\n"), KITTY, "play " SMALL);
    press(terminal->player, "pkkk\r");
    graphics_await_text(terminal, "Graphics");
    press(terminal->player, "kkkkkh");
    GRAPHICS_AWAIT(terminal, terminal->kitty_count, "no sample:\n%s",
                   screen_text(terminal->player));
    press(terminal->player, "l");
    GRAPHICS_AWAIT(terminal, !terminal->kitty_count, "the sample stays");
    graphics_quit(terminal);
}

static GraphicsTerminal *begin_unanswered(GraphicsSpec spec) {
    GraphicsTerminal *terminal =
        graphics_attach(player_start((Setup){.kind = NO_EMULATOR}, "play " SMALL), spec);
    terminal->holds_replies = true;
    graphics_await_text(terminal, "q quit");
    return terminal;
}

/* The replies are full of letters that would move the player, and of Escapes that would pause. */
TEST(replies_that_come_late_and_byte_by_byte_are_no_keys) {
    FOR_EACH_PROTOCOL(spec) {
        GraphicsTerminal *terminal = begin_unanswered(spec);
        Text replies = terminal->replies;
        terminal->replies = (Text){0};
        for (size_t i = 0; i < replies.length; i++) {
            press(terminal->player, (char[]){replies.bytes[i], '\0'});
            /* After an Escape, for longer than the game waits for the rest of a key. */
            usleep(replies.bytes[i] == '\033' ? 70000 : 500);
        }
        terminal->holds_replies = false;
        await_board(terminal);
        step(terminal, *route_of(SMALL), 1);
        assert_null(strstr(terminal->player->received.bytes, "Paused"));
        text_free(&replies);
        graphics_quit(terminal);
    }
}

TEST(a_reply_that_is_on_its_way_does_not_reach_the_shell) {
    const GraphicsSpec distant = {GRAPHICS_KITTY, .round_trip_ms = 400};
    graphics_quit(graphics_begin(DEFAULT_SETUP, distant, "play " SMALL));
    GraphicsTerminal *terminal = begin_pictures(OVER_SSH, distant, "play " SMALL);
    GRAPHICS_AWAIT(terminal, terminal->replies.length, "no receipt was asked for");
    kill(terminal->player->pid, SIGTERM);
    assert_int_equal(graphics_finish(terminal), 128 + SIGTERM);
}

TEST(a_slow_line_goes_back_to_text_and_a_distant_one_does_not) {
    FOR_EACH_PROTOCOL(spec) {
        GraphicsSpec modem = spec, distant = spec;
        modem.bytes_per_second = spec.protocol == GRAPHICS_SIXEL ? 12000 : 7000;
        GraphicsTerminal *terminal = graphics_begin(OVER_SSH, modem, "play " LARGE);
        graphics_await_text(terminal, "too slow for pictures");
        step(terminal, *route_of(LARGE), 1);
        assert_int_equal(graphics_pixel_count(terminal), 0);
        assert_in_range(terminal->player->received.length, 1, 55000);
        graphics_quit(terminal);
        distant.round_trip_ms = 600;
        terminal = begin_pictures(OVER_SSH, distant, "play " LARGE);
        GRAPHICS_AWAIT(terminal, !terminal->replies.length, "no receipt");
        step(terminal, *route_of(LARGE), 1);
        await_board(terminal);
        graphics_quit(terminal);
    }
}

TEST(pictures_wait_for_a_terminal_that_is_behind) {
    GraphicsTerminal *terminal = begin_pictures(DEFAULT_SETUP, SIXEL, "play " LARGE);
    const char *route = route_of(LARGE);
    terminal->holds_replies = true;
    int images = -1, steps = 0;
    for (; images != terminal->images || terminal->in_frame; steps++) {
        REQUIRE(steps < 100, "the pictures never stop");
        images = terminal->images;
        step(terminal, route[steps], steps + 1);
        graphics_drain(terminal, 30);
    }
    terminal->holds_replies = false;
    GRAPHICS_AWAIT(terminal, terminal->images > images, "the picture never follows");
    graphics_quit(terminal);
}

TEST(no_way_of_leaving_leaves_a_picture) {
    static const int signals[] = {SIGTERM, SIGHUP, SIGABRT};
    FOR_EACH_PROTOCOL(spec) {
        for (size_t i = 0; i < COUNT(signals); i++) {
            GraphicsTerminal *terminal = begin_pictures(DEFAULT_SETUP, spec, "play " SMALL);
            kill(terminal->player->pid, signals[i]);
            assert_int_equal(graphics_finish(terminal), 128 + signals[i]);
        }
        GraphicsTerminal *terminal =
            graphics_attach(visit_on((Setup){.kind = NO_EMULATOR}, scratch_folder(), NULL,
                                     "play " SMALL, "--idle 1"),
                            spec);
        await_board(terminal);
        assert_int_equal(graphics_finish(terminal), 0);
    }
}

/* The shell has job control, and brings the game back once it has read a line. */
TEST(suspending_takes_the_picture_away_and_brings_it_back) {
    FOR_EACH_PROTOCOL(spec) {
        GraphicsTerminal *terminal = graphics_attach(
            player_run((Setup){.kind = NO_EMULATOR},
                       "set -m; \"$MAZEPLAY\" play " SMALL "; echo At the shell; read line; fg"),
            spec);
        await_board(terminal);
        graphics_resize(terminal, 30, 100, 10, 20, true);
        press(terminal->player, "\032");
        graphics_await_text(terminal, "At the shell");
        assert_int_equal(terminal->kitty_count + graphics_pixel_count(terminal), 0);
        press(terminal->player, "\n");
        const Pair pair = {
            terminal, begin_pictures((Setup){.rows = 30, .columns = 100}, KITTY, "play " SMALL),
            tolerance_of(terminal)};
        compare(pair);
        quit_pair(pair);
    }
}

/* With twice the pixels each way, the canvas is that of the ordinary window. */
TEST(a_server_stretches_a_smaller_canvas_over_large_characters) {
    FOR_EACH_PROTOCOL(spec) {
        GraphicsSpec large = {spec.protocol, .cell_width = 20, .cell_height = 40};
        const Setup setup = {.kind = NO_EMULATOR};
        GraphicsTerminal *plain = graphics_attach(
                             visit_on(setup, scratch_folder(), NULL, "play " SMALL, ""), spec),
                         *stretched = graphics_attach(
                             visit_on(setup, scratch_folder(), NULL, "play " SMALL, ""), large);
        const DecodedImage halved = blank_image(plain->shown.width, plain->shown.height);
        double difference = 1000;
        for (const int64_t end = monotonic_ms() + TEST_TIMEOUT_MS;
             difference > 16 || graphics_pixel_count(plain) < BOARD_PIXELS;) {
            REQUIRE(monotonic_ms() < end, "the pixels differ by %.1f", difference);
            graphics_drain(plain, 10);
            graphics_drain(stretched, 10);
            const DecodedImage *shown = graphics_shown(stretched);
            for (int i = 0; i < halved.width * halved.height; i++)
                halved.pixels[i] =
                    shown->pixels[i / halved.width * 2 * shown->width + i % halved.width * 2];
            difference = worst_difference(&halved, graphics_shown(plain));
        }
        free(halved.pixels);
        graphics_quit(plain);
        graphics_quit(stretched);
    }
}

static GraphicsTerminal *run_command(Setup setup, GraphicsSpec spec, const char *command) {
    setup.kind = NO_EMULATOR;
    GraphicsTerminal *terminal =
        graphics_attach(player_run(setup, "\"$MAZEPLAY\" %s; echo Status $?.", command), spec);
    graphics_await_text(terminal, "Status ");
    return terminal;
}

TEST(a_png_is_shown_in_place) {
    const Setup tall = {.rows = 60, .columns = 160, .home = scratch_folder()};
    graphics_free(run_command(tall, KITTY, "solve " SMALL " -o \"$HOME/maze.png\""));
    Text bytes = get_file(path_in(tall.home, "maze.png"));
    ImageFile file;
    MUST(image_open(&file, bytes.bytes, bytes.length, &error) &&
         image_load_rgb(&file, MAX_RGB_PIXELS, &error));
    FOR_EACH_PROTOCOL(spec) {
        GraphicsTerminal *terminal = run_command(tall, spec, "solve " SMALL " -f png");
        const DecodedImage *shown = graphics_shown(terminal),
                           expected = blank_image(shown->width, shown->height);
        for (int i = 0; i < file.rgb.width * file.rgb.height; i++) {
            const Rgb pixel = file.rgb.pixels[i];
            expected.pixels[i / file.rgb.width * shown->width + i % file.rgb.width] =
                (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
        }
        assert_true(worst_difference(shown, &expected) <= tolerance_of(terminal));
        int row, column;
        locate(terminal->player, "Status 0.", &row, &column);
        assert_int_equal(row, (file.rgb.height + 19) / 20);
        free(expected.pixels);
        graphics_free(terminal);
    }
    image_close(&file);
    text_free(&bytes);
}

TEST(a_printed_picture_fits_the_window_and_must_be_asked_for) {
    static const struct {
        const char *command, *text;
        int images;
    } cases[] = {{"generate " LARGE " --graphics auto", "Status 0.", 1},
                 {"generate " SMALL " --graphics kitty --count 2", "Status 0.", 2},
                 {"generate " SMALL " -f png | \"$MAZEPLAY\" solve - --overlay", "Status 0.", 1},
                 {"generate " SMALL, "+---+", 0},
                 {"generate " SMALL " --graphics kitty | cat", "+---+", 0},
                 {"generate " SMALL " --graphics text -f png", "cannot show", 0},
                 {"generate wilson:600x600:1 -f png", "too large for a terminal", 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        GraphicsTerminal *terminal = run_command(DEFAULT_SETUP, KITTY, cases[i].command);
        graphics_await_text(terminal, cases[i].text);
        assert_int_equal(terminal->kitty_count, cases[i].images);
        assert_true(!cases[i].images ||
                    (terminal->kitty->image.width <= 800 && terminal->kitty->image.height <= 440));
        graphics_free(terminal);
    }
}

RUN_TESTS(CASE(the_screen_shows_the_drawing_of_the_game),
          CASE(moves_menus_and_other_views_leave_what_a_fresh_frame_shows),
          CASE(the_help_page_draws_whole_pieces_and_leaves_none_behind),
          CASE(a_symbol_that_scrolls_into_the_place_of_another_is_drawn),
          CASE(only_what_changed_is_sent), CASE(a_long_walk_does_not_fill_the_memory_of_kitty),
          CASE(the_picture_follows_the_window_and_the_font),
          CASE(sixels_are_sent_again_when_the_window_has_been_away),
          CASE(sixels_keep_to_the_limits_of_the_terminal),
          CASE(the_board_stands_on_the_background_of_the_terminal),
          CASE(auto_chooses_text_where_pictures_would_not_work_or_are_not_wanted),
          CASE(a_protocol_that_is_named_needs_no_answer),
          CASE(the_setting_turns_pictures_on_and_off),
          CASE(replies_that_come_late_and_byte_by_byte_are_no_keys),
          CASE(a_reply_that_is_on_its_way_does_not_reach_the_shell),
          CASE(a_slow_line_goes_back_to_text_and_a_distant_one_does_not),
          CASE(pictures_wait_for_a_terminal_that_is_behind),
          CASE(no_way_of_leaving_leaves_a_picture),
          CASE(suspending_takes_the_picture_away_and_brings_it_back),
          CASE(a_server_stretches_a_smaller_canvas_over_large_characters),
          CASE(a_png_is_shown_in_place),
          CASE(a_printed_picture_fits_the_window_and_must_be_asked_for))
