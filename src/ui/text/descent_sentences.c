/* A descent's reply in short sentences, the newest fact first. */
#include "descent.h"

#include <mazeplay/modes/scores.h>

static void speak_descent_help(const TextUi *ui) {
    const bool keys = line_io_has_keys(ui->io);
    speak_commands(ui, SESSION_DESCENT,
                   1U << VERB_HINT | 1U << VERB_UNDO | 1U << VERB_REDO | 1U << VERB_RESTART |
                       1U << VERB_NEXT | 1U << VERB_NEW);
    if (keys) speak("t chooses a tool, and 1, 2 or 3 takes one of the items that the goal offers.");
    speak("next: goes on after a lost life, and after the end starts another run.\n"
          "restart: gives up a life, to begin the depth again.\n"
          "Each step burns one oil. If the torch goes out, you lose a life.\n"
          "Par is the fewest steps to the goal, and you always arrive with that much oil.\n"
          "Distances to things are in cells, straight through the walls.");
}

static void speak_inventory(const Descent *descent, bool fully) {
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

static void speak_feats(const TextUi *ui) {
    const CareerStats career = store_career(ui->player->store);
    Text text = {0};
    feats_describe(&career, false, &text);
    speak_and_free(&text, NULL);
}

static void speak_run_status(const Descent *descent, bool whole) {
    char status[160] = "";
    if (whole)
        PRINT(status, "Depth %d. Lives %d. Gold %d. ", descent->depth, descent->lives,
              descent->gold);
    speak("%sTorch %d. Steps %u. Par %u.", status, descent->oil, (unsigned)descent->game->now.steps,
          (unsigned)descent->game->board.par);
}

static void speak_offer(const Descent *descent, bool keys, bool just_won) {
    const Region *region = descent->plans[descent->depth].region;
    speak("%s depth %d of %d.", just_won ? "Solved:" : "You are at the goal of", descent->depth,
          DEPTHS);
    if (descent->depth % REGION_DEPTHS == 0) speak("Below lies %s.", region->name);
    speak("Next: %s.\nTake one with you.", depth_text(descent, descent->depth + 1, false).text);
    for (int i = 0; i < OFFERS; i++)
        speak("%d. %s, %s. %s", i + 1, BOON_TABLE[descent->offer[i]].name,
              boon_kind_text(descent, descent->offer[i]).text, BOON_TABLE[descent->offer[i]].about);
    if (descent_forks(descent))
        speak("Two ways lead down, one safe and one rich. %s", rich_stairs_text(descent).text);
    speak(keys                     ? "Press 1, 2 or 3."
          : descent_forks(descent) ? "Type take and a number, and add rich for the rich way down."
                                   : "Type take and a number.");
}

static void speak_summary(const DescentSession *session, bool keys, bool just_won) {
    const Descent *descent = &session->descent;
    char text[400];
    speak("%s%s", descent->phase == PHASE_WON && just_won ? "Solved! " : "",
          descent_outcome_text(&session->descent).text);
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

static void speak_arrival(const DescentSession *session) {
    const Descent *descent = &session->descent;
    const Maze *maze = &descent->game->board.maze;
    speak("Depth %d of %d, in %s.\n%s. %d by %d cells.", descent->depth, DEPTHS,
          descent_depth_plan(descent)->region->name,
          depth_text(descent, descent->depth, descent->stats[descent->depth - 1].rich).text,
          maze->width, maze->height);
}

static void speak_depth(TextPlay *play, DescentSession *session, const Reply *reply) {
    const Descent *descent = &session->descent;
    const Route *plan;
    Error ignored;
    if (reply->change == NEW_MAZE) speak_arrival(session);
    for (Tip tip; descent_next_tip(session, &tip);) speak("%s", tip.spoken);
    explain_keys(play->ui, &session_describe(play->session).game->board.maze);
    if (descent_events_of(session, reply) & TORCH_DIMMED)
        speak("The light now reaches %s.", counted((uint32_t)descent->game->light, "step").text);
    if (descent_is_unwinnable(&session->descent))
        speak("%s Try a tool, or restart, which costs a life.", descent_warning(session).text);
    if (session_hint(play->session, &plan, &ignored) && plan)
        speak("Hint: %s.", hint_word(descent->game, plan, false));
    speak_surroundings(play, descent->game, reply);
    if (reply->change == NEW_MAZE || reply->verb == VERB_LOOK) speak_inventory(descent, false);
}

/* True if that is all there is to say. */
static bool speak_short_answer(const TextPlay *play, const DescentSession *session,
                               const Reply *reply) {
    const Verb verb = reply->verb;
    if (reply->failed) speak_error(&reply->error);
    else if (verb == VERB_TOOLS) speak_inventory(&session->descent, true);
    else if (verb == VERB_FEATS) speak_feats(play->ui);
    else if (verb == VERB_HELP) speak_descent_help(play->ui);
    else if (verb == VERB_EXPORT) speak("Written to %s", play->path);
    else if (verb == VERB_QUIT || verb == VERB_MENU) {
        if (!descent_has_ended(&session->descent)) speak("%s", player_save_note(play->ui->player));
    } else if (reply->events & EV_FLAGGED) speak_flag(session->descent.game);
    else return false;
    return reply->change != NEW_MAZE;
}

void speak_descent_reply(TextPlay *play, const Reply *reply) {
    DescentSession *session = (DescentSession *)play->session;
    const Descent *descent = &session->descent;
    const bool keys = line_io_has_keys(play->ui->io), just_won = reply->events & EV_WON;
    if (speak_short_answer(play, session, reply)) return;
    if (descent->phase == PHASE_EXPLORING && !reply->failed) speak_events(descent->game, reply);
    if (reply->events || descent_events_of(session, reply)) speak("%s", descent->message);
    if (descent->phase == PHASE_EXPLORING) speak_depth(play, session, reply);
    else if (descent->phase == PHASE_CHOOSING) speak_offer(descent, keys, just_won);
    else if (descent->phase == PHASE_LIFE_LOST)
        speak("%s %s to go on.", descent_warning(session).text, keys ? "Press Enter" : "Type next");
    else speak_summary(session, keys, just_won);
    speak_run_status(descent, reply->change == NEW_MAZE || descent->phase != PHASE_EXPLORING ||
                                  reply->verb == VERB_LOOK);
}
