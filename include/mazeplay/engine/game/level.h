/* Levels: what games are dealt from. */
#ifndef MAZEPLAY_ENGINE_GAME_LEVEL_H
#define MAZEPLAY_ENGINE_GAME_LEVEL_H

#include <mazeplay/engine/game.h>
#include <mazeplay/engine/game/scenery.h>

/* What a deal must be like. Seeds are tried until one is. {0} takes any. */
typedef struct {
    int min_par, max_par;
    int min_grade;
} DealFilter;

/* What a win opens, besides the next level. */
typedef enum { OPENS_NOTHING, OPENS_CHAPTERS, OPENS_ENDLESS } LevelOpens;

typedef struct {
    char id[64];        /* what progress is filed under: the file's name without ".ini" */
    char own_file[256]; /* the name of the level's own file; empty if it is built in */
    char name[64], chapter[64], text[400];
    char spoken[200]; /* in place of a text that speaks of the screen or its keys; may be empty */
    char file[256];   /* of a drawn maze */
    int file_line;    /* where it is named, or where [board] is */
    char *drawn;      /* its code; for a file, once the pack has loaded it */
    Recipe recipe;
    bool fixed_seed;
    Rules rules;
    DealFilter filter;
    LevelOpens opens;
    Scenery scenery; /* in a pack, it lasts until its chapter ends or a level names another */
} Level;

/* `algorithm` may be NULL. Some deals leave no room for the pieces; the next seeds are tried. */
Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error);

/* Whether a game with this name and these rules, as a score spells them, is one that the level
 * deals. Any algorithm counts, since a player may choose another. */
bool level_matches_game(const Level *level, const char *maze, const char *rules);

/* game_make, but with `any_seed` a recipe is tried with the next seeds in the same way, and is left
 * at the last that was tried. */
Game *draft_deal(Draft *draft, bool any_seed, DealFilter wanted, const Observer *observer,
                 Error *error);
/* Refuses a level whose mazes leave no room for its pieces. */
bool level_check(const Level *level, const Observer *observer, Error *error);

/* `day` counts from 1970-01-01. The level's id is its date. */
Level level_daily(int64_t day);
Level level_puzzle(int64_t day);
Level level_endless(int depth);

#endif
