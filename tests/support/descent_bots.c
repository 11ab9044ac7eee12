#include "descent_bots.h"

#include "../../src/engine/descent/action_text.h"

/* What a cell that has not been seen is taken to cost. */
enum { GUESS = 3, TILE_GUESS = 2, NEARBY = 3, HUNTER_NEAR = 9 };

typedef struct {
    const Descent *descent;
    KnownMap chart;
    int guess;
    KnownPaths ways, to_go; /* from the player, and from `target` */
    Cell target, stop;      /* what it needs next, and where it is going for now */
} Mind;

DescentBot descent_bot_new(DescentBotKind kind, uint64_t seed) {
    return (DescentBot){kind, random_seeded(seed), NO_BOON, NO_BOON};
}

static DescentAction step(Direction way) {
    return (DescentAction){.kind = DESCENT_MOVE, .direction = way};
}

static DescentAction any_step(DescentBot *bot, const Game *game) {
    while (maze_exit_count(&game->board.maze, game->now.player)) {
        const Direction way = (Direction)random_below(&bot->random, DIRECTIONS);
        if (maze_is_open(&game->board.maze, game->now.player, way)) return step(way);
    }
    return step(WAIT);
}

static bool is_needed(const Mind *mind, Cell cell) {
    const KnownMap *chart = &mind->chart;
    return (chart->pieces[cell] && chart->pieces[cell]->traits & PIECE_COLLECTIBLE) ||
           (chart->exit_is_open && cell == chart->maze->goals[0]);
}

static bool is_key(const Mind *mind, Cell cell) {
    return mind->chart.pieces[cell] && mind->chart.pieces[cell]->shape == SHAPE_KEY;
}

static bool is_needed_and_known(const Mind *mind, Cell cell) {
    return is_needed(mind, cell) && mind->chart.known[cell];
}

static bool is_unexplored(const Mind *mind, Cell cell) {
    const KnownMap *chart = &mind->chart;
    return !chart->known[cell] ||
           (chart->pieces[cell] && chart->pieces[cell]->traits & PIECE_TWINNED &&
            !chart->twins[cell]);
}

static bool is_out_of_sight(const Mind *mind, Cell cell) {
    return !(mind->chart.notes[cell] & NOTE_IN_SIGHT);
}

static bool is_loot(const Mind *mind, Cell cell) {
    return mind->chart.pieces[cell] == &OIL_PIECE || mind->chart.pieces[cell] == &GOLD_PIECE;
}

static Cell nearest(const Mind *mind, bool (*is_wanted)(const Mind *, Cell), int within) {
    Cell best = NO_CELL;
    for (Cell cell = 1; cell < mind->chart.maze->size; cell++)
        if (mind->ways.cost[cell] && mind->ways.cost[cell] <= within && is_wanted(mind, cell)) {
            best = cell;
            within = mind->ways.cost[cell] - 1;
        }
    return best;
}

static void plan_plainly(Mind *mind) {
    known_map_paths(&mind->chart, mind->chart.player, 0, &mind->ways);
    mind->stop = nearest(mind, is_loot, NEARBY);
    if (!mind->stop) mind->stop = nearest(mind, is_needed_and_known, FAR - 1);
    if (!mind->stop) mind->stop = nearest(mind, is_unexplored, FAR - 1);
    if (!mind->stop) mind->stop = nearest(mind, is_out_of_sight, FAR - 1);
}

static int detour_to(const Mind *mind, Cell cell) {
    return mind->ways.cost[cell] + mind->to_go.cost[cell] - mind->ways.cost[mind->target];
}

/* In oil. Gold buys lives, and is worth less to one who is about to lose one for it. */
static int worth_of(const Mind *mind, Cell cell) {
    const Descent *descent = mind->descent;
    const int spare = descent->oil - mind->ways.cost[mind->target];
    if (mind->chart.pieces[cell] == &OIL_PIECE)
        return MIN(descent_grade(descent)->flask_oil, MAX_OIL - descent->oil);
    return (spare > 40 ? 7 : 3) +
           (descent_has_taken(descent, GIFT_ALEMBIC) ? BOON_TABLE[GIFT_ALEMBIC].power : 0);
}

static void plan_carefully(Mind *mind) {
    const KnownMap *chart = &mind->chart;
    known_map_paths(chart, chart->player, mind->guess, &mind->ways);
    mind->target = nearest(mind, is_key, FAR - 1);
    if (!mind->target) mind->target = nearest(mind, is_needed, FAR - 1);
    if (!mind->target) mind->target = nearest(mind, is_unexplored, FAR - 1);
    if (!mind->target) mind->target = nearest(mind, is_out_of_sight, FAR - 1);
    if (!(mind->stop = mind->target)) return;
    known_map_paths(chart, mind->target, mind->guess, &mind->to_go);
    int best = 0;
    for (Cell cell = 1; cell < chart->maze->size; cell++) {
        const int gain = is_loot(mind, cell) ? worth_of(mind, cell) - detour_to(mind, cell) : 0;
        /* What lies along the way can wait until it is near. */
        if (gain <= 0 || mind->ways.cost[cell] > 14 || FAR - mind->ways.cost[cell] <= best)
            continue;
        best = FAR - mind->ways.cost[cell];
        mind->stop = cell;
    }
}

/* How far the way to its stop goes before it comes to a cell without this note. */
static int steps_over(const Mind *mind, unsigned note) {
    int steps = 0;
    for (Cell cell = mind->stop; cell != mind->chart.player; cell = mind->ways.previous[cell])
        steps = (note ? mind->chart.notes[cell] & note : mind->chart.known[cell]) ? steps + 1 : 0;
    return steps;
}

static Direction wall_worth_breaking(const Mind *mind) {
    const KnownMap *chart = &mind->chart;
    for (Direction way = NORTH; way < UP; way++) {
        const Cell beyond = chart->player + chart->maze->step[way] * (chart->maze->tiles ? 2 : 1);
        if (beyond < chart->maze->size && !(chart->cells[chart->player] & side_bit(way)) &&
            mind->to_go.cost[beyond] + 16 <= mind->to_go.cost[chart->player])
            return way;
    }
    return WAIT;
}

static int count_near(const Mind *mind, bool (*is_counted)(const Mind *, Cell), int squared) {
    const Maze *maze = mind->chart.maze;
    int count = 0;
    for (Cell cell = 1; cell < maze->size; cell++)
        count += maze_contains(maze, maze_place(maze, cell)) && is_counted(mind, cell) &&
                 place_is_within(maze, maze_place(maze, mind->chart.player), maze_place(maze, cell),
                                 squared);
    return count;
}

static bool is_far_oil(const Mind *mind, Cell cell) {
    return mind->chart.pieces[cell] == &OIL_PIECE && detour_to(mind, cell) >= 10;
}

static bool wants_in_the_dark(const Mind *mind, BoonId tool, bool cornered) {
    const Descent *descent = mind->descent;
    const KnownMap *chart = &mind->chart;
    switch (tool) {
    case TOOL_HAMMER: return wall_worth_breaking(mind) != WAIT;
    case TOOL_THREAD: return !chart->hunter && steps_over(mind, NOTE_VISITED) >= 7;
    case TOOL_ORACLE: return chart->steps >= 6 && mind->ways.cost[mind->target] > 35;
    case TOOL_FLARE:
        return cornered || (!descent->oracle_steps &&
                            count_near(mind, is_unexplored, 60) > (chart->maze->tiles ? 270 : 70));
    case TOOL_DECOY: return cornered;
    case TOOL_PICKLOCK: return true;
    case TOOL_GRAPPLE:
        for (int reach = 1; reach <= 30; reach++)
            if (count_near(mind, is_loot, reach)) return count_near(mind, is_far_oil, reach);
        return false;
    case TOOL_HOOD: return steps_over(mind, 0) >= 10 || descent->oracle_steps > 15;
    case TOOL_MIRROR:
        return chart->hunter && (cornered || mind->to_go.cost[chart->hunter] + 15 <=
                                                 mind->to_go.cost[chart->player]);
    default: return false;
    }
}

/* Whether the screen would offer it as of use. */
static bool is_usable(const Descent *descent, BoonId tool) {
    const Game *game = descent->game;
    const int keys = game->board.rules.strength[RULE_KEYS];
    return descent->uses[tool] && (tool != TOOL_HOOD || !descent->hood_steps) &&
           (tool != TOOL_ORACLE || !descent->oracle_steps) &&
           (tool != TOOL_HAMMER || !game->board.rules.strength[RULE_SHIFT]) &&
           (tool != TOOL_PICKLOCK || !game->board.foggy || ~game->now.held & ((1U << keys) - 1)) &&
           ((tool != TOOL_FLARE && tool != TOOL_DECOY) ||
            game->now.steps >= game->board.lure_until);
}

static Direction advice(Descent *descent) {
    const Route *plan = game_hint(descent->game, NULL, &error);
    MUST(plan);
    return plan->length ? (Direction)plan->moves[plan->length - 1] : (Direction)JUMP;
}

static DescentAction choose_by_chart(DescentBot *bot, Descent *descent, bool with_tools) {
    static Mind mind;
    const bool careful = bot->kind == CAREFUL_DESCENT_BOT;
    const KnownMap *chart = &mind.chart;
    mind.descent = descent;
    known_map_build(&mind.chart, descent->game);
    mind.guess = chart->maze->tiles ? TILE_GUESS : GUESS;
    (careful ? plan_carefully : plan_plainly)(&mind);
    if (!mind.stop) return any_step(bot, descent->game);
    Direction way = mind.ways.first_move[mind.stop];
    const bool hunted =
        chart->hunter && place_distance(maze_place(chart->maze, chart->player),
                                        maze_place(chart->maze, chart->hunter)) <= HUNTER_NEAR;
    const bool cornered =
        hunted && !known_map_evade(chart, mind.stop, careful ? mind.guess : 1, &way);
    for (BoonId tool = 0; careful && with_tools && tool < TOOLS; tool++)
        if (is_usable(descent, tool) && wants_in_the_dark(&mind, tool, cornered))
            return (DescentAction){DESCENT_USE_TOOL, wall_worth_breaking(&mind), (int)tool, false};
    if (descent->oracle_steps && (hunted || mind.stop == mind.target) && advice(descent) <= WAIT)
        way = advice(descent);
    return step(way);
}

static DescentAction choose_by_planner(DescentBot *bot, Descent *descent, bool with_tools) {
    const Game *game = descent->game;
    const Rules *rules = &game->board.rules;
    const bool fresh = with_tools && !descent->stats[descent->depth - 1].tools_used;
    if (bot->kind == CAREFUL_DESCENT_BOT) {
        if (fresh && rules->strength[RULE_CRACKS] && is_usable(descent, TOOL_BOOTS))
            return (DescentAction){.kind = DESCENT_USE_TOOL, .choice = TOOL_BOOTS};
        if (fresh && rules->strength[RULE_LEVERS] && !rules->strength[RULE_ICE] &&
            is_usable(descent, TOOL_PICKLOCK))
            return (DescentAction){.kind = DESCENT_USE_TOOL, .choice = TOOL_PICKLOCK};
        if (with_tools && is_usable(descent, TOOL_HOOD) && game->now.steps + 18 <= game->board.par)
            return (DescentAction){.kind = DESCENT_USE_TOOL, .choice = TOOL_HOOD};
    }
    const Direction way = advice(descent);
    return way <= WAIT ? step(way) : (DescentAction){.kind = DESCENT_RESTART};
}

/* A careful one has no taste of its own, so that its picks can be compared. */
static DescentAction choose_boon(DescentBot *bot, const Descent *descent) {
    DescentAction action = {.kind = DESCENT_TAKE_BOON};
    if (bot->kind == PLAIN_DESCENT_BOT) return action;
    action.choice = (int)random_below(&bot->random, OFFERS);
    if (descent->offer[action.choice] == bot->avoided) action.choice = (action.choice + 1) % OFFERS;
    for (int i = 0; i < OFFERS; i++)
        if (descent->offer[i] == bot->favourite) action.choice = i;
    action.rich = descent_forks(descent) && descent->oil > 90;
    return action;
}

DescentAction descent_bot_choose(DescentBot *bot, Descent *descent, bool with_tools) {
    if (descent->phase == PHASE_LIFE_LOST) return (DescentAction){.kind = DESCENT_RESPAWN};
    if (descent->phase == PHASE_CHOOSING) return choose_boon(bot, descent);
    if (bot->kind == RANDOM_DESCENT_BOT) return any_step(bot, descent->game);
    /* A planner knows how the walls will shift, and a player does not. */
    return (descent->game->board.foggy || descent->game->board.rules.strength[RULE_SHIFT]
                ? choose_by_chart
                : choose_by_planner)(bot, descent, with_tools);
}

DescentAction descent_bot_act(DescentBot *bot, Descent *descent) {
    DescentAction action = descent_bot_choose(bot, descent, true);
    descent->message[0] = '\0';
    descent->events = descent->game->events = 0;
    if (descent_act(descent, action, &error)) return action;
    REQUIRE(action.kind == DESCENT_USE_TOOL, "a bot's deed was refused: %s", error.text);
    action = descent_bot_choose(bot, descent, false);
    MUST(descent_act(descent, action, &error));
    return action;
}

void descent_bot_run(DescentBot *bot, Descent *descent, uint64_t seed, int grade) {
    enum { MOST_DEEDS = 50000 };
    MUST(descent_open(descent, seed, grade, &error));
    for (int deeds = 0; !descent_has_ended(descent); deeds++) {
        REQUIRE(deeds < MOST_DEEDS, "a bot is stuck at depth %d of seed %d", descent->depth,
                (int)seed);
        descent_bot_act(bot, descent);
    }
}

void do_actions(Descent *descent, const char *letters) {
    for (DescentAction action; *letters;) {
        assert_true(descent_action_read(&letters, &action));
        descent->message[0] = '\0';
        descent->events = descent->game->events = 0;
        MUST(descent_act(descent, action, &error));
    }
}

const char *action_command(DescentAction action) {
    static const char *const others[] = {[DESCENT_FLAG] = "flag",
                                         [DESCENT_RESPAWN] = "next",
                                         [DESCENT_RESTART] = "restart",
                                         [DESCENT_ABANDON] = "abandon"};
    static char line[64];
    switch (action.kind) {
    case DESCENT_MOVE: return DIRECTION_NAMES[action.direction];
    case DESCENT_USE_TOOL:
        return PRINT(line, "use %s %s", BOON_TABLE[action.choice].name,
                     BOON_TABLE[action.choice].needs_direction ? DIRECTION_NAMES[action.direction]
                                                               : "");
    case DESCENT_TAKE_BOON:
        return PRINT(line, "take %d%s", action.choice + 1, action.rich ? " rich" : "");
    default: return others[action.kind];
    }
}
