/* `mazeplay host`, which sshd runs for each connection. Everything that the client sends is
 * untrusted. So a visitor's command is run here, and not by the local command of the same name,
 * which would take its operand for a file and use the account's own store and settings. */
#include "commands.h"
#include "ssh_args.h"

#include <mazeplay/modes/race.h>
#include <mazeplay/server/visitor.h>
#include <mazeplay/ui/term/widgets.h>

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    App app;
    ServerConfig config;
    Visitor visitor;
    SshArgs args;
    Draft draft; /* the game that the command names */
} Host;

static bool read_game(Host *host, Store *store, Error *error) {
    return draft_look_up(store, host->args.command.game.bytes, &host->draft, error) &&
           hosted_size_allowed(&host->draft, error);
}

/* A code is read before anything is opened, so that a bad one is refused cheaply. */
static bool read_code(Host *host, Error *error) {
    const char *game = host->args.command.game.bytes;
    return !game || is_drawn_name(game) || read_game(host, NULL, error);
}

/* The name of a drawn maze has to wait until the player's store is open. */
static bool read_drawn_name(Host *host, Error *error) {
    const char *game = host->args.command.game.bytes;
    return !game || !is_drawn_name(game) || read_game(host, host->app.player.store, error);
}

static bool register_name(void *visitor, const char *name, Error *error) {
    return visitor_register(visitor, name, error);
}

/* Asks a new key for a name. A program is not asked, and plays as a guest until its key has one. */
static bool ask_for_name(App *app, Visitor *visitor, Error *error) {
    static const char question[] =
        "Pick a name for the score tables. Your SSH key will bring you back to it.";
    if (!visitor->key || *visitor->name || app->front == FRONT_JSON) return true;
    const bool named = app->front == FRONT_PLAIN
                           ? text_prompt(&app->text_ui, question, register_name, visitor)
                           : ui_prompt(app->screens.ui,
                                       (Question){.title = "Welcome to mazeplay", .text = question},
                                       register_name, visitor);
    if (!named) return true;
    if (!visitor_set_player(visitor, &app->player, error)) return false;
    if (app->screens.ui) ui_watch_store(app->screens.ui, app->player.store);
    return true;
}

static bool play_campaign(App *app, Error *error) {
    Pack pack;
    const bool ok = pack_load(&pack, NULL, error) &&
                    app_play(app, &(StartRequest){.kind = START_CAMPAIGN, .pack = &pack}, error);
    pack_free(&pack);
    return ok;
}

static bool edit(Host *host, Error *error) {
    if (host->app.front != FRONT_SCREENS)
        return fail(error, "the editor needs a terminal that can draw");
    if (!read_drawn_name(host, error)) return false;
    editor_screen(&host->app.screens,
                  &(EditorStart){.draft = host->args.command.game.bytes ? &host->draft : NULL});
    return true;
}

static bool join_race(App *app, const SshArgs *args, Error *error) {
    RaceRequest race = race_request_default(&app->player);
    PRINT(race.room, "%s", args->command.room);
    race.spectating = args->command.kind == SSH_CMD_SPECTATE;
    race.code = args->command.game.bytes;
    return args_race(&args->options, race.code != NULL, 0, &race.settings, error) &&
           app_play(app, &(StartRequest){.kind = START_RACE, .race = race}, error);
}

static bool run_command(Host *host, Error *error) {
    App *app = &host->app;
    StartRequest start;
    SavedGame saved;
    switch (host->args.command.kind) {
    case SSH_CMD_DAILY:
    case SSH_CMD_PUZZLE: return app_play_daily(app, &host->args.options, error);
    case SSH_CMD_DESCENT:
        return args_descent(&host->args.options, &start, error) && app_play(app, &start, error);
    case SSH_CMD_EDIT: return edit(host, error);
    case SSH_CMD_RACE:
    case SSH_CMD_SPECTATE: return join_race(app, &host->args, error);
    case SSH_CMD_CAMPAIGN: return play_campaign(app, error);
    case SSH_CMD_RESUME:
        return (store_saved_games(app->player.store, &saved, 1) ||
                fail(error, "no saved game to resume")) &&
               app_play(app, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
    case SSH_CMD_PLAY:
        return read_drawn_name(host, error) &&
               app_play(app, &(StartRequest){.kind = START_DRAFT, .draft = &host->draft}, error);
    case SSH_CMD_MENU:   /* app_finish shows it */
    case SSH_CMD_SCORES: /* serve_visitor has printed them */
    case SSH_CMD_COUNT: break;
    }
    return true;
}

static bool run_front_end(Host *host, Error *error) {
    App *app = &host->app;
    Visitor *visitor = &host->visitor;
    app_apply_options(app, &host->args.options);
    app->options.hosted = true;
    app->options.idle_seconds = host->config.idle_seconds;
    if (app->front == FRONT_SCREENS && !terminal_available(false))
        return fail(error, "the game needs a terminal; connect with ssh -t, or ask for plain");
    visitor_enter_rooms(visitor, &host->config);
    app->player.rooms = &visitor->rooms;
    if (!settings_parse(&app->settings, text_string(&visitor->settings), visitor->settings.length,
                        error) ||
        !visitor_set_player(visitor, &app->player, error) || !app_show(app, error))
        return false;
    if (*visitor->notice.text) player_notify(&app->player, "%s", visitor->notice.text);
    if (!ask_for_name(app, visitor, error)) return false;
    if (app->player.guest && app->front == FRONT_JSON)
        player_notify(&app->player, "Playing as %s.", app->player.name);
    return app_is_leaving(app) || run_command(host, error);
}

static bool print_tables(const Host *host, Error *error) {
    const Visitor *visitor = &host->visitor;
    Output output;
    /* The alarm ends the process if the client never reads. There is nothing to save. */
    alarm((unsigned)host->config.idle_seconds);
    store_flush(visitor->store);
    return result_open(&output, NULL, error) &&
           result_close(&output,
                        print_scores(output.stream, &host->args.options,
                                     *visitor->name ? visitor->store : NULL, visitor->store, NULL,
                                     error),
                        error);
}

static bool serve_visitor(Host *host, Error *error) {
    if (!ssh_args_parse(getenv("SSH_ORIGINAL_COMMAND"), &host->args, error) ||
        !read_code(host, error))
        return false;
    const bool scores = host->args.command.kind == SSH_CMD_SCORES;
    const bool ok = visitor_open(&host->visitor, &host->config, scores, error);
    /* app_finish closes it, also after a failure. */
    host->app.player.shared = host->visitor.store;
    return ok && (scores ? print_tables(host, error) : run_front_end(host, error));
}

ExitStatus run_host(const Args *args, Error *error) {
    Host host = {0};
    if (!read_server_options(args, &host.config, error)) return EXIT_ERROR;
    if (!host.config.folder)
        return exit_status(
            fail(error, "host needs --data DIR, the folder for its players and scores"));
    if (args->values[OPT_REMOVE] || args->values[OPT_BACKUP]) return run_admin(args, error);
    app_init(&host.app, args);
    const ExitStatus status = app_finish(&host.app, serve_visitor(&host, error), error);
    ssh_command_free(&host.args.command);
    draft_free(&host.draft);
    visitor_free(&host.visitor);
    return status;
}
