/* What is said of a descent. */
#include <mazeplay/modes/descent.h>

#include <inttypes.h>

Sentence depth_text(const Descent *descent, int depth, bool rich) {
    const DepthPlan *plan = &descent->plans[depth - 1];
    const Rules asked = depth_rules(plan, descent_grade(descent), rich),
                rules = rules_as_dealt(&asked);
    Sentence words;
    PRINT(words.text, "%s: %s", plan->spec->name, rules.strength[RULE_FOG] ? "dark" : "lit");
    if (plan->spec->size.z > 1) PRINT_MORE(words.text, ", two floors");
    for (size_t id = RULE_FOG + 1; id < RULE_COUNT; id++) {
        char label[32];
        make_lower_case(PRINT(label, "%s", RULES[id]->label));
        if (rules.strength[id])
            PRINT_MORE(words.text, ", %s%s", id == RULE_MINOTAUR || id == RULE_BULL ? "the " : "",
                       label);
    }
    return words;
}

Sentence boon_kind_text(const Descent *descent, BoonId boon) {
    const int uses = descent_uses_offered(descent, boon);
    Sentence words = {"a gift, for the run"};
    if (boon < TOOLS)
        PRINT(words.text, "a tool, %d %suse%s", uses, descent->uses[boon] ? "more " : "",
              plural((uint64_t)uses));
    return words;
}

Sentence rich_stairs_text(const Descent *descent) {
    Sentence words;
    PRINT(words.text, "Far more gold and another flask, but %s.",
          descent->plans[descent->depth].spec->rich_about);
    return words;
}

static const char *death_text(DeathCause death) {
    static const char *const words[DEATH_CAUSES] = {
        "", "Taken by the dark", "Caught by the minotaur", "Caught by the bull", "Given up"};
    return words[death];
}

Sentence descent_warning(DescentSession *session) {
    Descent *descent = &session->descent;
    const DeathCause death = descent_totals(descent).death;
    Sentence words = {""};
    if (descent->phase == PHASE_LIFE_LOST)
        PRINT(words.text, "%s%s You have %s left.", death_text(death),
              death == DEATH_GAVE_UP ? "." : "!", descent->lives == 1 ? "one life" : "two lives");
    else if (descent->phase == PHASE_LOST)
        PRINT(words.text, "%s, and no life is left.", death_text(death));
    else if (descent_is_unwinnable(descent)) PRINT(words.text, "No way leads on from here.");
    return words;
}

Sentence descent_outcome_text(const Descent *descent) {
    Sentence words = {"Daylight! You have won the descent."};
    if (descent->phase != PHASE_WON)
        PRINT(words.text, "%s at depth %d.", death_text(descent_totals(descent).death),
              descent->depth);
    return words;
}

Sentence descent_caption(const Descent *descent) {
    Sentence text = {""};
    if (descent_has_ended(descent))
        PRINT(text.text, "%s Score %d.", descent_outcome_text(descent).text,
              descent_score(descent));
    else if (descent->phase == PHASE_LIFE_LOST)
        PRINT(text.text, "A life is lost to %s.",
              lives_lost_text(&descent->stats[descent->depth - 1]).text);
    else if (descent->phase == PHASE_CHOOSING)
        PRINT(text.text, "On offer: %s, %s or %s.", BOON_TABLE[descent->offer[0]].name,
              BOON_TABLE[descent->offer[1]].name, BOON_TABLE[descent->offer[2]].name);
    else if (descent->events & DESCENDED && descent->depth > 1)
        PRINT(text.text, "Took the %s.", BOON_TABLE[descent->stats[descent->depth - 2].boon].name);
    else PRINT(text.text, "%s", descent->message);
    return text;
}

/* 0 if the run is in no shared table. */
static int place_in_daily_table(const DescentSession *session) {
    const PlayerContext *player = session->base.player;
    DescentScore scores[TABLE_ROWS + 1];
    int count = session->counts && player->shared && !player->guest
                    ? store_descent_scores(player->store, session->date, scores)
                    : 0;
    while (count && !scores[count - 1].mine) count--;
    return count ? scores[count - 1].place : 0;
}

Sentence descent_score_text(const DescentSession *session) {
    const Descent *descent = &session->descent;
    const int score = descent_score(descent), best = session->career.best_score,
              place = place_in_daily_table(session);
    Sentence words;
    PRINT(words.text, "Score %d", score);
    if (session->daily && !session->counts) PRINT_MORE(words.text, ", which does not count today.");
    else if (place && place <= PLACES_COUNTED) PRINT_MORE(words.text, ": place %d today.", place);
    else if (!session->career.runs) PRINT_MORE(words.text, ".");
    else
        PRINT_MORE(words.text, score > best ? ", a new best! It was %d." : ". Your best is %d.",
                   best);
    if (descent->phase == PHASE_WON && descent->grade > session->career.grade_won &&
        descent->grade < DESCENT_GRADES)
        PRINT_MORE(words.text, " Grade %d is open: %s.", descent->grade + 1,
                   GRADE_TABLE[descent->grade].name);
    return words;
}

Sentence descent_share_line(const DescentSession *session, bool with_marks) {
    const Descent *descent = &session->descent;
    Sentence line;
    PRINT(line.text, "mazeplay descent --seed %" PRIu64, descent->seed);
    if (descent->grade > 1) PRINT_MORE(line.text, " --grade %d", descent->grade);
    /* What follows is a comment, so that the whole line can be pasted into a shell. */
    PRINT_MORE(line.text, " #");
    if (session->counts) PRINT_MORE(line.text, " %s", session->date);
    for (int depth = 0; with_marks && depth < descent->depth; depth++) {
        const DepthStats *stats = &descent->stats[depth];
        PRINT_MORE(line.text, "%s%c", depth % REGION_DEPTHS ? "" : " ",
                   !stats->cleared     ? 'X'
                   : stats->lives_lost ? 'x'
                                       : 'o');
    }
    if (descent->phase == PHASE_WON) PRINT_MORE(line.text, " won,");
    else PRINT_MORE(line.text, " depth %d,", descent->depth);
    PRINT_MORE(line.text, " %d points", descent_score(descent));
    return line;
}

uint32_t descent_new_feats(const DescentSession *session) {
    return descent_feats(&session->descent) & ~session->career.feats;
}

void descent_feats_text(const DescentSession *session, char *text, size_t size) {
    const uint32_t new_feats = descent_new_feats(session), done = new_feats | session->career.feats;
    *text = '\0';
    for (unsigned i = 0; i < FEATS; i++)
        if (new_feats >> i & 1)
            print_more(text, size, "%s%s",
                       *text                        ? ", "
                       : count_feats(new_feats) > 1 ? "New feats: "
                                                    : "A new feat: ",
                       FEAT_TABLE[i].name);
    if (new_feats) print_more(text, size, ".");
    for (unsigned i = 0; i < FEATS && !*text; i++)
        if (!(done >> i & 1)) print_to(text, size, "To try for: %s", FEAT_TABLE[i].about);
}

Sentence lives_lost_text(const DepthStats *stats) {
    static const char *const causes[DEATH_CAUSES] = {"", "the dark", "the minotaur", "the bull",
                                                     "giving up"};
    Sentence words;
    PRINT(words.text, "%s", causes[stats->death]);
    if (stats->lives_lost > 1) PRINT_MORE(words.text, " (%d)", stats->lives_lost);
    return words;
}

void descent_menu_info_load(PlayerContext *player, DescentMenuInfo *info) {
    StoredDescent daily;
    Error ignored;
    store_flush(player->store);
    info->career = store_career(player->store);
    info->under_way = store_saved_descent(player->store, NULL, 0, &info->latest);
    store_descent(player->store, today(), &daily, &ignored);
    PRINT(info->daily_note, "The same for everyone today. %s",
          daily.ended        ? "You have had the attempt that counts."
          : daily.run.length ? "Your one counted attempt is under way."
                             : "One attempt counts.");
    text_free(&daily.run);
}
