/* What a descent explains when it is first met. */
#include <mazeplay/modes/venture.h>

#include <string.h>

/* Those before FIRST_RULE are left out for a player who must know them by now. */
enum { THE_TORCH, OIL, GOLD, DIMMING, LOW_TORCH, FIRST_RULE };
enum { BRAZIERS = FIRST_RULE + RULE_COUNT, FLOORS, TOOL_KEY, DAILY, FIRST_REGION };
enum { RUNS_TO_LEARN = 3 };

static bool is_new(Venture *venture, int lesson) {
    const bool is = !(venture->taught >> lesson & 1);
    venture->taught |= UINT64_C(1) << lesson;
    return is;
}

static bool say(Lesson *lesson, const char *shown, const char *spoken) {
    PRINT(lesson->shown, "%s", shown);
    PRINT(lesson->spoken, "%s", spoken ? spoken : shown);
    return true;
}

static bool is_in_view(const Game *game, const PieceKind *kind) {
    for (size_t i = 0; i < game->board.pieces.count; i++) {
        const Piece *piece = &game->board.pieces.list[i];
        if (piece->kind == kind && game_locate(game, piece) != NO_CELL) return true;
    }
    return false;
}

static bool teach_loot(Venture *venture, Lesson *lesson) {
    const Descent *descent = &venture->descent;
    const Grade *grade = descent_grade(descent);
    if (is_in_view(descent->game, &OIL_PIECE) && is_new(venture, OIL)) {
        lesson->piece = &OIL_PIECE;
        PRINT(lesson->shown, "oil for %d more steps. Is it worth the way there and back?",
              grade->flask_oil);
        PRINT(lesson->spoken, "A flask holds %s", lesson->shown);
    } else if (is_in_view(descent->game, &GOLD_PIECE) && is_new(venture, GOLD)) {
        lesson->piece = &GOLD_PIECE;
        PRINT(lesson->shown, "gold. It scores, and %d buy back a lost life.", grade->life_price);
        PRINT(lesson->spoken, "Gold scores, and %d buy back a lost life.", grade->life_price);
    }
    return lesson->piece;
}

static bool teach_basics(Venture *venture, Lesson *lesson) {
    const Descent *descent = &venture->descent;
    if (is_new(venture, THE_TORCH))
        return say(lesson, "Find the stairs ★. Each step burns oil; time does not count.",
                   "Find the stairs, which are the goal. Each step burns one oil, and time does "
                   "not count. There is no undo.");
    if (descent->oil <= LOW_OIL && is_new(venture, LOW_TORCH))
        return say(lesson, "If the torch goes out, you lose a life.", NULL);
    if (descent->tidings & DIMMED && descent->depth > 1 && is_new(venture, DIMMING))
        return say(lesson, "The light shrinks as the oil runs down.", NULL);
    return teach_loot(venture, lesson);
}

static bool teach_rule(Venture *venture, RuleId id, Lesson *lesson) {
    const Game *game = venture->descent.game;
    const Rule *rule = RULES[id];
    char shown[sizeof lesson->shown], spoken[sizeof lesson->spoken];
    if (id == RULE_FOG || !game->board.rules.of[id] ||
        (rule->pieces[0] && !is_in_view(game, rule->pieces[0])) ||
        !is_new(venture, FIRST_RULE + (int)id))
        return false;
    PRINT(spoken, "%s: %s", rule->label, rule->about);
    const char *meaning = rule->legend ? strchr(rule->legend, '\t') : NULL;
    if (meaning)
        PRINT(shown, "%.*s: %s.", (int)(meaning - rule->legend), rule->legend, meaning + 1);
    if (id == RULE_SHIFT)
        return say(lesson, "Each time that you move or wait, walls shift around ✦.",
                   "Each time that you move or wait, some walls shift.");
    if (id == RULE_PORTALS)
        return say(lesson, "(1) leads to its twin. To come back, step off that and on again.",
                   "A portal leads to its twin. To come back, step off that and on again.");
    if (id == RULE_MINOTAUR)
        PRINT(shown, "M hunts you, but rests as m. Lead it round a loop, and shun dead ends.");
    return say(lesson, meaning ? shown : spoken, spoken);
}

static bool teach_place(Venture *venture, Lesson *lesson) {
    const Descent *descent = &venture->descent;
    const Board *board = &descent->game->board;
    const Region *region = descent_waypoint(descent)->region;
    char words[sizeof lesson->shown];
    /* The later rules are the ones that can kill. */
    for (int id = RULE_COUNT; id--;)
        if (teach_rule(venture, (RuleId)id, lesson)) return true;
    if (board->maze.floors > 1 && is_new(venture, FLOORS))
        return say(lesson, "▲ and ▼ are ladders between two floors.",
                   "This depth has two floors. Up and down take you between them.");
    if (descent->taken % (1U << TOOLS) && is_new(venture, TOOL_KEY))
        return say(lesson, "Enter opens your tools. Using one takes no step.",
                   "To use a tool, give use and its name. That takes no step.");
    if (!board->foggy && is_new(venture, BRAZIERS))
        return say(lesson, "Braziers light this depth, but your torch burns on. Think first.",
                   NULL);
    return descent->depth > 1 && descent->depth % REGION_DEPTHS == 1 &&
           is_new(venture, FIRST_REGION + descent->depth / REGION_DEPTHS) &&
           say(lesson, PRINT(words, "%s. %s", region->name, region->about), NULL);
}

/* For a run that has been resumed. */
static void pass_over_earlier_depths(Venture *venture) {
    const Descent *descent = &venture->descent;
    if (descent->depth > 1) venture->taught |= 1U << THE_TORCH;
    if (descent->depth > 2) venture->taught |= 1U << OIL | 1U << GOLD;
    if (descent->used) venture->taught |= UINT64_C(1) << TOOL_KEY;
    for (int depth = 0; depth + 1 < descent->depth; depth++) {
        const Rules rules = waypoint_rules(&descent->waypoints[depth], descent_grade(descent),
                                           descent->tales[depth].rich);
        for (int id = 0; id < RULE_COUNT; id++)
            if (rules.of[id]) venture->taught |= UINT64_C(1) << (FIRST_RULE + id);
    }
}

bool venture_next_lesson(Venture *venture, Lesson *lesson) {
    *lesson = (Lesson){0};
    if (venture->descent.phase != DELVING) return false;
    if (venture->before.runs >= RUNS_TO_LEARN) venture->taught |= (1U << FIRST_RULE) - 1;
    pass_over_earlier_depths(venture);
    if (venture->daily && is_new(venture, DAILY))
        return say(lesson,
                   venture->shown.seat->guest
                       ? "Everyone has this descent today. A guest enters no table."
                   : venture->counts ? "Everyone has this descent today, and one attempt counts."
                                     : "You have had today's attempt, so this one does not count.",
                   NULL);
    return teach_basics(venture, lesson) || teach_place(venture, lesson);
}
