/* The terminal and its screens. Each ui_ function that shows a screen returns when the player has
 * left it, and does nothing once the player has quit. */
#ifndef MAZEPLAY_UI_H
#define MAZEPLAY_UI_H

#include <mazeplay/game/recording.h>
#include <mazeplay/solve.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/load.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/scores.h>
#include <mazeplay/store/settings.h>

typedef struct Ui Ui;

bool hosted_size_allowed(const Recipe *recipe, Error *error);

typedef struct {
    Settings *settings;
    Store *store;          /* the player's own games and progress */
    Store *shared;         /* a server's tables; NULL on the player's own machine */
    const char *player;    /* the name on a server */
    bool guest;            /* on a server, with no name: nothing is kept */
    int idle_seconds;      /* 0 for no limit */
    Characters characters; /* outranks the setting unless it is auto */
    const char *notice;    /* shown on the first screen; may be NULL */
} UiOptions;

/* Whether there is a terminal to draw on and a keyboard to read. If standard input brings a maze,
 * keys come from the controlling terminal. */
bool ui_available(bool maze_on_stdin);
bool locale_says_utf8(void);
/* The Linux console, whose font has few glyphs. */
bool terminal_is_console(void);
/* Gives a recipe the size that fills the window, split among `panels` side by side. */
void ui_fit_recipe(Recipe *recipe, const Rules *rules, int panels);

/* `options` must outlive the Ui, and may change in between. */
Ui *ui_open(const UiOptions *options, Error *error);
/* Puts the terminal back and prints any parting words. `*ended_by` is the signal to die of, or 0.
 */
bool ui_close(Ui *ui, int *ended_by, Error *error);
bool ui_is_leaving(const Ui *ui);
/* After options->settings has changed. */
void ui_apply_settings(Ui *ui);

/* For one piece of long work: shows its progress once it has taken PROGRESS_AFTER_MS, or at once,
 * and lets Escape stop it. On a server it has a budget of time and memory. */
enum { PROGRESS_AFTER_MS = 300 };
const Observer *ui_progress(Ui *ui);
const Observer *ui_progress_overdue(Ui *ui);
/* A percentage, or with no total something that turns. Returns `label`. */
char *progress_label(char label[8], uint64_t done, uint64_t total);

void ui_title(Ui *ui);
/* Takes over `game`. `rival` is a run to race; with NULL it is the best one, if there is any. */
void ui_play(Ui *ui, Game *game, const Journal *rival);
/* Deals and plays. Unless the seed is `exact`, the next ones are tried where a maze does not suit
 * the rules. False if there was no game. */
bool ui_play_recipe(Ui *ui, const Recipe *recipe, const Rules *rules, bool exact);
/* `level` counts from 0; -1 is the first that has not been won. `algorithm` may be NULL. */
void ui_campaign(Ui *ui, const Pack *pack, int level, const Algorithm *algorithm);
/* True if the player chose a level, and has now left it. */
bool ui_level_map(Ui *ui, const Pack *pack);
void ui_daily(Ui *ui);
void ui_resume(Ui *ui, const SavedGame *saved);
/* Takes over `game`, whose journal is the run to show. */
void ui_replay(Ui *ui, Game *game);

enum { MAX_RACERS = 4 };
typedef struct {
    Recipe recipe;
    const Maze *drawn; /* if not NULL there is no generator to watch */
    const Solver *solvers[MAX_RACERS];
    int solver_count;
    bool loop;
    bool any_algorithm, any_solver, any_size; /* what the next round of a loop may change */
} Show;
void ui_watch(Ui *ui, Show show);

/* Asks until `accept` takes the answer. False if the player declines. */
typedef bool AnswerCheck(void *context, const char *answer, Error *error);
bool ui_ask(Ui *ui, const char *title, const char *question, size_t longest, AnswerCheck *accept,
            void *context);

/* The score tables as text. Headings start with "#". Either store may be NULL. Each row is cut to
 * fit `window` columns; with 0 it is for print, and nothing is cut. */
bool scores_describe(Store *store, Store *shared, const char *pack, int window, Text *text,
                     Error *error);

#endif
