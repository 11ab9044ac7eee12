/* A descent's report in short sentences, the newest fact first. */
#include "descent.h"
#include "scene.h"

static void tell_descent_help(const TextUi *ui) {
    const bool keys = line_io_has_keys(ui->io);
    tell_commands(ui, 1U << VERB_HINT | 1U << VERB_UNDO | 1U << VERB_RESTART | 1U << VERB_NEXT |
                          1U << VERB_NEW | 1U << VERB_EXPORT);
    if (keys) speak("t chooses a tool, and 1, 2 or 3 takes one of an offer.");
    for (const VerbInfo *verb = DESCENT_VERBS; verb < DESCENT_VERBS + COMMON_VERB; verb++)
        speak("%s %s.", verb->name, verb->about);
    speak("next goes on after a lost life, and after the end starts another run.\n"
          "restart gives up a life, to begin the depth again.\n"
          "Each step burns one oil. If the torch goes out, you lose a life.\n"
          "Par is the fewest steps to the stairs, and you always arrive with that much oil.\n"
          "Distances to things are in cells, straight through the walls.");
}

static void tell_belongings(const Descent *descent, bool fully) {
    char names[400] = "";
    for (BoonId id = 0; id < BOONS; id++) {
        if (id < TOOLS ? !descent->uses[id] : !descent_has_taken(descent, id)) continue;
        char name[48];
        PRINT(name, "%s", BOON_TABLE[id].name);
        if (id < TOOLS)
            PRINT_MORE(name, " with %s", counted((uint32_t)descent->uses[id], "use").text);
        PRINT_MORE(names, "%s%s", *names ? ", " : "", name);
        capitalise(name);
        if (fully) speak("%s. %s", name, BOON_TABLE[id].about);
    }
    if (fully && !*names) speak("You carry nothing yet.");
    if (!fully && *names) speak("You carry: %s.", names);
}

static void tell_feats(const TextUi *ui) {
    const CareerStats career = store_career(ui->player->store);
    Text text = {0};
    Error error;
    feats_describe(&career, false, &text);
    speak("%s", text_ok(&text, &error) ? trim(text.bytes) : error.text);
    text_free(&text);
}

static void tell_run_status(const Descent *descent, bool whole) {
    char status[160] = "";
    if (whole)
        PRINT(status, "Depth %d. Lives %d. Gold %d. ", descent->depth, descent->lives,
              descent->gold);
    speak("%sTorch %d. Steps %u. Par %u.", status, descent->oil, (unsigned)descent->game->now.steps,
          (unsigned)descent->game->board.par);
}

static void tell_offer(const Descent *descent, bool keys, bool is_news) {
    const Region *region = descent->plans[descent->depth].region;
    speak("%s depth %d of %d.", is_news ? "Solved:" : "You are at the stairs of", descent->depth,
          DEPTHS);
    if (descent->depth % REGION_DEPTHS == 0) speak("Below lies %s.", region->name);
    speak("Next: %s.\nTake one with you.", depth_text(descent, descent->depth + 1, false).text);
    for (int i = 0; i < OFFERS; i++)
        speak("%d. %s, %s. %s", i + 1, BOON_TABLE[descent->offer[i]].name,
              boon_kind_text(descent, descent->offer[i]).text, BOON_TABLE[descent->offer[i]].about);
    if (descent_forks(descent))
        speak("Two stairs lead down, one safe and one rich. %s", rich_stairs_text(descent).text);
    speak(keys                     ? "Press 1, 2 or 3."
          : descent_forks(descent) ? "Type take and a number, and add rich for the rich stairs."
                                   : "Type take and a number.");
}

static void tell_summary(const DescentSession *session, bool keys, bool is_news) {
    const Descent *descent = &session->descent;
    char text[400];
    speak("%s%s", descent->phase == PHASE_WON && is_news ? "Solved! " : "",
          descent_outcome_text(session).text);
    for (int depth = 0; depth < descent->depth; depth++) {
        const DepthStats *stats = &descent->stats[depth];
        PRINT(text, "%d, %s: %s, %d gold, %d oil left.", depth + 1,
              descent->plans[depth].spec->name, counted(stats->steps, "step").text, stats->gold,
              stats->oil);
        if (stats->lives_lost) PRINT_MORE(text, " Lost to %s.", lives_lost_text(stats).text);
        if (stats->boon != NO_BOON) PRINT_MORE(text, " Took the %s.", BOON_TABLE[stats->boon].name);
        speak("%s", text);
    }
    descent_feats_text(session, text, sizeof text);
    speak("%s", descent_score_text(session).text);
    speak("%s", text);
    speak("%s\n%s for another run.", descent_share_line(session, false).text,
          keys ? "Press Enter" : "Type next");
}

static void tell_arrival(const DescentSession *session) {
    const Descent *descent = &session->descent;
    const Maze *maze = &descent->game->board.maze;
    speak("Depth %d of %d, in %s.\n%s. %d by %d cells.", descent->depth, DEPTHS,
          descent_depth_plan(descent)->region->name,
          depth_text(descent, descent->depth, descent->stats[descent->depth - 1].rich).text,
          maze->width, maze->height);
}

static void tell_depth(TextUi *ui, Narrator *narrator, DescentSession *session,
                       const Report *report) {
    const Descent *descent = &session->descent;
    Reply reply = report->reply;
    if (report->arrived) tell_arrival(session);
    for (Tip tip; descent_next_tip(session, &tip);) speak("%s", tip.spoken);
    explain_keys(ui);
    if (report->tidings & TORCH_DIMMED)
        speak("The light now reaches %s.", counted((uint32_t)descent->game->light, "step").text);
    if (descent_is_unwinnable(&session->descent))
        speak("%s Try a tool, or restart, which costs a life.", descent_warning(session).text);
    if (reply.plan) speak("Hint: %s.", oracle_word(descent->game, reply.plan));
    reply.novelty = report->arrived ? NEW_MAZE : SAME_ATTEMPT;
    if (report->bidding.verb != COMMON_VERB) reply.bidding.verb = VERB_MOVE;
    tell_surroundings(narrator, descent->game, &reply);
    if (report->arrived || reply.bidding.verb == VERB_LOOK) tell_belongings(descent, false);
}

/* True if that is all there is to say. */
static bool tell_aside(const TextUi *ui, const DescentSession *session, const Report *report) {
    const Reply *reply = &report->reply;
    const Verb verb = report->bidding.verb == COMMON_VERB ? reply->bidding.verb : VERB_MOVE;
    if (reply->failed) speak_error(&reply->error);
    else if (report->bidding.verb == VERB_TOOLS) tell_belongings(&session->descent, true);
    else if (report->bidding.verb == VERB_FEATS) tell_feats(ui);
    else if (verb == VERB_HELP) tell_descent_help(ui);
    else if (verb == VERB_QUIT || verb == VERB_MENU) {
        if (!descent_has_ended(&session->descent)) speak("%s", player_save_note(ui->player));
    } else if (reply->events & EV_FLAGGED) tell_flag(session->descent.game);
    else return false;
    return !report->arrived;
}

void tell_descent_sentences(TextUi *ui, Narrator *narrator, DescentSession *session,
                            const Report *report) {
    const Descent *descent = &session->descent;
    const Reply *reply = &report->reply;
    const bool keys = line_io_has_keys(ui->io), is_news = reply->events & EV_WON;
    if (tell_aside(ui, session, report)) return;
    if (descent->phase == PHASE_EXPLORING && !reply->failed) tell_news(&session->shown, reply);
    if (reply->events || report->tidings) speak("%s", descent->message);
    if (descent->phase == PHASE_EXPLORING) tell_depth(ui, narrator, session, report);
    else if (descent->phase == PHASE_CHOOSING) tell_offer(descent, keys, is_news);
    else if (descent->phase == PHASE_LIFE_LOST)
        speak("%s %s to go on.", descent_warning(session).text, keys ? "Press Enter" : "Type next");
    else tell_summary(session, keys, is_news);
    tell_run_status(descent, report->arrived || descent->phase != PHASE_EXPLORING ||
                                 reply->bidding.verb == VERB_LOOK);
}
