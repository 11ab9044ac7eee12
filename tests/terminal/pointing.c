/* Pointing out the ends of a maze in a photograph that does not show them. */
#include "drawings.h"
#include "encoders.h"
#include "graphics.h"
#include "screen_checks.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define CODE "wilson:8x6:3"
#define CONVERT "convert photo.jpg -o maze.json"
enum { WALL = 4, CORRIDOR = 40, MARGIN = 100, WIDTH = 556, HEIGHT = 468 };
enum { PRESS = 0, DRAG = 32, WHEEL_UP = 64, WHEEL_DOWN };
static const Place START = {1, 4, 0}, GOAL = {6, 1, 0};
static const char *folder;

static void save_jpeg(RgbImage image, const char *name) {
    Text bytes = as_jpeg(&image, (JpegOptions){.quality = 85});
    FILE *file = fopen(path_in(folder, name), "wb");
    assert_true(file && fwrite(bytes.bytes, bytes.length, 1, file) == 1 && fclose(file) == 0);
    text_free(&bytes);
    free(image.pixels);
}

/* Runs in a folder with photo.jpg, whose maze has no opening and no mark, with split.jpg, in which
 * a line cuts that maze apart, and with blank.jpg. */
static Player *run(Setup setup, const char *arguments) {
    Random random = {1};
    Maze maze = maze_of(CODE);
    folder = scratch_folder();
    const DrawStyle style = {WALL, CORRIDOR, MARGIN, BLACK, .paper = WHITE};
    save_jpeg(draw_on_grid(&maze, &style, &random), "photo.jpg");
    RgbImage split = draw_on_grid(&maze, &style, &random);
    paint_line(&split, (Point){WIDTH / 2.0, MARGIN}, (Point){WIDTH / 2.0, HEIGHT - MARGIN}, WALL,
               BLACK);
    save_jpeg(split, "split.jpg");
    save_jpeg(photo_blank(WIDTH, HEIGHT, WHITE), "blank.jpg");
    maze_free(&maze);
    return player_run(setup, "cd '%s' && exec \"$MAZEPLAY\" %s", folder, arguments);
}

static Player *ask(Setup setup, const char *arguments) {
    Player *player = run(setup, arguments);
    await(player, "give up");
    return player;
}

static Place pixel_of(Place cell) {
    return (Place){MARGIN + WALL + CORRIDOR / 2 + cell.x * (WALL + CORRIDOR),
                   MARGIN + WALL + CORRIDOR / 2 + cell.y * (WALL + CORRIDOR), 0};
}

/* The place that the top row gives after a label, once all input has been handled. */
static Place shown(Player *player, const char *label) {
    redraw(player);
    await(player, "give up");
    const char *at = strstr(screen_text(player), label);
    REQUIRE(at, "no '%s' in:\n%s", label, screen_text(player));
    char *comma;
    const int x = (int)strtol(at + strlen(label), &comma, 10);
    return (Place){x, (int)strtol(comma + 1, NULL, 10), 0};
}

static void assert_near(Place place, Place wanted, int distance) {
    REQUIRE(place_distance(place, wanted) <= distance, "%d,%d is not near %d,%d", place.x, place.y,
            wanted.x, wanted.y);
}

static void mouse(Player *player, int button, Place cell, char ending) {
    char report[64];
    press(player, PRINT(report, "\033[<%d;%d;%d%c", button, cell.x + 1, cell.y + 1, ending));
}

/* The cell of the window that shows a pixel, with no zoom. There the wheel only moves the pointer,
 * and the top row tells where to. */
static Place cell_showing(Player *player, Place pixel) {
    const Place from = {30, 8, 0}, to = {50, 18, 0};
    mouse(player, WHEEL_DOWN, from, 'M');
    const Place a = shown(player, "At ");
    mouse(player, WHEEL_DOWN, to, 'M');
    const Place b = shown(player, "At ");
    return (Place){from.x + (int)lround((double)(pixel.x - a.x) * (to.x - from.x) / (b.x - a.x)),
                   from.y + (int)lround((double)(pixel.y - a.y) * (to.y - from.y) / (b.y - a.y)),
                   0};
}

static void click_pixel(Player *player, Place pixel) {
    const Place cell = cell_showing(player, pixel);
    click(player, cell.y, cell.x);
}

/* Moves the pointer with keys until it has reached or passed a pixel, across and then down. */
static void steer(Player *player, Place pixel) {
    const Place from = shown(player, "At ");
    const int right = from.x < pixel.x ? 1 : -1, down = from.y < pixel.y ? 1 : -1;
    for (int i = 0; i < 200 && right * (pixel.x - shown(player, "At ").x) > 5; i++)
        press(player, right > 0 ? "\033[C" : "\033[D");
    for (int i = 0; i < 200 && down * (pixel.y - shown(player, "At ").y) > 10; i++)
        press(player, down > 0 ? "\033[B" : "\033[A");
    assert_near(shown(player, "At "), pixel, CORRIDOR / 2);
}

static void assert_maze_was_written(void) {
    Maze wanted = maze_of(CODE), maze;
    Text json = get_file(path_in(folder, "maze.json"));
    MUST(ends_apply(&(Ends){true, true, START, GOAL, .may_guess = false}, &wanted, &error) &&
         maze_read(json.bytes, json.length, NULL, &maze, &error));
    assert_true(maze_same(&maze, &wanted));
    maze_free(&maze);
    maze_free(&wanted);
    text_free(&json);
}

/* Has the maze read, and then again with the flags that were printed, which must hold `flag`. */
static void finish(Player *player, const char *flag) {
    await(player, "Ready.");
    press(player, "\r");
    REQUIRE(await_exit(player) == 0, "a bad exit:\n%s", screen_text(player));
    assert_terminal_restored(player);
    assert_maze_was_written();
    const char *flags = strstr(text_string(&player->received), "give --");
    assert_true(flags && strstr(flags, flag));
    char command[256];
    PRINT(command, CONVERT " %.*s", (int)strcspn(flags + 5, "\r\n"), flags + 5);
    player_free(player);
    assert_exits_with(run(DEFAULT_SETUP, command), 0, "");
    assert_maze_was_written();
}

TEST(keys_mark_the_ends_in_any_terminal) {
    static const Setup setups[] = {{0}, {.term = "xterm"}, {.term = "vt100", .locale = "C"}};
    static const char *const walls[] = {"▄", "▄", "\"\"\""};
    for (size_t i = 0; i < COUNT(setups); i++) {
        Player *player = ask(setups[i], CONVERT);
        assert_true(sees(player, "unclear") && sees(player, "Where is the start?"));
        assert_false(sees(player, "--start"));
        press(player, "++");
        await(player, walls[i]);
        press(player, "--");
        steer(player, pixel_of(START));
        press(player, "\r");
        await(player, "[S]");
        steer(player, pixel_of(GOAL));
        press(player, " ");
        finish(player, "--goal");
    }
}

TEST(clicks_mark_the_ends_and_can_be_undone_and_corrected) {
    Player *player = ask(DEFAULT_SETUP, CONVERT);
    click_pixel(player, pixel_of(START));
    click_pixel(player, pixel_of((Place){7, 0, 0}));
    await(player, "Ready.");
    press(player, "u");
    await(player, "Where is the goal?");
    assert_false(sees(player, "Goal "));
    press(player, "c");
    await_gone(player, "Start ");
    press(player, "uuo");
    assert_near(shown(player, "Start "), pixel_of(START), CORRIDOR / 2);
    click_pixel(player, pixel_of((Place){7, 0, 0}));
    click_pixel(player, pixel_of(GOAL));
    finish(player, "--start");
}

TEST(a_box_is_dragged_or_made_with_keys) {
    const Place low = {MARGIN / 2, MARGIN / 2, 0},
                high = {WIDTH - MARGIN / 2, HEIGHT - MARGIN / 2, 0};
    for (int by_keys = 0; by_keys < 2; by_keys++) {
        Player *player = ask(DEFAULT_SETUP, CONVERT);
        if (by_keys) {
            steer(player, low);
            press(player, "b\r");
            steer(player, high);
            press(player, "\r");
        } else {
            const Place from = cell_showing(player, high), to = cell_showing(player, low);
            assert_int_equal(player->mouse, true);
            assert_non_null(strstr(text_string(&player->received), "\033[?1002h"));
            mouse(player, PRESS, from, 'M');
            mouse(player, DRAG, to, 'M');
            await(player, "╯");
            assert_false(sees(player, "Box "));
            mouse(player, PRESS, to, 'm');
        }
        assert_near(shown(player, "Box "), (Place){WIDTH - MARGIN, HEIGHT - MARGIN, 0}, CORRIDOR);
        click_pixel(player, pixel_of(START));
        click_pixel(player, pixel_of(GOAL));
        finish(player, "--crop");
    }
}

TEST(the_wheel_zooms_at_the_mouse_and_the_view_follows_the_pointer) {
    Player *player = ask(DEFAULT_SETUP, CONVERT);
    const Place cell = cell_showing(player, pixel_of(START));
    for (int i = 0; i < 4; i++) mouse(player, WHEEL_UP, cell, 'M');
    await(player, "Zoom 4x");
    click(player, cell.y, cell.x);
    assert_near(shown(player, "Start "), pixel_of(START), CORRIDOR / 2);
    assert_true(sees(player, "[S]"));
    steer(player, pixel_of(GOAL));
    assert_true(sees(player, "[+]") && count_glyph(player, 'S') == 0);
    resize_and_await(player, 1, 1);
    resize_and_await(player, 40, 120);
    await(player, "[+]");
    press(player, "\r");
    finish(player, "--goal");
}

TEST(a_bad_answer_is_asked_for_again_with_the_choices_kept) {
    Player *player = ask(DEFAULT_SETUP, CONVERT);
    click_pixel(player, (Place){10, HEIGHT - 20, 0});
    click_pixel(player, pixel_of(GOAL));
    press(player, "\r");
    await(player, "That did not work.");
    for (int i = 0; i < 3; i++) {
        assert_near(shown(player, "Goal "), pixel_of(GOAL), CORRIDOR / 2);
        if (!sees(player, "Ready.")) press(player, "\t");
    }
    click_pixel(player, pixel_of(START));
    finish(player, "--start");
}

TEST(an_end_from_the_command_line_is_shown_whether_a_cell_or_a_pixel) {
    static const char *const commands[] = {CONVERT " --start 1,4", CONVERT " --start 168,300px"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        Player *player = ask(DEFAULT_SETUP, commands[i]);
        assert_near(shown(player, "Start "), pixel_of(START), 4);
        assert_true(count_glyph(player, 'S') == 1 && sees(player, "Where is the goal?"));
        click_pixel(player, pixel_of(GOAL));
        finish(player, "--start");
    }
}

TEST(the_first_question_is_about_what_was_unclear) {
    static const char *const cases[][3] = {
        {"stats blank.jpg", "No maze: the picture has no walls.", "Where is the maze?"},
        {"stats split.jpg", "cut off", "Where is the maze?"},
        {"stats photo.jpg", "no opening, and no mark.", "Where is the start?"},
        {"stats photo.jpg --start 168,300px --goal 5,5px", "5,5px is outside",
         "Where is the goal?"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = ask((Setup){.columns = 250}, cases[i][0]);
        await(player, cases[i][1]);
        await(player, cases[i][2]);
        assert_false(sees(player, "; give --"));
        player_free(player);
    }
}

TEST(giving_up_ends_with_the_first_error) {
    static const struct {
        const char *command, *keys, *cause;
    } cases[] = {{CONVERT, "q", "unclear"},
                 {"solve photo.jpg -o maze.png", "\033", "unclear"},
                 {"stats blank.jpg", "\003", "no maze"},
                 {"play photo.jpg", "q", "unclear"},
                 {"watch photo.jpg --crop 0,0,2147483647,2147483647", "+q", "unclear"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = ask((Setup){.columns = 250}, cases[i].command);
        press(player, cases[i].keys);
        assert_int_equal(await_exit(player), 2);
        assert_terminal_restored(player);
        assert_true(sees(player, cases[i].cause) && sees(player, "; give --"));
        assert_true(access(path_in(folder, "maze.json"), F_OK) != 0);
        player_free(player);
    }
}

TEST(nothing_is_asked_unless_a_person_can_answer) {
    static const char *const commands[] = {
        "solve photo.jpg --json",     "play photo.jpg --plain",     "play - <photo.jpg",
        "solve photo.jpg </dev/null", "solve photo.jpg >/dev/null", "solve photo.jpg"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        const Setup setup = {.columns = 250, .term = i + 1 == COUNT(commands) ? "dumb" : NULL};
        assert_exits_with(run(setup, commands[i]), 2, "unclear");
    }
}

TEST(play_goes_on_to_the_game) {
    Player *player = ask(with_settings(DEFAULT_SETUP, NO_ANIMATION), "play photo.jpg");
    click_pixel(player, pixel_of(START));
    click_pixel(player, pixel_of(GOAL));
    await(player, "Ready.");
    click_on(player, "enter read");
    await_gone(player, "give up");
    await_steps(player, 0);
    assert_true(player->mouse);
    quit_expecting(player, "give --start");
}

/* The last game of the book is a pipe that nobody writes to, so the command waits there. */
TEST(a_signal_ends_the_question_and_the_work_after_it) {
    Player *player = ask(DEFAULT_SETUP, CONVERT);
    assert_int_equal(kill(player->pid, SIGTERM), 0);
    assert_int_equal(await_exit(player), 128 + SIGTERM);
    assert_terminal_restored(player);
    player_free(player);

    player = ask(DEFAULT_SETUP, "book photo.jpg photo.jpg $(mkfifo pipe && echo pipe) -o book.pdf");
    for (int i = 0; i < 2; i++) {
        await(player, "Where is the start?");
        click_pixel(player, pixel_of(START));
        click_pixel(player, pixel_of(GOAL));
        await(player, "Ready.");
        press(player, "\r");
    }
    AWAIT_UNTIL(player, !player->alternate_screen && sees(player, "\nmazeplay: photo.jpg"),
                "no second notice:\n%s", screen_text(player));
    assert_int_equal(kill(player->pid, SIGINT), 0);
    assert_int_equal(await_exit(player), 128 + SIGINT);
    assert_terminal_restored(player);
    player_free(player);
}

/* The photograph is grey, and the disc of the start is green. */
static bool shows_start(GraphicsTerminal *terminal) {
    const DecodedImage *image = graphics_shown(terminal);
    int green = 0;
    for (int i = 0; i < image->width * image->height; i++)
        green += colour_difference(image->pixels[i], 0x00af5f) < 16;
    return green > 100;
}

TEST(a_terminal_with_pictures_gets_a_real_one) {
    for (Graphics protocol = GRAPHICS_SIXEL; protocol <= GRAPHICS_KITTY; protocol++) {
        GraphicsTerminal *terminal = graphics_attach(run((Setup){.kind = NO_EMULATOR}, CONVERT),
                                                     (GraphicsSpec){.protocol = protocol});
        GRAPHICS_AWAIT(terminal, graphics_pixel_count(terminal) > 100000, "no photograph");
        assert_false(shows_start(terminal));
        press(terminal->player, "\r");
        GRAPHICS_AWAIT(terminal, shows_start(terminal), "no start");
        press(terminal->player, "q");
        assert_int_equal(graphics_finish(terminal), 2);
    }
}

RUN_TESTS(CASE(keys_mark_the_ends_in_any_terminal),
          CASE(clicks_mark_the_ends_and_can_be_undone_and_corrected),
          CASE(a_box_is_dragged_or_made_with_keys),
          CASE(the_wheel_zooms_at_the_mouse_and_the_view_follows_the_pointer),
          CASE(a_bad_answer_is_asked_for_again_with_the_choices_kept),
          CASE(an_end_from_the_command_line_is_shown_whether_a_cell_or_a_pixel),
          CASE(the_first_question_is_about_what_was_unclear),
          CASE(giving_up_ends_with_the_first_error),
          CASE(nothing_is_asked_unless_a_person_can_answer), CASE(play_goes_on_to_the_game),
          CASE(a_signal_ends_the_question_and_the_work_after_it),
          CASE(a_terminal_with_pictures_gets_a_real_one))
