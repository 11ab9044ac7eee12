#include "app.h"

#include "print.h"

#include <mazeplay/formats/import/inputs.h>
#include <mazeplay/modes/account.h>

#include <signal.h>
#include <string.h>

static bool has_maze_on_stdin(const Args *args) {
    return args->operand && strcmp(args->operand, "-") == 0;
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
    struct stat info;
    const bool exists = stat(path, &info) == 0;
    if (exists && !remember_input(&info, error)) return NULL;
    Store *store = exists ? store_open(path, error) : store_open_in_memory(error);
    if (store) store_flush(store);
    return store;
}

void close_store(Store *store) {
    Error problem;
    if (!store_close(store, &problem)) print_message(problem.text);
}

void app_apply_options(App *app, const Args *args) {
    if (args->values[OPT_JSON]) app->front = FRONT_JSON;
    if (args->values[OPT_PLAIN]) app->front = FRONT_PLAIN;
    if (args->values[OPT_VIEW]) app->first_person = args->first_person;
    if (args->values[OPT_ASCII]) app->options.characters = CHARACTERS_ASCII;
    if (args->values[OPT_UNICODE]) app->options.characters = CHARACTERS_UNICODE;
    if (args->values[OPT_GRAPHICS]) {
        app->options.has_graphics = true;
        app->options.graphics = args->graphics;
    }
}

void app_init(App *app, const Args *args) {
    /* `host`, known by --data, has no --plain of its own, but falls back to it like the others. */
    const bool has_plain = command_takes(args->command, OPT_PLAIN) || args->values[OPT_DATA];
    *app = (App){.args = args,
                 .player = {.settings = &app->settings},
                 .options = {.settings = &app->settings, .characters = CHARACTERS_AUTO},
                 .work_start_ms = monotonic_ms()};
    app_apply_options(app, args);
    if (app->front == FRONT_SCREENS && has_plain && terminal_available(has_maze_on_stdin(args)) &&
        !terminal_can_draw())
        app->front = FRONT_PLAIN;
}

bool app_check_terminal(const App *app, Error *error) {
    const CliCommand *command = app->args->command;
    return app->front != FRONT_SCREENS || terminal_available(has_maze_on_stdin(app->args)) ||
           fail(error, "%s needs a terminal; %s without one", command->name,
                command_takes(command, OPT_PLAIN) ? "--plain and --json play"
                                                  : "generate and solve print");
}

bool app_load(App *app, Error *error) {
    return app_check_terminal(app, error) &&
           (app->front != FRONT_SCREENS || settings_load(&app->settings, error)) &&
           (app->player.store = open_own_store(error));
}

bool app_show(App *app, Error *error) {
    const LineIoOptions options = {.interactive = app->front == FRONT_PLAIN,
                                   .maze_on_stdin = has_maze_on_stdin(app->args),
                                   .hosted = app->options.hosted,
                                   .idle_seconds = app->options.idle_seconds};
    progress_clear();
    if (app->front != FRONT_SCREENS)
        return text_ui_open(&app->text_ui, &app->player, &options, error);
    defer_notices(true);
    const bool ok = screens_open(&app->screens, &app->player, &app->options, error);
    app->screens.view_choice.first_person = app->first_person;
    return ok;
}

static bool is_shown(const App *app) {
    return app->screens.ui || app->text_ui.io;
}

bool app_open(App *app, Error *error) {
    if (!is_shown(app) && !app->failed)
        app->failed = !app_load(app, &app->failure) || !app_show(app, &app->failure);
    if (app->failed) *error = app->failure;
    return !app->failed;
}

/* If the front end cannot be opened the work still goes on, since a mistake in the arguments is the
 * more useful error to report. */
static bool show_progress(void *context, uint64_t done, uint64_t total) {
    App *app = context;
    Error ignored;
    if (monotonic_ms() < app->work_start_ms + PROGRESS_AFTER_MS) return true;
    if (!app->progress)
        app->progress =
            app_open(app, &ignored) ? player_resume_work(&app->player) : progress_for("Generating");
    return report_progress(app->progress, done, total, &ignored);
}

const Observer *app_progress(App *app) {
    app->observer = (Observer){.progress = show_progress, .context = app};
    return &app->observer;
}

App *app_of_progress(const Observer *observer) {
    return observer && observer->progress == show_progress ? observer->context : NULL;
}

bool app_is_leaving(const App *app) {
    const TextUi *ui = &app->text_ui;
    return app->screens.ui ? ui_is_quitting(app->screens.ui)
                           : ui->quitting || line_io_is_ending(ui->io);
}

bool app_play(App *app, const StartRequest *start, Error *error) {
    if (!app_open(app, error)) {
        game_free(start->game);
        return false;
    }
    if (app->front != FRONT_SCREENS) return text_play(&app->text_ui, start, error);
    /* The screens show their own errors. */
    play_screens(&app->screens, start);
    return true;
}

bool app_play_daily(App *app, const Args *args, Error *error) {
    StartRequest start;
    if (!args_daily(args, &start, error)) return false;
    if (!args->values[OPT_CALENDAR]) return app_play(app, &start, error);
    if (!app_open(app, error)) return false;
    const Mode mode = start.kind == START_PUZZLE ? MODE_PUZZLE : MODE_DAILY;
    const int64_t day = start.day ? start.day : today();
    if (app->front == FRONT_SCREENS) calendar_screen(&app->screens, mode, day);
    else text_calendar(&app->text_ui, mode, day);
    return true;
}

bool app_choose_level(App *app, const Pack *pack) {
    return app->front == FRONT_SCREENS ? campaign_screen(&app->screens, pack)
                                       : text_level_list(&app->text_ui, pack);
}

static bool close_front_end(App *app, bool ok, int *ended_by, Error *error) {
    const bool has_screens = app->front == FRONT_SCREENS, leaving = app_is_leaving(app);
    Error problem;
    if (ok && !leaving && has_screens) title_screen(&app->screens);
    if (ok && !leaving && app->front == FRONT_PLAIN) text_title_menu(&app->text_ui);
    /* Work that the player cut short by quitting has not failed. */
    ok = ok || leaving;
    return (has_screens ? screens_close(&app->screens, ended_by, ok ? error : &problem)
                        : text_ui_close(&app->text_ui, ended_by, ok ? error : &problem)) &&
           ok;
}

/* A lost write becomes the command's error if `may_fail`. Any other problem is printed. */
static bool close_played_store(Store *store, bool may_fail, Error *error) {
    Error problem;
    bool lost;
    if (store_close_noting_loss(store, &lost, &problem)) return true;
    if (lost && may_fail) return fail(error, "%s", problem.text);
    print_message(problem.text);
    return true;
}

ExitStatus app_finish(App *app, bool ok, Error *error) {
    const PlayerContext *player = &app->player;
    int ended_by = 0;
    if (is_shown(app)) ok = close_front_end(app, ok, &ended_by, error);
    defer_notices(false);
    if (player->shared != player->store) close_store(player->shared);
    /* After a signal the process ends here, and main prints no error. */
    ok = close_played_store(player->store, ok && !ended_by, error) && ok;
    text_free(&app->settings.ini);
    if (player->visitor) visitor_log_departure(player->visitor);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return exit_status(ok);
}
