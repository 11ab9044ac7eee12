/* Turns what a bot's search chooses into timed key presses. */
#include "bot_search.h"

#include <mazeplay/engine/race/bot.h>

typedef struct {
    int lookahead; /* cells that it traces before it walks; a longer dead end fools it */
    int key_ms, trace_ms;
    int rating;
} BotSkill;

static const BotSkill SKILLS[BOT_STRENGTHS] = {
    {4, 290, 70, 800}, {10, 210, 45, 1050}, {24, 145, 25, 1300}};

typedef struct {
    BotSearch search;
    Game *game;
    BotSkill skill;
    bool undoes;    /* it backtracks by undo, because moves here cannot be reversed */
    uint32_t time;  /* of its next key */
    Direction last; /* the direction of its last key */
} Bot;

Racer bot_racer(int number, BotStrength strength) {
    /* No name starts with a letter that stands for a door or a hunter. */
    static const char *const names[RACE_SLOTS] = {"Fox",  "Hare", "Newt", "Otter", "Toad", "Vole",
                                                  "Wren", "Swan", "Eel",  "Gull",  "Ibis", "Jay",
                                                  "Kite", "Lynx", "Puma", "Rook"};
    Racer racer = {.kind = RACER_BOT,
                   .strength = strength,
                   .player = NO_PLAYER,
                   .rating = SKILLS[strength].rating};
    PRINT(racer.name, "%s", names[number % RACE_SLOTS]);
    return racer;
}

/* Repeating a key is quicker than changing keys. In first person a change of direction takes longer
 * still, because turning is a key too. */
static bool press(Bot *bot, char code, Direction direction, Error *error) {
    const bool first_person = bot->game->board.rules.strength[RULE_FIRST_PERSON];
    const uint32_t percent = (direction == bot->last ? 55U
                              : first_person         ? 190U
                                                     : 100U) +
                             random_below(&bot->search.random, 40);
    bot->time += (uint32_t)bot->skill.key_ms * percent / 100;
    bot->last = direction;
    return game_act(bot->game, (Action){bot->time, code}, error);
}

static bool can_continue(const Bot *bot) {
    const Game *game = bot->game;
    return game->now.outcome != WON && game->now.outcome != OUT_OF_TIME &&
           game->journal.count < MAX_RACE_ACTIONS && bot->time < race_time_limit(&game->board);
}

static bool is_at_current_node(const Bot *bot) {
    const Position *now = &bot->game->now,
                   *expected = &bot->search.nodes[bot->search.here].position;
    return now->player == expected->player && now->held == expected->held;
}

static bool step_back(Bot *bot, Error *error) {
    BotNode *node = &bot->search.nodes[bot->search.here];
    const Direction direction = opposite(node->move);
    node->on_path = false;
    bot->search.here = node->parent;
    return press(bot, (char)(bot->undoes ? ACTION_UNDO : DIRECTION_LETTERS[direction]),
                 bot->undoes ? WAIT : direction, error);
}

static uint32_t next_towards(const BotSearch *search, uint32_t target) {
    while (search->nodes[target].parent != search->here) target = search->nodes[target].parent;
    return target;
}

static bool walk_to(Bot *bot, uint32_t target, Error *error) {
    BotSearch *search = &bot->search;
    uint32_t fork = target;
    while (!search->nodes[fork].on_path) fork = search->nodes[fork].parent;
    const unsigned held = bot->game->now.held;
    bool ok = true, back = search->here != fork;
    /* Noticing a wrong turn takes a moment. */
    if (back) bot->time += 2 * (uint32_t)bot->skill.key_ms;
    while (ok && search->here != target && can_continue(bot) && is_at_current_node(bot)) {
        if ((back = back && search->here != fork)) {
            ok = step_back(bot, error);
            continue;
        }
        BotNode *node = &search->nodes[search->here = next_towards(search, target)];
        node->on_path = true;
        ok = press(bot, DIRECTION_LETTERS[node->move], node->move, error);
    }
    const bool off_plan = !is_at_current_node(bot) || bot->game->now.held != held;
    return ok && (bot->undoes || !off_plan || bot_search_reset(search, error));
}

static bool run_race(Bot *bot, const Observer *observer, Error *error) {
    /* A bot looks further ahead in a puzzle or when it is hunted. */
    const int lookahead = bot->skill.lookahead * (bot->undoes ? 3 : 1);
    while (can_continue(bot)) {
        int traced = lookahead;
        uint32_t next;
        if (!report_progress(observer, bot->game->journal.count, 0, error) ||
            !bot_search_next(&bot->search, &traced, &next, error))
            return false;
        bot->time += (uint32_t)(traced * bot->skill.trace_ms);
        if (next == NO_NODE && !bot->game->board.rules.strength[RULE_SHIFT]) break;
        if (!(next == NO_NODE ? press(bot, DIRECTION_LETTERS[WAIT], WAIT, error) &&
                                    bot_search_reset(&bot->search, error)
                              : walk_to(bot, next, error)))
            return false;
    }
    return true;
}

bool bot_run(Game *game, BotStrength strength, uint64_t seed, const Observer *observer,
             Journal *run, Error *error) {
    Bot bot = {.game = game,
               .skill = SKILLS[strength],
               .undoes = game->board.puzzle || game->now.hunter != NO_CELL,
               .last = WAIT};
    game_start_clock(game);
    bool ok = bot_search_init(&bot.search, game, seed, error);
    bot.time = (uint32_t)bot.skill.key_ms * (3 + random_below(&bot.search.random, 4));
    ok = ok && run_race(&bot, observer, error);
    bot_search_free(&bot.search);
    *run = game_take_journal(game);
    return ok;
}
