/* Unfinished games and boards, and the hints that a player has seen. */
#ifndef MAZEPLAY_STORE_SAVES_H
#define MAZEPLAY_STORE_SAVES_H

#include <mazeplay/engine/game.h>
#include <mazeplay/store.h>
#include <mazeplay/store/files.h>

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

/* One game a day, the same for everyone, with the date as its level. */
static inline bool mode_is_daily(Mode mode) {
    return mode == MODE_DAILY || mode == MODE_PUZZLE;
}

/* What a game is played for, and so what follows it. */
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

/* False if it could not even be queued, which store_problem then tells. */
bool store_save(Store *store, int64_t id, const ModeInfo *mode_info, const Game *game);
/* For a game in which only time has passed. It does not make the game the latest, nor bring back
 * one that another process has taken over. */
bool store_save_clock(Store *store, int64_t id, const Game *game);
/* Leaves a daily descent alone, for its one attempt must stand. */
void store_discard(Store *store, int64_t id);
/* The latest first. Returns how many. */
int store_saved_games(Store *store, SavedGame *games, int most);
/* The latest attempt at the daily maze or puzzle of that date. */
bool store_saved_daily(Store *store, Mode mode, const char *date, SavedGame *game);
/* The latest unfinished descent, of that seed unless it is NULL, and of that grade unless it is 0.
 */
bool store_saved_descent(Store *store, const uint64_t *seed, int grade, SavedGame *game);
Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error);

/* A board that a player has not saved from the editor. */
typedef struct {
    int64_t id;
    int64_t changed_at;   /* in Unix seconds; 0 if version 2.0 kept it */
    char file[PATH_SIZE]; /* that it is meant for; may be empty */
} StoredSketch;

/* Takes over `level`, the text of a level file. */
bool store_save_sketch(Store *store, const StoredSketch *sketch, Text level);
void store_delete_sketch(Store *store, int64_t id);
/* The latest first. Returns how many. */
int store_sketches(Store *store, StoredSketch *list, int most);
bool store_sketch_text(Store *store, int64_t id, Text *level, Error *error);

/* Hints stay with the player and the maze, whatever its rules. */
void store_save_hints(Store *store, const ModeInfo *mode_info, const Game *game);
/* The most stars that the hints seen in this game's maze leave. */
int store_hint_ceiling(Store *store, const Game *game);

#endif
