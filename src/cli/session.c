#include "session.h"

#include "print.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

bool need_terminal(const Request *request, Error *error) {
    return terminal_available(request->operand && strcmp(request->operand, "-") == 0) ||
           fail(error, "%s needs a terminal; generate and solve print without one",
                request->command->name);
}

static Store *open_own_store(Error *error) {
    char path[PATH_SIZE];
    const bool named = data_path(path, DATABASE_NAME, error);
    Store *store = named ? store_open(path, error) : NULL;
    return store ? store : store_open_instead(named ? path : "", *error, error);
}

Store *open_scores(Error *error) {
    char path[PATH_SIZE];
    if (!data_path(path, DATABASE_NAME, error)) return NULL;
    Store *store = access(path, F_OK) == 0 ? store_open(path, error) : store_open_in_memory(error);
    if (store) store_settle(store);
    return store;
}

void close_store(Store *store) {
    Error problem;
    if (!store_close(store, &problem)) say(problem.text);
}

void session_begin(Session *session, const Request *request) {
    session->options.settings = &session->settings;
    session->options.characters = request->values[OPT_ASCII]     ? CHARACTERS_ASCII
                                  : request->values[OPT_UNICODE] ? CHARACTERS_UNICODE
                                                                 : CHARACTERS_AUTO;
}

bool session_prepare(Session *session, const Request *request, Error *error) {
    session_begin(session, request);
    return need_terminal(request, error) && settings_load(&session->settings, error) &&
           (session->seat.store = open_own_store(error));
}

bool session_show(Session *session, Error *error) {
    progress_clear();
    return visit_open(&session->visit, &session->seat, &session->options, error);
}

bool session_open(Session *session, const Request *request, Error *error) {
    if (!session->visit.ui && !session->failed)
        session->failed = !session_prepare(session, request, &session->failure) ||
                          !session_show(session, &session->failure);
    if (session->failed) *error = session->failure;
    return !session->failed;
}

/* With no screen to be had the work goes on, for a fault in what was asked is the better error. */
static bool show_progress(void *context, uint64_t done, uint64_t total) {
    Session *session = context;
    Error ignored;
    if (monotonic_ms() < session->work_began + PROGRESS_AFTER_MS) return true;
    if (!session->shown_by)
        session->shown_by = session_open(session, session->request, &ignored)
                                ? seat_work_overdue(&session->seat)
                                : progress_for("Generating");
    return report_progress(session->shown_by, done, total, &ignored);
}

const Observer *session_progress(Session *session, const Request *request) {
    if (!session->request) session->work_began = monotonic_ms();
    session->request = request;
    session->observer = (Observer){.progress = show_progress, .context = session};
    return &session->observer;
}

Status session_finish(Session *session, bool ok, Error *error) {
    const Seat *seat = &session->seat;
    int ended_by = 0;
    Error problem;
    if (session->visit.ui) {
        /* Work that the player cut short by quitting has not failed. */
        if ((ok = ok || ui_is_leaving(session->visit.ui))) title_screen(&session->visit);
        ok = visit_close(&session->visit, &ended_by, ok ? error : &problem) && ok;
    }
    if (seat->shared != seat->store) close_store(seat->shared);
    close_store(seat->store);
    text_free(&session->settings.ini);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return status_of(ok);
}
