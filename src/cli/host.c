/* What sshd runs for each connection. Everything that the client sends is untrusted. */
#include "commands.h"
#include "errand.h"
#include "sshd.h"

#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>
#include <mazeplay/ui/term/widgets.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_AUTH_BYTES = 1 << 20 };

typedef struct {
    SshCommand command;
    Draft draft; /* of the game that it names */
    char *key;   /* NULL for a guest */
    char name[NAME_SIZE], address[64];
    Text auth, settings;
    Store *store;
    RoomDirectory rooms;
    Error notice;
} Visitor;

static bool read_game(Visitor *visitor, Store *store, Error *error) {
    return draft_look_up(store, visitor->command.game, &visitor->draft, error) &&
           hosted_size_allowed(&visitor->draft, error);
}

/* A bad code is refused before anything is opened, but a drawn maze's name needs the store. */
static bool read_command(Visitor *visitor, Error *error) {
    const SshCommand *command = &visitor->command;
    return ssh_command_parse(getenv("SSH_ORIGINAL_COMMAND"), &visitor->command, error) &&
           (!command->game || is_drawn_name(command->game) || read_game(visitor, NULL, error));
}

/* sshd writes "publickey TYPE KEY" for a key that the client has proved to own. */
static bool read_key(Visitor *visitor, Error *error) {
    const char *path = getenv("SSH_USER_AUTH");
    if (!path || !*path) return true;
    if (!read_file(path, MAX_AUTH_BYTES, &visitor->auth, error))
        return fail(error, "the server cannot read which key you came with");
    for (char *rest = visitor->auth.bytes; rest && !visitor->key;) {
        char *line = split_field(&rest, '\n');
        if (equals_nocase(split_field(&line, ' '), "publickey")) visitor->key = line;
    }
    return true;
}

static bool sign_in(Visitor *visitor, Error *error) {
    return !visitor->key ||
           store_sign_in(visitor->store, visitor->key, visitor->name, &visitor->settings, error);
}

static bool register_name(void *context, const char *name, Error *error) {
    Visitor *visitor = context;
    return store_register(visitor->store, visitor->key, name, visitor->address, error) &&
           sign_in(visitor, error);
}

/* A guest's own games live in memory, so a guest can write nothing to the server. */
static bool set_player(App *app, Visitor *visitor, Error *error) {
    PlayerContext *player = &app->player;
    if ((player->guest = !*visitor->name)) {
        player->name = "a guest: nothing is kept";
        return (player->store = store_open_in_memory(error)) != NULL;
    }
    if (!store_close(player->store, error)) return false;
    player->store = visitor->store;
    player->name = visitor->name;
    if (app->screens.ui) ui_watch_store(app->screens.ui, player->store);
    return true;
}

/* A program is asked nothing, and plays as a guest until its key has a name. */
static bool ask_for_name(App *app, Visitor *visitor) {
    static const char question[] =
        "Pick a name for the score tables. Your SSH key will bring you back to it.";
    if (!visitor->key || *visitor->name || app->front == FRONT_JSON) return false;
    return app->front == FRONT_PLAIN
               ? text_prompt(&app->text_ui, question, register_name, visitor)
               : ui_prompt(app->screens.ui,
                           (Question){.title = "Welcome to mazeplay", .text = question},
                           register_name, visitor);
}

static bool play_campaign(App *app, Error *error) {
    Pack pack;
    const bool ok = pack_load(&pack, NULL, error) &&
                    app_play(app, &(StartRequest){.kind = START_CAMPAIGN, .pack = &pack}, error);
    pack_free(&pack);
    return ok;
}

static bool edit(App *app, Visitor *visitor, Error *error) {
    const char *game = visitor->command.game;
    if (app->front != FRONT_SCREENS)
        return fail(error, "the editor needs a terminal that can draw");
    if (game && is_drawn_name(game) && !read_game(visitor, app->player.store, error)) return false;
    editor_screen(&app->screens, &(EditorStart){.draft = game ? &visitor->draft : NULL});
    return true;
}

static bool join_race(App *app, const SshCommand *command, Error *error) {
    RaceRequest race = race_request_default(&app->player);
    if (app->front != FRONT_SCREENS) return fail(error, RACE_NEEDS_SCREEN);
    PRINT(race.room, "%s", command->room ? command->room : "");
    race.spectating = command->kind == ERRAND_SPECTATE;
    race.settings.bots = command->bots;
    race.code = command->game;
    if (command->game || command->cup)
        race.settings.track = command->cup ? CUP_TRACKS : CUSTOM_TRACK;
    race_screens(&app->screens, &race);
    return true;
}

static bool run_command(App *app, Visitor *visitor, Error *error) {
    Store *store = app->player.store;
    SavedGame saved;
    switch (visitor->command.kind) {
    case ERRAND_DAILY: return app_play(app, &(StartRequest){.kind = START_DAILY}, error);
    case ERRAND_PUZZLE: return app_play(app, &(StartRequest){.kind = START_PUZZLE}, error);
    case ERRAND_DESCENT: return app_play(app, &visitor->command.descent, error);
    case ERRAND_EDIT: return edit(app, visitor, error);
    case ERRAND_RACE:
    case ERRAND_SPECTATE: return join_race(app, &visitor->command, error);
    case ERRAND_CAMPAIGN: return play_campaign(app, error);
    case ERRAND_RESUME:
        return (store_saved_games(store, &saved, 1) || fail(error, "no saved game to resume")) &&
               app_play(app, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
    case ERRAND_PLAY:
        return (!is_drawn_name(visitor->command.game) || read_game(visitor, store, error)) &&
               app_play(app, &(StartRequest){.kind = START_DRAFT, .draft = &visitor->draft}, error);
    default: return true;
    }
}

static void enter_rooms(App *app, Visitor *visitor, int quota_mb) {
    const char *connection = getenv("SSH_CONNECTION"), *variable = getenv(SERVE_VARIABLE);
    int server = 0;
    Error ignored;
    if (connection) PRINT(visitor->address, "%.*s", (int)strcspn(connection, " "), connection);
    if (variable) parse_int("", variable, 1, INT32_MAX, &server, &ignored);
    rooms_enter(app->player.rooms = &visitor->rooms, app->args->values[OPT_DATA], quota_mb,
                (VisitorInfo){visitor->key, visitor->address, (uint32_t)server});
}

static bool run_front_end(App *app, Visitor *visitor, int quota_mb, Error *error) {
    if (visitor->command.front != FRONT_SCREENS) app->front = visitor->command.front;
    if (visitor->command.has_view) app->first_person = visitor->command.inside;
    if (app->front == FRONT_SCREENS && !terminal_available(false))
        return fail(error, "the game needs a terminal; connect with ssh -t, or ask for plain");
    enter_rooms(app, visitor, quota_mb);
    if (!settings_parse(&app->settings, text_string(&visitor->settings), visitor->settings.length,
                        error) ||
        !set_player(app, visitor, error) || !app_show(app, error))
        return false;
    if (*visitor->notice.text) player_notify(&app->player, "%s", visitor->notice.text);
    if (ask_for_name(app, visitor) && !set_player(app, visitor, error)) return false;
    if (app->player.guest && app->front == FRONT_JSON)
        player_notify(&app->player, "Playing as %s.", app->player.name);
    return app_is_leaving(app) || run_command(app, visitor, error);
}

static bool print_tables(const Visitor *visitor, int idle_seconds, Error *error) {
    Output output;
    /* For a client that never reads them. There is nothing to save. */
    alarm((unsigned)idle_seconds);
    store_flush(visitor->store);
    return result_open(&output, NULL, error) &&
           result_close(&output,
                        print_scores(output.stream, *visitor->name ? visitor->store : NULL,
                                     visitor->store, NULL, error),
                        error);
}

/* If the database does not open, everyone can still play, as a guest. */
static bool open_database(App *app, Visitor *visitor, const char *path, int quota_mb,
                          Error *error) {
    visitor->store = store_open_server(path, quota_mb, error);
    if (!visitor->store && visitor->command.kind != ERRAND_SCORES) {
        error_set(&visitor->notice, "Not saving: %s", error->text);
        visitor->key = NULL;
        visitor->store = store_open_in_memory(error);
    }
    return (app->player.shared = visitor->store) != NULL;
}

ExitStatus run_host(const Args *args, Error *error) {
    App app;
    Visitor visitor = {0};
    char path[PATH_SIZE];
    const char *folder = args->values[OPT_DATA];
    if (!folder)
        return exit_status(
            fail(error, "host needs --data DIR, the folder for its players and scores"));
    if (strlen(PRINT(path, "%s%s/" DATABASE_NAME, *folder == '/' ? "" : "./", folder)) + 1 ==
        sizeof path)
        return exit_status(fail(error, "the path of --data is too long"));
    if (args->values[OPT_REMOVE] || args->values[OPT_BACKUP]) return run_admin(args, path, error);
    tune_malloc();
    app_init(&app, args);
    app.options.hosted = true;
    app.options.idle_seconds = HOSTED_DEFAULT_IDLE_SECONDS;
    int quota_mb = HOSTED_DEFAULT_QUOTA_MB;
    const bool ok = args_number(args, OPT_IDLE, 0, INT32_MAX, &app.options.idle_seconds, error) &&
                    args_number(args, OPT_QUOTA, 1, INT32_MAX, &quota_mb, error) &&
                    read_command(&visitor, error) && read_key(&visitor, error) &&
                    open_database(&app, &visitor, path, quota_mb, error) &&
                    set_resource_limits(path, quota_mb, error) && sign_in(&visitor, error) &&
                    (visitor.command.kind == ERRAND_SCORES
                         ? print_tables(&visitor, app.options.idle_seconds, error)
                         : run_front_end(&app, &visitor, quota_mb, error));
    const ExitStatus status = app_finish(&app, ok, error);
    free(visitor.command.words);
    draft_free(&visitor.draft);
    text_free(&visitor.auth);
    text_free(&visitor.settings);
    return status;
}
