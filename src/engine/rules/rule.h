/* What the files of the rules share. */
#ifndef ENGINE_RULES_RULE_H
#define ENGINE_RULES_RULE_H

#include <mazeplay/engine/rules/setup.h>

extern const Rule FOG_RULE, KEYS_RULE, GEMS_RULE, CLOCK_RULE, SHIFT_RULE, MINOTAUR_RULE, ICE_RULE,
    BRIDGES_RULE, PORTALS_RULE, LEVERS_RULE, CRACKS_RULE, BULL_RULE, FIRST_PERSON_RULE;

enum { MAX_KEYS = 4, MAX_GEMS = 8 };

static inline int item_count(const Rules *rules) {
    return rules->strength[RULE_KEYS] + rules->strength[RULE_GEMS];
}

/* Checks the limits of a dynamic rule. `needs` starts the error, as in "the minotaur needs". */
static inline bool check_dynamic_limits(const Rules *rules, MazeProfile profile, const char *needs,
                                        Error *error) {
    if (profile.cells > MAX_DYNAMIC_CELLS)
        return fail(error, "%s a maze of at most %d cells", needs, MAX_DYNAMIC_CELLS);
    return item_count(rules) <= MAX_DYNAMIC_ITEMS ||
           fail(error, "%s at most %d keys and gems together", needs, MAX_DYNAMIC_ITEMS);
}

/* Checks the limits of a puzzle rule. `name` is the rule that the error mentions. */
bool check_puzzle_limits(const char *name, const Rules *rules, MazeProfile profile, Error *error);

/* For the entry of a rule that has each strength from 1 to `top`, also in a menu. */
#define STRENGTHS_UP_TO(top) .min = 1, .max = (top), .menu_step = 1, .menu_steps = (top)
/* What the entries of all puzzle rules have in common. */
#define PUZZLE_RULE_DEFAULTS .default_strength = 3, STRENGTHS_UP_TO(MAX_PUZZLE_GRADE)
enum { PUZZLE_TRAITS = RULE_AFFECTS_ROUTE | RULE_NEEDS_SPACE | RULE_PUZZLE };

/* The board's tree, made on first use. The maze must be perfect, and its walls must not have
 * shifted. NULL on failure. */
static inline const Tree *board_tree(Board *board, const Observer *observer, Error *error) {
    if (board->tree.count || tree_make(&board->tree, &board->maze, observer, error))
        return &board->tree;
    tree_free(&board->tree);
    return NULL;
}

#endif
