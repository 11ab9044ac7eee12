/* Start-up and shutdown of the interactive commands: choosing and opening a front end, and loading
 * the player's settings and store. */
#ifndef CLI_APP_H
#define CLI_APP_H

#include "args.h"

#include <mazeplay/ui/text.h>

#define DATABASE_NAME "mazeplay.db"

typedef enum { FRONT_SCREENS, FRONT_PLAIN, FRONT_JSON } FrontEnd;

typedef struct {
    const Args *args;
    FrontEnd front;
    Settings settings;
    PlayerContext player;
    UiOptions options;
    bool first_person; /* the view that games start in */
    Screens screens;   /* used with FRONT_SCREENS */
    TextUi text_ui;    /* used with FRONT_PLAIN and FRONT_JSON */

    /* For app_progress. */
    Observer observer;
    const Observer *progress; /* shows progress; NULL until the work has taken a while */
    int64_t work_start_ms;
    bool failed; /* opening failed, and `failure` says why */
    Error failure;
} App;

/* Opens the player's store for reading. If there is no database, this creates none. */
Store *open_scores(Error *error);
/* Prints what could not be saved. The command did its work, so the exit status is not affected. */
void close_store(Store *store);

/* Chooses the front end from the options and the terminal. The App must not be moved afterwards. */
void app_init(App *app, const Args *args);
/* Applies the options that choose the front end and its look. app_init does this for its own
 * arguments, and `host` does it again for the visitor's. */
void app_apply_options(App *app, const Args *args);
/* Fails if the front end is the screens and there is no terminal. */
bool app_check_terminal(const App *app, Error *error);
/* Calls app_check_terminal, loads the settings and opens the store. */
bool app_load(App *app, Error *error);
/* Opens the front end. */
bool app_show(App *app, Error *error);
/* Calls app_load and app_show, unless the front end is open already. */
bool app_open(App *app, Error *error);
/* Returns an observer for the work that comes before the first screen. If that work takes long, the
 * observer opens the front end early, so that it shows progress and Escape stops the work. */
const Observer *app_progress(App *app);
/* The App that gave this observer, on whose screen the work can ask a question. NULL for any other
 * observer, or for none. */
App *app_of_progress(const Observer *observer);

bool app_is_leaving(const App *app);
/* Calls app_open, and plays a session of any mode until the player leaves it. It takes ownership of
 * `start->game`, also after a failure. */
bool app_play(App *app, const StartRequest *start, Error *error);
/* Does what the options of `daily` ask for: plays a day, or shows the calendar. */
bool app_play_daily(App *app, const Args *args, Error *error);
/* Shows the pack's levels. Returns true if the player chose one, and has now left it. */
bool app_choose_level(App *app, const Pack *pack);
/* Shows the title menu unless the player has quit, and then closes whatever was opened. It is an
 * error if the player's progress is lost. */
ExitStatus app_finish(App *app, bool ok, Error *error);

#endif
