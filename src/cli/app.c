#include "app.h"

#include "print.h"

#include <mazeplay/formats/import/inputs.h>

#include <signal.h>
#include <string.h>

static bool has_maze_on_stdin(const Args *request) {
    return request->operand && strcmp(request->operand, "-") == 0;
}

static Store *open_own_store(Error *error) {
    char path[PATH_SIZE];
    const bool named = data_path(path, DATABASE_NAME, error);
    Store *store = named ? store_open(path, error) : NULL;
    return store ? store : store_open_fallback(named ? path : "", *error, error);
}

Store *open_scores(Error *error) {
    char path[PATH_SIZE];
    if (!data_path(path, DATABASE_NAME, error)) return NULL;
    struct stat about;
    const bool exists = stat(path, &about) == 0;
    if (exists && !inputs_add(&about, error)) return NULL;
    Store *store = exists ? store_open(path, error) : store_open_in_memory(error);
    if (store) store_flush(store);
    return store;
}

void close_store(Store *store) {
    Error problem;
    if (!store_close(store, &problem)) print_message(problem.text);
}

void app_init(App *session, const Args *request) {
    /* A server offers lines too, though not by an option. */
    const bool has_lines = command_takes(request->command, OPT_PLAIN) || request->values[OPT_DATA];
    *session = (App){
        .args = request, .first_person = request->first_person, .work_start_ms = monotonic_ms()};
    session->options.settings = &session->settings;
    session->options.characters = request->values[OPT_ASCII]     ? CHARACTERS_ASCII
                                  : request->values[OPT_UNICODE] ? CHARACTERS_UNICODE
                                                                 : CHARACTERS_AUTO;
    if (request->values[OPT_JSON]) session->front = FRONT_JSON;
    else if (request->values[OPT_PLAIN] ||
             (has_lines && terminal_available(has_maze_on_stdin(request)) && !terminal_can_draw()))
        session->front = FRONT_PLAIN;
}

bool app_check_terminal(const App *session, Error *error) {
    const CliCommand *command = session->args->command;
    return session->front != FRONT_SCREENS ||
           terminal_available(has_maze_on_stdin(session->args)) ||
           fail(error, "%s needs a terminal; %s without one", command->name,
                command_takes(command, OPT_PLAIN) ? "--plain and --json play"
                                                  : "generate and solve print");
}

bool app_load(App *session, Error *error) {
    return app_check_terminal(session, error) &&
           (session->front != FRONT_SCREENS || settings_load(&session->settings, error)) &&
           (session->seat.store = open_own_store(error));
}

bool app_show(App *session, Error *error) {
    const LineIoOptions options = {.interactive = session->front == FRONT_PLAIN,
                                   .maze_on_stdin = has_maze_on_stdin(session->args),
                                   .hosted = session->options.hosted,
                                   .idle_seconds = session->options.idle_seconds};
    progress_clear();
    if (session->front != FRONT_SCREENS)
        return text_ui_open(&session->dialogue, &session->seat, &options, error);
    defer_notices(true);
    const bool ok = screens_open(&session->visit, &session->seat, &session->options, error);
    session->visit.view_choice.first_person = session->first_person;
    return ok;
}

static bool is_shown(const App *session) {
    return session->visit.ui || session->dialogue.io;
}

bool app_open(App *session, Error *error) {
    if (!is_shown(session) && !session->failed)
        session->failed =
            !app_load(session, &session->failure) || !app_show(session, &session->failure);
    if (session->failed) *error = session->failure;
    return !session->failed;
}

/* With no screen to be had the work goes on, for a fault in what was asked is the better error. */
static bool show_progress(void *context, uint64_t done, uint64_t total) {
    App *session = context;
    Error ignored;
    if (monotonic_ms() < session->work_start_ms + PROGRESS_AFTER_MS) return true;
    if (!session->progress)
        session->progress = app_open(session, &ignored) ? player_resume_work(&session->seat)
                                                        : progress_for("Generating");
    return report_progress(session->progress, done, total, &ignored);
}

const Observer *app_progress(App *session) {
    session->observer = (Observer){.progress = show_progress, .context = session};
    return &session->observer;
}

bool app_is_leaving(const App *session) {
    const TextUi *ui = &session->dialogue;
    return session->visit.ui ? ui_is_quitting(session->visit.ui)
                             : ui->quitting || line_io_is_ending(ui->io);
}

/* The screens tell of a failure themselves. */
bool app_play(App *session, const StartRequest *start, Error *error) {
    if (session->front != FRONT_SCREENS) return text_play(&session->dialogue, start, error);
    play_screens(&session->visit, start);
    return true;
}

bool app_choose_level(App *session, const Pack *pack) {
    return session->front == FRONT_SCREENS ? level_map_screen(&session->visit, pack)
                                           : text_level_list(&session->dialogue, pack);
}

static bool close_front_end(App *session, bool ok, int *ended_by, Error *error) {
    const bool screens = session->front == FRONT_SCREENS, leaving = app_is_leaving(session);
    Error problem;
    if (ok && !leaving && screens) title_screen(&session->visit);
    if (ok && !leaving && session->front == FRONT_PLAIN) text_title_menu(&session->dialogue);
    /* Work that the player cut short by quitting has not failed. */
    ok = ok || leaving;
    return (screens ? screens_close(&session->visit, ended_by, ok ? error : &problem)
                    : text_ui_close(&session->dialogue, ended_by, ok ? error : &problem)) &&
           ok;
}

ExitStatus app_finish(App *session, bool ok, Error *error) {
    const PlayerContext *player = &session->seat;
    int ended_by = 0;
    if (is_shown(session)) ok = close_front_end(session, ok, &ended_by, error);
    defer_notices(false);
    if (player->shared != player->store) close_store(player->shared);
    close_store(player->store);
    text_free(&session->settings.ini);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return exit_status(ok);
}
