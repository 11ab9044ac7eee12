/* Adds what a look shows to a scene: moves that are only tried, and the cursor. */
#include "internal.h"

static void add_route(Scene *scene, const Board *board, const TriedMove *move) {
    const Maze *maze = &board->maze;
    const Direction way = move->direction;
    Cell cell = move->before.player;
    for (uint32_t left = board_move_length(board, cell, way, move->after.player); left--;) {
        extend_path(scene, maze, cell, PATH_SECOND_ROUTE, COLOUR_PLAYER, way);
        cell = maze_next(maze, cell, way);
        extend_path(scene, maze, cell, PATH_SECOND_ROUTE, COLOUR_PLAYER, opposite(way));
    }
}

static void add_hunter(Scene *scene, const Game *game, const TriedMove *move) {
    const Board *board = &game->board;
    const Maze *maze = &board->maze;
    const Cell from = move->before.hunter, to = move->after.hunter;
    if (to == NO_CELL) return;
    const ActorKind kind = hunter_kind(board_hunter(board));
    const Cell second = hunter_midpoint(game, from, &move->after);
    if (from != to) scene_add_hoofprint(scene, board, from);
    if (second != to) scene_add_hoofprint(scene, board, second);
    Actor *actor = scene_add_actor(scene, maze, to, kind);
    if (!actor) return;
    actor->facing = maze_centre(maze, to).x < maze_centre(maze, from).x ? WEST : SOUTH;
    actor->resting = kind == ACTOR_MINOTAUR && !(move->events & EV_CAUGHT) &&
                     board_minotaur_rests_next(board, &move->after);
}

void scene_add_trial(Scene *scene, const Game *game, const Trial *trial) {
    const Board *board = &game->board;
    const TriedMove *last = &trial->moves[trial->count - 1];
    for (const TriedMove *move = trial->moves; move <= last; move++) add_route(scene, board, move);
    scene_add_position(scene, game, &last->after, &last->after, 0);
    scene_add_actor(scene, &board->maze, last->after.player, ACTOR_GHOST);
    scene_add_actor(scene, &board->maze, game->now.player, ACTOR_PLAYER);
    add_hunter(scene, game, last);
    if (last->events & EV_CAUGHT)
        scene_add_burst(scene, &board->maze, last->after.player,
                        (Sparks){.colour = COLOUR_DANGER, .age = 0.1F});
}

void scene_add_look_cursor(Scene *scene, const Game *game, const Position *position, Cell cursor) {
    const Pieces *pieces = &game->board.pieces;
    for (size_t i = 0; i < pieces->count; i++)
        if (is_linked_to(game, position, cursor, &pieces->list[i]))
            scene_add_feature(scene, &game->board.maze, pieces->list[i].cell, FEATURE_LINKED);
    scene_add_feature(scene, &game->board.maze, cursor, FEATURE_CURSOR);
}
