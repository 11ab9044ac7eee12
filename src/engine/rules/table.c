/* The table of rules, and parsing, writing and checking sets of rules. */
#include "rule.h"

#include <stdlib.h>
#include <string.h>

const Rule *const RULES[RULE_COUNT] = {
    &FOG_RULE,      &KEYS_RULE, &GEMS_RULE,        &CLOCK_RULE,   &SHIFT_RULE,
    &MINOTAUR_RULE, &ICE_RULE,  &BRIDGES_RULE,     &PORTALS_RULE, &LEVERS_RULE,
    &CRACKS_RULE,   &BULL_RULE, &FIRST_PERSON_RULE};

static bool is_switch(const Rule *rule) {
    return rule->max == 1;
}

static bool parse_strength(const Rule *rule, const char *value, int *strength, Error *error) {
    bool on = true;
    /* "keys=1" means one key, though "1" is also a way to write "on". */
    const bool means_one =
        value && !is_switch(rule) && !rule->strength_names && strcmp(value, "1") == 0;
    if (!value || (!means_one && parse_switch(rule->name, value, &on, error))) {
        *strength = on ? rule->default_strength : 0;
        return true;
    }
    if (rule->strength_names)
        return (*strength =
                    find_name(rule->name, value, rule->strength_names, (size_t)rule->max + 1,
                              sizeof *rule->strength_names, error)) >= 0;
    return !is_switch(rule) && parse_int(rule->name, value, rule->min, rule->max, strength, error);
}

bool rules_set(Rules *rules, const char *key, const char *value, Error *error) {
    const char *names[RULE_COUNT];
    for (size_t id = 0; id < RULE_COUNT; id++) names[id] = RULES[id]->name;
    const int id = FIND_NAME("rule", key, names, error);
    int strength;
    if (id < 0 || !parse_strength(RULES[id], value, &strength, error)) return false;
    rules->strength[id] = strength;
    return true;
}

bool rules_parse(const char *text, Rules *rules, Error *error) {
    char copy[200], *rest = trim(PRINT(copy, "%s", text));
    *rules = (Rules){0};
    if (strlen(text) >= sizeof copy) return fail(error, "the list of rules is too long");
    if (equals_nocase(rest, "none")) return true;
    while (rest) {
        char *value = split_field(&rest, ',');
        const char *key = split_field(&value, '=');
        if (!rules_set(rules, key, value ? trim(value) : NULL, error)) return false;
    }
    return true;
}

RulesText rules_write(const Rules *rules) {
    RulesText list = {""};
    for (size_t id = 0; id < RULE_COUNT; id++) {
        const Rule *rule = RULES[id];
        if (!rules->strength[id]) continue;
        PRINT_MORE(list.text, "%s%s", *list.text ? "," : "", rule->name);
        if (rule->strength_names)
            PRINT_MORE(list.text, "=%s", rule->strength_names[rules->strength[id]]);
        else if (!is_switch(rule)) PRINT_MORE(list.text, "=%d", rules->strength[id]);
    }
    return *list.text ? list : (RulesText){"none"};
}

RulesText rule_label(RuleId id, int strength) {
    const Rule *rule = RULES[id];
    RulesText label;
    if (rule->strength_names) PRINT(label.text, "%s", rule->strength_names[strength]);
    else if (!strength || is_switch(rule)) PRINT(label.text, "%s", strength ? "on" : "off");
    else if (rule->traits & RULE_TIMED) PRINT(label.text, "%g s a step", strength / 1000.0);
    else PRINT(label.text, "%d", strength);
    return label;
}

void rules_cycle(Rules *rules, Recipe *recipe, RuleId id, int by) {
    const Rule *rule = RULES[id];
    const int step = abs(rule->menu_step), count = rule->menu_steps + 1;
    int *strength = &rules->strength[id];
    *strength = step * ((*strength / step + (rule->menu_step < 0 ? -by : by) + count) % count);
    if (*strength && rule->traits & RULE_NEEDS_LOOPS && !recipe->braid)
        recipe->braid = DEFAULT_LOOPS_BRAID;
}

bool rules_same(const Rules *rules, const Rules *others) {
    return memcmp(rules->strength, others->strength, sizeof rules->strength) == 0;
}

bool rules_any(const Rules *rules) {
    return !rules_same(rules, &(Rules){0});
}

bool rules_have(const Rules *rules, RuleTrait trait) {
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & trait) return true;
    return false;
}

int rule_piece_count(const Rule *rule, const Pieces *pieces) {
    int count = 0;
    for (size_t i = 0; i < KINDS_PER_RULE && rule->pieces[i]; i++)
        count = MAX(count, pieces_count(pieces, rule->pieces[i]));
    return count;
}

bool rules_check_maze(const Rules *rules, MazeProfile profile, Error *error) {
    for (size_t id = 0; profile.grid != GRID_SQUARE && id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & RULE_NEEDS_SQUARES)
            return fail(error, "the rule %s needs squares, and cannot be played on the %s grid",
                        RULES[id]->name, GRIDS[profile.grid].name);
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & RULE_PUZZLE &&
            !check_puzzle_limits(RULES[id]->name, rules, profile, error))
            return false;
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->check_maze &&
            !RULES[id]->check_maze(rules, profile, error))
            return false;
    return true;
}

bool rules_check(const Rules *rules, const Recipe *recipe, Error *error) {
    const bool loops = recipe_has_loops(recipe);
    return recipe_check(recipe, error) &&
           rules_check_maze(rules,
                            (MazeProfile){(uint32_t)recipe_cell_count(recipe), loops, !loops, false,
                                          recipe->grid},
                            error);
}

Legend rules_legend(void) {
    _Static_assert(RULE_COUNT * KINDS_PER_RULE <= MAX_PIECE_KINDS, "a legend holds every kind");
    Legend legend = {0};
    for (size_t id = 0; id < RULE_COUNT; id++)
        for (size_t i = 0; i < KINDS_PER_RULE && RULES[id]->pieces[i]; i++)
            legend.kinds[legend.count++] = RULES[id]->pieces[i];
    return legend;
}
