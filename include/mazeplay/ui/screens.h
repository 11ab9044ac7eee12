/* The screens of the game. Each function returns when the player has left its screen, and does
 * nothing once the player has quit. */
#ifndef MAZEPLAY_UI_SCREENS_H
#define MAZEPLAY_UI_SCREENS_H

#include <mazeplay/engine/animation/describe.h>
#include <mazeplay/modes/session.h>
#include <mazeplay/ui/term.h>

/* How the player has chosen to see games. */
typedef struct {
    bool first_person;
    enum { CORNER_HIDDEN = -1, CORNER_SMALL, CORNER_LARGE } corner; /* the map in first person */
} ViewChoice;

/* What every screen is given. */
typedef struct {
    Ui *ui;
    PlayerContext *player;
    ViewChoice view_choice;
    Sentence daily_result, puzzle_result, descent_result; /* printed at exit */
    char *copied_code; /* the last one, so that it is not printed twice */
    bool playtest;     /* the game is the editor's, and leaving it goes back there */
    bool wants_title;  /* the player has asked for the title menu, so the menus on the way close */
} Screens;

/* Opens the terminal, and makes it the player's front end. */
bool screens_open(Screens *screens, PlayerContext *player, const UiOptions *options, Error *error);
/* As ui_close. */
bool screens_close(Screens *screens, int *ended_by, Error *error);

/* Gives a recipe the size that fills the window, split among `panels` side by side. */
void fit_recipe(Recipe *recipe, const Rules *rules, int panels);

/* Asks a key that has no player for a name, or for a code that links it to one. */
void welcome_screen(Screens *screens);
void title_screen(Screens *screens);
/* Plays a session of any mode. False if it could not be opened. */
bool play_screens(Screens *screens, const StartRequest *start);
/* True if the player chose a level, and has now left it. */
bool campaign_screen(Screens *screens, const Pack *pack);
/* Opens on that day. True if the player chose a day, and has now left its game unsolved. */
bool calendar_screen(Screens *screens, Mode mode, int64_t day);
/* Takes over `game`, whose journal is the run to show. Leaving it quits. */
void replay_screen(Screens *screens, Game *game);

/* The same for the text of a descent, as descent_write gives it. It does not quit at its end. */
void descent_replay_screen(Screens *screens, const char *run);

/* Shows another visitor's games live. False if that is refused, and the caller then says why. */
bool viewer_screen(Screens *screens, const char *name, Error *error);

/* What the editor starts from. With {0} that is an unsaved board, or an empty one. */
typedef struct {
    Draft *draft;
    bool any_seed;
    const Level *level;     /* for its name and text */
    const char *level_file; /* the level's file, whose comments are kept */
    const char *file;       /* to save to */
    bool own_file;          /* the board comes from that file, so replacing it needs no question */
} EditorStart;
void editor_screen(Screens *screens, const EditorStart *start);

typedef struct {
    Recipe recipe;
    const Draft *given_maze; /* if not NULL there is no algorithm to watch */
    Rules rules;             /* for playing a generated maze afterwards */
    const Solver *solvers[MAX_RACING_SOLVERS];
    int solver_count;
    bool loop;
    bool cycles_algorithms, cycles_solvers; /* each round of a loop takes the next */
    bool fits_window;                       /* the size is chosen anew for each maze */
} WatchOptions;
void watch_screen(Screens *screens, WatchOptions options);

#endif
