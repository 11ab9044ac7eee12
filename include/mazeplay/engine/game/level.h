/* A level says how to deal a game: a recipe or a drawn board, rules, and texts for the player.
 * formats/levels.h reads and writes level files. */
#ifndef MAZEPLAY_ENGINE_GAME_LEVEL_H
#define MAZEPLAY_ENGINE_GAME_LEVEL_H

#include <mazeplay/engine/game.h>
#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/engine/solve/difficulty.h>

/* Conditions on a deal. Seeds are tried until a deal meets them. {0} accepts any. */
typedef struct {
    int min_par, max_par;
    int min_grade;
    /* No door can be walked round, or as few as a short search finds. It is only for a seed that
     * nobody has chosen, since it changes what a seed gives. Such a seed also gets a longer search
     * for par, and a short one for the grade that a puzzle's rules ask for. */
    bool needed_doors;
    const EffortRange *effort; /* the seeds that are tried for the doors keep to it; may be NULL */
} DealFilter;

/* What a win opens, besides the levels that follow it. */
typedef enum { OPENS_NOTHING, OPENS_CHAPTERS, OPENS_ENDLESS } LevelOpens;

typedef struct {
    char id[64];        /* the key for progress: the file's name without ".ini" */
    char own_file[256]; /* the name of the level's own file; empty if it is built in */
    char name[64], author[48], chapter[64], text[400];
    char spoken[200]; /* replaces `text` in plain mode if that mentions the screen; or empty */
    char idea[200];   /* the thought that solves a designed board, told when asked; or empty */
    char file[256];   /* the file of a drawn maze; may be empty */
    int file_line;    /* the line that names that file, or the line of [board] */
    char *drawn;      /* the drawn board's code, or NULL. For a file, the pack's loader sets it */
    Recipe recipe;
    bool fixed_seed;
    Rules rules;
    DealFilter filter;
    int road;   /* its stop on the pack's road, from 1; 0 if the file gives none */
    int branch; /* it begins a side path, which leaves the road at this stop; or 0 */
    LevelOpens opens;
    Scenery scenery; /* in a pack, it lasts until its chapter ends or a level names another */
} Level;

/* The texts that go with a level's board when it is sent to someone. A name that is only that of
 * its file is left out. */
BoardTexts level_texts(const Level *level);
void level_set_texts(Level *level, const BoardTexts *texts);

/* Deals a game. `algorithm` replaces the level's own unless it is NULL. If a maze has no room for
 * the pieces, or the filter rejects it, the next seeds are tried. */
Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error);

/* Whether the level can deal a game with this name and these rules, both written as in a score. Any
 * algorithm counts, since a player may choose another. */
bool level_matches_game(const Level *level, const char *maze, const char *rules);

/* Like game_make. With `any_seed` it tries the next seeds as level_deal does, and leaves the
 * draft's recipe at the last one tried. */
Game *draft_deal(Draft *draft, bool any_seed, DealFilter filter, const Observer *observer,
                 Error *error);
/* Refuses a level if a search of its seeds finds no par in its range. */
bool level_check_par(const Level *level, const Observer *observer, Error *error);
/* The same, and refuses a level whose mazes leave no room for its pieces. */
bool level_check(const Level *level, const Observer *observer, Error *error);

/* `day` counts from 1970-01-01. The level's id is its date. */
Level level_daily(int64_t day);
Level level_puzzle(int64_t day);
/* The day whose maze and puzzle may be dealt from this seed. False if there is none. */
bool daily_seed_day(uint64_t seed, int64_t *day);
Level level_endless(int depth);

#endif
