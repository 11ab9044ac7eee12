/* The limits of the puzzle rules, and the keys and gems that cracks add. */
#include "rule.h"

enum {
    MAX_PUZZLE_CELLS = MAX_DYNAMIC_CELLS,
    MAX_PUZZLE_ITEMS = 6,
    MAX_BULL_CELLS = 1200,
    BULL_CELL_BUDGET = 16000
};

/* A shortest route to the exit crosses no cell twice, so cracks mean nothing unless there are items
 * to fetch. The bull multiplies the positions to search, as each item does, so with the bull there
 * are fewer items. */
Rules rules_as_dealt(const Rules *rules) {
    static const struct {
        int keys, gems;
    } items[MAX_PUZZLE_GRADE + 1] = {{0, 0}, {0, 2}, {0, 3}, {2, 1}, {3, 1}, {4, 1}};
    Rules dealt = *rules;
    if (item_count(rules)) return dealt;
    const bool with_bull = rules->strength[RULE_CRACKS] && rules->strength[RULE_BULL];
    dealt.strength[RULE_KEYS] = with_bull ? 1 : items[rules->strength[RULE_CRACKS]].keys;
    dealt.strength[RULE_GEMS] = with_bull ? 1 : items[rules->strength[RULE_CRACKS]].gems;
    return dealt;
}

bool check_puzzle_limits(const char *name, const Rules *rules, MazeProfile profile, Error *error) {
    if (rules->strength[RULE_SHIFT])
        return fail(error, "the walls of a puzzle cannot shift; leave out shift or %s", name);
    if (rules->strength[RULE_MINOTAUR])
        return fail(error, "the minotaur cannot hunt in a puzzle; leave it out, or use the bull");
    if (profile.cells > MAX_PUZZLE_CELLS)
        return fail(error, "the rule %s needs a maze of at most %d cells", name, MAX_PUZZLE_CELLS);
    if (profile.has_pieces) return true;
    const Rules dealt = rules_as_dealt(rules);
    if (item_count(&dealt) > MAX_PUZZLE_ITEMS)
        return fail(error, "the rule %s allows at most %d keys and gems together", name,
                    MAX_PUZZLE_ITEMS);
    /* Each gem doubles the positions, and the bull has multiplied them already. */
    const uint32_t max_cells =
        (uint32_t)MIN(MAX_BULL_CELLS, BULL_CELL_BUDGET >> dealt.strength[RULE_GEMS]);
    return !rules->strength[RULE_BULL] || profile.cells <= max_cells ||
           fail(error, "the bull needs a maze of at most %u cells%s", (unsigned)max_cells,
                max_cells < MAX_BULL_CELLS ? " with that many gems" : "");
}
