/* A descent's reply as one JSON object. */
#include "descent.h"
#include "json.h"

#include <mazeplay/formats/export.h>

static const char *const EVENT_NAMES[] = {"oil",       "gold",        "dimmed", "used",     "saved",
                                          "life lost", "life bought", "rose",   "descended"};
_Static_assert(COUNT(EVENT_NAMES) == DESCENT_EVENT_KINDS, "each event has a name");
static const char *const DEATH_NAMES[DEATH_CAUSES] = {"", "dark", "minotaur", "bull", "given up"};

static void put_boons(JsonWriter *json, const Descent *descent) {
    json_begin_array(json, "tools");
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) json_put_string(json, NULL, BOON_TABLE[tool].name);
    json_end_array(json);
    json_begin_object(json, "uses");
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) json_put_int(json, BOON_TABLE[tool].name, descent->uses[tool]);
    json_end_object(json);
    json_begin_array(json, "gifts");
    for (BoonId gift = TOOLS; gift < BOONS; gift++)
        if (descent_has_taken(descent, gift)) json_put_string(json, NULL, BOON_TABLE[gift].name);
    json_end_array(json);
}

static void put_chalk(JsonWriter *json, const Game *game) {
    json_begin_array(json, "chalked");
    for (Cell cell = 0; cell < game->board.maze.size; cell++)
        if (game->notes[cell] & NOTE_CHALKED) json_put_place(json, NULL, &game->board.maze, cell);
    json_end_array(json);
}

static void put_offer(JsonWriter *json, const Descent *descent) {
    json_begin_array(json, "offer");
    for (int i = 0; i < OFFERS; i++)
        json_put_string(json, NULL, BOON_TABLE[descent->offer[i]].name);
    json_end_array(json);
    json_begin_array(json, "about");
    for (int i = 0; i < OFFERS; i++)
        json_put_string(json, NULL, BOON_TABLE[descent->offer[i]].about);
    json_end_array(json);
    json_put_string(json, "below", depth_text(descent, descent->depth + 1, false).text);
    if (descent_forks(descent)) json_put_string(json, "rich", rich_stairs_text(descent).text);
}

static void put_feats(JsonWriter *json, const char *name, uint32_t feats) {
    json_begin_array(json, name);
    for (unsigned i = 0; i < FEATS; i++)
        if (feats >> i & 1) json_put_string(json, NULL, FEAT_TABLE[i].name);
    json_end_array(json);
}

static void put_summary(JsonWriter *json, const DescentSession *session) {
    const Descent *descent = &session->descent;
    json_put_string(json, "ended", descent->phase == PHASE_WON ? "won" : "lost");
    json_put_string(json, "share", descent_share_line(session, true).text);
    put_feats(json, "new_feats", descent_new_feats(session));
    json_begin_array(json, "depths");
    for (int depth = 0; depth < descent->depth; depth++) {
        const DepthStats *stats = &descent->stats[depth];
        json_begin_object(json, NULL);
        json_put_int(json, "steps", stats->steps);
        json_put_int(json, "par", stats->par);
        json_put_int(json, "gold", stats->gold);
        json_put_int(json, "torch", stats->oil);
        json_put_int(json, "lives_lost", stats->lives_lost);
        json_put_bool(json, "rich", stats->rich);
        json_put_string(json, "name", descent->plans[depth].spec->name);
        if (stats->boon != NO_BOON) json_put_string(json, "took", BOON_TABLE[stats->boon].name);
        json_end_object(json);
    }
    json_end_array(json);
}

/* The board's code is left out, as the seed is until the end, since both give the mazes away. */
static void put_surroundings(JsonWriter *json, TextUi *ui, const DescentSession *session) {
    const Descent *descent = &session->descent;
    json_put_string(json, "title", descent_board_view(descent).title.text);
    json_put_string(json, "region", descent_depth_plan(descent)->region->name);
    json_put_string(json, "algorithm", descent_depth_plan(descent)->algorithm->name);
    json_put_int(json, "grade", descent->grade);
    if (session->daily) json_put_bool(json, "counts", session->counts);
    if (descent_has_taken(descent, GIFT_CHALK)) put_chalk(json, descent->game);
    put_board(json, ui, descent->game, true);
}

void write_descent_reply(TextPlay *play, const Reply *reply) {
    static const char *const outcomes[] = {[PHASE_EXPLORING] = "playing",
                                           [PHASE_CHOOSING] = "won",
                                           [PHASE_LIFE_LOST] = "caught",
                                           [PHASE_LOST] = "over",
                                           [PHASE_WON] = "won"};
    DescentSession *session = (DescentSession *)play->session;
    Descent *descent = &session->descent;
    const Route *plan;
    Error ignored;
    session_hint(play->session, &plan, &ignored);
    JsonWriter writer = begin_reply(reply), *const json = &writer;
    for (unsigned i = 0; !reply->failed && i < DESCENT_EVENT_KINDS; i++)
        if (descent_events_of(session, reply) >> i & 1) json_put_string(json, NULL, EVENT_NAMES[i]);
    put_state(json, descent->game, outcomes[descent->phase]);
    json_put_int(json, "depth", descent->depth);
    json_put_int(json, "lives", descent->lives);
    json_put_int(json, "torch", descent->oil);
    json_put_int(json, "gold", descent->gold);
    json_put_int(json, "score", descent_score(descent));
    if (descent->game->board.foggy) json_put_int(json, "light", descent->game->light);
    put_boons(json, descent);
    if (plan) json_put_string(json, "hint", hint_word(descent->game, plan, false));
    if (descent_is_unwinnable(descent)) json_put_bool(json, "hopeless", true);
    if (descent->phase == PHASE_CHOOSING) put_offer(json, descent);
    if (descent->phase == PHASE_LIFE_LOST || descent->phase == PHASE_LOST)
        json_put_string(json, "cause", DEATH_NAMES[descent_totals(descent).death]);
    if (descent_has_ended(descent)) {
        json_put_u64(json, "seed", descent->seed);
        put_summary(json, session);
    }
    put_error_or_answer(json, play, reply);
    if (!reply->failed && reply->verb == VERB_FEATS)
        put_feats(json, "feats", session->career.feats | descent_new_feats(session));
    if (reply->change == NEW_MAZE ||
        (!reply->failed && (reply->verb == VERB_LOOK || reply->verb == VERB_USE)))
        put_surroundings(json, play->ui, session);
    end_reply(json, play->ui);
}
