/* Progress reports, and combining those of several passes. */
#include <mazeplay/engine/maze.h>

bool report_progress(const Observer *observer, uint64_t done, uint64_t total, Error *error) {
    return !observer || !observer->progress || observer->progress(observer->context, done, total) ||
           fail_as(ERROR_STOPPED, error, "interrupted");
}

static bool on_pass_progress(void *context, uint64_t done, uint64_t total) {
    enum { PARTS = 1000 };
    MultiPass *passes = context;
    passes->started += !done;
    const uint64_t scaled_total = PARTS * passes->expected,
                   now = PARTS * (MAX(passes->started, 1) - 1) + PARTS * done / MAX(total, 1);
    passes->shown = MIN(MAX(passes->shown, now), scaled_total - 1);
    return passes->outer->progress(passes->outer->context, passes->shown, scaled_total);
}

const Observer *multipass_observer(MultiPass *passes, const Observer *outer, int expected) {
    if (!outer || !outer->progress) return outer;
    *passes = (MultiPass){
        {.progress = on_pass_progress, .context = passes, .max_bytes = outer->max_bytes},
        .outer = outer,
        .expected = (uint64_t)expected};
    return &passes->observer;
}
