#include <mazeplay/maze.h>

bool report_progress(const Observer *observer, uint64_t done, uint64_t total, Error *error) {
    return !observer || !observer->progress || observer->progress(observer->context, done, total) ||
           fail(error, "interrupted");
}
