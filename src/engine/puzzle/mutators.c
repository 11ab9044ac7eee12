/* For each rule that can be in a puzzle: how many pieces it gets, how they are added, and how they
 * are changed. builder.h has the contract. */
#include "builder.h"

static bool keys_add(PuzzleBuilder *builder, int index) {
    return builder_put(builder, &DOOR_PIECE, index, builder_on_route(builder, true).player) &&
           builder_put(builder, &KEY_PIECE, index, builder_dead_end(builder));
}

static bool keys_mutate(PuzzleBuilder *builder) {
    if (!builder_random(builder, 2)) return builder_move_to_dead_end(builder, &KEY_PIECE);
    const Piece *door = builder_pick(builder, &DOOR_PIECE);
    return builder_move(builder, door, builder_on_route(builder, true).player);
}

static bool gems_add(PuzzleBuilder *builder, int index) {
    return builder_put(builder, &GEM_PIECE, index, builder_dead_end(builder));
}

static bool gems_mutate(PuzzleBuilder *builder) {
    return builder_move_to_dead_end(builder, &GEM_PIECE);
}

static bool is_ice(const PuzzleBuilder *builder, Cell cell) {
    const Piece *piece = pieces_at(&builder->board->pieces, cell);
    return piece && piece->kind == &ICE_PIECE;
}

static int ice_count(int strength, uint32_t cells) {
    return MAX(1, (int)cells * (strength + 2) / 200);
}

/* Ice in a corridor only saves steps, so most walls inside a patch of ice are removed. Those that
 * remain stop slides. */
static bool put_ice(PuzzleBuilder *builder, Cell cell) {
    enum { OPEN_PERCENT = 75 };
    const Maze *maze = &builder->board->maze;
    if (maze->tiles && builder_random(builder, 100) < OPEN_PERCENT)
        builder_open_wall(builder, cell - 1, EAST);
    if (!builder_put(builder, &ICE_PIECE, 0, cell)) return false;
    for (Direction side = NORTH; side < UP; side++)
        if (is_ice(builder, cell + maze->step[side]) && builder_random(builder, 100) < OPEN_PERCENT)
            builder_open_wall(builder, cell, side);
    return true;
}

/* A side of a patch of ice: from `min` to nearly twice that, but leaving room for other pieces. */
static int patch_side(PuzzleBuilder *builder, int min, int maze_side) {
    const int side =
        min + (int)builder_random(builder, (uint32_t)min) + 2 * builder->board->maze.tiles;
    return MIN(side, (2 * maze_side + 2) / 3);
}

/* Adds a rectangle of ice across the best route. */
static bool ice_add(PuzzleBuilder *builder, int index) {
    (void)index;
    const Maze *maze = &builder->board->maze;
    const Place middle = maze_place(maze, builder_on_route(builder, false).player);
    const int width = patch_side(builder, 4, maze->width),
              height = patch_side(builder, 3, maze->height);
    const int left = clamp(middle.x - width / 2, 0, maze->width - width),
              top = clamp(middle.y - height / 2, 0, maze->height - height);
    bool any = false;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            any |= put_ice(builder, maze_cell(maze, x, y, middle.z));
    return any;
}

static bool ice_mutate(PuzzleBuilder *builder) {
    const Maze *maze = &builder->board->maze;
    const uint32_t choice = builder_random(builder, 4);
    const Cell cell = choice % 2 ? builder_pick(builder, &ICE_PIECE)->cell
                                 : builder_on_route(builder, false).player;
    const Direction side = builder_random_side(builder);
    if (choice) return builder_toggle_wall(builder, cell, side);
    return is_ice(builder, cell) && put_ice(builder, cell + maze->step[side]);
}

static int bridges_count(int strength, uint32_t cells) {
    return MAX(2, (int)cells * strength / 40);
}

/* Opens all four sides of a new bridge. Closing the loops that this makes is what weaves the
 * maze. */
static bool put_bridge(PuzzleBuilder *builder, Cell cell) {
    if (!builder_put(builder, &BRIDGE_PIECE, 0, cell)) return false;
    for (Direction side = NORTH; side < UP; side++)
        if (!maze_is_open(&builder->board->maze, cell, side) &&
            !builder_open_wall(builder, cell, side))
            return false;
    builder_reconnect(builder, builder->no_loops);
    return true;
}

static bool bridges_add(PuzzleBuilder *builder, int index) {
    return put_bridge(builder, index % 3 ? builder_random_cell(builder)
                                         : builder_on_route(builder, false).player);
}

static bool bridges_mutate(PuzzleBuilder *builder) {
    pieces_remove(&builder->board->pieces, builder_pick(builder, &BRIDGE_PIECE)->cell);
    return put_bridge(builder, builder_near(builder, builder_on_route(builder, false).player, 1));
}

static int portals_count(int strength, uint32_t cells) {
    enum { MAX_PAIRS = 9 };
    return clamp((int)cells / 12, 1, MIN(2 * strength, MAX_PAIRS));
}

/* A pair of portals makes a loop, and closing that loop splits the maze into islands. */
static bool portals_add(PuzzleBuilder *builder, int index) {
    for (int twin = 0; twin < 2; twin++)
        if (!builder_put(builder, &PORTAL_PIECE, index, builder_dead_end(builder))) return false;
    builder_reconnect(builder, builder->no_loops);
    return true;
}

static bool portals_mutate(PuzzleBuilder *builder) {
    if (!builder_move_to_dead_end(builder, &PORTAL_PIECE)) return false;
    builder_reconnect(builder, builder->no_loops);
    return true;
}

static int levers_count(int strength, uint32_t cells) {
    return clamp((int)cells / 14, 1, 2 * strength + 1);
}

/* Adds a gate that is closed when the best route reaches it. Only two gates in three get a lever:
 * with one for each, a lever would always be at hand and there would be nothing to plan. */
static bool levers_add(PuzzleBuilder *builder, int index) {
    const Position at = builder_on_route(builder, true);
    return builder_put(builder, &GATE_PIECE, at.flipped, at.player) &&
           (index % 3 == 2 || builder_put(builder, &LEVER_PIECE, 0, builder_dead_end(builder)));
}

static bool levers_mutate(PuzzleBuilder *builder) {
    const uint32_t choice = builder_random(builder, 6);
    if (choice < 2) return builder_move_to_dead_end(builder, &LEVER_PIECE);
    Piece *piece = builder_pick(builder, choice == 2 ? &LEVER_PIECE : &GATE_PIECE);
    const Position at = builder_on_route(builder, true);
    if (choice > 2) piece->id = choice == 3 ? !piece->id : at.flipped;
    /* A board that begins with no closed gate does not show what its levers are for. */
    return pieces_find(&builder->board->pieces, &GATE_PIECE, 0) &&
           (choice == 3 || builder_move(builder, piece, at.player));
}

/* Mutations add more cracks, which are kept only where they do no harm. */
static int cracks_count(int strength, uint32_t cells) {
    return clamp((int)cells / 8, 1, strength + 1);
}

static int route_visits(const PuzzleBuilder *builder, Cell cell) {
    int visits = 0;
    for (size_t i = 0; i < builder->trail_length; i++) visits += builder->trail[i].player == cell;
    return visits;
}

/* Finds a cell that the best route passes at most once and the walker often. A crack there costs
 * the best route nothing, and traps the walker. */
static Cell walker_trap(PuzzleBuilder *builder) {
    const Maze *maze = &builder->board->maze;
    Cell best = NO_CELL;
    for (uint32_t tries = 0, max_visits = 0; tries < maze->size / 4; tries++) {
        const Cell cell = builder_random_cell(builder);
        if (builder->walker_visits[cell] <= max_visits || maze_exit_count(maze, cell) < 2 ||
            !builder_is_free(builder, cell, &CRACK_PIECE) || route_visits(builder, cell) > 1)
            continue;
        max_visits = builder->walker_visits[best = cell];
    }
    return best;
}

/* Finds a cell that the best route leaves and comes back to, and opens a second way to the part
 * between. With a crack on that cell, the player must enter one way and leave the other. */
static Cell one_way_loop(PuzzleBuilder *builder) {
    enum { TRIES = 12 };
    const Position *trail = builder->trail;
    for (int tries = 0; tries < TRIES; tries++) {
        const uint32_t back = builder_random(builder, (uint32_t)builder->trail_length);
        uint32_t out = 0;
        while (trail[out].player != trail[back].player) out++;
        if (out + 2 > back) continue;
        const Cell far = trail[out + 1 + builder_random(builder, back - out - 1)].player;
        if (builder_open_wall(builder, far, builder_random_side(builder)))
            return trail[back].player;
    }
    return builder_on_route(builder, true).player;
}

static Cell crack_cell(PuzzleBuilder *builder) {
    return (builder_random(builder, 3) ? one_way_loop : walker_trap)(builder);
}

static bool cracks_add(PuzzleBuilder *builder, int index) {
    (void)index;
    return builder_put(builder, &CRACK_PIECE, 0, crack_cell(builder));
}

static bool move_item(PuzzleBuilder *builder) {
    const Rules *rules = &builder->board->rules;
    const bool gem =
        rules->strength[RULE_GEMS] && (!rules->strength[RULE_KEYS] || builder_random(builder, 2));
    return builder_move_to_dead_end(builder, gem ? &GEM_PIECE : &KEY_PIECE);
}

static bool cracks_mutate(PuzzleBuilder *builder) {
    const Board *board = builder->board;
    const uint32_t choice = builder_random(builder, 6);
    if (choice < 3) return move_item(builder);
    if (choice > 3 &&
        pieces_count(&board->pieces, &CRACK_PIECE) < 2 * board->rules.strength[RULE_CRACKS] + 3)
        return cracks_add(builder, 0);
    const Piece *crack = builder_pick(builder, &CRACK_PIECE);
    return builder_move(builder, crack, crack_cell(builder));
}

static int bull_count(int strength, uint32_t cells) {
    (void)strength, (void)cells;
    return 1;
}

static Cell near_the_route(PuzzleBuilder *builder) {
    return builder_near(builder, builder_on_route(builder, false).player, 4);
}

static bool bull_add(PuzzleBuilder *builder, int index) {
    (void)index;
    const Cell start = near_the_route(builder);
    if (!builder_put(builder, &BULL_PIECE, 0, start)) return false;
    /* A small maze may have no wall to trap the bull behind, so sometimes change one. */
    if (!builder_random(builder, 3))
        builder_toggle_wall(builder, start, builder_random_side(builder));
    return true;
}

/* Usually toggles a wall next to where the bull is at some point of the best route. */
static bool bull_mutate(PuzzleBuilder *builder) {
    if (!builder_random(builder, 5)) {
        const Piece *bull = builder_pick(builder, &BULL_PIECE);
        return builder_move(builder, bull, near_the_route(builder));
    }
    const Cell cell = builder_on_route(builder, false).hunter;
    return builder_toggle_wall(builder, cell, builder_random_side(builder));
}

const PuzzleMutator MUTATORS[RULE_COUNT] = {
    [RULE_KEYS] = {NULL, keys_add, keys_mutate, 0, .open_percent = 0},
    [RULE_GEMS] = {NULL, gems_add, gems_mutate, EV_GEM, .open_percent = 0},
    [RULE_ICE] = {ice_count, ice_add, ice_mutate, EV_SLID, .open_percent = 0},
    [RULE_BRIDGES] = {bridges_count, bridges_add, bridges_mutate, EV_CROSSED, .open_percent = 0},
    [RULE_PORTALS] = {portals_count, portals_add, portals_mutate, EV_JUMPED, .open_percent = 0},
    [RULE_LEVERS] = {levers_count, levers_add, levers_mutate, EV_FLIPPED, .open_percent = 8},
    [RULE_CRACKS] = {cracks_count, cracks_add, cracks_mutate, EV_FELL, .open_percent = 3},
    [RULE_BULL] = {bull_count, bull_add, bull_mutate, EV_CHARGED, .open_percent = 40},
};
