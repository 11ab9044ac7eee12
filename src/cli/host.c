/* `mazeplay host`, which sshd runs for each connection. Everything that the client sends is
 * untrusted. So a visitor's command is run here, and not by the local command of the same name,
 * which would take its operand for a file and use the account's own store and settings. */
#include "host.h"

#include "commands.h"

#include <mazeplay/modes/race.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_game(Host *host, Store *store, Error *error) {
    return draft_look_up(store, host->args.command.game.bytes, &host->draft, error) &&
           hosted_size_allowed(&host->draft, error);
}

/* A code is read before anything is opened, so that a bad one is refused cheaply. */
static bool read_code(Host *host, Error *error) {
    const char *game = host->args.command.game.bytes;
    if (game && host->args.command.kind == SSH_CMD_PLAY && !game[strspn(game, "0123456789")])
        return fail(error,
                    "play takes a code; for the published board %.9s, the command is: boards %.9s",
                    game, game);
    return !game || is_drawn_name(game) || read_game(host, NULL, error);
}

bool host_read_drawn_name(Host *host, Error *error) {
    const char *game = host->args.command.game.bytes;
    Store *store = *host->visitor.name ? host->visitor.store : NULL;
    return !game || !is_drawn_name(game) || read_game(host, store, error);
}

/* A program is not asked, and plays as a guest until its key has a name. */
static void ask_for_name(App *app, const Visitor *visitor) {
    if (!visitor->key || *visitor->name) return;
    if (app->front == FRONT_SCREENS) welcome_screen(&app->screens);
    if (app->front == FRONT_PLAIN) text_welcome(&app->text_ui);
}

static bool play_campaign(Host *host, Error *error) {
    App *app = &host->app;
    Pack pack;
    const bool ok = pack_load(&pack, NULL, error) &&
                    app_play(app, &(StartRequest){.kind = START_CAMPAIGN, .pack = &pack}, error);
    pack_free(&pack);
    return ok;
}

static bool edit(Host *host, Error *error) {
    if (host->app.front != FRONT_SCREENS)
        return fail(
            error,
            "the editor needs a terminal that can move its cursor; check that TERM names yours");
    if (!host_read_drawn_name(host, error)) return false;
    editor_screen(&host->app.screens,
                  &(EditorStart){.draft = host->args.command.game.bytes ? &host->draft : NULL});
    return true;
}

static bool join_race(Host *host, Error *error) {
    App *app = &host->app;
    const SshArgs *args = &host->args;
    RaceRequest race = race_request_default(&app->player);
    PRINT(race.room, "%s", args->command.room);
    race.spectating = args->command.kind == SSH_CMD_SPECTATE;
    race.code = args->command.game.bytes;
    return args_race(&args->options, race.code != NULL, 0, &race.settings, error) &&
           app_play(app, &(StartRequest){.kind = START_RACE, .race = race}, error);
}

static bool play_daily(Host *host, Error *error) {
    return app_play_daily(&host->app, &host->args.options, error);
}

static bool play_descent(Host *host, Error *error) {
    StartRequest start;
    return args_descent(&host->args.options, &start, error) && app_play(&host->app, &start, error);
}

static bool resume(Host *host, Error *error) {
    SavedGame saved;
    return (store_saved_games(host->app.player.store, &saved, 1) ||
            fail(error, "no saved game to resume")) &&
           app_play(&host->app, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
}

static bool play_code(Host *host, Error *error) {
    return host_read_drawn_name(host, error) &&
           app_play(&host->app, &(StartRequest){.kind = START_DRAFT, .draft = &host->draft}, error);
}

static bool watch_player(Host *host, Error *error) {
    App *app = &host->app;
    const char *name = text_string(&host->args.command.text);
    return app->front == FRONT_SCREENS ? viewer_screen(&app->screens, name, error)
                                       : text_view_player(&app->text_ui, name, error);
}

static bool print_help(Host *host, FILE *out, Error *error) {
    (void)host, (void)error;
    ssh_command_print_help(out);
    return true;
}

/* A command with both functions prints if it has no operand. The menu has neither: app_finish shows
 * it. */
static const struct {
    HostedPlay *play;
    HostedPrint *print;
} HANDLERS[SSH_CMD_COUNT] = {
    [SSH_CMD_DAILY] = {.play = play_daily},
    [SSH_CMD_PUZZLE] = {.play = play_daily},
    [SSH_CMD_CAMPAIGN] = {.play = play_campaign},
    [SSH_CMD_RESUME] = {.play = resume},
    [SSH_CMD_SCORES] = {.print = host_print_scores},
    [SSH_CMD_LADDER] = {.print = host_print_ladder},
    [SSH_CMD_PLAY] = {.play = play_code},
    [SSH_CMD_EDIT] = {.play = edit},
    [SSH_CMD_RACE] = {.play = join_race},
    [SSH_CMD_SPECTATE] = {.play = join_race},
    [SSH_CMD_DESCENT] = {.play = play_descent},
    [SSH_CMD_WATCH] = {.play = watch_player},
    [SSH_CMD_WHO] = {.print = host_who},
    [SSH_CMD_BOARDS] = {.play = host_play_board, .print = host_print_boards},
    [SSH_CMD_PUBLISH] = {.print = host_publish},
    [SSH_CMD_WITHDRAW] = {.print = host_withdraw},
    [SSH_CMD_RENAME] = {.print = host_rename},
    [SSH_CMD_LINK] = {.print = host_link},
    [SSH_CMD_KEYS] = {.print = host_keys},
    [SSH_CMD_UNLINK] = {.print = host_unlink},
    [SSH_CMD_EXPORT] = {.print = host_export},
    [SSH_CMD_HELP] = {.print = print_help},
};

/* sshd and `serve` always set SSH_CONNECTION. With no command either, `host` was typed by hand. */
static bool explain_no_terminal(Error *error) {
    if (!getenv("SSH_CONNECTION") && !getenv("SSH_ORIGINAL_COMMAND"))
        return fail(
            error, "to manage a server, add an option such as --players; see mazeplay host --help");
    return fail(
        error,
        "the game needs a terminal: connect with ssh -t, or ask for plain text by putting the word "
        "plain first, as in 'ssh SERVER plain daily'; 'ssh SERVER help' lists the commands");
}

static bool run_front_end(Host *host, HostedPlay *play, Error *error) {
    App *app = &host->app;
    Visitor *visitor = &host->visitor;
    app_apply_options(app, &host->args.options);
    app->options.hosted = true;
    app->options.idle_seconds = host->config.idle_seconds;
    if (app->front == FRONT_SCREENS && !terminal_available(false))
        return explain_no_terminal(error);
    visitor_enter_rooms(visitor, &host->config);
    app->player.rooms = &visitor->rooms;
    if (!visitor_set_player(visitor, &app->player, error)) return false;
    club_enter(&host->club, &app->player, visitor->key, visitor->name);
    broadcasts_open(&host->broadcasts, host->config.folder, &visitor->rooms, &host->club.roster);
    app->player.broadcasts = &host->broadcasts;
    if (!visitor_still_admitted(visitor, error) || !app_show(app, error)) return false;
    if (*visitor->notice.text) player_notify(&app->player, "%s", visitor->notice.text);
    ask_for_name(app, visitor);
    if (app->player.guest && app->front == FRONT_JSON)
        player_notify(&app->player, "Playing as %s.", app->player.name);
    return app_is_leaving(app) || !play || play(host, error);
}

static bool run_printing(Host *host, HostedPrint *print, Error *error) {
    Output output;
    /* The alarm ends the process if the client never reads. There is nothing to save. */
    alarm((unsigned)host->config.idle_seconds);
    store_flush(host->visitor.store);
    return result_open(&output, NULL, error) &&
           result_close(&output, print(host, output.stream, error), error);
}

static bool serve_visitor(Host *host, Error *error) {
    const SshCommand *command = &host->args.command;
    if (!ssh_args_parse(getenv("SSH_ORIGINAL_COMMAND"), &host->args, error) ||
        !read_code(host, error))
        return false;
    HostedPlay *play = HANDLERS[command->kind].play;
    HostedPrint *print = play && command->text.length ? NULL : HANDLERS[command->kind].print;
    const bool ok =
        visitor_open(&host->visitor, &host->config, &host->club.roster, print != NULL, error);
    visitor_log_arrival(&host->visitor, ssh_command_name(command), host->config.log_addresses,
                        ok ? NULL : error);
    /* app_finish closes it, also after a failure. */
    host->app.player.shared = host->visitor.store;
    return ok && (print ? run_printing(host, print, error) : run_front_end(host, play, error));
}

ExitStatus run_host(const Args *args, Error *error) {
    Host host = {0};
    if (!read_server_options(args, &host.config, error)) return EXIT_ERROR;
    if (wants_admin(args)) return run_admin(args, error);
    if (!host.config.folder)
        return exit_status(fail(error, "to start a server, use mazeplay serve; to manage one, see "
                                       "mazeplay host --help; under sshd, host needs --data DIR"));
    app_init(&host.app, args);
    roster_open(&host.club.roster, host.config.folder);
    ExitStatus status = app_finish(&host.app, serve_visitor(&host, error), error);
    if (roster_end_reason(&host.club.roster, error)) status = EXIT_ERROR;
    roster_close(&host.club.roster);
    ssh_command_free(&host.args.command);
    draft_free(&host.draft);
    visitor_free(&host.visitor);
    return status;
}
