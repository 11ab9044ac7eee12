/* From keys and clicks to commands, and to changes of view. */
#include "pane.h"

_Static_assert((int)COMMAND_NORTH == NORTH && (int)COMMAND_WAIT == WAIT,
               "a move's key is its direction");

/* A click on the stairs that the player stands on takes them. */
static bool command_for_click(const BoardPane *pane, Input input, Command *command) {
    const Game *game = pane->board.game;
    const Cell cell = !pane->map_open && pane->camera_placed
                          ? view_cell_at(&pane->view, input.y, input.x)
                          : NO_CELL;
    const bool stays = cell == game->now.player;
    *command = (Command){.kind = stays ? DO_MOVE : DO_WALK_TO,
                         .direction = maze_is_open(&game->board.maze, cell, UP) ? UP : DOWN,
                         .cell = cell};
    return cell != NO_CELL && (!stays || maze_is_square(&game->board.maze));
}

bool pane_key_to_way(BoardPane *pane, Cell cell, int key_command, Direction *way) {
    const Maze *maze = &pane->board.game->board.maze;
    const ArrowQuestion *asked = &pane->question;
    *way = (Direction)MIN(key_command, WAIT);
    if (maze_is_square(maze) || key_command == COMMAND_WAIT) return key_command <= COMMAND_WAIT;
    *way = key_command <= COMMAND_WEST ? arrow_press(&pane->question, maze, cell, *way)
           : is_diagonal(key_command)
               ? diagonal_press(maze, cell, (Direction)(key_command - COMMAND_NORTHEAST))
               : WAIT;
    if (asked->cell)
        PRINT(pane->message, "Which way? %s is %s, and %s is %s.",
              compass_arrow(arrow_answer(asked, 0)), maze_way_name(maze, cell, asked->ways[0]),
              compass_arrow(arrow_answer(asked, 1)), maze_way_name(maze, cell, asked->ways[1]));
    return *way != WAIT;
}

static bool command_for(BoardPane *pane, Input input, int key_command, Command *command) {
    if (input.kind == INPUT_CLICK) return command_for_click(pane, input, command);
    switch (key_command) {
    case NO_COMMAND: return false;
    case COMMAND_UNDO: *command = (Command){.kind = DO_UNDO}; break;
    case COMMAND_REDO: *command = (Command){.kind = DO_REDO}; break;
    case COMMAND_FLAG: *command = (Command){.kind = DO_FLAG}; break;
    case COMMAND_HINT:
        *command = (Command){.kind = DO_HINT, .hint = (pane->board.game->hint + 1) % HINT_MODES};
        break;
    default:
        *command = (Command){
            .kind = input.run && (key_command < COMMAND_UP || is_diagonal(key_command)) ? DO_RUN
                                                                                        : DO_MOVE};
        return pane_key_to_way(pane, pane->board.game->now.player, key_command,
                               &command->direction);
    }
    return true;
}

/* In first person, a click at either side turns, one low in the middle steps back, and any other
 * walks on. */
static int key_for_click(const BoardPane *pane, Input input) {
    const Rect area = pane_area(pane);
    return !rect_contains(area, input.y, input.x)       ? NO_COMMAND
           : input.x < area.columns / 4                 ? COMMAND_WEST
           : input.x >= area.columns - area.columns / 4 ? COMMAND_EAST
           : input.y - area.top >= area.rows * 5 / 6    ? COMMAND_SOUTH
                                                        : COMMAND_NORTH;
}

bool pane_key_to_command(BoardPane *pane, Input input, int key_command, Command *command) {
    if (pane_shows_first_person(pane) && input.kind == INPUT_CLICK) {
        key_command = key_for_click(pane, input);
        input.kind = INPUT_KEY;
    }
    if (!command_for(pane, input, key_command, command)) return false;
    if (!pane_is_first_person(pane) || key_command < COMMAND_NORTH || key_command > COMMAND_WEST)
        return true;
    const bool turns = key_command == COMMAND_EAST || key_command == COMMAND_WEST;
    command->direction = rotate_direction(pane_facing(pane).facing, key_command);
    if (turns) pane_turn(pane, command->direction, false);
    return !turns || input.run;
}

void pane_before_move(BoardPane *pane) {
    pane->heading.state = pane_facing(pane);
    pane->heading.known = true;
    pane->steps_before = pane->board.game->now.steps;
}

static void turn_with_move(BoardPane *pane, CommandKind kind, Events events) {
    const Game *game = pane->board.game;
    Direction facing = pane_facing(pane).facing;
    if (events & EV_UNDONE) {
        /* Undo round a corner turns back to the way that the player faced before it. */
        const Direction undone = (Direction)game->history[game->now.steps].direction;
        if (undone < UP && undone != opposite(facing)) facing = undone;
    } else if (!(events & (EV_MOVED | EV_WAITED))) return;
    else if (kind != DO_MOVE) facing = default_facing(game);
    pane_turn(pane, facing, !(events & EV_UNDONE));
}

void pane_after_move(BoardPane *pane, CommandKind kind, Events events) {
    const uint32_t steps = pane->board.game->now.steps;
    const uint32_t moves =
        kind != DO_MOVE && steps > pane->steps_before ? steps - pane->steps_before : 1;
    pane_animate_moves(pane, events & (EV_MOVED | EV_WAITED) ? moves : 0);
    pane->steps_before = steps;
    if (pane_is_first_person(pane)) turn_with_move(pane, kind, events);
    else if (events & (EV_MOVED | EV_UNDONE)) pane->heading.known = false;
}

static void zoom(BoardPane *pane, int change) {
    ViewChoice *choice = &pane->screens->view_choice;
    if (pane_is_first_person(pane) && !pane_is_looking(pane)) {
        choice->corner = clamp(choice->corner - change, CORNER_HIDDEN, CORNER_LARGE);
        pane->corner_placed = pane->map_open = false;
        return;
    }
    pane_aim_camera(pane);
    pane->view.zoom = zoom_step(&pane->view, change);
    pane->zoom_chosen = true;
    pane->camera_placed = pane->map_open = false;
}

bool pane_handle_view_key(BoardPane *pane, int key_command) {
    switch (key_command) {
    case COMMAND_MAP:
        pane->map_open = !pane->map_open;
        pane->camera_placed = false;
        return true;
    case COMMAND_VIEW: pane_toggle_view(pane); return true;
    case COMMAND_ZOOM_IN: zoom(pane, -1); return true;
    case COMMAND_ZOOM_OUT: zoom(pane, 1); return true;
    default: return false;
    }
}
