/* Adds a game to a scene: the trail, the pieces, the goals, the player and the hunter. */
#include "internal.h"

static void add_notes(SceneCell *shown, Cell cell, const void *context) {
    const Game *game = context;
    const Maze *maze = &game->board.maze;
    if (game->notes[cell] & NOTE_FLAG) shown->features |= FEATURE_FLAG;
    if (game->notes[cell] & NOTE_CHALKED) shown->features |= FEATURE_CHALK;
    if (!game_has_visited(game, cell)) return;
    ScenePath *trail = &shown->paths[PATH_TRAIL];
    trail->colour = COLOUR_TRAIL;
    for (Direction side = NORTH; side < maze_side_count(maze); side++)
        if (maze_is_open(maze, cell, side) && game_has_visited(game, maze_next(maze, cell, side)))
            trail->sides |= side_bit(side);
}

static void erase_trail(Scene *scene, const Maze *maze, Cell cell) {
    SceneCell *shown = scene_cell(scene, maze, cell);
    if (shown) shown->paths[PATH_TRAIL] = (ScenePath){0};
    for (Direction side = NORTH; side < maze_side_count(maze); side++)
        if ((shown = scene_cell(scene, maze, maze_next(maze, cell, side))))
            shown->paths[PATH_TRAIL].sides &= (uint8_t)~side_bit(opposite(side));
}

static void extend_trail(Scene *scene, const Maze *maze, Cell cell, Direction side) {
    SceneCell *shown = scene_cell(scene, maze, cell);
    if (!shown || !shown->light) return;
    shown->paths[PATH_TRAIL].colour = COLOUR_TRAIL;
    shown->paths[PATH_TRAIL].sides |= side_bit(side);
}

/* Only the cell where a move ends counts as visited, so those that it passed are found from the
 * history. Its latest moves are enough, and keep the cost of a frame bounded. */
static void add_passed_cells(Scene *scene, const Game *game, uint32_t steps) {
    enum { LATEST_MOVES = 500 };
    const Maze *maze = &game->board.maze;
    for (uint32_t i = steps - MIN(steps, (uint32_t)LATEST_MOVES); i < steps; i++) {
        const Direction way = (Direction)game->history[i].direction;
        Cell cell = game->history[i].before.player;
        const Cell end = position_after(game, i + 1)->player;
        for (uint32_t left = board_move_length(&game->board, cell, way, end);
             left-- && way < maze_side_count(maze) && maze_is_open(maze, cell, way);) {
            extend_trail(scene, maze, cell, way);
            cell = maze_next(maze, cell, way);
            extend_trail(scene, maze, cell, opposite(way));
        }
    }
}

static void add_trail(Scene *scene, const Game *game, const Motion *motion) {
    const Maze *maze = &game->board.maze;
    scene_visit_cells(scene, maze, add_notes, game);
    /* An outline stands for millions of cells, so there the walk is followed instead. */
    for (uint32_t i = 0; scene->outline && i < game->now.steps; i++) {
        const Cell cell = game->history[i].before.player;
        SceneCell *shown = scene_cell(scene, maze, cell);
        if (shown) add_notes(shown, cell, game);
    }
    /* The trail must not run ahead of a player who is still on the way. */
    for (uint32_t i = motion->steps_shown; i < game->now.steps; i++)
        if (game->history[i].first_visit)
            erase_trail(scene, maze, position_after(game, i + 1)->player);
    if (game->board.puzzle && !scene->outline) add_passed_cells(scene, game, motion->steps_shown);
}

static void add_piece(Scene *scene, const Game *game, const Position *position,
                      const Position *earlier, int change, const Piece *piece) {
    const Board *board = &game->board;
    const Piece now = board_piece_now(board, position, piece),
                before = board_piece_now(board, earlier, piece);
    const PieceShape shape = piece->kind->shape;
    const bool opening = shape == SHAPE_DOOR && now.cell != before.cell;
    SceneCell *shown = scene_put_piece(scene, &board->maze, opening ? before : now);
    if (!shown) return;
    if (shape == SHAPE_LEVER) shown->id = position->flipped;
    if (opening || now.kind != before.kind || now.id != before.id ||
        (shape == SHAPE_LEVER && position->flipped != earlier->flipped))
        shown->change = (uint8_t)change;
}

bool game_shows_piece(const Game *game, const Piece *piece, bool foggy) {
    const Cell cell = board_locate(&game->board, &game->now, piece);
    if (piece_is(piece, PIECE_HUNTER))
        return cell != NO_CELL && (!foggy || game_sight(game, cell) & NOTE_IN_SIGHT);
    return piece->cell != NO_CELL && (!foggy || game->notes[piece->cell] & NOTE_PIECE_SHOWN ||
                                      game_sight(game, piece->cell) & NOTE_SEEN);
}

static bool in_sight(const Scene *scene, const Game *game, Cell cell) {
    return cell != NO_CELL && (!scene->foggy || game_sight(game, cell) & NOTE_IN_SIGHT);
}

void scene_add_position(Scene *scene, const Game *game, const Position *position,
                        const Position *earlier, int change) {
    const Board *board = &game->board;
    const Maze *maze = &board->maze;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (!piece_is(piece, PIECE_HUNTER) && game_shows_piece(game, piece, scene->foggy))
            add_piece(scene, game, position, earlier, change, piece);
    }
    const unsigned goal = FEATURE_GOAL | (board_exit_is_open(board, position) ? 0 : FEATURE_SHUT);
    for (size_t i = 0; i < maze->goal_count; i++)
        scene_add_feature(scene, maze, maze->goals[i], goal);
}

void scene_add_hoofprint(Scene *scene, const Board *board, Cell cell) {
    if (!maze_is_goal(&board->maze, cell) &&
        !piece_is(pieces_at(&board->pieces, cell), ~(unsigned)(PIECE_HUNTER | PIECE_GOES_STRAIGHT)))
        scene_add_feature(scene, &board->maze, cell, FEATURE_HOOFPRINT);
}

/* The tracks stay until the next move, so that it can be followed with animation turned off. */
static void add_tracks(Scene *scene, const Game *game, const Motion *motion) {
    const Maze *maze = &game->board.maze;
    const Pieces *pieces = &game->board.pieces;
    const uint32_t step = move_step(maze, motion->move);
    Cell cell = motion->move->before.player + step;
    scene->slide = motion->move->direction;
    for (uint32_t i = 0; i < motion->passed; i++, cell += step)
        if (!piece_is(pieces_at(pieces, cell), PIECE_NO_STOP))
            scene_add_feature(scene, maze, cell, FEATURE_SLIDE);
    if (cell != game->now.player && motion->passed + 1 == motion->cells &&
        motion->player.from == game->now.player)
        scene_add_feature(scene, maze, cell, FEATURE_SLIDE);
    for (size_t i = 0; i < COUNT(motion->bull); i++) {
        cell = motion->bull[i];
        if (cell != game->now.hunter && in_sight(scene, game, cell))
            scene_add_hoofprint(scene, &game->board, cell);
    }
}

static bool has_bridge(const Game *game, Cell cell) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    return piece && piece->kind->shape == SHAPE_BRIDGE;
}

static Point position_on_step(const Maze *maze, Step step) {
    const Direction side = direction_between(maze, step.from, step.to);
    if (maze_is_square(maze) || side == WAIT)
        return point_between(cell_position(maze, step.from), cell_position(maze, step.to),
                             step.part);
    const Point at = edge_point(maze_passage(maze, step.from, side), step.part);
    return (Point){at.x - 0.5, at.y - 0.5};
}

static Actor *add_walker(Scene *scene, const Game *game, Step step, ActorKind kind) {
    const Maze *maze = &game->board.maze;
    const Place from = maze_place(maze, step.from), to = maze_place(maze, step.to);
    const bool arriving = scene_cell(scene, maze, step.to);
    Actor *actor = scene_add_actor(scene, maze, arriving ? step.to : step.from, kind);
    if (!actor) return NULL;
    actor->facing = (uint8_t)step.facing;
    if (scene->outline) return actor;
    const Point at = position_on_step(maze, step);
    actor->x = (float)at.x;
    actor->y = (float)at.y;
    actor->stride = step.stride;
    /* On the stairs one grows out of the new floor. */
    actor->size = from.z == to.z ? step.size : arriving ? (1 + step.part) / 2 : 1 - step.part;
    actor->sliding = step.sliding;
    /* A bridge runs from west to east, and a path goes under it from north to south. */
    actor->below = (step.facing == NORTH || step.facing == SOUTH) &&
                   (has_bridge(game, step.from) || has_bridge(game, step.to));
    return actor;
}

void scene_add_racer(Scene *scene, const Game *theirs, AnimationTime moment, char letter,
                     int colour) {
    const Step step = measure_motion(theirs, moment).player;
    const SceneCell *shown = scene_cell(scene, &theirs->board.maze, step.to);
    if (!shown || !cell_in_sight(shown) || hides_others(scene)) return;
    Actor *racer = add_walker(scene, theirs, step, ACTOR_RACER);
    if (!racer) return;
    racer->letter = letter;
    racer->colour = (uint8_t)colour;
}

bool minotaur_rests_next(const Game *game) {
    return game->board.rules.strength[RULE_MINOTAUR] && game->now.outcome == PLAYING &&
           board_minotaur_rests_next(&game->board, &game->now);
}

void scene_add_burst(Scene *scene, const Maze *maze, Cell cell, Sparks sparks) {
    const SceneCell *shown = scene_cell(scene, maze, cell);
    if (!sparks.colour || !shown || !shown->light || scene->outline ||
        scene->burst_count == MAX_BURSTS)
        return;
    const Point at = cell_position(maze, cell);
    scene->bursts[scene->burst_count++] =
        (Burst){(float)at.x, (float)at.y, sparks.age, (int)sparks.colour};
}

void scene_add_game(Scene *scene, const Game *game, AnimationTime moment) {
    const Board *board = &game->board;
    const Maze *maze = &board->maze;
    const Motion motion = measure_motion(game, moment);
    const Sparks sparks = motion_sparks(game, &motion);
    const Piece *hunter = board_hunter(board);
    const Position *shown = position_after(game, motion.steps_shown);
    add_trail(scene, game, &motion);
    scene_add_position(scene, game, shown,
                       motion.change ? &game->history[game->now.steps - 1].before : shown,
                       motion.change);
    if (in_sight(scene, game, board_next_shift(board)))
        scene_add_feature(scene, maze, board_next_shift(board), FEATURE_SHIFT);
    if (motion.move) add_tracks(scene, game, &motion);
    scene_add_burst(scene, maze, sparks.cell, sparks);
    scene_add_burst(scene, maze, sparks.door, sparks);
    add_walker(scene, game, motion.player, ACTOR_PLAYER);
    Actor *actor = hunter && in_sight(scene, game, motion.hunter.to)
                       ? add_walker(scene, game, motion.hunter, hunter_kind(hunter))
                       : NULL;
    if (actor) actor->resting = minotaur_rests_next(game);
}
