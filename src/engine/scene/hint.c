/* Finds the cells that a hint shows, and puts arrows on them. */
#include <mazeplay/engine/scene.h>

enum { HINTED_JUNCTIONS = 3 };

/* A route that collects things crosses itself, so its hint ends at the next item or lever. */
void visit_hint_cells(const Game *game, const Route *plan, size_t max_moves, HintVisitor *visit,
                      void *context) {
    const Board *board = &game->board;
    Position at = game->now;
    for (size_t left = plan->length, junctions = 0; left && max_moves--;) {
        const Direction move = plan->moves[--left],
                        onward = left && game->hint != HINT_STEP ? plan->moves[left - 1] : move;
        Cell cell = at.player;
        /* Outside puzzles a move is always one cell. board_move is avoided there, because the plan
         * may rely on walls that shift in a later turn. */
        const Events events = board->puzzle ? board_move(board, &at, move) : 0;
        if (!board->puzzle) at.player = maze_next(&board->maze, at.player, move);
        for (uint32_t more = board_move_length(board, cell, move, at.player); more--;) {
            cell = maze_next(&board->maze, cell, move);
            visit(context, cell, move, more ? move : onward);
        }
        junctions += maze_exit_count(&board->maze, at.player) > 2;
        if (game->hint == HINT_STEP ||
            (game->hint == HINT_JUNCTIONS && junctions > HINTED_JUNCTIONS) || events & EV_FLIPPED ||
            piece_is(board_piece_at(board, &game->now, at.player), PIECE_COLLECTIBLE))
            return;
    }
}

typedef struct {
    Scene *scene;
    const Maze *maze;
    Cell first, last; /* no cell outside these rows is in the window; `last` is just past them */
} HintArrows;

static void add_arrow(void *context, Cell cell, Direction came, Direction onward) {
    const HintArrows *arrows = context;
    (void)came;
    if (cell < arrows->first || cell >= arrows->last) return;
    SceneCell *shown = scene_cell(arrows->scene, arrows->maze, cell);
    if (!shown) return;
    shown->arrow = (uint8_t)(1 + onward);
    shown->arrow_colour = COLOUR_HINT;
}

void scene_add_hint(Scene *scene, const Game *game, const Route *plan) {
    const Maze *maze = &game->board.maze;
    const SceneWindow *window = &scene->window;
    const int bottom = scene->outline ? maze->height : window->top + window->height;
    HintArrows arrows = {scene, maze, 0, maze->size};
    if (maze_is_square(maze)) {
        arrows.first = maze_cell(maze, 0, window->top, window->floor);
        arrows.last = maze_cell(maze, 0, bottom, window->floor);
    }
    visit_hint_cells(game, plan, SIZE_MAX, add_arrow, &arrows);
}
