/* The timing of a move's animation. First the player travels, then passes through any portal, and
 * the bull charges. Pieces change, and sparks fly, from the moment of arrival. */
#include "internal.h"

enum {
    CELL_MS = 30, /* for each further cell of a slide or a run */
    MAX_SLIDE_MS = 240,
    PORTAL_MS = 130, /* to shrink, and again to grow */
    CHANGE_MS = 260,
    BURST_MS = 350,
    /* A smooth animation begins this far in, so that the first frame after a key shows movement. */
    HEAD_START_MS = 16,
    MAX_ANIMATED_MOVES = 200
};

static float part_of(int64_t elapsed, int64_t length) {
    return elapsed >= length ? 1 : elapsed <= 0 ? 0 : (float)elapsed / (float)length;
}

static uint32_t move_length(const Game *game, uint32_t move) {
    const PastMove *past = &game->history[move];
    return game->board.puzzle
               ? board_move_length(&game->board, past->before.player, past->direction,
                                   position_after(game, move + 1)->player)
               : past->direction != WAIT;
}

Direction direction_between(const Maze *maze, Cell from, Cell to) {
    for (Direction d = NORTH; from != to && d < maze_side_count(maze); d++)
        if (maze_next(maze, from, d) == to) return d;
    return WAIT;
}

/* The compass point that someone faces after a move from that cell. */
static Direction facing_after(const Maze *maze, Cell from, Direction way) {
    return way < maze_side_count(maze) ? maze_compass_point(maze, from, way) : SOUTH;
}

static Step standing(Cell cell, Direction facing) {
    return (Step){.from = cell, .to = cell, .part = 1, .size = 1, .facing = facing};
}

Cell hunter_midpoint(const Game *game, Cell from, const Position *after) {
    const Board *board = &game->board;
    if (from == after->hunter || !board->rules.strength[RULE_BULL]) return after->hunter;
    return board_bull_step(board, from, board_hunter_target(board, after));
}

/* The hunter, `part` of the way through its answer to a move. */
static Step hunter_step(const Game *game, uint32_t move, float part) {
    const Maze *maze = &game->board.maze;
    const Position *after = position_after(game, move + 1);
    const Cell first = game->history[move].before.hunter, last = after->hunter,
               middle = hunter_midpoint(game, first, after);
    const float along = middle == last ? part : 2 * part;
    const bool second = along > 1;
    Step step = {.from = second ? middle : first,
                 .to = second ? last : middle,
                 .part = second ? along - 1 : along,
                 .stride = (float)(move % 2) + along,
                 .size = 1};
    step.facing = facing_after(maze, step.from, direction_between(maze, step.from, step.to));
    return part >= 1 || first == last ? standing(last, step.facing) : step;
}

/* The player, `along` cells into a move. */
static Step player_step(const Game *game, uint32_t move, float along) {
    const PastMove *past = &game->history[move];
    const uint32_t whole = (uint32_t)along, step = move_step(&game->board.maze, past);
    const Cell from = past->before.player + whole * step;
    const Piece *piece = pieces_at(&game->board.pieces, from);
    return (Step){.from = from,
                  .to = from + step,
                  .part = along - (float)whole,
                  .stride = (float)(move % 2) + along,
                  .size = 1,
                  .facing = facing_after(&game->board.maze, past->before.player, past->direction),
                  .sliding = whole && piece && piece->kind->shape == SHAPE_ICE};
}

/* Whether the last move has changed a piece that takes a moment to swing, open or fall. */
static bool changes_pieces(const Game *game) {
    const Position *before = &game->history[game->now.steps - 1].before;
    return before->held != game->now.held || before->flipped != game->now.flipped ||
           before->fallen != game->now.fallen;
}

/* A whole cell at a time, and only in a puzzle. */
static void animate_by_cells(const Game *game, int64_t elapsed, Motion *motion) {
    const uint32_t last = game->now.steps - 1;
    const int64_t more = MAX(motion->cells, 1) - 1, slide = MIN(more * CELL_MS, MAX_SLIDE_MS);
    const Cell bull = motion->move->before.hunter, middle = hunter_midpoint(game, bull, &game->now);
    if (elapsed < slide) {
        motion->passed = (uint32_t)(elapsed * more / MAX(slide, 1));
        motion->player = player_step(game, last, (float)motion->passed + 1);
        motion->player.to = motion->player.from;
        motion->player.stride = 0;
        motion->hunter = standing(bull, motion->hunter.facing);
        motion->bull[0] = motion->bull[1] = NO_CELL;
    } else if (elapsed < slide + STEP_MS) {
        motion->hunter = standing(middle, motion->hunter.facing);
        motion->bull[1] = NO_CELL;
    }
    motion->active = elapsed < slide || motion->hunter.to != game->now.hunter;
}

/* Places the player, and a hunter that keeps pace, `along` cells into the moves from `move` on. */
static void travel(const Game *game, uint32_t move, float along, Motion *motion) {
    float length = (float)move_length(game, move);
    while (along >= length && move + 1 < game->now.steps) {
        along -= length;
        length = (float)move_length(game, ++move);
    }
    motion->steps_shown = move;
    motion->player = player_step(game, move, along);
    motion->hunter = hunter_step(game, move, along / MAX(length, 1));
    motion->passed = move + 1 == game->now.steps ? MIN((uint32_t)along, motion->passed) : 0;
}

/* Returns the time that it takes, which is 0 unless the last move ended in a portal. */
static int64_t pass_portal(const Game *game, int64_t since_arrival, Motion *motion) {
    if (!motion->move) return 0;
    const Cell entered =
        motion->move->before.player + motion->cells * move_step(&game->board.maze, motion->move);
    if (entered == game->now.player) return 0;
    if (since_arrival >= PORTAL_MS)
        motion->player.size = MAX(part_of(since_arrival - PORTAL_MS, PORTAL_MS), 0.05F);
    else if (since_arrival >= 0) {
        motion->player = standing(entered, motion->player.facing);
        motion->player.size = 1 - part_of(since_arrival, PORTAL_MS);
    }
    return (int64_t)2 * PORTAL_MS;
}

/* Returns the time at which any sparks begin: when the player arrives, or is caught. */
static int64_t animate_smoothly(const Game *game, int64_t elapsed, uint32_t moves, Motion *motion) {
    const uint32_t last = game->now.steps - 1,
                   first = last + 1 - MIN(MIN(MAX(moves, 1), MAX_ANIMATED_MOVES), last + 1);
    int64_t cells = 0;
    for (uint32_t move = first; move <= last; move++) cells += move_length(game, move);
    const int64_t arrival = cells ? STEP_MS + MIN((cells - 1) * CELL_MS, MAX_SLIDE_MS) : 0;
    const float time = part_of(elapsed, arrival);
    /* The player starts fast and slows down. */
    if (time < 1) travel(game, first, (float)cells * time * (3 - time) / 2, motion);
    int64_t end = arrival + pass_portal(game, elapsed - arrival, motion);
    const bool bull = game->board.rules.strength[RULE_BULL];
    if ((bull || !cells) && game->history[last].before.hunter != game->now.hunter &&
        motion->steps_shown >= last) {
        const int64_t start = MAX(end - STEP_MS, 0), length = bull ? 2 * STEP_MS : STEP_MS;
        const float part = part_of(elapsed - start, length);
        motion->hunter = hunter_step(game, last, part);
        if (part < 0.5F) motion->bull[0] = NO_CELL;
        if (part < 1) motion->bull[1] = NO_CELL;
        end = start + length;
    } else if (time < 1) motion->bull[0] = motion->bull[1] = NO_CELL;
    if (changes_pieces(game)) {
        end = MAX(end, arrival + CHANGE_MS);
        if (time >= 1 && elapsed < arrival + CHANGE_MS)
            motion->change = CHANGE_STEPS - (int)((elapsed - arrival) * CHANGE_STEPS / CHANGE_MS);
    }
    motion->active = elapsed < end;
    return game->now.outcome == CAUGHT ? end : arrival;
}

Motion measure_motion(const Game *game, AnimationTime moment) {
    Motion motion = {.player = standing(game->now.player, SOUTH),
                     .hunter = standing(game->now.hunter, SOUTH),
                     .steps_shown = game->now.steps,
                     .burst_age = 1};
    if (!game->now.steps || game->displaced) return motion;
    const uint32_t last = game->now.steps - 1;
    const PastMove *past = &game->history[last];
    int64_t elapsed = moment.elapsed;
    motion.player.facing = facing_after(&game->board.maze, past->before.player, past->direction);
    motion.hunter = hunter_step(game, last, 1);
    if (game->board.puzzle) {
        motion.move = past;
        motion.cells = move_length(game, last);
        motion.passed = MAX(motion.cells, 1) - 1;
        motion.bull[0] = past->before.hunter;
        motion.bull[1] = hunter_midpoint(game, past->before.hunter, &game->now);
    }
    if (moment.smooth) {
        elapsed += HEAD_START_MS;
        elapsed -= animate_smoothly(game, elapsed, moment.moves, &motion);
    } else if (motion.move) animate_by_cells(game, elapsed, &motion);
    motion.burst_age = (float)MIN(elapsed, BURST_MS) / BURST_MS;
    return motion;
}

Sparks motion_sparks(const Game *game, const Motion *motion) {
    const float age = motion->burst_age;
    if (age < 0 || age >= 1) return (Sparks){0};
    const PastMove *past = &game->history[game->now.steps - 1];
    const Pieces *pieces = &game->board.pieces;
    const Piece *piece = pieces_at(pieces, game->now.player);
    const unsigned shape = piece ? piece->kind->shape : SHAPES;
    const bool taken = past->before.held != game->now.held;
    Sparks sparks = {.age = age, .cell = game->now.player};
    if (game->now.outcome == CAUGHT) sparks.colour = COLOUR_DANGER;
    else if (shape == SHAPE_GEM && taken) sparks.colour = COLOUR_GEM;
    else if ((shape == SHAPE_KEY && taken) || (shape == SHAPE_DOOR && past->first_visit))
        sparks.colour = (SceneColour)(COLOUR_KEY + piece->id);
    for (size_t i = 0; shape == SHAPE_KEY && i < pieces->count; i++)
        if (pieces->list[i].kind->shape == SHAPE_DOOR && pieces->list[i].id == piece->id)
            sparks.door = pieces->list[i].cell;
    return sparks;
}

Sparks game_sparks(const Game *game, AnimationTime moment) {
    const Motion motion = measure_motion(game, moment);
    return motion_sparks(game, &motion);
}

bool game_is_animating(const Game *game, AnimationTime moment) {
    const Motion motion = measure_motion(game, moment);
    return motion.active || motion_sparks(game, &motion).colour;
}
