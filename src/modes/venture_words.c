/* What is said of a descent. */
#include "flow.h"

#include <mazeplay/modes/venture.h>

#include <inttypes.h>

Sentence waypoint_words(const Descent *descent, int depth, bool rich) {
    const Waypoint *waypoint = &descent->waypoints[depth - 1];
    const Rules asked = waypoint_rules(waypoint, descent_grade(descent), rich),
                rules = rules_as_dealt(&asked);
    Sentence words;
    PRINT(words.text, "%s: %s", waypoint->station->name, rules.of[RULE_FOG] ? "dark" : "lit");
    if (waypoint->station->size.z > 1) PRINT_MORE(words.text, ", two floors");
    for (size_t id = RULE_FOG + 1; id < RULE_COUNT; id++) {
        char label[32];
        make_lower_case(PRINT(label, "%s", RULES[id]->label));
        if (rules.of[id])
            PRINT_MORE(words.text, ", %s%s", id == RULE_MINOTAUR || id == RULE_BULL ? "the " : "",
                       label);
    }
    return words;
}

Sentence boon_kind_words(const Descent *descent, BoonId boon) {
    const int uses = descent_uses_offered(descent, boon);
    Sentence words = {"a gift, for the run"};
    if (boon < TOOLS)
        PRINT(words.text, "a tool, %d %suse%s", uses, descent->uses[boon] ? "more " : "",
              plural((uint64_t)uses));
    return words;
}

Sentence rich_stairs_words(const Descent *descent) {
    Sentence words;
    PRINT(words.text, "Far more gold and another flask, but %s.",
          descent->waypoints[descent->depth].station->rich_price);
    return words;
}

const char *oracle_word(const Game *game, const Route *plan) {
    return plan->length || game->plan_gave_up ? hint_word(game, plan) : "no route";
}

static const char *fate_words(Fate fate) {
    static const char *const words[FATES] = {"", "Taken by the dark", "Caught by the minotaur",
                                             "Caught by the bull", "Given up"};
    return words[fate];
}

Sentence venture_plight(Venture *venture) {
    Descent *descent = &venture->descent;
    const Fate fate = descent_totals(descent).fate;
    Sentence words = {""};
    if (descent->phase == FALLEN)
        PRINT(words.text, "%s%s You have %s left.", fate_words(fate),
              fate == BY_GIVING_UP ? "." : "!", descent->lives == 1 ? "one life" : "two lives");
    else if (descent->phase == PERISHED)
        PRINT(words.text, "%s, and no life is left.", fate_words(fate));
    else if (descent_is_hopeless(descent)) PRINT(words.text, "No way leads on from here.");
    return words;
}

Sentence venture_verdict(const Venture *venture) {
    const Descent *descent = &venture->descent;
    Sentence words = {"Daylight! You have won the descent."};
    if (descent->phase != TRIUMPHANT)
        PRINT(words.text, "%s at depth %d.", fate_words(descent_totals(descent).fate),
              descent->depth);
    return words;
}

/* 0 if the run is in no shared table. */
static int place_of(const Venture *venture) {
    const Seat *seat = venture->shown.seat;
    DescentScore scores[TABLE_ROWS + 1];
    int count = venture->counts && seat->shared && !seat->guest
                    ? store_descent_scores(seat->store, venture->shown.occasion.level, scores)
                    : 0;
    while (count && !scores[count - 1].mine) count--;
    return count ? scores[count - 1].place : 0;
}

Sentence venture_standing(const Venture *venture) {
    const Descent *descent = &venture->descent;
    const int score = descent_score(descent), best = venture->before.best_score,
              place = place_of(venture);
    Sentence words;
    PRINT(words.text, "Score %d", score);
    if (venture->daily && !venture->counts) PRINT_MORE(words.text, ", which does not count today.");
    else if (place && place <= PLACES_COUNTED) PRINT_MORE(words.text, ": place %d today.", place);
    else if (!venture->before.runs) PRINT_MORE(words.text, ".");
    else
        PRINT_MORE(words.text, score > best ? ", a new best! It was %d." : ". Your best is %d.",
                   best);
    if (descent->phase == TRIUMPHANT && descent->grade > venture->before.grade_won &&
        descent->grade < GRADES)
        PRINT_MORE(words.text, " Grade %d is open: %s.", descent->grade + 1,
                   GRADE_TABLE[descent->grade].name);
    return words;
}

Sentence venture_share_line(const Venture *venture, bool with_marks) {
    const Descent *descent = &venture->descent;
    Sentence line;
    PRINT(line.text, "mazeplay descent --seed %" PRIu64, descent->seed);
    if (descent->grade > 1) PRINT_MORE(line.text, " --grade %d", descent->grade);
    /* What follows is a comment, so that the whole line can be pasted into a shell. */
    PRINT_MORE(line.text, " #");
    if (venture->counts) PRINT_MORE(line.text, " %s", venture->shown.occasion.level);
    for (int depth = 0; with_marks && depth < descent->depth; depth++) {
        const Tale *tale = &descent->tales[depth];
        PRINT_MORE(line.text, "%s%c", depth % REGION_DEPTHS ? "" : " ",
                   !tale->cleared     ? 'X'
                   : tale->lives_lost ? 'x'
                                      : 'o');
    }
    if (descent->phase == TRIUMPHANT) PRINT_MORE(line.text, " won,");
    else PRINT_MORE(line.text, " depth %d,", descent->depth);
    PRINT_MORE(line.text, " %d points", descent_score(descent));
    return line;
}

uint32_t venture_new_feats(const Venture *venture) {
    return descent_feats(&venture->descent) & ~venture->before.feats;
}

void venture_tell_feats(const Venture *venture, char *text, size_t size) {
    const uint32_t fresh = venture_new_feats(venture), done = fresh | venture->before.feats;
    *text = '\0';
    for (unsigned i = 0; i < FEATS; i++)
        if (fresh >> i & 1)
            print_more(text, size, "%s%s",
                       *text                    ? ", "
                       : count_feats(fresh) > 1 ? "New feats: "
                                                : "A new feat: ",
                       FEAT_TABLE[i].name);
    if (fresh) print_more(text, size, ".");
    for (unsigned i = 0; i < FEATS && !*text; i++)
        if (!(done >> i & 1)) print_to(text, size, "To try for: %s", FEAT_TABLE[i].about);
}

Sentence tale_losses(const Tale *tale) {
    static const char *const causes[FATES] = {"", "the dark", "the minotaur", "the bull",
                                              "giving up"};
    Sentence words;
    PRINT(words.text, "%s", causes[tale->fate]);
    if (tale->lives_lost > 1) PRINT_MORE(words.text, " (%d)", tale->lives_lost);
    return words;
}

void prospect_of(Seat *seat, Prospect *prospect) {
    KeptDescent daily;
    Error ignored;
    store_settle(seat->store);
    prospect->renown = store_renown(seat->store);
    prospect->under_way = store_saved_descent(seat->store, NULL, 0, &prospect->latest);
    store_descent(seat->store, today(), &daily, &ignored);
    PRINT(prospect->daily_note, "The same for everyone today. %s",
          daily.ended        ? "You have had the attempt that counts."
          : daily.run.length ? "Your one counted attempt is under way."
                             : "One attempt counts.");
    text_free(&daily.run);
}
