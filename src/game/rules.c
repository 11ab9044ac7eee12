#include "board.h"

#include <string.h>

const char *const PACE_NAMES[MINOTAUR_PACES] = {"off", "slow", "steady", "fast"};

enum { FOG, KEYS, GEMS, CLOCK, SHIFT, MINOTAUR };
static const struct {
    const char *name;
    int usual, least, most;
} KINDS[] = {{"fog", 1, 1, 1},           {"keys", 2, 1, MAX_KEYS},
             {"gems", 3, 1, MAX_GEMS},   {"clock", 700, 100, 10000},
             {"shift", 4, 1, MAX_SHIFT}, {"minotaur", STEADY_MINOTAUR, 0, 0}};

static bool parse_strength(int kind, const char *value, int *strength, Error *error) {
    bool on = true;
    const bool counted = value && kind != FOG && kind != MINOTAUR && strcmp(value, "1") == 0;
    if (!value || (!counted && parse_switch(KINDS[kind].name, value, &on, error))) {
        *strength = on ? KINDS[kind].usual : 0;
        return true;
    }
    if (kind == MINOTAUR) return (*strength = FIND_NAME("minotaur", value, PACE_NAMES, error)) >= 0;
    return kind != FOG &&
           parse_int(KINDS[kind].name, value, KINDS[kind].least, KINDS[kind].most, strength, error);
}

bool rules_set(Rules *rules, const char *key, const char *value, Error *error) {
    int *const fields[] = {NULL,          &rules->keys,  &rules->gems,
                           &rules->clock, &rules->shift, &rules->minotaur};
    const int kind = FIND_NAME("rule", key, KINDS, error);
    int strength;
    if (kind < 0 || !parse_strength(kind, value, &strength, error)) return false;
    if (kind == FOG) rules->fog = strength;
    else *fields[kind] = strength;
    return true;
}

bool rules_parse(const char *text, Rules *rules, Error *error) {
    char copy[200], *rest = trim(PRINT(copy, "%s", text));
    *rules = (Rules){0};
    if (strlen(text) >= sizeof copy) return fail(error, "the list of rules is too long");
    if (same_word(rest, "none")) return true;
    while (rest) {
        char *value = next_piece(&rest, ',');
        const char *key = next_piece(&value, '=');
        if (!rules_set(rules, key, value ? trim(value) : NULL, error)) return false;
    }
    return true;
}

RulesText rules_write(const Rules *rules) {
    char list[sizeof(RulesText)] = "";
    if (rules->fog) PRINT_MORE(list, ",fog");
    if (rules->keys) PRINT_MORE(list, ",keys=%d", rules->keys);
    if (rules->gems) PRINT_MORE(list, ",gems=%d", rules->gems);
    if (rules->clock) PRINT_MORE(list, ",clock=%d", rules->clock);
    if (rules->shift) PRINT_MORE(list, ",shift=%d", rules->shift);
    if (rules->minotaur) PRINT_MORE(list, ",minotaur=%s", PACE_NAMES[rules->minotaur]);
    RulesText text;
    PRINT(text.text, "%s", *list ? list + 1 : "none");
    return text;
}

bool rules_fit(const Rules *rules, uint32_t cells, bool loops, Error *error) {
    const char *lively = rules->shift ? "shifting walls need" : "the minotaur needs";
    if (rules->shift && rules->minotaur)
        return fail(error,
                    "shifting walls allow no loops, and the minotaur needs them; choose one");
    if (rules->shift && loops)
        return fail(error, "%s a perfect maze: no tiles and no braid", lively);
    if (rules->minotaur && !loops) return fail(error, "%s loops: use tiles or braid", lively);
    if (!rules_lively(rules)) return true;
    if (cells > MAX_LIVELY_CELLS)
        return fail(error, "%s a maze of at most %d cells", lively, MAX_LIVELY_CELLS);
    return rules->keys + rules->gems <= MAX_LIVELY_ITEMS ||
           fail(error, "%s at most %d keys and gems together", lively, MAX_LIVELY_ITEMS);
}

bool rules_check(const Rules *rules, const Recipe *recipe, Error *error) {
    return recipe_check(recipe, error) &&
           rules_fit(rules, (uint32_t)(recipe->width * recipe->height * recipe->floors),
                     recipe->braid || recipe->algorithm->traits & TRAIT_TILES, error);
}
