/* Finished games and the score tables.
 *
 * The tables are ranked as scores arrive: each score updates the tables `bests` and `standings`,
 * and showing a table only walks one of their indexes. src/store/ranking.h defines the order, and
 * hosted.h a server's limits. */
#ifndef MAZEPLAY_STORE_SCORES_H
#define MAZEPLAY_STORE_SCORES_H

#include <mazeplay/store/saves.h>

/* Replays the game's journal. Only if that wins does it save the resulting score and delete the
 * saved game. */
void store_finish(Store *store, int64_t id, const ModeInfo *mode_info, Game *game);

/* Who made a run. Later values rank lower. */
typedef enum {
    BY_HAND,
    TOO_FAST,   /* on a server: faster than a person can type */
    BY_PROGRAM, /* never shown in a shared table */
} RunOrigin;

typedef struct {
    int64_t id;
    Mode mode;
    char player[NAME_SIZE], level[64], title[128], maze[128], rules[96], date[12];
    const char *pack; /* in TABLE_PACK_RUNS, the folder; valid only during the visitor's call */
    uint32_t steps, par, time;
    int stars;
    int levels; /* in TABLE_STANDINGS, how many levels the other figures cover */
    int place;  /* in its table, from 1; counting stops just past PLACES_COUNTED */
    bool hinted, mine;
    bool medal; /* in TABLE_LEVELS, true if any run of the level has one */
    RunOrigin origin;
} Score;

/* The score of a game that was won, and whether one score ranks above another. On a server a score
 * is marked as hinted if the player has ever seen hints in its maze. */
Score score_of(Store *store, const Game *game);
bool score_beats(const Score *score, const Score *other);

/* A shared table has TABLE_ROWS rows, and then the player's own if it is not among them. */
enum { TABLE_ROWS = 40, PLACES_COUNTED = 9999 };

typedef enum {
    TABLE_LEVELS,     /* the player's best run of each level in the pack `subject` */
    TABLE_ENDLESS,    /* the same for each depth, the deepest first */
    TABLE_DAYS,       /* the run that counts of each daily maze, the latest first */
    TABLE_PUZZLES,    /* the same for each daily puzzle */
    TABLE_CODES,      /* the best run of each maze with its rules, the latest first */
    TABLE_OTHERS,     /* the same, without the runs that the first four tables hold */
    TABLE_PACK_RUNS,  /* all the player's runs in any folder's levels, by level, the best first */
    TABLE_DAY,        /* everyone's run on the date `subject`, the best first */
    TABLE_PUZZLE_DAY, /* the same for that date's puzzle */
    TABLE_BOARD,      /* the same for the published board whose number is `subject` */
    TABLE_STANDINGS,  /* everyone's totals in the built-in campaign, the best first */
} ScoreTable;

/* Calls `visit` for each row until it returns false. */
typedef bool ScoreVisitor(void *context, const Score *score);
bool store_scores(Store *store, ScoreTable table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error);
/* Gets the first row. False if the table is empty. */
bool store_leader(Store *store, ScoreTable table, const char *subject, Score *score);
/* The player's best run in a maze with these rules. */
bool store_best(Store *store, const char *maze, const Rules *rules, Score *score);
/* The replay of a score. It is empty if a server dropped it to stay within the quota. */
bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error);
/* A finished or saved run of the player's in the maze with this name. */
bool store_any_run(Store *store, const char *maze, Text *run, Error *error);

#endif
