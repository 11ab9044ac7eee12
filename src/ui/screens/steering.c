/* From keys and clicks to orders, and to changes of view. */
#include "stage.h"

_Static_assert((int)COMMAND_NORTH == NORTH && (int)COMMAND_WAIT == WAIT,
               "a move's key is its direction");

/* A click on the stairs that the player stands on takes them. */
static bool order_for_click(const Stage *stage, Input input, Order *order) {
    const Game *game = stage->match.game;
    const Cell cell = !stage->map && stage->camera_placed
                          ? view_cell_at(&stage->view, input.y, input.x)
                          : NO_CELL;
    *order = (Order){.kind = cell == game->now.player ? ORDER_MOVE : ORDER_WALK_TO,
                     .direction = maze_is_open(&game->board.maze, cell, UP) ? UP : DOWN,
                     .cell = cell};
    return cell != NO_CELL;
}

static bool order_for(const Stage *stage, Input input, int command, Order *order) {
    if (input.kind == INPUT_CLICK) return order_for_click(stage, input, order);
    switch (command) {
    case NO_COMMAND: return false;
    case COMMAND_UNDO: *order = (Order){.kind = ORDER_UNDO}; break;
    case COMMAND_FLAG: *order = (Order){.kind = ORDER_FLAG}; break;
    case COMMAND_HINT:
        *order = (Order){.kind = ORDER_HINT, .hint = (stage->match.game->hint + 1) % HINT_MODES};
        break;
    default:
        *order = (Order){.kind = input.run && command < COMMAND_UP ? ORDER_RUN : ORDER_MOVE,
                         .direction = (Direction)command};
    }
    return true;
}

/* From inside, a click at either side turns, one low in the middle steps back, and any other walks
 * on. */
static int command_for_click(const Stage *stage, Input input) {
    const Rect area = stage_area(stage);
    return !rect_holds(area, input.y, input.x)          ? NO_COMMAND
           : input.x < area.columns / 4                 ? COMMAND_WEST
           : input.x >= area.columns - area.columns / 4 ? COMMAND_EAST
           : input.y - area.top >= area.rows * 5 / 6    ? COMMAND_SOUTH
                                                        : COMMAND_NORTH;
}

bool stage_steer(Stage *stage, Input input, int command, Order *order) {
    if (stage_shows_inside(stage) && input.kind == INPUT_CLICK) {
        command = command_for_click(stage, input);
        input.kind = INPUT_KEY;
    }
    if (!order_for(stage, input, command, order)) return false;
    if (!stage_is_inside(stage) || command < COMMAND_NORTH || command > COMMAND_WEST) return true;
    const bool turns = command == COMMAND_EAST || command == COMMAND_WEST;
    order->direction = turned(stage_gaze(stage).facing, command);
    if (turns) stage_face(stage, order->direction, false);
    return !turns || input.run;
}

void stage_expect_order(Stage *stage) {
    stage->heading.gaze = stage_gaze(stage);
    stage->heading.known = true;
}

void stage_show_order(Stage *stage, Order order, Events events) {
    stage_note_move(stage, events & (EV_MOVED | EV_WAITED));
    if (stage_is_inside(stage)) stage_follow(stage, order, events);
    else if (events & (EV_MOVED | EV_UNDONE)) stage->heading.known = false;
}

static void zoom(Stage *stage, int change) {
    Outlook *outlook = &stage->visit->outlook;
    if (stage_is_inside(stage)) {
        outlook->corner = clamp(outlook->corner - change, CORNER_HIDDEN, CORNER_LARGE);
        stage->corner_placed = stage->map = false;
        return;
    }
    stage->view.zoom = (Zoom)clamp((int)stage->view.zoom + change, ZOOM_CLOSE,
                                   (int)view_farthest(stage->visit->ui));
    stage->zoom_chosen = true;
    stage->camera_placed = stage->map = false;
}

bool stage_adjust(Stage *stage, int command) {
    switch (command) {
    case COMMAND_MAP:
        stage->map = !stage->map;
        stage->camera_placed = false;
        return true;
    case COMMAND_VIEW: stage_change_view(stage); return true;
    case COMMAND_ZOOM_IN: zoom(stage, -1); return true;
    case COMMAND_ZOOM_OUT: zoom(stage, 1); return true;
    default: return false;
    }
}
