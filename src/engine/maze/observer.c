#include <mazeplay/engine/maze.h>

bool report_progress(const Observer *observer, uint64_t done, uint64_t total, Error *error) {
    return !observer || !observer->progress || observer->progress(observer->context, done, total) ||
           fail_as(ERROR_STOPPED, error, "interrupted");
}

static bool on_sweep(void *context, uint64_t done, uint64_t total) {
    enum { PARTS = 1000 };
    MultiPass *sweeps = context;
    sweeps->begun += !done;
    const uint64_t whole = PARTS * sweeps->expected,
                   now = PARTS * (MAX(sweeps->begun, 1) - 1) + PARTS * done / MAX(total, 1);
    sweeps->shown = MIN(MAX(sweeps->shown, now), whole - 1);
    return sweeps->outer->progress(sweeps->outer->context, sweeps->shown, whole);
}

const Observer *multipass_observer(MultiPass *sweeps, const Observer *outer, int expected) {
    if (!outer || !outer->progress) return outer;
    *sweeps = (MultiPass){{.progress = on_sweep, .context = sweeps, .max_bytes = outer->max_bytes},
                          .outer = outer,
                          .expected = (uint64_t)expected};
    return &sweeps->observer;
}
