/* Levels that no file holds: the daily maze and puzzle, and the endless mode after the campaign. */
#include <mazeplay/base/date.h>
#include <mazeplay/engine/game/level.h>

typedef struct {
    const char *name, *code, *text;
} LevelTemplate;

/* One for each weekday, from Thursday, as 1970-01-01 was. Everyone must get the same maze from
 * every version, so this table never changes. Each fits a window of 80x24. */
static const LevelTemplate WEEK[] = {
    {"Two floors", "wilson:15x9:0:floors=2,ends=far+keys=1",
     "The way out may lead up, down and up again."},
    {"Shifting walls", "backtracker:17x10:0:ends=far+gems=2,shift=4",
     "The walls move when you do."},
    {"The minotaur", "backtracker:19x10:0:braid=85,ends=far+gems=2,minotaur=slow",
     "The minotaur hunts you. Lead it round a loop."},
    {"Treasure", "hunt-and-kill:19x10:0:braid=20,ends=far+keys=2,gems=4",
     "Gather every gem to open the goal."},
    {"The long way", "backtracker:19x10:0:ends=far", "Look before you run."},
    {"Locked doors", "wilson:19x10:0:ends=far+keys=3", "Each key opens the door with its letter."},
    {"Fog", "kruskal:17x9:0:braid=25,ends=far+fog", "You see only along the corridors."},
};

/* The same for the daily puzzle, which gets harder from Monday to Sunday. */
static const LevelTemplate PUZZLE_WEEK[] = {
    {"Cracks", "kruskal:13x8:0:ends=far+keys=2,gems=1,cracks=4", "Each crack bears you once."},
    {"The bull", "wilson:11x8:0:ends=far+bull=4",
     "It takes two steps for your one, but never goes round a wall."},
    {"Ice and portals", "wilson:15x9:0:ends=far+ice=5,portals=4", "A slide can end in a portal."},
    {"The bull and the gates", "kruskal:14x9:0:ends=far+gems=1,levers=4,bull=5",
     "Gates stop you, but not the bull."},
    {"Ice", "kruskal:13x8:0:ends=far+ice=3", "Only a wall stops a slide."},
    {"Bridges and portals", "backtracker:17x9:0:ends=far+bridges=3,portals=3",
     "You cannot turn on a bridge."},
    {"Levers", "wilson:14x8:0:ends=far+levers=4", "Each lever flips every gate."},
};

static Level level_of(const LevelTemplate *entry) {
    Draft draft;
    Error ignored;
    draft_parse(entry->code, &draft, &ignored);
    Level level = {.recipe = draft.recipe, .rules = draft.rules};
    draft_free(&draft);
    PRINT(level.name, "%s", entry->name);
    PRINT(level.text, "%s", entry->text);
    return level;
}

/* The seed is the date and two zeros, which leave room for the next seeds that a deal may try. */
static Level level_of_day(const LevelTemplate week[7], int64_t day) {
    const Date date = date_of_day(day);
    Level level = level_of(&week[MAX(day, 0) % 7]);
    PRINT(level.id, "%s", day_write(day).text);
    level.recipe.seed =
        (((uint64_t)date.year * 100 + (uint64_t)date.month) * 100 + (uint64_t)date.day) * 100;
    level.fixed_seed = true;
    return level;
}

bool daily_seed_day(uint64_t seed, int64_t *day) {
    const Date date = {(int)MIN(seed / 1000000, INT32_MAX), (int)(seed / 10000 % 100),
                       (int)(seed / 100 % 100)};
    if (!date_exists(date)) return false;
    *day = day_of_date(date);
    return true;
}

Level level_daily(int64_t day) {
    return level_of_day(WEEK, day);
}

Level level_puzzle(int64_t day) {
    Level level = level_of_day(PUZZLE_WEEK, day);
    level.filter.min_grade = 3;
    return level;
}

/* The levels of the endless mode are frozen, so generators that are added later are never used. */
enum { ENDLESS_ALGORITHMS = 12 };

Level level_endless(int depth) {
    Level level = level_of(&WEEK[(size_t)(depth + 3) % COUNT(WEEK)]);
    Random random = random_seeded((uint64_t)depth);
    Rules *rules = &level.rules;
    const int growth = MIN(depth, rules_have(rules, RULE_DYNAMIC) ? 16 : 60);
    level.recipe.width += growth;
    level.recipe.height += growth / 2;
    const Algorithm *algorithm = &ALGORITHMS[random_below(&random, ENDLESS_ALGORITHMS)];
    if (!rules->strength[RULE_MINOTAUR] && !(algorithm->traits & TRAIT_TILES))
        level.recipe.algorithm = algorithm;
    /* The greater the depth, the likelier an extra rule. */
    if (random_below(&random, 12) < (uint32_t)depth) {
        const uint32_t extra = random_below(&random, 3);
        if (extra == 0) rules->strength[RULE_GEMS] = MAX(rules->strength[RULE_GEMS], 3);
        if (extra == 1) rules->strength[RULE_KEYS] = MAX(rules->strength[RULE_KEYS], 2);
        if (extra == 2) rules->strength[RULE_CLOCK] = rules->strength[RULE_FOG] ? 1800 : 900;
    }
    PRINT(level.id, "%d", depth);
    return level;
}
