/* What a descent explains when it is first met. */
#include <mazeplay/modes/descent.h>

#include <string.h>

/* The bits of `tips_shown`. Those before FIRST_RULE are basic tips, for the first few runs only. */
enum { THE_TORCH, OIL, GOLD, DIMMING, LOW_TORCH, FIRST_RULE };
enum { BRAZIERS = FIRST_RULE + RULE_COUNT, FLOORS, TOOL_KEY, LOOKING, DAILY, FIRST_REGION };
enum { RUNS_WITH_BASIC_TIPS = 3 };

/* True if it had not been shown before. */
static bool mark_shown(DescentSession *session, int bit) {
    const bool is_new = !(session->tips_shown >> bit & 1);
    session->tips_shown |= UINT64_C(1) << bit;
    return is_new;
}

static bool set_tip(Tip *tip, const char *shown, const char *spoken) {
    PRINT(tip->shown, "%s", shown);
    PRINT(tip->spoken, "%s", spoken ? spoken : shown);
    return true;
}

static bool is_in_view(const Game *game, const PieceKind *kind) {
    for (size_t i = 0; i < game->board.pieces.count; i++) {
        const Piece *piece = &game->board.pieces.list[i];
        if (piece->kind == kind && game_locate(game, piece) != NO_CELL) return true;
    }
    return false;
}

static bool loot_tip(DescentSession *session, Tip *tip) {
    const Descent *descent = &session->descent;
    const Grade *grade = descent_grade(descent);
    if (is_in_view(descent->game, &OIL_PIECE) && mark_shown(session, OIL)) {
        tip->piece = &OIL_PIECE;
        PRINT(tip->shown, "oil for %d more steps. Is it worth the way there and back?",
              grade->flask_oil);
        PRINT(tip->spoken, "A flask holds %s", tip->shown);
    } else if (is_in_view(descent->game, &GOLD_PIECE) && mark_shown(session, GOLD)) {
        tip->piece = &GOLD_PIECE;
        PRINT(tip->shown, "gold. It scores, and %d buy back a lost life.", grade->life_price);
        PRINT(tip->spoken, "Gold scores, and %d buy back a lost life.", grade->life_price);
    }
    return tip->piece;
}

static bool basic_tip(DescentSession *session, Tip *tip) {
    const Descent *descent = &session->descent;
    if (mark_shown(session, THE_TORCH))
        return set_tip(
            tip, "Find the goal ★. Each step burns oil; time does not count.",
            "Find the goal, which is the way down. Each step burns one oil, and time does "
            "not count. There is no undo.");
    if (descent->oil <= LOW_OIL && mark_shown(session, LOW_TORCH))
        return set_tip(tip, "If the torch goes out, you lose a life.", NULL);
    if (descent->events & TORCH_DIMMED && descent->depth > 1 && mark_shown(session, DIMMING))
        return set_tip(tip, "The light shrinks as the oil runs down.", NULL);
    return loot_tip(session, tip);
}

static bool rule_tip(DescentSession *session, RuleId id, Tip *tip) {
    const Game *game = session->descent.game;
    const Rule *rule = RULES[id];
    char shown[sizeof tip->shown], spoken[sizeof tip->spoken];
    if (id == RULE_FOG || !game->board.rules.strength[id] ||
        (rule->pieces[0] && !is_in_view(game, rule->pieces[0])) ||
        !mark_shown(session, FIRST_RULE + (int)id))
        return false;
    PRINT(spoken, "%s: %s", rule->label, rule->help);
    const char *meaning = rule->legend ? strchr(rule->legend, '\t') : NULL;
    if (meaning)
        PRINT(shown, "%.*s: %s.", (int)(meaning - rule->legend), rule->legend, meaning + 1);
    if (id == RULE_SHIFT)
        return set_tip(tip, "Each time that you move or wait, walls shift around ✦.",
                       "Each time that you move or wait, some walls shift.");
    if (id == RULE_PORTALS)
        return set_tip(tip, "(1) leads to its twin. To come back, step off that and on again.",
                       "A portal leads to its twin. To come back, step off that and on again.");
    if (id == RULE_BULL) PRINT_MORE(shown, " Look shows where it would go.");
    if (id == RULE_MINOTAUR)
        PRINT(shown, "The minotaur hunts you, but dozes at times. Lead it round a loop.");
    return set_tip(tip, meaning ? shown : spoken, spoken);
}

static bool depth_tip(DescentSession *session, Tip *tip) {
    const Descent *descent = &session->descent;
    const Board *board = &descent->game->board;
    const Region *region = descent_depth_plan(descent)->region;
    char words[sizeof tip->shown];
    /* The last rules of the table go first, since they are the ones that can kill. */
    for (int id = RULE_COUNT; id--;)
        if (rule_tip(session, (RuleId)id, tip)) return true;
    if (board->puzzle && !board->foggy && mark_shown(session, LOOKING))
        return set_tip(tip, "Look lets you try moves out before you make them, and burns no oil.",
                       "To plan, give try and some moves. That makes none, and burns no oil.");
    if (board->maze.floors > 1 && mark_shown(session, FLOORS))
        return set_tip(tip, "▲ and ▼ are stairs between two floors.",
                       "This depth has two floors. Up and down take you between them.");
    if (descent->taken % (1U << TOOLS) && mark_shown(session, TOOL_KEY))
        return set_tip(tip, "Enter opens your tools. Using one takes no step.",
                       "To use a tool, give use and its name. That takes no step.");
    if (!board->foggy && mark_shown(session, BRAZIERS))
        return set_tip(tip, "Braziers light this depth, but your torch burns on. Think first.",
                       NULL);
    return descent->depth > 1 && descent->depth % REGION_DEPTHS == 1 &&
           mark_shown(session, FIRST_REGION + descent->depth / REGION_DEPTHS) &&
           set_tip(tip, PRINT(words, "%s. %s", region->name, region->about), NULL);
}

/* A resumed run does not explain again what it met before. */
static void skip_tips_of_earlier_depths(DescentSession *session) {
    const Descent *descent = &session->descent;
    if (descent->depth > 1) session->tips_shown |= 1U << THE_TORCH;
    if (descent->depth > 2) session->tips_shown |= 1U << OIL | 1U << GOLD;
    if (descent->used) session->tips_shown |= UINT64_C(1) << TOOL_KEY;
    for (int depth = 0; depth + 1 < descent->depth; depth++) {
        const Rules rules =
            depth_rules(&descent->plans[depth], descent_grade(descent), descent->stats[depth].rich);
        for (int id = 0; id < RULE_COUNT; id++)
            if (rules.strength[id]) session->tips_shown |= UINT64_C(1) << (FIRST_RULE + id);
    }
}

bool descent_next_tip(DescentSession *session, Tip *tip) {
    *tip = (Tip){0};
    if (session->descent.phase != PHASE_EXPLORING) return false;
    if (session->career.runs >= RUNS_WITH_BASIC_TIPS) session->tips_shown |= (1U << FIRST_RULE) - 1;
    skip_tips_of_earlier_depths(session);
    if (session->daily && mark_shown(session, DAILY))
        return set_tip(tip,
                       session->base.player->guest
                           ? "Everyone has this descent today. A guest enters no table."
                       : session->counts
                           ? "Everyone has this descent today, and one attempt counts."
                           : "You have had today's attempt, so this one does not count.",
                       NULL);
    return basic_tip(session, tip) || depth_tip(session, tip);
}
