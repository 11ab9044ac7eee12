/* A Draft is a game as it was asked for, by a code, a file or a level. board_make, in game.h, turns
 * it into a Board. */
#ifndef MAZEPLAY_ENGINE_RULES_DRAFT_H
#define MAZEPLAY_ENGINE_RULES_DRAFT_H

#include <mazeplay/engine/rules.h>

/* What a drawn board's maker says of it. A packed board carries these. Any may be empty. */
typedef struct {
    char title[64], author[48], note[400], idea[200];
} BoardTexts;

static inline bool board_texts_any(const BoardTexts *texts) {
    return *texts->title || *texts->author || *texts->note || *texts->idea;
}

/* The caller frees a draft, also after a failure. */
typedef struct {
    bool generated; /* `recipe` gives the maze, which is empty until draft_generate */
    Recipe recipe;
    Maze maze;
    Rules rules;
    bool has_rules; /* rules were given, even if as "none" */

    bool placed; /* `pieces` and `seed` are given, and nothing is dealt */
    Pieces pieces;
    Maze dealt_walls; /* the maze after a puzzle's deal changed its walls; may be empty */
    bool has_seed;
    uint64_t seed;
    /* A code that came with a file. The board keeps it only if it really gives that board. */
    char *claimed_code;
    bool trusted;  /* the placed pieces are known to come from the dealer */
    bool unpacked; /* it was given as a packed board */
    BoardTexts texts;
    const Board *share_with; /* a board whose tables to share if its walls are the same, or NULL */
} Draft;

Draft draft_of(const Recipe *recipe, const Rules *rules);
void draft_free(Draft *draft);

static inline Grid draft_grid(const Draft *draft) {
    return draft->generated ? draft->recipe.grid : draft->maze.grid;
}

/* Parses a game's code: a maze's code or a packed board, and optionally "+" and rules. */
bool draft_parse(const char *code, Draft *draft, Error *error);
/* Whether a text starts like a game's code. */
bool looks_like_code(const char *text);
/* A code for the draft as it is. The caller frees it. */
char *draft_code(const Draft *draft, Error *error);
/* Copies a draft by writing its code and parsing that. */
bool draft_copy(Draft *copy, const Draft *draft, Error *error);

/* Sets the rules. Fails if the draft already has different ones. */
bool draft_add_rules(Draft *draft, const Rules *rules, Error *error);
/* The rules of the game that the draft will make, including any that the deal adds. */
Rules draft_game_rules(const Draft *draft);
/* Switches on the rule of each piece. With `strictly`, it also switches off rules that have no
 * pieces, and corrects the numbers of keys and gems. */
void draft_infer_rules(Draft *draft, bool strictly);
/* Generates the maze, unless the draft has one. A code cannot name a mask, so a masked maze counts
 * as drawn from then on. */
bool draft_generate(Draft *draft, const Observer *observer, Error *error);
/* Moves the start or the goal. The maze is then not what its code names, so it counts as drawn. */
bool draft_move_ends(Draft *draft, const Ends *ends, const Observer *observer, Error *error);

/* A maze's code or name with its rules, as one word. */
typedef struct {
    char text[sizeof(Code) + sizeof(RulesText)];
} ShortCode;
ShortCode code_with_rules(const char *maze, const char *rules);

/* The prefix of a drawn maze's name. The name is only a hash: to get the maze back takes a stored
 * run of it. */
#define DRAWN_PREFIX "drawn:"

#endif
