/* From keys and clicks to orders, and to changes of view. */
#include "pane.h"

_Static_assert((int)COMMAND_NORTH == NORTH && (int)COMMAND_WAIT == WAIT,
               "a move's key is its direction");

/* A click on the stairs that the player stands on takes them. */
static bool order_for_click(const BoardPane *pane, Input input, Command *order) {
    const Game *game = pane->match.game;
    const Cell cell = !pane->map_open && pane->camera_placed
                          ? view_cell_at(&pane->view, input.y, input.x)
                          : NO_CELL;
    *order = (Command){.kind = cell == game->now.player ? DO_MOVE : DO_WALK_TO,
                       .direction = maze_is_open(&game->board.maze, cell, UP) ? UP : DOWN,
                       .cell = cell};
    return cell != NO_CELL;
}

static bool order_for(const BoardPane *pane, Input input, int command, Command *order) {
    if (input.kind == INPUT_CLICK) return order_for_click(pane, input, order);
    switch (command) {
    case NO_COMMAND: return false;
    case COMMAND_UNDO: *order = (Command){.kind = DO_UNDO}; break;
    case COMMAND_FLAG: *order = (Command){.kind = DO_FLAG}; break;
    case COMMAND_HINT:
        *order = (Command){.kind = DO_HINT, .hint = (pane->match.game->hint + 1) % HINT_MODES};
        break;
    default:
        *order = (Command){.kind = input.run && command < COMMAND_UP ? DO_RUN : DO_MOVE,
                           .direction = (Direction)command};
    }
    return true;
}

/* From inside, a click at either side turns, one low in the middle steps back, and any other walks
 * on. */
static int command_for_click(const BoardPane *pane, Input input) {
    const Rect area = pane_area(pane);
    return !rect_contains(area, input.y, input.x)       ? NO_COMMAND
           : input.x < area.columns / 4                 ? COMMAND_WEST
           : input.x >= area.columns - area.columns / 4 ? COMMAND_EAST
           : input.y - area.top >= area.rows * 5 / 6    ? COMMAND_SOUTH
                                                        : COMMAND_NORTH;
}

bool pane_key_to_command(BoardPane *pane, Input input, int command, Command *order) {
    if (pane_shows_first_person(pane) && input.kind == INPUT_CLICK) {
        command = command_for_click(pane, input);
        input.kind = INPUT_KEY;
    }
    if (!order_for(pane, input, command, order)) return false;
    if (!pane_is_first_person(pane) || command < COMMAND_NORTH || command > COMMAND_WEST)
        return true;
    const bool turns = command == COMMAND_EAST || command == COMMAND_WEST;
    order->direction = rotate_direction(pane_facing(pane).facing, command);
    if (turns) pane_turn(pane, order->direction, false);
    return !turns || input.run;
}

void pane_before_command(BoardPane *pane) {
    pane->heading.gaze = pane_facing(pane);
    pane->heading.known = true;
}

void pane_after_command(BoardPane *pane, Command order, Events events) {
    pane_animate_move(pane, events & (EV_MOVED | EV_WAITED));
    if (pane_is_first_person(pane)) pane_follow_move(pane, order, events);
    else if (events & (EV_MOVED | EV_UNDONE)) pane->heading.known = false;
}

static void zoom(BoardPane *pane, int change) {
    ViewChoice *outlook = &pane->screens->view_choice;
    if (pane_is_first_person(pane)) {
        outlook->corner = clamp(outlook->corner - change, CORNER_HIDDEN, CORNER_LARGE);
        pane->corner_placed = pane->map_open = false;
        return;
    }
    pane->view.zoom = (Zoom)clamp((int)pane->view.zoom + change, ZOOM_CLOSE,
                                  (int)view_farthest_zoom(pane->screens->ui));
    pane->zoom_chosen = true;
    pane->camera_placed = pane->map_open = false;
}

bool pane_handle_view_key(BoardPane *pane, int command) {
    switch (command) {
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
