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
    SshCommand errand;
    Draft draft; /* of the game that it names */
    char *key;   /* NULL for a guest */
    char name[NAME_SIZE], address[64];
    Text auth, settings;
    Store *store;
    RoomDirectory hall;
    Error notice;
} Visitor;

static bool read_game(Visitor *visitor, Store *store, Error *error) {
    return draft_look_up(store, visitor->errand.game, &visitor->draft, error) &&
           hosted_size_allowed(&visitor->draft, error);
}

/* A bad code is refused before anything is opened, but a drawn maze's name needs the store. */
static bool read_errand(Visitor *visitor, Error *error) {
    const SshCommand *errand = &visitor->errand;
    return ssh_command_parse(getenv("SSH_ORIGINAL_COMMAND"), &visitor->errand, error) &&
           (!errand->game || is_drawn_name(errand->game) || read_game(visitor, NULL, error));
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

static bool take_name(void *context, const char *name, Error *error) {
    Visitor *visitor = context;
    return store_register(visitor->store, visitor->key, name, visitor->address, error) &&
           sign_in(visitor, error);
}

/* A guest's own games live in memory, so a guest can write nothing to the server. */
static bool seat(App *session, Visitor *visitor, Error *error) {
    PlayerContext *options = &session->seat;
    if ((options->guest = !*visitor->name)) {
        options->name = "a guest: nothing is kept";
        return (options->store = store_open_in_memory(error)) != NULL;
    }
    if (!store_close(options->store, error)) return false;
    options->store = visitor->store;
    options->name = visitor->name;
    if (session->visit.ui) ui_watch_store(session->visit.ui, options->store);
    return true;
}

/* A program is asked nothing, and plays as a guest until its key has a name. */
static bool ask_for_name(App *session, Visitor *visitor) {
    static const char question[] =
        "Pick a name for the score tables. Your SSH key will bring you back to it.";
    if (!visitor->key || *visitor->name || session->front == FRONT_JSON) return false;
    return session->front == FRONT_PLAIN
               ? text_prompt(&session->dialogue, question, take_name, visitor)
               : ui_prompt(session->visit.ui,
                           (Question){.title = "Welcome to mazeplay", .text = question}, take_name,
                           visitor);
}

static bool play_campaign(App *session, Error *error) {
    Pack pack;
    const bool ok =
        pack_load(&pack, NULL, error) &&
        app_play(session, &(StartRequest){.kind = START_CAMPAIGN, .pack = &pack}, error);
    pack_free(&pack);
    return ok;
}

static bool edit(App *session, Visitor *visitor, Error *error) {
    const char *game = visitor->errand.game;
    if (session->front != FRONT_SCREENS)
        return fail(error, "the editor needs a terminal that can draw");
    if (game && is_drawn_name(game) && !read_game(visitor, session->seat.store, error))
        return false;
    editor_screen(&session->visit, &(EditorStart){.draft = game ? &visitor->draft : NULL});
    return true;
}

static bool race(App *session, const SshCommand *errand, Error *error) {
    RaceRequest request = race_request_default(&session->seat);
    if (session->front != FRONT_SCREENS) return fail(error, RACE_NEEDS_SCREEN);
    PRINT(request.room, "%s", errand->room ? errand->room : "");
    request.spectating = errand->kind == ERRAND_SPECTATE;
    request.settings.bots = errand->bots;
    request.code = errand->game;
    if (errand->game || errand->cup)
        request.settings.track = errand->cup ? CUP_TRACKS : CUSTOM_TRACK;
    race_screens(&session->visit, &request);
    return true;
}

static bool run_errand(App *session, Visitor *visitor, Error *error) {
    Store *store = session->seat.store;
    SavedGame saved;
    switch (visitor->errand.kind) {
    case ERRAND_DAILY: return app_play(session, &(StartRequest){.kind = START_DAILY}, error);
    case ERRAND_PUZZLE: return app_play(session, &(StartRequest){.kind = START_PUZZLE}, error);
    case ERRAND_DESCENT: return app_play(session, &visitor->errand.descent, error);
    case ERRAND_EDIT: return edit(session, visitor, error);
    case ERRAND_RACE:
    case ERRAND_SPECTATE: return race(session, &visitor->errand, error);
    case ERRAND_CAMPAIGN: return play_campaign(session, error);
    case ERRAND_RESUME:
        return (store_saved_games(store, &saved, 1) || fail(error, "no saved game to resume")) &&
               app_play(session, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
    case ERRAND_PLAY:
        return (!is_drawn_name(visitor->errand.game) || read_game(visitor, store, error)) &&
               app_play(session, &(StartRequest){.kind = START_DRAFT, .draft = &visitor->draft},
                        error);
    default: return true;
    }
}

static void enter_hall(App *session, Visitor *visitor, int quota_mb) {
    const char *connection = getenv("SSH_CONNECTION"), *variable = getenv(SERVE_VARIABLE);
    int server = 0;
    Error ignored;
    if (connection) PRINT(visitor->address, "%.*s", (int)strcspn(connection, " "), connection);
    if (variable) parse_int("", variable, 1, INT32_MAX, &server, &ignored);
    rooms_enter(session->seat.rooms = &visitor->hall, session->args->values[OPT_DATA], quota_mb,
                (VisitorInfo){visitor->key, visitor->address, (uint32_t)server});
}

static bool entertain(App *session, Visitor *visitor, int quota_mb, Error *error) {
    if (visitor->errand.front != FRONT_SCREENS) session->front = visitor->errand.front;
    if (visitor->errand.has_view) session->first_person = visitor->errand.inside;
    if (session->front == FRONT_SCREENS && !terminal_available(false))
        return fail(error, "the game needs a terminal; connect with ssh -t, or ask for plain");
    enter_hall(session, visitor, quota_mb);
    if (!settings_parse(&session->settings, text_string(&visitor->settings),
                        visitor->settings.length, error) ||
        !seat(session, visitor, error) || !app_show(session, error))
        return false;
    if (*visitor->notice.text) player_notify(&session->seat, "%s", visitor->notice.text);
    if (ask_for_name(session, visitor) && !seat(session, visitor, error)) return false;
    if (session->seat.guest && session->front == FRONT_JSON)
        player_notify(&session->seat, "Playing as %s.", session->seat.name);
    return app_is_leaving(session) || run_errand(session, visitor, error);
}

static bool show_tables(const Visitor *visitor, int idle_seconds, Error *error) {
    Output output;
    /* For a client that never reads them. There is nothing to save. */
    alarm((unsigned)idle_seconds);
    store_flush(visitor->store);
    return print_open(&output, NULL, error) &&
           print_close(&output,
                       print_scores(output.stream, *visitor->name ? visitor->store : NULL,
                                    visitor->store, NULL, error),
                       error);
}

/* If the database does not open, everyone can still play, as a guest. */
static bool open_tables(App *session, Visitor *visitor, const char *path, int quota_mb,
                        Error *error) {
    visitor->store = store_open_server(path, quota_mb, error);
    if (!visitor->store && visitor->errand.kind != ERRAND_SCORES) {
        error_set(&visitor->notice, "Not saving: %s", error->text);
        visitor->key = NULL;
        visitor->store = store_open_in_memory(error);
    }
    return (session->seat.shared = visitor->store) != NULL;
}

ExitStatus run_host(const Args *request, Error *error) {
    App session;
    Visitor visitor = {0};
    char path[PATH_SIZE];
    const char *folder = request->values[OPT_DATA];
    if (!folder)
        return exit_status(
            fail(error, "host needs --data DIR, the folder for its players and scores"));
    if (strlen(PRINT(path, "%s%s/" DATABASE_NAME, *folder == '/' ? "" : "./", folder)) + 1 ==
        sizeof path)
        return exit_status(fail(error, "the path of --data is too long"));
    if (request->values[OPT_REMOVE] || request->values[OPT_BACKUP])
        return run_admin(request, path, error);
    tune_malloc();
    app_init(&session, request);
    session.options.hosted = true;
    session.options.idle_seconds = HOSTED_DEFAULT_IDLE_SECONDS;
    int quota_mb = HOSTED_DEFAULT_QUOTA_MB;
    const bool ok =
        args_number(request, OPT_IDLE, 0, INT32_MAX, &session.options.idle_seconds, error) &&
        args_number(request, OPT_QUOTA, 1, INT32_MAX, &quota_mb, error) &&
        read_errand(&visitor, error) && read_key(&visitor, error) &&
        open_tables(&session, &visitor, path, quota_mb, error) &&
        set_resource_limits(path, quota_mb, error) && sign_in(&visitor, error) &&
        (visitor.errand.kind == ERRAND_SCORES
             ? show_tables(&visitor, session.options.idle_seconds, error)
             : entertain(&session, &visitor, quota_mb, error));
    const ExitStatus status = app_finish(&session, ok, error);
    free(visitor.errand.words);
    draft_free(&visitor.draft);
    text_free(&visitor.auth);
    text_free(&visitor.settings);
    return status;
}
