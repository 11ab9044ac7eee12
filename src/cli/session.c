#include "session.h"

#include "print.h"

#include <mazeplay/formats/import/inputs.h>

#include <signal.h>
#include <string.h>

static bool has_maze_on_stdin(const Request *request) {
    return request->operand && strcmp(request->operand, "-") == 0;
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
    struct stat about;
    const bool exists = stat(path, &about) == 0;
    if (exists && !inputs_note(&about, error)) return NULL;
    Store *store = exists ? store_open(path, error) : store_open_in_memory(error);
    if (store) store_settle(store);
    return store;
}

void close_store(Store *store) {
    Error problem;
    if (!store_close(store, &problem)) say(problem.text);
}

void session_begin(Session *session, const Request *request) {
    /* A server offers lines too, though not by an option. */
    const bool has_lines = command_takes(request->command, OPT_PLAIN) || request->values[OPT_DATA];
    *session =
        (Session){.request = request, .inside = request->inside, .work_began = monotonic_ms()};
    session->options.settings = &session->settings;
    session->options.characters = request->values[OPT_ASCII]     ? CHARACTERS_ASCII
                                  : request->values[OPT_UNICODE] ? CHARACTERS_UNICODE
                                                                 : CHARACTERS_AUTO;
    if (request->values[OPT_JSON]) session->front = FRONT_JSON;
    else if (request->values[OPT_PLAIN] ||
             (has_lines && terminal_available(has_maze_on_stdin(request)) && !terminal_can_draw()))
        session->front = FRONT_PLAIN;
}

bool session_check(const Session *session, Error *error) {
    const CommandRow *command = session->request->command;
    return session->front != FRONT_SCREENS ||
           terminal_available(has_maze_on_stdin(session->request)) ||
           fail(error, "%s needs a terminal; %s without one", command->name,
                command_takes(command, OPT_PLAIN) ? "--plain and --json play"
                                                  : "generate and solve print");
}

bool session_prepare(Session *session, Error *error) {
    return session_check(session, error) &&
           (session->front != FRONT_SCREENS || settings_load(&session->settings, error)) &&
           (session->seat.store = open_own_store(error));
}

bool session_show(Session *session, Error *error) {
    const TeletypeOptions options = {.for_people = session->front == FRONT_PLAIN,
                                     .maze_on_stdin = has_maze_on_stdin(session->request),
                                     .hosted = session->options.hosted,
                                     .idle_seconds = session->options.idle_seconds};
    progress_clear();
    if (session->front != FRONT_SCREENS)
        return dialogue_open(&session->dialogue, &session->seat, &options, error);
    hold_mentions(true);
    const bool ok = visit_open(&session->visit, &session->seat, &session->options, error);
    session->visit.outlook.inside = session->inside;
    return ok;
}

static bool is_shown(const Session *session) {
    return session->visit.ui || session->dialogue.teletype;
}

bool session_open(Session *session, Error *error) {
    if (!is_shown(session) && !session->failed)
        session->failed = !session_prepare(session, &session->failure) ||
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
        session->shown_by = session_open(session, &ignored) ? seat_work_overdue(&session->seat)
                                                            : progress_for("Generating");
    return report_progress(session->shown_by, done, total, &ignored);
}

const Observer *session_progress(Session *session) {
    session->observer = (Observer){.progress = show_progress, .context = session};
    return &session->observer;
}

bool session_is_leaving(const Session *session) {
    const Dialogue *dialogue = &session->dialogue;
    return session->visit.ui ? ui_is_leaving(session->visit.ui)
                             : dialogue->leaving || teletype_is_ending(dialogue->teletype);
}

/* The screens tell of a failure themselves. */
bool session_play(Session *session, const Wish *wish, Error *error) {
    if (session->front != FRONT_SCREENS) return lines_play(&session->dialogue, wish, error);
    play_screens(&session->visit, wish);
    return true;
}

bool session_levels(Session *session, const Pack *pack) {
    return session->front == FRONT_SCREENS ? level_map_screen(&session->visit, pack)
                                           : lines_levels(&session->dialogue, pack);
}

static bool end_front(Session *session, bool ok, int *ended_by, Error *error) {
    const bool screens = session->front == FRONT_SCREENS, leaving = session_is_leaving(session);
    Error problem;
    if (ok && !leaving && screens) title_screen(&session->visit);
    if (ok && !leaving && session->front == FRONT_PLAIN) lines_title(&session->dialogue);
    /* Work that the player cut short by quitting has not failed. */
    ok = ok || leaving;
    return (screens ? visit_close(&session->visit, ended_by, ok ? error : &problem)
                    : dialogue_close(&session->dialogue, ended_by, ok ? error : &problem)) &&
           ok;
}

Status session_finish(Session *session, bool ok, Error *error) {
    const Seat *seat = &session->seat;
    int ended_by = 0;
    if (is_shown(session)) ok = end_front(session, ok, &ended_by, error);
    hold_mentions(false);
    if (seat->shared != seat->store) close_store(seat->shared);
    close_store(seat->store);
    text_free(&session->settings.ini);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return status_of(ok);
}
