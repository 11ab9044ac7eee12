#include "screen.h"

static bool show_progress(void *front, uint64_t done, uint64_t total) {
    return ui_show_progress(front, done, total);
}

static void notify(void *front, const char *text) {
    ui_notify(front, "%s", text);
}

bool visit_open(Visit *visit, Seat *seat, const UiOptions *options, Error *error) {
    *visit = (Visit){.ui = ui_open(options, error), .seat = seat};
    if (!visit->ui) return false;
    ui_follow_store(visit->ui, seat->store);
    seat->front = visit->ui;
    seat->show_progress = show_progress;
    seat->notify = notify;
    return true;
}

bool visit_close(Visit *visit, int *ended_by, Error *error) {
    if (*visit->daily_result.text) ui_add_farewell(visit->ui, visit->daily_result.text);
    if (*visit->puzzle_result.text) ui_add_farewell(visit->ui, visit->puzzle_result.text);
    if (*visit->descent_result.text) ui_add_farewell(visit->ui, visit->descent_result.text);
    return ui_close(visit->ui, ended_by, error);
}

void visit_report(Visit *visit, const Error *error) {
    ui_report(visit->ui, seat_blame(visit->seat, error));
}
