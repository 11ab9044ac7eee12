/* What each tool does. Using a tool does not take a turn. */
#include "internal.h"

/* The squared distance within which a flare reveals cells. */
enum { FLARE_RANGE = 60 };

/* The boots replace ice and cracks with these. They look the same, but have no effect on a move. */
static const PieceKind GRIPPED_ICE = {"gripped ice", "~", "≈", SHAPE_ICE, 0, RULE_FOG};
static const PieceKind FIRM_CRACK = {"firm crack", "%", NULL, SHAPE_CRACK, 0, RULE_FOG};

static const char *hunter_name(const Game *game) {
    return board_hunter(&game->board)->kind->name;
}

static bool check_hunted(const Game *game, Error *error) {
    return game->now.hunter != NO_CELL || fail(error, "nothing hunts you here");
}

static bool use_hammer(Descent *descent, Direction direction, Error *error) {
    Game *game = descent->game;
    const Maze *maze = &game->board.maze;
    if (direction >= UP) return fail(error, "the hammer needs a side: north, east, south or west");
    const Place beyond = maze_place(maze, game->now.player + maze->step[direction]);
    const bool outer = maze->tiles ? !beyond.x || !beyond.y || beyond.x + 1 == maze->width ||
                                         beyond.y + 1 == maze->height
                                   : maze_is_solid(maze, game->now.player + maze->step[direction]);
    if (maze_is_open(maze, game->now.player, direction))
        return fail(error, "there is no wall to the %s", WAYS[direction].name);
    if (outer) return fail(error, "the hammer cannot break the outer wall");
    if (game->board.rules.strength[RULE_SHIFT])
        return fail(error, "the hammer cannot break shifting walls");
    if (!game_open_wall(game, direction, error)) return false;
    ADD_MESSAGE(descent, "The wall to the %s gives way.", WAYS[direction].name);
    return true;
}

static bool has_untried_exit(const Game *game, Cell cell) {
    const Board *board = &game->board;
    for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
        const Cell next = cell + board->maze.step[direction];
        if (maze_is_open(&board->maze, cell, direction) &&
            !(game->notes[next] & (NOTE_VISITED | NOTE_EMPTY_BRANCH)) &&
            !board_blocks(board, &game->now, next))
            return true;
    }
    return false;
}

static bool can_stand_on(const Game *game, Cell cell) {
    return !board_blocks(&game->board, &game->now, cell) &&
           !piece_is(pieces_at(&game->board.pieces, cell), PIECE_NO_STOP) &&
           !maze_is_goal(&game->board.maze, cell);
}

static bool use_thread(Descent *descent, Error *error) {
    Game *game = descent->game;
    Position back = game->now;
    for (uint32_t step = game->now.steps; step--;) {
        back.player = game->history[step].before.player;
        if (back.player == game->now.player || back.player == back.hunter ||
            !can_stand_on(game, back.player) || !has_untried_exit(game, back.player))
            continue;
        game_set_position(game, back);
        ADD_MESSAGE(
            descent, "The thread leads you back to a way that you have not tried, with %d oil.",
            torch_fill(descent, MIN((int)(back.steps - step), BOON_TABLE[TOOL_THREAD].power)));
        return true;
    }
    return fail(error, "you have tried every way behind you");
}

static bool use_oracle(Descent *descent, Error *error) {
    if (descent->oracle_steps) return fail(error, "the oracle is already showing the way");
    if (!game_act(descent->game, (Action){0, HINT_LETTERS[HINT_JUNCTIONS]}, error)) return false;
    descent->oracle_steps = BOON_TABLE[TOOL_ORACLE].power;
    ADD_MESSAGE(descent, "The oracle shows the best way on.");
    return true;
}

static bool use_flare(Descent *descent, Error *error) {
    Game *game = descent->game;
    const bool hunted = game->now.hunter != NO_CELL;
    if (!game->board.foggy && !hunted) return fail(error, "this depth is lit already");
    game_reveal(game, game->now.player, FLARE_RANGE);
    if (game->board.foggy) ADD_MESSAGE(descent, "The flare shows all that is near.");
    if (!hunted) return true;
    game_lure(game, game->now.hunter, (uint32_t)BOON_TABLE[TOOL_FLARE].power);
    ADD_MESSAGE(descent, "The %s stands dazzled.", hunter_name(game));
    return true;
}

static bool use_decoy(Descent *descent, Error *error) {
    Game *game = descent->game;
    if (!check_hunted(game, error)) return false;
    game_lure(game, game->now.player, (uint32_t)BOON_TABLE[TOOL_DECOY].power);
    ADD_MESSAGE(descent, "The %s makes for this spot. Get out of its way!", hunter_name(game));
    return true;
}

static bool use_boots(Descent *descent, Error *error) {
    Game *game = descent->game;
    const Pieces *pieces = &game->board.pieces;
    int changed = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const int rule = piece->kind->rule;
        if ((rule != RULE_ICE && rule != RULE_CRACKS) ||
            board_blocks(&game->board, &game->now, piece->cell))
            continue;
        game_replace_piece(game, piece->cell, rule == RULE_ICE ? &GRIPPED_ICE : &FIRM_CRACK);
        changed++;
    }
    if (changed) ADD_MESSAGE(descent, "Your boots bite. This floor is like any other now.");
    return changed || fail(error, "there is no ice or crack here for the boots");
}

static bool use_picklock(Descent *descent, Error *error) {
    Game *game = descent->game;
    const Pieces *pieces = &game->board.pieces;
    Position opened = game->now;
    opened.held |= (uint16_t)((1U << game->board.rules.strength[RULE_KEYS]) - 1);
    bool any = opened.held != game->now.held;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (!piece_is(piece, PIECE_TOGGLES) || piece->cell == NO_CELL) continue;
        game_replace_piece(game, piece->cell, NULL);
        any = true;
    }
    if (!any) return fail(error, "nothing here is locked");
    game_set_position(game, opened);
    ADD_MESSAGE(descent, "Every lock here springs open.");
    return true;
}

static bool use_grapple(Descent *descent, Error *error) {
    const Game *game = descent->game;
    const Maze *maze = &game->board.maze;
    const Pieces *pieces = &game->board.pieces;
    for (int reach = 1; reach <= BOON_TABLE[TOOL_GRAPPLE].power; reach++)
        for (size_t i = 0; i < pieces->count; i++) {
            const Piece *piece = &pieces->list[i];
            if (is_loot(piece) && game_locate(game, piece) != NO_CELL &&
                place_is_within(maze, maze_place(maze, game->now.player),
                                maze_place(maze, piece->cell), reach)) {
                loot_take(descent, piece->cell);
                return true;
            }
        }
    return fail(error, "no oil or gold glints within five cells");
}

static bool use_hood(Descent *descent, Error *error) {
    if (descent->hood_steps) return fail(error, "the torch is hooded already");
    descent->hood_steps = BOON_TABLE[TOOL_HOOD].power;
    ADD_MESSAGE(descent, "You hood the torch.");
    return true;
}

static bool use_mirror(Descent *descent, Error *error) {
    Game *game = descent->game;
    Position swapped = game->now;
    if (!check_hunted(game, error)) return false;
    if (!can_stand_on(game, game->now.hunter))
        return fail(error, "you cannot stand where the %s is", hunter_name(game));
    swapped.player = game->now.hunter;
    swapped.hunter = game->now.player;
    game_set_position(game, swapped);
    ADD_MESSAGE(descent, "You and the %s change places.", hunter_name(game));
    return true;
}

bool apply_tool_effect(Descent *descent, BoonId tool, Direction direction, Error *error) {
    static bool (*const unaimed[TOOLS])(Descent *, Error *) = {
        [TOOL_THREAD] = use_thread,   [TOOL_ORACLE] = use_oracle, [TOOL_FLARE] = use_flare,
        [TOOL_DECOY] = use_decoy,     [TOOL_BOOTS] = use_boots,   [TOOL_PICKLOCK] = use_picklock,
        [TOOL_GRAPPLE] = use_grapple, [TOOL_HOOD] = use_hood,     [TOOL_MIRROR] = use_mirror};
    return tool == TOOL_HAMMER ? use_hammer(descent, direction, error)
                               : unaimed[tool](descent, error);
}
