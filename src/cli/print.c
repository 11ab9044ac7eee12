#include "print.h"

#include <unistd.h>

enum { REPAINT_MS = 100 };

static struct {
    const char *activity; /* NULL until the first call of progress_for */
    int64_t next_paint_ms;
    bool enabled, shown;
} line;

static bool show(void *context, uint64_t done, uint64_t total) {
    (void)context;
    if (monotonic_ms() < line.next_paint_ms) return true;
    line.next_paint_ms = monotonic_ms() + REPAINT_MS;
    line.shown = true;
    char percent[8];
    fprintf(stderr, "\r%s... %4s  (Ctrl-C stops)   ", line.activity,
            progress_label(percent, done, total));
    return true;
}

const Observer *progress_for(const char *activity) {
    static const Observer observer = {.progress = show};
    if (!line.activity) {
        line.enabled = isatty(STDERR_FILENO);
        line.next_paint_ms = monotonic_ms() + PROGRESS_AFTER_MS;
    }
    line.activity = activity;
    return line.enabled ? &observer : NULL;
}

void progress_clear(void) {
    if (line.shown) fprintf(stderr, "\r%40s\r", "");
    line.shown = false;
}

void print_message(const char *message) {
    progress_clear();
    fprintf(stderr, "mazeplay: %s\n", message);
}

static struct {
    bool active;
    Error message;
} deferred;

void print_notice(const char *message) {
    if (deferred.active) error_set(&deferred.message, "%s", message);
    else print_message(message);
}

void defer_notices(bool defer) {
    if (!defer && *deferred.message.text) print_message(deferred.message.text);
    *deferred.message.text = '\0';
    deferred.active = defer;
}

bool check_not_terminal(const Output *output, const char *what, Error *error) {
    return !output->terminal || fail(error, "a terminal cannot show %s; give -o FILE", what);
}
