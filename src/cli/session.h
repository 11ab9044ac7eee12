/* What every command that is played does first and last. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "request.h"

#include <mazeplay/ui/text.h>

typedef enum { FRONT_SCREENS, FRONT_PLAIN, FRONT_JSON } Front;

/* A front end, with the player's settings and store. */
typedef struct {
    const Request *request;
    Front front;
    Settings settings;
    Seat seat;
    UiOptions options;
    bool inside;       /* the view that games start in */
    Visit visit;       /* for the screens */
    Dialogue dialogue; /* for the other two */

    /* For session_progress. */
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

/* Chooses the front end by the options and the terminal. The session must not be moved after. */
void session_begin(Session *session, const Request *request);
/* Refuses screens where there is no terminal. */
bool session_check(const Session *session, Error *error);
/* That, and then loads the settings and opens the store. */
bool session_prepare(Session *session, Error *error);
bool session_show(Session *session, Error *error);
/* Both, unless session_progress has done so. */
bool session_open(Session *session, Error *error);
/* For the work before the first screen. If that takes long the session opens early, so that the
 * screen shows progress and Escape stops it. */
const Observer *session_progress(Session *session);

bool session_is_leaving(const Session *session);
/* One game after another. */
bool session_play(Session *session, const Wish *wish, Error *error);
/* True if the player chose a level of the pack, and has now left it. */
bool session_levels(Session *session, const Pack *pack);
/* Shows the title menu unless the player has quit, and then closes whatever was opened. */
Status session_finish(Session *session, bool ok, Error *error);

#endif
