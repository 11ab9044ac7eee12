/* A game as it was asked for, from a code or a file, and making a board of it. */
#ifndef MAZEPLAY_ENGINE_RULES_DRAFT_H
#define MAZEPLAY_ENGINE_RULES_DRAFT_H

#include <mazeplay/engine/rules.h>

/* The caller frees a draft, also after a failure. */
typedef struct {
    bool generated; /* `recipe` gives the maze, which is empty until draft_generate */
    Recipe recipe;
    Maze maze;
    Rules rules;
    bool has_rules; /* they were named, if only as "none" */

    bool placed; /* `pieces` and `seed` are given, and nothing is dealt */
    Pieces pieces;
    Maze dealt_walls; /* what a deal made of the maze, which the pieces stand in; may be empty */
    bool has_seed;
    uint64_t seed;
    char
        *claimed_code; /* a code that is said to give this game, and names it if that proves true */
    bool trusted;      /* the pieces are known to be the dealer's */
    const Board *share_with; /* lends its tables, if it has the same walls; may be NULL */

} Draft;

Draft draft_of(const Recipe *recipe, const Rules *rules);
void draft_free(Draft *draft);

/* A game's code: a maze's code, or a packed board, and then "+" and any rules. */
bool draft_parse(const char *code, Draft *draft, Error *error);
/* Whether a text starts as one does. */
bool looks_like_code(const char *text);
/* A code for the draft as it is. The caller frees it. */
char *draft_code(const Draft *draft, Error *error);
/* By way of that code. */
bool draft_copy(Draft *copy, const Draft *draft, Error *error);

/* Refuses them if the draft has others. */
bool draft_add_rules(Draft *draft, const Rules *rules, Error *error);
/* Those of the game that it makes: a deal may bring others along. */
Rules draft_game_rules(const Draft *draft);
/* A piece switches its rule on. With `strictly` the pieces also say which are off, and how many. */
void draft_infer_rules(Draft *draft, bool strictly);
/* Does nothing once the maze is there. No code names a mask, so its maze then counts as drawn. */
bool draft_generate(Draft *draft, const Observer *observer, Error *error);
/* With other ends a maze is no longer what its code names, so it counts as drawn. */
bool draft_move_ends(Draft *draft, const Ends *ends, const Observer *observer, Error *error);

/* A maze's code or name with its rules, as one word. */
typedef struct {
    char text[sizeof(Code) + sizeof(RulesText)];
} ShortCode;
ShortCode code_with_rules(const char *maze, const char *rules);

/* Starts the name of a drawn maze, which only a store that holds a run of it can turn into one. */
#define DRAWN_PREFIX "drawn:"

#endif
