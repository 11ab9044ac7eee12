/* What sshd runs for each connection. Everything that the client sends is untrusted. */
#include "commands.h"

#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>
#include <mazeplay/term/widgets.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_AUTH_BYTES = 1 << 20 };

typedef struct {
    enum { WANTS_MENU, WANTS_DAILY, WANTS_SCORES, WANTS_MAZE } wish;
    Recipe recipe;
    char *key; /* NULL for a guest */
    char name[NAME_SIZE];
    Text auth, settings;
    Store *store;
    Error notice;
} Visitor;

/* The words are matched whole, and never reach the option parser, a file name or a shell. */
static bool read_wish(Visitor *visitor, Error *error) {
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    char copy[200], *rest = trim(PRINT(copy, "%s", command ? command : ""));
    const char *word = next_piece(&rest, ' ');
    visitor->wish = same_word(word, "daily")    ? WANTS_DAILY
                    : same_word(word, "scores") ? WANTS_SCORES
                    : same_word(word, "play")   ? WANTS_MAZE
                                                : WANTS_MENU;
    if ((*word && visitor->wish == WANTS_MENU) || (visitor->wish == WANTS_MAZE) != (rest != NULL) ||
        (command && strlen(command) >= sizeof copy))
        return fail(error, "this server knows only: daily, play CODE, scores");
    return !rest ||
           (code_parse(rest, &visitor->recipe, error) &&
            hosted_size_allowed(&(Draft){.generated = true, .recipe = visitor->recipe}, error));
}

/* sshd writes "publickey TYPE KEY" for a key that the client has proved to own. */
static bool read_key(Visitor *visitor, Error *error) {
    const char *path = getenv("SSH_USER_AUTH");
    if (!path || !*path) return true;
    if (!read_file(path, MAX_AUTH_BYTES, &visitor->auth, error)) return false;
    for (char *rest = visitor->auth.bytes; rest && !visitor->key;) {
        char *line = next_piece(&rest, '\n');
        if (same_word(next_piece(&line, ' '), "publickey")) visitor->key = line;
    }
    return true;
}

static bool sign_in(Visitor *visitor, Error *error) {
    return !visitor->key ||
           store_sign_in(visitor->store, visitor->key, visitor->name, &visitor->settings, error);
}

static bool take_name(void *context, const char *name, Error *error) {
    Visitor *visitor = context;
    const char *connection = getenv("SSH_CONNECTION");
    char words[200], *rest = PRINT(words, "%s", connection ? connection : "");
    return store_register(visitor->store, visitor->key, name, next_piece(&rest, ' '), error) &&
           sign_in(visitor, error);
}

/* A guest's own games live in memory, so a guest can write nothing to the server. */
static bool seat(Session *session, Visitor *visitor, Error *error) {
    Seat *options = &session->seat;
    if ((options->guest = !*visitor->name)) {
        options->name = "a guest: nothing is kept";
        return (options->store = store_open_in_memory(error)) != NULL;
    }
    if (!store_close(options->store, error)) return false;
    options->store = visitor->store;
    options->name = visitor->name;
    if (session->visit.ui) ui_follow_store(session->visit.ui, options->store);
    return true;
}

static bool entertain(Session *session, Visitor *visitor, Error *error) {
    if (!terminal_available(false))
        return fail(error, "the game needs a terminal; connect with ssh -t");
    if (!settings_parse(&session->settings, text_string(&visitor->settings),
                        visitor->settings.length, error) ||
        !seat(session, visitor, error) || !session_show(session, error))
        return false;
    Ui *ui = session->visit.ui;
    if (*visitor->notice.text) ui_notify(ui, "%s", visitor->notice.text);
    if (visitor->key && !*visitor->name &&
        ui_ask(ui, "Welcome to mazeplay",
               "Pick a name for the score tables. Your SSH key will bring you back to it.",
               NAME_SIZE - 1, take_name, visitor) &&
        !seat(session, visitor, error))
        return false;
    if (visitor->wish == WANTS_DAILY && !ui_is_leaving(ui))
        play_screens(&session->visit, &(Wish){.kind = WISH_DAILY});
    if (visitor->wish != WANTS_MAZE || ui_is_leaving(ui)) return true;
    Draft draft = draft_of(&visitor->recipe, &(Rules){0});
    play_screens(&session->visit, &(Wish){.kind = WISH_DRAFT, .draft = &draft});
    draft_free(&draft);
    return true;
}

static bool show_tables(const Visitor *visitor, int idle_seconds, Error *error) {
    Output output;
    /* For a client that never reads them. There is nothing to save. */
    alarm((unsigned)idle_seconds);
    store_settle(visitor->store);
    return print_open(&output, NULL, error) &&
           print_close(&output,
                       print_scores(output.stream, *visitor->name ? visitor->store : NULL,
                                    visitor->store, "", error),
                       error);
}

/* If the database does not open, everyone can still play, as a guest. */
static bool open_tables(Session *session, Visitor *visitor, const char *path, int quota_mb,
                        Error *error) {
    visitor->store = store_open_server(path, quota_mb, error);
    if (!visitor->store && visitor->wish != WANTS_SCORES) {
        error_set(&visitor->notice, "Not saving: %s", error->text);
        visitor->key = NULL;
        visitor->store = store_open_in_memory(error);
    }
    return (session->seat.shared = visitor->store) != NULL;
}

Status run_host(const Request *request, Error *error) {
    Session session = {.options = {.hosted = true, .idle_seconds = HOSTED_USUAL_IDLE_SECONDS}};
    Visitor visitor = {0};
    char path[PATH_SIZE];
    const char *folder = request->values[OPT_DATA];
    if (!folder)
        return status_of(
            fail(error, "host needs --data DIR, the folder for its players and scores"));
    if (strlen(PRINT(path, "%s%s/" DATABASE_NAME, *folder == '/' ? "" : "./", folder)) + 1 ==
        sizeof path)
        return status_of(fail(error, "the path of --data is too long"));
    if (request->values[OPT_REMOVE] || request->values[OPT_BACKUP])
        return run_upkeep(request, path, error);
    keep_heap_tight();
    session_begin(&session, request);
    int quota_mb = HOSTED_USUAL_QUOTA_MB;
    const bool ok =
        request_number(request, OPT_IDLE, 0, INT32_MAX, &session.options.idle_seconds, error) &&
        request_number(request, OPT_QUOTA, 1, INT32_MAX, &quota_mb, error) &&
        read_wish(&visitor, error) && read_key(&visitor, error) &&
        open_tables(&session, &visitor, path, quota_mb, error) && confine(path, quota_mb, error) &&
        sign_in(&visitor, error) &&
        (visitor.wish == WANTS_SCORES ? show_tables(&visitor, session.options.idle_seconds, error)
                                      : entertain(&session, &visitor, error));
    const Status status = session_finish(&session, ok, error);
    text_free(&visitor.auth);
    text_free(&visitor.settings);
    return status;
}
