/* Where printed output goes, and in which format. */
#include "cli.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static char half_written[4096];

static void remove_and_die(int number) {
    unlink(half_written);
    signal(number, SIG_DFL);
    raise(number);
}

static void guard_scratch(void (*from)(int), void (*to)(int)) {
    for (size_t i = 0; i < COUNT(ENDING_SIGNALS); i++) {
        struct sigaction action;
        /* A signal that was ignored, as under nohup, stays so. */
        if (sigaction(ENDING_SIGNALS[i], NULL, &action) != 0 || action.sa_handler != from) continue;
        action.sa_handler = to;
        sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
}

bool print_open(Output *output, const char *path, Error *error) {
    progress_clear();
    if (!output_open(output, path, error)) return false;
    if (!output->scratch) return true;
    PRINT(half_written, "%s", output->scratch);
    guard_scratch(SIG_DFL, remove_and_die);
    return true;
}

bool print_close(Output *output, bool ok, Error *error) {
    const bool guarded = output->scratch;
    ok = output_close(output, ok, error);
    if (guarded) guard_scratch(remove_and_die, SIG_DFL);
    return ok;
}

bool choose_format(const Request *request, const Format **format, Error *error) {
    const char *name = request->values[OPT_FORMAT], *path = request->values[OPT_OUTPUT];
    const char *dot = path ? strrchr(path, '.') : NULL;
    int id = name ? FIND_NAME("format", name, FORMATS, error) : FORMAT_ASCII;
    for (int i = 0; !name && dot && dot[1] && i < FORMAT_COUNT; i++)
        if (same_word(dot + 1, FORMATS[i].extension)) id = i;
    if (id >= 0) *format = &FORMATS[id];
    return id >= 0;
}

bool print_to_output(const Output *output, const Format *format, Figure figure, Error *error) {
    if (output->terminal && format->picture)
        return fail(error, "%s is a picture, which a terminal cannot show; give -o FILE",
                    format->name);
    /* On a terminal the maze is its own sign of progress. */
    if (output->terminal) progress_clear();
    else figure.observer = progress_for("Writing");
    return maze_write(output->stream, format, &figure, error);
}

bool print_figure(const char *path, const Format *format, Figure figure, Error *error) {
    Output output;
    return print_open(&output, path, error) &&
           print_close(&output, print_to_output(&output, format, figure, error), error);
}
