/* The keys and clicks of a look, and making the moves that were tried. */
#include "look.h"

#include <mazeplay/engine/game/surroundings.h>

/* Tried moves are made at a pace that a hand could keep, so that the run's time is a fair one. */
enum { MOVE_MS = 180, LONG_STEP_CELLS = 5 };

static void point_at_player(BoardPane *pane) {
    pane->look.cursor = trial_position(&pane->look.trial, pane->board.game).player;
}

void look_begin(BoardPane *pane) {
    pane->look = (LookState){.mode = LOOK_POINTING};
    pane->map_open = false;
    pane_animate_moves(pane, 0);
    point_at_player(pane);
}

static void try_move(BoardPane *pane, Direction way) {
    Trial *trial = &pane->look.trial;
    /* The words about a win or a catch stay. */
    if (!trial->count || trial_position(trial, pane->board.game).outcome == PLAYING)
        trial_add(trial, pane->board.game, way);
    pane->look.mode = LOOK_TRYING;
    point_at_player(pane);
}

/* Rings have no rows, so there the cursor goes to the neighbour that lies most nearly that way. */
static Cell ring_neighbour(const Maze *maze, Cell cell, Direction way) {
    const Direction side = maze_nearest_side(maze, cell, maze_inner_sides(maze, cell),
                                             way * FULL_TURN / 4, FULL_TURN / 5);
    return maze_next(maze, cell, side);
}

static void move_cursor(BoardPane *pane, Direction way, int cells) {
    const Maze *maze = &pane->board.game->board.maze;
    if (maze->grid == GRID_POLAR) {
        while (way < UP && cells--)
            pane->look.cursor = ring_neighbour(maze, pane->look.cursor, way);
        return;
    }
    for (Place place = maze_place(maze, pane->look.cursor); cells--;) {
        place = place_beside(place, way);
        if (!maze_contains(maze, place)) return;
        pane->look.cursor = maze_cell(maze, place.x, place.y, place.z);
    }
}

/* In reading order. Ice is left out, since there is so much of it. */
static void point_at_next_piece(BoardPane *pane) {
    const Game *game = pane->board.game;
    const Board *board = &game->board;
    const Position position = trial_position(&pane->look.trial, game);
    const Cell from = pane->look.cursor, size = board->maze.size;
    Cell best = position.player;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        const Cell cell = piece_is(piece, PIECE_HUNTER) ? position.hunter : piece->cell;
        const bool known = cell == position.hunter || known_piece_at(game, &position, cell);
        if (cell != NO_CELL && known && piece->kind->shape != SHAPE_ICE &&
            (cell + size - from - 1) % size < (best + size - from - 1) % size)
            best = cell;
    }
    pane->look.cursor = best;
    pane->look.mode = LOOK_POINTING;
}

/* While moves are tried, a click in line with the player tries the move towards it. Otherwise a
 * click points, and a second one does what Enter does there. */
static void handle_click(BoardPane *pane, Input input) {
    LookState *look = &pane->look;
    const Maze *maze = &pane->board.game->board.maze;
    const Cell cell = pane->camera_placed ? view_cell_at(&pane->view, input.y, input.x) : NO_CELL;
    if (cell == NO_CELL) return;
    const Place from = maze_place(maze, look->cursor), to = maze_place(maze, cell);
    if (look->mode == LOOK_TRYING && maze_is_square(maze) && (from.x == to.x) != (from.y == to.y))
        try_move(pane, to.y < from.y ? NORTH : to.x > from.x ? EAST : to.y > from.y ? SOUTH : WEST);
    else if (look->mode == LOOK_TRYING &&
             direction_into(pane->board.game, &(Position){.player = look->cursor}, cell) != WAIT)
        try_move(pane, direction_into(pane->board.game, &(Position){.player = look->cursor}, cell));
    else if (cell == look->cursor && pane_pointed_move(pane) != WAIT)
        try_move(pane, pane_pointed_move(pane));
    else {
        look->mode = LOOK_POINTING;
        look->cursor = cell;
    }
}

static void handle_enter(BoardPane *pane) {
    LookState *look = &pane->look;
    if (pane_pointed_move(pane) != WAIT) try_move(pane, pane_pointed_move(pane));
    else if (pane_can_make_moves(pane)) {
        look->mode = LOOK_MAKING;
        look->next_move_at = ui_now(pane->screens->ui);
    }
}

static bool handle_command(BoardPane *pane, int key_command, bool far) {
    LookState *look = &pane->look;
    Direction way;
    switch (key_command) {
    case COMMAND_LOOK:
        look->mode = look->mode == LOOK_POINTING ? LOOK_TRYING : LOOK_POINTING;
        look->trial.refused = false;
        point_at_player(pane);
        return true;
    case COMMAND_UNDO:
        trial_undo(&look->trial);
        point_at_player(pane);
        return true;
    case COMMAND_HINT: point_at_next_piece(pane); return true;
    case COMMAND_WAIT: try_move(pane, WAIT); return true;
    case COMMAND_IDEA:
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
    case COMMAND_PAUSE:
    case COMMAND_HELP:
    case COMMAND_QUIT: return false;
    default:
        if (key_command < COMMAND_NORTH ||
            (key_command > COMMAND_DOWN && !is_diagonal(key_command)))
            return true;
        if (look->mode == LOOK_TRYING) {
            if (pane_key_to_way(pane, look->cursor, key_command, &way)) try_move(pane, way);
        } else if (!is_diagonal(key_command))
            move_cursor(pane, (Direction)key_command, far ? LONG_STEP_CELLS : 1);
        return true;
    }
}

bool look_handle_key(PlayScreen *play, Input input, int key_command) {
    BoardPane *pane = &play->pane;
    if (pane->look.mode == LOOK_OFF) return false;
    play->runs_next = false;
    pane->message[0] = '\0';
    if (pane->look.mode == LOOK_MAKING || input.key == KEY_CODE_ESCAPE) {
        /* Enter may still be held, and must not stop what it has just begun. */
        if (input.key != KEY_CODE_ENTER) pane->look.mode = LOOK_OFF;
        return key_command != COMMAND_QUIT;
    }
    if (input.kind == INPUT_CLICK) handle_click(pane, input);
    else if (input.key == KEY_CODE_ENTER) handle_enter(pane);
    else return handle_command(pane, key_command, input.run);
    return true;
}

/* Each move is tried again from where the game now stands, since the trial may have lost the hunter
 * in fog, and did not count the oil that is found on the way. */
static bool is_safe(const BoardView *board, Direction way) {
    const Game *game = board->game;
    Trial trial = {0};
    return trial_add(&trial, game, way) && !(trial.moves->events & EV_CAUGHT) &&
           !outlasts_torch(&trial, board->torch_steps) &&
           !(hunter_is_unknown(game, &trial.moves->after) && game_hear_hunter(game).steps);
}

bool look_make_move(PlayScreen *play) {
    BoardPane *pane = &play->pane;
    LookState *look = &pane->look;
    const int64_t now = ui_now(pane->screens->ui);
    if (look->mode != LOOK_MAKING || now < look->next_move_at) return false;
    const Direction way = look->trial.moves[look->made++].direction;
    look->next_move_at = now + MOVE_MS;
    const bool safe = is_safe(&pane->board, way);
    if (!safe) PRINT(pane->message, "You stop, as the next move may not be safe.");
    if (!safe || !play_command(play, (Command){.kind = DO_MOVE, .direction = way}) ||
        look->made == look->trial.count)
        look->mode = LOOK_OFF;
    return true;
}
