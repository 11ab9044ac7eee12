/* A descent's report as one JSON object. */
#include "descent.h"
#include "json.h"

#include <mazeplay/formats/export.h>

#include <inttypes.h>

static const char *const TIDING_NAMES[] = {
    "oil", "gold", "dimmed", "used", "saved", "life lost", "life bought", "rose", "descended"};
_Static_assert(COUNT(TIDING_NAMES) == TIDING_KINDS, "each tiding has a name");
static const char *const FATE_NAMES[FATES] = {"", "dark", "minotaur", "bull", "given up"};

static void put_boons(const Descent *descent) {
    const char *comma = "";
    fputs(",\"tools\":[", stdout);
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool]) put_listed(&comma, BOON_TABLE[tool].name);
    fputs("],\"uses\":{", stdout);
    comma = "";
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        if (!descent->uses[tool]) continue;
        put_listed(&comma, BOON_TABLE[tool].name);
        printf(":%d", descent->uses[tool]);
    }
    fputs("},\"gifts\":[", stdout);
    comma = "";
    for (BoonId gift = TOOLS; gift < BOONS; gift++)
        if (descent_has_taken(descent, gift)) put_listed(&comma, BOON_TABLE[gift].name);
    putchar(']');
}

static void put_chalk(const Game *game) {
    const char *comma = "";
    fputs(",\"chalked\":[", stdout);
    for (Cell cell = 0; cell < game->board.maze.size; cell++) {
        if (!(game->notes[cell] & NOTE_CHALKED)) continue;
        fputs(comma, stdout);
        json_place(stdout, &game->board.maze, cell);
        comma = ",";
    }
    putchar(']');
}

static void put_offer(const Descent *descent) {
    const char *comma = "";
    fputs(",\"offer\":[", stdout);
    for (int i = 0; i < OFFERS; i++) put_listed(&comma, BOON_TABLE[descent->offer[i]].name);
    fputs("],\"about\":[", stdout);
    comma = "";
    for (int i = 0; i < OFFERS; i++) put_listed(&comma, BOON_TABLE[descent->offer[i]].about);
    putchar(']');
    put_member("below", waypoint_words(descent, descent->depth + 1, false).text);
    if (descent_forks(descent)) put_member("rich", rich_stairs_words(descent).text);
}

static void put_feats(const char *name, uint32_t feats) {
    const char *comma = "";
    printf(",\"%s\":[", name);
    for (unsigned i = 0; i < FEATS; i++)
        if (feats >> i & 1) put_listed(&comma, FEAT_TABLE[i].name);
    putchar(']');
}

static void put_summary(const Venture *venture) {
    const Descent *descent = &venture->descent;
    put_member("ended", descent->phase == TRIUMPHANT ? "won" : "lost");
    put_member("share", venture_share_line(venture, true).text);
    put_feats("new_feats", venture_new_feats(venture));
    fputs(",\"depths\":[", stdout);
    for (int depth = 0; depth < descent->depth; depth++) {
        const Tale *tale = &descent->tales[depth];
        printf("%s{\"steps\":%u,\"par\":%u,\"gold\":%d,\"torch\":%d,\"lives_lost\":%d,\"rich\":%s",
               depth ? "," : "", (unsigned)tale->steps, (unsigned)tale->par, tale->gold, tale->oil,
               tale->lives_lost, tale->rich ? "true" : "false");
        put_member("name", descent->waypoints[depth].station->name);
        if (tale->taken != NO_BOON) put_member("took", BOON_TABLE[tale->taken].name);
        putchar('}');
    }
    putchar(']');
}

/* The seed is kept back until the end, and any code for good: they give the mazes away. */
static void put_surroundings(Dialogue *dialogue, const Venture *venture) {
    const Descent *descent = &venture->descent;
    put_member("title", venture->shown.occasion.title);
    put_member("region", descent_waypoint(descent)->region->name);
    put_member("algorithm", descent_waypoint(descent)->algorithm->name);
    printf(",\"grade\":%d", descent->grade);
    if (venture->daily) printf(",\"counts\":%s", venture->counts ? "true" : "false");
    if (descent_has_taken(descent, GIFT_CHALK)) put_chalk(descent->game);
    put_board(dialogue, descent->game, true);
}

static void put_answers(Dialogue *dialogue, const Venture *venture, const Report *report) {
    const Verb verb = report->bidding.verb == COMMON_VERB ? report->reply.bidding.verb : VERB_MOVE;
    if (report->reply.failed) put_member("error", report->reply.error.text);
    else if (report->bidding.verb == VERB_FEATS)
        put_feats("feats", venture->before.feats | venture_new_feats(venture));
    else if (verb == VERB_HELP) put_help(DESCENT_VERBS, COUNT(DESCENT_VERBS));
    if (report->arrived ||
        (!report->reply.failed && (verb == VERB_LOOK || report->tidings & USED_TOOL)))
        put_surroundings(dialogue, venture);
}

void tell_descent_json(Dialogue *dialogue, Venture *venture, const Report *report) {
    static const char *const outcomes[] = {[DELVING] = "playing",
                                           [CHOOSING] = "won",
                                           [FALLEN] = "caught",
                                           [PERISHED] = "over",
                                           [TRIUMPHANT] = "won"};
    Descent *descent = &venture->descent;
    const char *comma = put_events(&report->reply);
    for (unsigned i = 0; !report->reply.failed && i < TIDING_KINDS; i++)
        if (report->tidings >> i & 1) put_listed(&comma, TIDING_NAMES[i]);
    put_state(descent->game, outcomes[descent->phase]);
    printf(",\"depth\":%d,\"lives\":%d,\"torch\":%d,\"gold\":%d,\"score\":%d", descent->depth,
           descent->lives, descent->oil, descent->purse, descent_score(descent));
    if (descent->game->board.foggy) printf(",\"light\":%d", descent->game->light);
    put_boons(descent);
    if (report->reply.plan) put_member("hint", oracle_word(descent->game, report->reply.plan));
    if (descent_is_hopeless(descent)) fputs(",\"hopeless\":true", stdout);
    if (descent->phase == CHOOSING) put_offer(descent);
    if (descent->phase == FALLEN || descent->phase == PERISHED)
        put_member("cause", FATE_NAMES[descent_totals(descent).fate]);
    if (descent_has_ended(descent)) {
        printf(",\"seed\":\"%" PRIu64 "\"", descent->seed);
        put_summary(venture);
    }
    put_answers(dialogue, venture, report);
    end_object(dialogue);
}
