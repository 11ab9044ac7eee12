#include "rule.h"

#include <mazeplay/engine/rules/draft.h>

#include <stdlib.h>

Draft draft_of(const Recipe *recipe, const Rules *rules) {
    return (Draft){
        .generated = true, .recipe = *recipe, .rules = *rules, .has_rules = rules_any(rules)};
}

void draft_free(Draft *draft) {
    maze_free(&draft->maze);
    maze_free(&draft->dealt_walls);
    pieces_free(&draft->pieces);
    free(draft->claimed_code);
    *draft = (Draft){0};
}

bool draft_add_rules(Draft *draft, const Rules *rules, Error *error) {
    const bool had_rules = rules_any(&draft->rules);
    if (had_rules && !rules_same(&draft->rules, rules))
        return fail(error, "this game has its own rules, %s, and cannot take others",
                    rules_write(&draft->rules).text);
    /* A board with no pieces is a maze, in which the new rules deal theirs. */
    draft->placed &= had_rules || draft->pieces.count;
    draft->rules = *rules;
    draft->has_rules = true;
    return true;
}

Rules draft_game_rules(const Draft *draft) {
    return draft->placed ? draft->rules : rules_as_dealt(&draft->rules);
}

void draft_infer_rules(Draft *draft, bool strictly) {
    for (size_t id = 0; id < RULE_COUNT; id++) {
        const Rule *rule = RULES[id];
        const int count = rule_piece_count(rule, &draft->pieces);
        int *strength = &draft->rules.strength[id];
        if (!rule->pieces[0] || (*strength && !strictly)) continue;
        if (rule->traits & RULE_COUNTS_PIECES) *strength = MIN(count, rule->max);
        else if (!count || !*strength) *strength = count ? rule->default_strength : 0;
    }
}

bool draft_generate(Draft *draft, const Observer *observer, Error *error) {
    if (draft->maze.cells) return true;
    draft->generated = !draft->recipe.mask;
    return rules_check(&draft->rules, &draft->recipe, error) &&
           generate(&draft->recipe, observer, &draft->maze, error);
}

bool draft_move_ends(Draft *draft, const Ends *ends, const Observer *observer, Error *error) {
    if (!ends->has_start && !ends->has_goal) return true;
    const bool ok = draft_generate(draft, observer, error) && ends_apply(ends, &draft->maze, error);
    draft->generated = false;
    return ok;
}
