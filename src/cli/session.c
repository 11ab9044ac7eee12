/* What every command with a screen does first and last. */
#include "cli.h"

#include <signal.h>
#include <string.h>

static bool need_terminal(const Request *request, Error *error) {
    return ui_available(request->operand && strcmp(request->operand, "-") == 0) ||
           fail(error, "%s needs a terminal; generate and solve print without one",
                request->command->name);
}

static Store *open_own_store(Error *error) {
    char path[PATH_SIZE];
    const bool named = data_path(path, DATABASE_NAME, error);
    Store *store = named ? store_open(path, error) : NULL;
    return store ? store : store_open_instead(named ? path : "", *error, error);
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
           (session->options.store = open_own_store(error));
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
    if (options->shared != options->store) close_store(options->shared);
    close_store(options->store);
    text_free(&session->settings.ini);
    if (ended_by && signal(ended_by, SIG_DFL) != SIG_ERR) raise(ended_by);
    return status_of(ok);
}
