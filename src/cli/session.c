/* What every command with a screen does first and last. */
#include "cli.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static bool need_terminal(const Request *request, Error *error) {
    return ui_available(request->operand && strcmp(request->operand, "-") == 0) ||
           fail(error, "%s needs a terminal; generate and solve print without one",
                request->command->name);
}

Store *open_own_store(bool create, Error *error) {
    char path[PATH_SIZE];
    if (!data_path(path, DATABASE_NAME, error)) return NULL;
    return create || access(path, F_OK) == 0 ? store_open(path, error)
                                             : store_open_in_memory(error);
}

void session_begin(Session *session, const Request *request) {
    session->options.settings = &session->settings;
    session->options.characters = request->values[OPT_ASCII]     ? CHARACTERS_ASCII
                                  : request->values[OPT_UNICODE] ? CHARACTERS_UNICODE
                                                                 : CHARACTERS_AUTO;
}

Store *store_or_memory(Session *session, Store *store, Error *error) {
    if (store) return store;
    error_set(&session->notice, "Not saving: %s", error->text);
    session->options.notice = session->notice.text;
    return store_open_in_memory(error);
}

bool session_prepare(Session *session, const Request *request, Error *error) {
    session_begin(session, request);
    return need_terminal(request, error) && settings_load(&session->settings, error) &&
           (session->options.store = store_or_memory(session, open_own_store(true, error), error));
}

bool session_show(Session *session, Error *error) {
    progress_clear();
    return (session->ui = ui_open(&session->options, error)) != NULL;
}

Status session_finish(Session *session, bool ok, Error *error) {
    const UiOptions *options = &session->options;
    int ended_by = 0;
    Error problem;
    if (session->ui) {
        if (ok) ui_title(session->ui);
        ok = ui_close(session->ui, &ended_by, ok ? error : &problem) && ok;
    }
    /* The game was played all the same, so this does not change the exit status. */
    if (options->shared != options->store && !store_close(options->shared, &problem))
        say(problem.text);
    if (!store_close(options->store, &problem)) say(problem.text);
    text_free(&session->settings.ini);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return status_of(ok);
}
