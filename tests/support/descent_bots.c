#include "descent_bots.h"

/* GUESS and TILE_GUESS are the assumed cost of a cell that has not been seen. */
enum { GUESS = 3, TILE_GUESS = 2, NEARBY = 3, HUNTER_NEAR = 9 };

typedef struct {
    const Descent *descent;
    KnownMap chart;
    int guess;
    KnownPaths ways, to_go; /* costs from the player, and from `target` */
    Cell target, stop;      /* the next key, gem or exit, and where it heads for now */
} BotPlan;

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

static bool is_needed(const BotPlan *plan, Cell cell) {
    const KnownMap *chart = &plan->chart;
    return (chart->pieces[cell] && chart->pieces[cell]->traits & PIECE_COLLECTIBLE) ||
           (chart->exit_is_open && cell == chart->maze->goals[0]);
}

static bool is_key(const BotPlan *plan, Cell cell) {
    return plan->chart.pieces[cell] && plan->chart.pieces[cell]->shape == SHAPE_KEY;
}

static bool is_needed_and_known(const BotPlan *plan, Cell cell) {
    return is_needed(plan, cell) && plan->chart.known[cell];
}

static bool is_unexplored(const BotPlan *plan, Cell cell) {
    const KnownMap *chart = &plan->chart;
    return !chart->known[cell] ||
           (chart->pieces[cell] && chart->pieces[cell]->traits & PIECE_TWINNED &&
            !chart->twins[cell]);
}

static bool is_out_of_sight(const BotPlan *plan, Cell cell) {
    return !(plan->chart.notes[cell] & NOTE_IN_SIGHT);
}

static bool is_loot(const BotPlan *plan, Cell cell) {
    return plan->chart.pieces[cell] == &OIL_PIECE || plan->chart.pieces[cell] == &GOLD_PIECE;
}

static Cell nearest(const BotPlan *plan, bool (*is_wanted)(const BotPlan *, Cell), int within) {
    Cell best = NO_CELL;
    for (Cell cell = 1; cell < plan->chart.maze->size; cell++)
        if (plan->ways.cost[cell] && plan->ways.cost[cell] <= within && is_wanted(plan, cell)) {
            best = cell;
            within = plan->ways.cost[cell] - 1;
        }
    return best;
}

static void plan_plainly(BotPlan *plan) {
    known_map_paths(&plan->chart, plan->chart.player, 0, &plan->ways);
    plan->stop = nearest(plan, is_loot, NEARBY);
    if (!plan->stop) plan->stop = nearest(plan, is_needed_and_known, FAR - 1);
    if (!plan->stop) plan->stop = nearest(plan, is_unexplored, FAR - 1);
    if (!plan->stop) plan->stop = nearest(plan, is_out_of_sight, FAR - 1);
}

static int detour_to(const BotPlan *plan, Cell cell) {
    return plan->ways.cost[cell] + plan->to_go.cost[cell] - plan->ways.cost[plan->target];
}

/* The value of a piece of loot, in oil. Gold buys lives, but is worth less when oil is short, since
 * fetching it could cost one. */
static int loot_value(const BotPlan *plan, Cell cell) {
    const Descent *descent = plan->descent;
    const int spare = descent->oil - plan->ways.cost[plan->target];
    if (plan->chart.pieces[cell] == &OIL_PIECE)
        return MIN(descent_grade(descent)->flask_oil, MAX_OIL - descent->oil);
    return (spare > 40 ? 7 : 3) +
           (descent_has_taken(descent, GIFT_ALEMBIC) ? BOON_TABLE[GIFT_ALEMBIC].power : 0);
}

static void plan_carefully(BotPlan *plan) {
    const KnownMap *chart = &plan->chart;
    known_map_paths(chart, chart->player, plan->guess, &plan->ways);
    plan->target = nearest(plan, is_key, FAR - 1);
    if (!plan->target) plan->target = nearest(plan, is_needed, FAR - 1);
    if (!plan->target) plan->target = nearest(plan, is_unexplored, FAR - 1);
    if (!plan->target) plan->target = nearest(plan, is_out_of_sight, FAR - 1);
    if (!(plan->stop = plan->target)) return;
    known_map_paths(chart, plan->target, plan->guess, &plan->to_go);
    int best = 0;
    for (Cell cell = 1; cell < chart->maze->size; cell++) {
        const int gain = is_loot(plan, cell) ? loot_value(plan, cell) - detour_to(plan, cell) : 0;
        /* Loot that is further along the route can wait until it is near. */
        if (gain <= 0 || plan->ways.cost[cell] > 14 || FAR - plan->ways.cost[cell] <= best)
            continue;
        best = FAR - plan->ways.cost[cell];
        plan->stop = cell;
    }
}

/* How many steps the route to `stop` takes before its first cell without this note, or with a note
 * of 0 before its first unknown cell. */
static int steps_over(const BotPlan *plan, unsigned note) {
    int steps = 0;
    for (Cell cell = plan->stop; cell != plan->chart.player; cell = plan->ways.previous[cell])
        steps = (note ? plan->chart.notes[cell] & note : plan->chart.known[cell]) ? steps + 1 : 0;
    return steps;
}

static Direction wall_worth_breaking(const BotPlan *plan) {
    const KnownMap *chart = &plan->chart;
    for (Direction way = NORTH; way < UP; way++) {
        const Cell beyond = chart->player + chart->maze->step[way] * (chart->maze->tiles ? 2 : 1);
        if (beyond < chart->maze->size && !(chart->cells[chart->player] & side_bit(way)) &&
            plan->to_go.cost[beyond] + 16 <= plan->to_go.cost[chart->player])
            return way;
    }
    return WAIT;
}

static int count_near(const BotPlan *plan, bool (*is_counted)(const BotPlan *, Cell), int squared) {
    const Maze *maze = plan->chart.maze;
    int count = 0;
    for (Cell cell = 1; cell < maze->size; cell++)
        count += maze_contains(maze, maze_place(maze, cell)) && is_counted(plan, cell) &&
                 place_is_within(maze, maze_place(maze, plan->chart.player), maze_place(maze, cell),
                                 squared);
    return count;
}

static bool is_far_oil(const BotPlan *plan, Cell cell) {
    return plan->chart.pieces[cell] == &OIL_PIECE && detour_to(plan, cell) >= 10;
}

static bool wants_tool(const BotPlan *plan, BoonId tool, bool cornered) {
    const Descent *descent = plan->descent;
    const KnownMap *chart = &plan->chart;
    switch (tool) {
    case TOOL_HAMMER: return wall_worth_breaking(plan) != WAIT;
    case TOOL_THREAD: return !chart->hunter && steps_over(plan, NOTE_VISITED) >= 7;
    case TOOL_ORACLE: return chart->steps >= 6 && plan->ways.cost[plan->target] > 35;
    case TOOL_FLARE:
        return cornered || (!descent->oracle_steps &&
                            count_near(plan, is_unexplored, 60) > (chart->maze->tiles ? 270 : 70));
    case TOOL_DECOY: return cornered;
    case TOOL_PICKLOCK: return true;
    case TOOL_GRAPPLE:
        for (int reach = 1; reach <= 30; reach++)
            if (count_near(plan, is_loot, reach)) return count_near(plan, is_far_oil, reach);
        return false;
    case TOOL_HOOD: return steps_over(plan, 0) >= 10 || descent->oracle_steps > 15;
    case TOOL_MIRROR:
        return chart->hunter && (cornered || plan->to_go.cost[chart->hunter] + 15 <=
                                                 plan->to_go.cost[chart->player]);
    default: return false;
    }
}

/* Whether the game's screen would show this tool as usable now. */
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

static Direction hinted_direction(Descent *descent) {
    const Route *hint = game_hint(descent->game, NULL, &error);
    MUST(hint);
    return hint->length ? (Direction)hint->moves[hint->length - 1] : (Direction)JUMP;
}

static DescentAction choose_by_chart(DescentBot *bot, Descent *descent, bool with_tools) {
    static BotPlan plan;
    const bool careful = bot->kind == CAREFUL_DESCENT_BOT;
    const KnownMap *chart = &plan.chart;
    plan.descent = descent;
    known_map_build(&plan.chart, descent->game);
    plan.guess = chart->maze->tiles ? TILE_GUESS : GUESS;
    (careful ? plan_carefully : plan_plainly)(&plan);
    if (!plan.stop) return any_step(bot, descent->game);
    Direction way = plan.ways.first_move[plan.stop];
    const bool hunted =
        chart->hunter && place_distance(maze_place(chart->maze, chart->player),
                                        maze_place(chart->maze, chart->hunter)) <= HUNTER_NEAR;
    const bool cornered =
        hunted && !known_map_evade(chart, plan.stop, careful ? plan.guess : 1, &way);
    for (BoonId tool = 0; careful && with_tools && tool < TOOLS; tool++)
        if (is_usable(descent, tool) && wants_tool(&plan, tool, cornered))
            return (DescentAction){DESCENT_USE_TOOL, wall_worth_breaking(&plan), (int)tool, false};
    if (descent->oracle_steps && (hunted || plan.stop == plan.target) &&
        hinted_direction(descent) <= WAIT)
        way = hinted_direction(descent);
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
    const Direction way = hinted_direction(descent);
    return way <= WAIT ? step(way) : (DescentAction){.kind = DESCENT_RESTART};
}

/* A careful bot picks at random, apart from its favourite, so that boons can be compared. */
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
    /* A planner knows how the walls will shift and a player does not, so it is not used there. */
    return (descent->game->board.foggy || descent->game->board.rules.strength[RULE_SHIFT]
                ? choose_by_chart
                : choose_by_planner)(bot, descent, with_tools);
}

/* The engine allows this, but a player's session does not. */
static bool wastes_the_oracle(Descent *descent, DescentAction action) {
    return action.kind == DESCENT_USE_TOOL && action.choice == TOOL_ORACLE &&
           hinted_direction(descent) > WAIT;
}

DescentAction descent_bot_act(DescentBot *bot, Descent *descent) {
    DescentAction action = descent_bot_choose(bot, descent, true);
    descent->message[0] = '\0';
    descent->events = descent->game->events = 0;
    if (!wastes_the_oracle(descent, action) && descent_act(descent, action, &error)) return action;
    REQUIRE(action.kind == DESCENT_USE_TOOL, "a bot's action was refused: %s", error.text);
    action = descent_bot_choose(bot, descent, false);
    MUST(descent_act(descent, action, &error));
    return action;
}

void descent_bot_run(DescentBot *bot, Descent *descent, uint64_t seed, int grade) {
    enum { MAX_ACTIONS = 50000 };
    MUST(descent_open(descent, seed, grade, &error));
    for (int actions = 0; !descent_has_ended(descent); actions++) {
        REQUIRE(actions < MAX_ACTIONS, "a bot is stuck at depth %d of seed %d", descent->depth,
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
    case DESCENT_MOVE: return WAYS[action.direction].name;
    case DESCENT_USE_TOOL:
        return PRINT(line, "use %s %s", BOON_TABLE[action.choice].name,
                     BOON_TABLE[action.choice].needs_direction ? WAYS[action.direction].name : "");
    case DESCENT_TAKE_BOON:
        return PRINT(line, "take %d%s", action.choice + 1, action.rich ? " rich" : "");
    default: return others[action.kind];
    }
}
