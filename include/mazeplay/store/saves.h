/* Unfinished games, the editor's unsaved boards, and the hints that a player has seen. */
#ifndef MAZEPLAY_STORE_SAVES_H
#define MAZEPLAY_STORE_SAVES_H

#include <mazeplay/engine/game.h>
#include <mazeplay/store.h>
#include <mazeplay/store/files.h>

/* The modes that have saved games and scores; a race has neither. Spool files hold these numbers,
 * so add a mode only at the end. */
typedef enum {
    MODE_FREE,
    MODE_CAMPAIGN,
    MODE_DAILY,
    MODE_ENDLESS,
    MODE_PUZZLE,
    MODE_DESCENT,
    MODE_COUNT
} Mode;
extern const char *const MODE_NAMES[MODE_COUNT];

/* A daily mode has one game a day, the same for everyone. Its `level` is the date. */
static inline bool mode_is_daily(Mode mode) {
    return mode == MODE_DAILY || mode == MODE_PUZZLE;
}

/* The mode and level that a game belongs to. They decide how it is scored and what comes next. */
typedef struct {
    Mode mode;
    char pack[PATH_SIZE];
    char level[64]; /* a level's id */
    char title[128];
} ModeInfo;

typedef struct {
    int64_t id;
    int64_t left_at; /* in Unix seconds; 0 if version 1 saved it */
    ModeInfo mode_info;
    Code maze; /* may be empty in a game that version 1 saved */
    RulesText rules;
    uint32_t steps, time;
    bool lost; /* caught, or out of time */
} SavedGame;

/* False if the save could not even be queued. store_problem then has the cause. */
bool store_save(Store *store, int64_t id, const ModeInfo *mode_info, const Game *game);
/* Saves only the time of a game. It does not make the game the latest, and does not recreate one
 * that another process has taken over. */
bool store_save_clock(Store *store, int64_t id, const Game *game);
/* Deletes a saved game. A daily descent is kept, because there is only one attempt at it. */
void store_discard(Store *store, int64_t id);
/* The latest first. Returns how many. */
int store_saved_games(Store *store, SavedGame *games, int max);
/* The same without those that were barely begun, for Continue. */
int store_games_under_way(Store *store, SavedGame *games, int max);
/* The latest attempt at the daily maze or puzzle of that date. */
bool store_saved_daily(Store *store, Mode mode, const char *date, SavedGame *game);
/* The latest unfinished descent with this seed and grade. A NULL seed or a grade of 0 matches
 * any. */
bool store_saved_descent(Store *store, const uint64_t *seed, int grade, SavedGame *game);
Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error);

/* A board from the editor that has not been saved to a file. */
typedef struct {
    int64_t id;
    int64_t changed_at;   /* in Unix seconds; 0 if version 2.0 saved it */
    char file[PATH_SIZE]; /* where it is meant to be saved; may be empty */
} StoredEditorBoard;

/* Takes ownership of `level`, the text of a level file. */
bool store_save_editor_board(Store *store, const StoredEditorBoard *board, Text level);
void store_delete_editor_board(Store *store, int64_t id);
/* The latest first. Returns how many. */
int store_editor_boards(Store *store, StoredEditorBoard *list, int max);
bool store_editor_board_text(Store *store, int64_t id, Text *level, Error *error);

/* Hints are remembered for each player and maze, whatever the rules. */
void store_save_hints(Store *store, const ModeInfo *mode_info, const Game *game);
/* The most stars that the player can earn in this maze, after the hints seen since their last win
 * in it. */
int store_max_stars(Store *store, const Game *game);

#endif
