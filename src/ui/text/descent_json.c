/* A descent's report as one JSON object. */
#include "descent.h"
#include "json.h"

#include <mazeplay/formats/export.h>

static const char *const TIDING_NAMES[] = {
    "oil", "gold", "dimmed", "used", "saved", "life lost", "life bought", "rose", "descended"};
_Static_assert(COUNT(TIDING_NAMES) == TIDING_KINDS, "each tiding has a name");
static const char *const FATE_NAMES[FATES] = {"", "dark", "minotaur", "bull", "given up"};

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
    json_put_string(json, "below", waypoint_words(descent, descent->depth + 1, false).text);
    if (descent_forks(descent)) json_put_string(json, "rich", rich_stairs_words(descent).text);
}

static void put_feats(JsonWriter *json, const char *name, uint32_t feats) {
    json_begin_array(json, name);
    for (unsigned i = 0; i < FEATS; i++)
        if (feats >> i & 1) json_put_string(json, NULL, FEAT_TABLE[i].name);
    json_end_array(json);
}

static void put_summary(JsonWriter *json, const Venture *venture) {
    const Descent *descent = &venture->descent;
    json_put_string(json, "ended", descent->phase == TRIUMPHANT ? "won" : "lost");
    json_put_string(json, "share", venture_share_line(venture, true).text);
    put_feats(json, "new_feats", venture_new_feats(venture));
    json_begin_array(json, "depths");
    for (int depth = 0; depth < descent->depth; depth++) {
        const Tale *tale = &descent->tales[depth];
        json_begin_object(json, NULL);
        json_put_int(json, "steps", tale->steps);
        json_put_int(json, "par", tale->par);
        json_put_int(json, "gold", tale->gold);
        json_put_int(json, "torch", tale->oil);
        json_put_int(json, "lives_lost", tale->lives_lost);
        json_put_bool(json, "rich", tale->rich);
        json_put_string(json, "name", descent->waypoints[depth].station->name);
        if (tale->taken != NO_BOON) json_put_string(json, "took", BOON_TABLE[tale->taken].name);
        json_end_object(json);
    }
    json_end_array(json);
}

/* The seed is kept back until the end, and any code for good: they give the mazes away. */
static void put_surroundings(JsonWriter *json, Dialogue *dialogue, const Venture *venture) {
    const Descent *descent = &venture->descent;
    json_put_string(json, "title", venture->shown.occasion.title);
    json_put_string(json, "region", descent_waypoint(descent)->region->name);
    json_put_string(json, "algorithm", descent_waypoint(descent)->algorithm->name);
    json_put_int(json, "grade", descent->grade);
    if (venture->daily) json_put_bool(json, "counts", venture->counts);
    if (descent_has_taken(descent, GIFT_CHALK)) put_chalk(json, descent->game);
    put_board(json, dialogue, descent->game, true);
}

static void put_answers(JsonWriter *json, Dialogue *dialogue, const Venture *venture,
                        const Report *report) {
    const Verb verb = report->bidding.verb == COMMON_VERB ? report->reply.bidding.verb : VERB_MOVE;
    if (report->reply.failed) json_put_string(json, "error", report->reply.error.text);
    else if (report->bidding.verb == VERB_FEATS)
        put_feats(json, "feats", venture->before.feats | venture_new_feats(venture));
    else if (verb == VERB_HELP) put_help(json, DESCENT_VERBS, COUNT(DESCENT_VERBS));
    if (report->arrived ||
        (!report->reply.failed && (verb == VERB_LOOK || report->tidings & USED_TOOL)))
        put_surroundings(json, dialogue, venture);
}

void tell_descent_json(Dialogue *dialogue, Venture *venture, const Report *report) {
    static const char *const outcomes[] = {[DELVING] = "playing",
                                           [CHOOSING] = "won",
                                           [FALLEN] = "caught",
                                           [PERISHED] = "over",
                                           [TRIUMPHANT] = "won"};
    Descent *descent = &venture->descent;
    JsonWriter writer = put_events(&report->reply), *const json = &writer;
    for (unsigned i = 0; !report->reply.failed && i < TIDING_KINDS; i++)
        if (report->tidings >> i & 1) json_put_string(json, NULL, TIDING_NAMES[i]);
    put_state(json, descent->game, outcomes[descent->phase]);
    json_put_int(json, "depth", descent->depth);
    json_put_int(json, "lives", descent->lives);
    json_put_int(json, "torch", descent->oil);
    json_put_int(json, "gold", descent->purse);
    json_put_int(json, "score", descent_score(descent));
    if (descent->game->board.foggy) json_put_int(json, "light", descent->game->light);
    put_boons(json, descent);
    if (report->reply.plan)
        json_put_string(json, "hint", oracle_word(descent->game, report->reply.plan));
    if (descent_is_hopeless(descent)) json_put_bool(json, "hopeless", true);
    if (descent->phase == CHOOSING) put_offer(json, descent);
    if (descent->phase == FALLEN || descent->phase == PERISHED)
        json_put_string(json, "cause", FATE_NAMES[descent_totals(descent).fate]);
    if (descent_has_ended(descent)) {
        json_put_u64(json, "seed", descent->seed);
        put_summary(json, venture);
    }
    put_answers(json, dialogue, venture, report);
    end_object(json, dialogue);
}
