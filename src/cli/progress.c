/* Standard error: one line of progress, and messages. */
#include "print.h"

#include <unistd.h>

enum { REPAINT_MS = 100 };

static struct {
    const char *activity;
    int64_t due;
    bool asked, wanted, shown;
} line;

static bool show(void *context, uint64_t done, uint64_t total) {
    (void)context;
    if (monotonic_ms() < line.due) return true;
    line.due = monotonic_ms() + REPAINT_MS;
    line.shown = true;
    char share[8];
    fprintf(stderr, "\r%s... %4s  (Ctrl-C stops)   ", line.activity,
            progress_label(share, done, total));
    return true;
}

const Observer *progress_for(const char *activity) {
    static const Observer observer = {.progress = show};
    if (!line.asked) {
        line.asked = true;
        line.wanted = isatty(STDERR_FILENO);
        line.due = monotonic_ms() + PROGRESS_AFTER_MS;
    }
    line.activity = activity;
    return line.wanted ? &observer : NULL;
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
    bool holding;
    Error message;
} held;

void print_notice(const char *message) {
    if (held.holding) error_set(&held.message, "%s", message);
    else print_message(message);
}

void defer_notices(bool hold) {
    if (!hold && *held.message.text) print_message(held.message.text);
    *held.message.text = '\0';
    held.holding = hold;
}
