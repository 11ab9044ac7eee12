/* Finished games, and the tables that rank them. */
#ifndef MAZEPLAY_STORE_SCORES_H
#define MAZEPLAY_STORE_SCORES_H

#include <mazeplay/store/saves.h>

/* Plays the game's journal again and, only if that wins, enters the score that it gives and
 * drops the saved game. */
void store_finish(Store *store, int64_t id, const ModeInfo *mode_info, Game *game);

/* Who made a run. The later, the lower it ranks. */
typedef enum {
    BY_HAND,
    TOO_FAST,   /* on a server: at a pace that no hand could reach */
    BY_PROGRAM, /* and in no shared table */
} RunOrigin;

typedef struct {
    int64_t id;
    Mode mode;
    char player[32], level[64], title[128], maze[128], rules[96], date[12];
    const char *pack; /* in TABLE_PACK_RUNS, the folder; good only during the visit */
    uint32_t steps, par, time;
    int stars;
    int levels; /* in TABLE_STANDINGS, how many levels the other figures add up */
    int place;  /* in its table, from 1; past PLACES_COUNTED it says only that */
    bool hinted, mine;
    bool medal; /* in TABLE_LEVELS, for any run of the level */
    RunOrigin origin;
} Score;

/* The figures of a game that was won, and whether they rank above others. */
Score score_of(const Store *store, const Game *game);
bool score_beats(const Score *score, const Score *other);

/* A shared table has this many rows, and after them the player's own if it is not among them. */
enum { TABLE_ROWS = 40, PLACES_COUNTED = 9999 };

typedef enum {
    TABLE_LEVELS,     /* the player's best run of each level in the pack `subject` */
    TABLE_ENDLESS,    /* of each depth, the deepest first */
    TABLE_DAYS,       /* of each day, the latest first */
    TABLE_PUZZLES,    /* the same for the daily puzzles */
    TABLE_CODES,      /* of each maze with its rules, the latest first */
    TABLE_OTHERS,     /* the same, without the runs that the first four tables hold */
    TABLE_PACK_RUNS,  /* every run of the player's in any folder's levels, by level and the best
                         first */
    TABLE_DAY,        /* everyone's best on the date `subject`, the best first */
    TABLE_PUZZLE_DAY, /* the same for that date's puzzle */
    TABLE_STANDINGS,  /* everyone's totals in the built-in campaign, the best first */
} ScoreTable;

/* Calls `visit` for each row until it returns false. */
typedef bool ScoreVisitor(void *context, const Score *score);
bool store_scores(Store *store, ScoreTable table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error);
/* The first row, if there is one. */
bool store_leader(Store *store, ScoreTable table, const char *subject, Score *score);
/* The player's best run in a maze with these rules. */
bool store_best(Store *store, const char *maze, const Rules *rules, Score *score);
/* Empty if a server had no room for it. */
bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error);
/* A finished or saved run of the player's in the maze with this name. */
bool store_any_run(Store *store, const char *maze, Text *run, Error *error);
/* How many days in a row have a finished daily maze or puzzle, counting back from `day`. */
int store_streak(Store *store, Mode mode, int64_t day);

#endif
