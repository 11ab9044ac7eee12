/* What real pictures cost: the delay after a key, bytes over SSH, and a hosted player's memory. */
#include "graphics.h"
#include "screen_checks.h"
#include "usage.h"

#include <poll.h>

enum { SEEDS = 3, TIMED_KEYS = 100, GLIDE_OVER_MS = 60, QUIET_MS = 15, PLAYERS = 50 };

static const char *label(GraphicsSpec spec, const char *what) {
    static char text[120];
    return PRINT(text, "%s: %s", SETTINGS[GRAPHICS].choices[spec.protocol].name, what);
}

static GraphicsTerminal *open_maze(Setup setup, GraphicsSpec spec, const char *code) {
    char arguments[100];
    GraphicsTerminal *terminal = graphics_begin(setup, spec, PRINT(arguments, "play %s", code));
    graphics_drain(terminal, 200);
    REQUIRE(terminal->images, "no picture");
    return terminal;
}

static bool is_square(const char *code) {
    return !strstr(code, "grid=");
}

/* Off the square grid the keys follow the route, which must be long enough. */
static void measure_delay(GraphicsSpec spec, const char *code) {
    GraphicsTerminal *terminal = open_maze((Setup){.rows = 45, .columns = 160}, spec, code);
    const char *route = is_square(code) ? route_of(code) : arrows_of_route(code, 0, TIMED_KEYS);
    double delays[TIMED_KEYS];
    for (int key = 0; key < TIMED_KEYS; key++) {
        struct pollfd watched = {terminal->player->master_fd, POLLIN, 0};
        const double pressed = seconds_now();
        if (is_square(code)) walk(terminal->player, (char[]){shuttle_move(route, key), '\0'});
        else walk(terminal->player, (char[]){route[key], '\0'});
        REQUIRE(poll(&watched, 1, 5000) > 0, "no answer to a key");
        delays[key] = 1000 * (seconds_now() - pressed);
        graphics_drain(terminal, GLIDE_OVER_MS);
    }
    char text[100];
    PRINT(text, "key to first byte, 1600x900, 95%%, %s", code);
    median(delays, TIMED_KEYS);
    figure_at_most(label(spec, text), delays[TIMED_KEYS * 95 / 100 - 1], 8, "ms");
    graphics_quit(terminal);
}

/* The last step is left out: it brings the winning screen. */
static void measure_bytes(GraphicsSpec spec, const char *size, const char *ending) {
    static double costs[1 << 12];
    size_t count = 0, first_frame = 0;
    char text[100];
    for (int seed = 1; seed <= SEEDS; seed++) {
        PRINT(text, "backtracker:%s:%d%s", size, seed, is_square(ending) ? "" : ending);
        const char *route = is_square(text) ? route_of(text) : arrows_of_route(text, 0, TIMED_KEYS);
        GraphicsTerminal *terminal =
            open_maze((Setup){.environment = {"SSH_TTY=x"}}, spec,
                      PRINT(text, "backtracker:%s:%d%s", size, seed, ending));
        first_frame = MAX(first_frame, terminal->player->received.length);
        for (int step = 0; route[step + 1] && step < TIMED_KEYS; step++) {
            const size_t before = terminal->player->received.length;
            walk(terminal->player, (char[]){route[step], '\0'});
            REQUIRE(read_output(terminal->player, 5000), "no answer to a key");
            graphics_drain(terminal, QUIET_MS);
            costs[count++] = (double)(terminal->player->received.length - before);
        }
        graphics_quit(terminal);
    }
    figure_at_most(label(spec, PRINT(text, "first frame over SSH, %s%s", size, ending)),
                   (double)first_frame / 1000, 150, "kB");
    figure_at_most(label(spec, PRINT(text, "a step over SSH, median, %s%s", size, ending)),
                   median(costs, count), 2000, "bytes");
}

static GraphicsTerminal *open_visit(Setup setup, GraphicsSpec spec, const char *data,
                                    const char *command) {
    setup.kind = NO_EMULATOR;
    GraphicsTerminal *terminal = graphics_attach(visit_on(setup, data, NULL, command, ""), spec);
    GRAPHICS_AWAIT(terminal, terminal->images, "no picture");
    graphics_drain(terminal, 50);
    return terminal;
}

/* The characters are the largest that are drawn in full. */
static void measure_players(GraphicsSpec spec) {
    GraphicsTerminal *terminals[PLAYERS];
    const char *data = scratch_folder();
    double kilobytes = 0;
    spec.cell_width = 12;
    spec.cell_height = 26;
    for (int i = 0; i < PLAYERS; i++) terminals[i] = open_visit(DEFAULT_SETUP, spec, data, "daily");
    for (int i = 0; i < PLAYERS; i++)
        kilobytes += (double)proc_number(terminals[i]->player, "smaps_rollup", "\nPss:");
    for (int i = 0; i < PLAYERS; i++) graphics_quit(terminals[i]);
    figure_at_most(label(spec, "memory per hosted player at 80x24, PSS of 50"),
                   kilobytes * 1024 / 1e6 / PLAYERS, 10, "MB");
}

/* The largest canvas, stretched over the largest window, in both views of the largest maze. */
static void measure_largest_window(GraphicsSpec spec) {
    spec.cell_width = 16;
    spec.cell_height = 36;
    GraphicsTerminal *terminal = open_visit((Setup){.rows = HOSTED_ROWS, .columns = 180}, spec,
                                            scratch_folder(), "play wilson:200x200:1+keys=4");
    for (const char *key = "\t\t\tds---mmvwdw+"; *key; key++) {
        press(terminal->player, (char[]){*key, '\0'});
        graphics_drain(terminal, 300);
    }
    REQUIRE(!sees(terminal->player, "in text"), "%s", screen_text(terminal->player));
    figure_at_most(label(spec, "a hosted process with the largest canvas"),
                   (double)proc_number(terminal->player, "status", "VmHWM:") * 1024 / 1e6, 32,
                   "MB");
    graphics_quit(terminal);
}

int main(void) {
    puts("Pictures");
    for (Graphics protocol = GRAPHICS_SIXEL; protocol <= GRAPHICS_KITTY; protocol++) {
        const GraphicsSpec spec = {protocol, .ignores_images = true};
        measure_delay(spec, "backtracker:19x10:1");
        measure_delay(spec, "backtracker:100x100:1");
        measure_delay(spec, "backtracker:100x100:1:grid=hex");
        measure_delay(spec, "backtracker:50x1:1:grid=polar");
        measure_bytes(spec, "19x10", "");
        measure_bytes(spec, "19x10", "+fog");
        measure_bytes(spec, "100x100", "");
        measure_bytes(spec, "19x9", ":grid=hex");
        measure_bytes(spec, "5x1", ":grid=polar");
        measure_players(spec);
        measure_largest_window(spec);
    }
    return figures_status();
}
