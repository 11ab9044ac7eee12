/* What every command that is played does first and last. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "request.h"

/* The terminal with the player's settings and store. */
typedef struct {
    Settings settings;
    Seat seat;
    UiOptions options;
    Visit visit;

    /* For session_progress. */
    const Request *request;
    Observer observer;
    const Observer *shown_by; /* once the work has taken long enough */
    int64_t work_began;
    bool failed;
    Error failure;
} Session;

#define DATABASE_NAME "mazeplay.db"
/* The player's own store, to be read. Where there is no database, this makes none. */
Store *open_scores(Error *error);
/* Says what could not be saved. The command did its work, so that changes no exit status. */
void close_store(Store *store);
bool need_terminal(const Request *request, Error *error);
/* Each takes a zeroed session. session_prepare also loads the settings and opens the store. */
void session_begin(Session *session, const Request *request);
bool session_prepare(Session *session, const Request *request, Error *error);
bool session_show(Session *session, Error *error);
/* Both, unless session_progress has done so. */
bool session_open(Session *session, const Request *request, Error *error);
/* For the work before the first screen. If that takes long the session opens early, so that the
 * screen shows progress and Escape stops it. */
const Observer *session_progress(Session *session, const Request *request);
/* Shows the title menu unless the player has quit, and then closes whatever was opened. */
Status session_finish(Session *session, bool ok, Error *error);

#endif
