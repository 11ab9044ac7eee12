#include <mazeplay/modes/seat.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>

#include <stdarg.h>
#include <stdio.h>

void seat_notify(const Seat *seat, const char *format, ...) {
    Error notice;
    va_list arguments;
    va_start(arguments, format);
    const bool written = vsnprintf(notice.text, sizeof notice.text, format, arguments) >= 0;
    va_end(arguments);
    if (!written || !seat->notify) return;
    make_printable(notice.text);
    seat->notify(seat->front, notice.text);
}

static bool may_go_on(void *context, uint64_t done, uint64_t total) {
    Seat *seat = context;
    Work *work = &seat->work;
    if (monotonic_ms() < work->began + PROGRESS_AFTER_MS) return true;
    /* In processor time, so that a busy server refuses no more than an idle one. */
    work->over_budget =
        seat->shared && clock() - work->processor_began > HOSTED_WORK_SECONDS * CLOCKS_PER_SEC;
    return !work->over_budget &&
           (!seat->show_progress || seat->show_progress(seat->front, done, total));
}

const Observer *seat_work(Seat *seat) {
    seat->work = (Work){{.progress = may_go_on,
                         .context = seat,
                         .most_bytes = seat->shared ? HOSTED_WORK_BYTES : 0},
                        .began = monotonic_ms(),
                        .processor_began = seat->shared ? clock() : 0};
    return &seat->work.observer;
}

const Observer *seat_work_overdue(Seat *seat) {
    const Observer *observer = seat_work(seat);
    seat->work.began -= PROGRESS_AFTER_MS;
    return observer;
}

const Error *seat_blame(Seat *seat, const Error *error) {
    static const Error over_budget = {.text = "That takes more time than a player gets here."};
    const bool over = seat->work.over_budget;
    seat->work.over_budget = false;
    return over ? &over_budget : error;
}

bool hosted_size_allowed(const Draft *draft, Error *error) {
    const Recipe *recipe = &draft->recipe;
    const Maze *maze = &draft->maze;
    const int64_t width = draft->generated ? recipe->width : maze->width,
                  height = draft->generated ? recipe->height : maze->height,
                  floors = draft->generated ? recipe->floors : maze->floors;
    return (MAX(width, height) <= HOSTED_SIDE && width * height * floors <= HOSTED_CELLS) ||
           fail(error, "this server allows a size of at most %d cells, and %d a side", HOSTED_CELLS,
                HOSTED_SIDE);
}

bool seat_allows_maze(const Seat *seat, const Draft *draft, Error *error) {
    return !seat->shared || hosted_size_allowed(draft, error);
}

bool seat_allows_action(const Seat *seat, const Board *board, size_t actions_so_far, Error *error) {
    return !seat->shared ||
           actions_so_far <
               (board->lively || board->puzzle ? HOSTED_LIVELY_ACTIONS : HOSTED_ACTIONS) ||
           fail(error, "This game is longer than the server allows. Restart it to go on.");
}

const char *seat_fate(const Seat *seat) {
    Error problem;
    return store_problem(seat->store, &problem) ? "This game is not saved, for now."
           : seat->guest                        ? "A guest's game ends with the visit."
                                                : "This game is kept.";
}
