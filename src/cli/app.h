/* What every command that is played does first and last. */
#ifndef CLI_APP_H
#define CLI_APP_H

#include "args.h"

#include <mazeplay/ui/text.h>

typedef enum { FRONT_SCREENS, FRONT_PLAIN, FRONT_JSON } FrontEnd;

/* A front end, with the player's settings and store. */
typedef struct {
    const Args *args;
    FrontEnd front;
    Settings settings;
    PlayerContext player;
    UiOptions options;
    bool first_person; /* the view that games start in */
    Screens screens;   /* for the screens */
    TextUi text_ui;    /* for the other two */

    /* For app_progress. */
    Observer observer;
    const Observer *progress; /* once the work has taken long enough */
    int64_t work_start_ms;
    bool failed;
    Error failure;
} App;

#define DATABASE_NAME "mazeplay.db"
/* The player's own store, to be read. Where there is no database, this makes none. */
Store *open_scores(Error *error);
/* Says what could not be saved. The command did its work, so that changes no exit status. */
void close_store(Store *store);

/* Chooses the front end by the options and the terminal. The session must not be moved after. */
void app_init(App *app, const Args *args);
/* Refuses screens where there is no terminal. */
bool app_check_terminal(const App *app, Error *error);
/* That, and then loads the settings and opens the store. */
bool app_load(App *app, Error *error);
bool app_show(App *app, Error *error);
/* Both, unless app_progress has done so. */
bool app_open(App *app, Error *error);
/* For the work before the first screen. If that takes long the session opens early, so that the
 * screen shows progress and Escape stops it. */
const Observer *app_progress(App *app);

bool app_is_leaving(const App *app);
/* One game after another. */
bool app_play(App *app, const StartRequest *start, Error *error);
/* True if the player chose a level of the pack, and has now left it. */
bool app_choose_level(App *app, const Pack *pack);
/* Shows the title menu unless the player has quit, and then closes whatever was opened. */
ExitStatus app_finish(App *app, bool ok, Error *error);

#endif
