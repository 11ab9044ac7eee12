/* What the first-person view costs: processor time, the delay after a key, and bytes over SSH. */
#include "graphics.h"
#include "screen_checks.h"
#include "usage.h"

#include <mazeplay/engine/game/scenery.h>

#include <poll.h>

enum { KEYS = 400, QUIET_MS = 4, GLIDE_OVER_MS = 130, TIMED_KEYS = 100, SSH_KEYS = 100 };

#define PICTURE_CODE "backtracker:30x20:1"

static const Setup LARGE = {.rows = 50, .columns = 200, .environment = {"COLORTERM=truecolor"}};

static const char *first_person_arguments(const char *code, const char *scenery,
                                          char arguments[PATH_SIZE]) {
    const char *path = path_in(scratch_folder(), "level.ini");
    char text[200];
    Recipe recipe;
    MUST(code_parse(code, &recipe, &error));
    put_file(path, PRINT(text, "scenery = %s\nalgorithm = %s\nsize = %dx%d\nseed = %d\n", scenery,
                         recipe.algorithm->name, recipe.width, recipe.height, (int)recipe.seed));
    print_to(arguments, PATH_SIZE, "play %s --view first", path);
    return arguments;
}

/* The keys that walk 40 steps of the route and back, repeatedly. */
static void add_shuttle_keys(Player *player, const char *code, Text *keys) {
    const char *ahead = route_of(code);
    char route[KEYS + 1] = "";
    for (int i = 0; i < KEYS; i++) route[i] = shuttle_move(ahead, i);
    text_add(keys, first_person_keys(facing_shown(player), route));
}

static Player *begin_first_person(Setup setup, const char *code, const char *scenery, Text *keys) {
    char arguments[PATH_SIZE];
    Player *player = begin(setup, first_person_arguments(code, scenery, arguments));
    add_shuttle_keys(player, code, keys);
    drain(player, 50);
    return player;
}

/* Returns the seconds until the first byte. */
static double press_and_wait(Player *player, char key, int quiet_ms) {
    struct pollfd watched = {player->master_fd, POLLIN, 0};
    const double pressed = seconds_now();
    press(player, (char[]){key, '\0'});
    REQUIRE(poll(&watched, 1, 5000) > 0, "no answer to a key");
    const double waited = seconds_now() - pressed;
    drain(player, quiet_ms);
    return waited;
}

/* The processor time for a key, which without animation is one frame. It is that of the whole
 * process, with its writes and its saves. */
static double frame_ms(Setup setup, const char *code, const char *scenery) {
    Text keys = {0};
    Player *player = begin_first_person(with_settings(setup, NO_ANIMATION), code, scenery, &keys);
    const double before = sum_over_threads(player, "schedstat", "");
    for (int i = 0; i < KEYS; i++) press_and_wait(player, keys.bytes[i], QUIET_MS);
    const double ms = (sum_over_threads(player, "schedstat", "") - before) / KEYS / 1e6;
    quit(player);
    text_free(&keys);
    return ms;
}

/* Even the smaller maze fills the corner map, so that both draw as much. */
static void measure_frames(void) {
    static const char *const sceneries[] = {"hedge", "cellar", "ice"};
    double small = 0, large = 0;
    for (size_t i = 0; i < COUNT(sceneries); i++) {
        char text[80];
        const double ms = frame_ms(LARGE, "backtracker:30x20:1", sceneries[i]);
        figure_at_most(PRINT(text, "a frame at 200x50 in true colour, %s", sceneries[i]), ms, 4,
                       "ms");
        small += ms;
        large += frame_ms(LARGE, "backtracker:1000x1000:1", sceneries[i]);
    }
    figure_at_most("the same in 1000x1000 against 30x20", large / small, 1.15, "times");
    figure_at_most("a frame at 200x50 in 256 colours, hedge",
                   frame_ms((Setup){.rows = 50, .columns = 200}, "backtracker:30x20:1", "hedge"), 4,
                   "ms");
    figure_at_most("a frame at 200x50 in ASCII",
                   frame_ms((Setup){.rows = 50, .columns = 200, .locale = "C"},
                            "backtracker:30x20:1", "hedge"),
                   4, "ms");
}

static GraphicsTerminal *begin_picture(Setup setup, Graphics protocol, const char *scenery,
                                       Text *keys) {
    char arguments[PATH_SIZE];
    GraphicsTerminal *terminal = graphics_begin(
        with_settings(setup, NO_ANIMATION), (GraphicsSpec){protocol, .ignores_images = true},
        first_person_arguments(PICTURE_CODE, scenery, arguments));
    graphics_drain(terminal, 200);
    REQUIRE(terminal->images, "no picture");
    add_shuttle_keys(terminal->player, PICTURE_CODE, keys);
    return terminal;
}

/* Presses each key in turn. Returns the processor time for one, and the mean of its bytes. */
static double picture_ms(GraphicsTerminal *terminal, const char *keys, double *bytes) {
    Player *player = terminal->player;
    const double before = sum_over_threads(player, "schedstat", "");
    const size_t received = player->received.length;
    for (int i = 0; i < TIMED_KEYS; i++) {
        const int frames = terminal->frames;
        press(player, (char[]){keys[i], '\0'});
        GRAPHICS_AWAIT(terminal, terminal->frames > frames && !terminal->in_frame, "no frame");
        graphics_drain(terminal, 4 * QUIET_MS);
    }
    *bytes = (double)(player->received.length - received) / TIMED_KEYS;
    return (sum_over_threads(player, "schedstat", "") - before) / TIMED_KEYS / 1e6;
}

/* A cell has 10x20 pixels, so in 26 rows the view is 800x460. */
static void measure_pictures(Graphics protocol) {
    static const char *const sceneries[] = {"hedge", "cellar", "ice"};
    const char *name = SETTINGS[GRAPHICS].choices[protocol].name;
    char text[80];
    double bytes;
    for (size_t i = 0; i <= COUNT(sceneries); i++) {
        const bool remote = i == COUNT(sceneries);
        Text keys = {0};
        GraphicsTerminal *terminal =
            begin_picture(remote ? (Setup){.environment = {"SSH_TTY=x"}} : (Setup){.rows = 26},
                          protocol, sceneries[remote ? 0 : i], &keys);
        const double ms = picture_ms(terminal, keys.bytes, &bytes);
        if (remote)
            figure_at_most(PRINT(text, "%s: a key over SSH at 80x24, mean", name), bytes / 1000, 30,
                           "kB");
        else
            figure_at_most(
                PRINT(text, "%s: a frame at 800x460 with encoding, %s", name, sceneries[i]), ms, 16,
                "ms");
        graphics_quit(terminal);
        text_free(&keys);
    }
}

static void measure_first_byte(void) {
    double waits[TIMED_KEYS];
    Text keys = {0};
    Player *player = begin_first_person(LARGE, "backtracker:1000x1000:1", "hedge", &keys);
    for (int i = 0; i < TIMED_KEYS; i++)
        waits[i] = 1000 * press_and_wait(player, keys.bytes[i], GLIDE_OVER_MS);
    figure_at_most("key to first byte at 200x50, gliding, median", median(waits, TIMED_KEYS), 5,
                   "ms");
    figure_at_most("the same, 95th percentile", waits[TIMED_KEYS * 95 / 100], 5, "ms");
    quit(player);
    text_free(&keys);
}

/* The terminal answers at once, so no frame is dropped. */
static void measure_ssh(void) {
    double min = 1e9, max = 0, worst_key = 0;
    for (int scenery = SCENERY_HEDGE; scenery < SCENERY_COUNT; scenery++) {
        double bytes[SSH_KEYS];
        Text keys = {0};
        Player *player =
            begin_first_person((Setup){.environment = {"SSH_TTY=x", "COLORTERM=truecolor"}},
                               "backtracker:30x15:2", SCENERY_NAMES[scenery], &keys);
        for (int i = 0; i < SSH_KEYS; i++) {
            const size_t before = player->received.length;
            press_and_wait(player, keys.bytes[i], 2 * QUIET_MS);
            bytes[i] = (double)(player->received.length - before);
            worst_key = MAX(worst_key, bytes[i]);
        }
        min = MIN(min, median(bytes, SSH_KEYS));
        max = MAX(max, median(bytes, SSH_KEYS));
        if (scenery == SCENERY_HEDGE) measure_idle(player, "inside a maze", 40, 1.5);
        quit(player);
        text_free(&keys);
    }
    figure_at_most("a key over SSH at 80x24, median, costliest scenery", max, 4000, "bytes");
    printf("  in the cheapest %.0f bytes; the costliest key of all %.0f\n", min, worst_key);
}

int main(void) {
    puts("From inside");
    measure_frames();
    measure_pictures(GRAPHICS_SIXEL);
    measure_pictures(GRAPHICS_KITTY);
    measure_first_byte();
    measure_ssh();
    measure_memory("daily --view first", DEFAULT_SETUP,
                   "memory per hosted player at 80x24, PSS of 50");
    measure_memory("daily --view first", LARGE, "the same at 200x50");
    return figures_status();
}
