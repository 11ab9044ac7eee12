/* A bot's hands: it walks to what it has thought of, a key at a time. */
#include "bot_search.h"

#include <mazeplay/engine/race/bot.h>

typedef struct {
    int attention; /* cells that it traces before it walks; a longer dead end fools it */
    int key_ms, thought_ms;
    int rating;
} Skill;

static const Skill SKILLS[BOT_STRENGTHS] = {
    {4, 290, 70, 800}, {10, 210, 45, 1050}, {24, 145, 25, 1300}};

typedef struct {
    Mind mind;
    Game *game;
    Skill skill;
    bool undoes;    /* to go back, for here a step back is not the same */
    uint32_t time;  /* at which its next key is due */
    Direction last; /* way that it went */
} Bot;

Racer bot_racer(int number, BotStrength strength) {
    /* No initial is the letter of a door or a hunter. */
    static const char *const names[RACE_SLOTS] = {"Fox",  "Hare", "Newt", "Otter",
                                                  "Toad", "Vole", "Wren", "Yak"};
    Racer racer = {RACER_BOT, strength, NO_PLAYER, SKILLS[strength].rating, ""};
    PRINT(racer.name, "%s", names[number % RACE_SLOTS]);
    return racer;
}

/* A key that is held down is quicker than a change of key, and from inside a turn is a key too. */
static bool press(Bot *bot, char code, Direction way, Error *error) {
    const bool inside = bot->game->board.rules.strength[RULE_FIRST_PERSON];
    const uint32_t percent = (way == bot->last ? 55U
                              : inside         ? 190U
                                               : 100U) +
                             random_below(&bot->mind.random, 40);
    bot->time += (uint32_t)bot->skill.key_ms * percent / 100;
    bot->last = way;
    return game_act(bot->game, (Action){bot->time, code}, error);
}

static bool may_go_on(const Bot *bot) {
    const Game *game = bot->game;
    return game->now.outcome != WON && game->now.outcome != OUT_OF_TIME &&
           game->journal.count < MAX_RACE_ACTIONS && bot->time < race_time_limit(&game->board);
}

static bool is_where_it_thinks(const Bot *bot) {
    const Position *now = &bot->game->now, *thought = &bot->mind.ideas[bot->mind.here].position;
    return now->player == thought->player && now->held == thought->held;
}

static bool step_back(Bot *bot, Error *error) {
    Idea *idea = &bot->mind.ideas[bot->mind.here];
    const Direction way = opposite(idea->move);
    idea->underfoot = false;
    bot->mind.here = idea->parent;
    return press(bot, (char)(bot->undoes ? ACTION_UNDO : DIRECTION_LETTERS[way]),
                 bot->undoes ? WAIT : way, error);
}

static uint32_t next_towards(const Mind *mind, uint32_t target) {
    while (mind->ideas[target].parent != mind->here) target = mind->ideas[target].parent;
    return target;
}

static bool walk_to(Bot *bot, uint32_t target, Error *error) {
    Mind *mind = &bot->mind;
    uint32_t fork = target;
    while (!mind->ideas[fork].underfoot) fork = mind->ideas[fork].parent;
    const unsigned held = bot->game->now.held;
    bool ok = true, back = mind->here != fork;
    /* It takes a moment to see that this was the wrong way. */
    if (back) bot->time += 2 * (uint32_t)bot->skill.key_ms;
    while (ok && mind->here != target && may_go_on(bot) && is_where_it_thinks(bot)) {
        if ((back = back && mind->here != fork)) {
            ok = step_back(bot, error);
            continue;
        }
        Idea *idea = &mind->ideas[mind->here = next_towards(mind, target)];
        idea->underfoot = true;
        ok = press(bot, DIRECTION_LETTERS[idea->move], idea->move, error);
    }
    const bool surprised = !is_where_it_thinks(bot) || bot->game->now.held != held;
    return ok && (bot->undoes || !surprised || mind_clear(mind, error));
}

static bool run_race(Bot *bot, const Observer *observer, Error *error) {
    /* A puzzle is studied for longer, and a hunter watched more closely. */
    const int attention = bot->skill.attention * (bot->undoes ? 3 : 1);
    while (may_go_on(bot)) {
        int thoughts = attention;
        uint32_t next;
        if (!report_progress(observer, bot->game->journal.count, 0, error) ||
            !mind_think(&bot->mind, &thoughts, &next, error))
            return false;
        bot->time += (uint32_t)(thoughts * bot->skill.thought_ms);
        if (next == NO_IDEA && !bot->game->board.rules.strength[RULE_SHIFT]) break;
        if (!(next == NO_IDEA ? press(bot, DIRECTION_LETTERS[WAIT], WAIT, error) &&
                                    mind_clear(&bot->mind, error)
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
    bool ok = mind_init(&bot.mind, game, seed, error);
    bot.time = (uint32_t)bot.skill.key_ms * (3 + random_below(&bot.mind.random, 4));
    ok = ok && run_race(&bot, observer, error);
    mind_free(&bot.mind);
    *run = game_take_journal(game);
    return ok;
}
