/* The planner for shifting walls. The player can wait, so all that matters is the earliest turn at
 * which each cell is reached with each set of items. The dealer accepts a maze if this search wins
 * it, so which mazes it wins is frozen. */
#include "planners.h"

#include <stdlib.h>

typedef struct {
    Position position;
    uint32_t parent;
    uint8_t move, tried; /* `tried`: the exits already taken from here */
} ShiftNode;

typedef struct {
    ShiftNode *nodes;
    uint32_t count, winner;
    uint8_t *reached; /* by the items held and the cell */
} ShiftSearch;

static void search_one_turn(const Board *board, ShiftSearch *search, uint32_t turn) {
    for (uint32_t i = 0, count = search->count; i < count && !search->winner; i++) {
        ShiftNode *from = &search->nodes[i];
        unsigned untried =
            board->maze.cells[from->position.player] & CELL_EXITS & ~(unsigned)from->tried;
        from->tried |= (uint8_t)untried;
        for (uint8_t move = 0; untried; move++, untried >>= 1) {
            ShiftNode next = {from->position, i, move, 0};
            next.position.steps = turn;
            if (!(untried & 1) || board_move(board, &next.position, move) & EV_BLOCKED) continue;
            uint8_t *reached = &search->reached[(size_t)next.position.held * board->maze.size +
                                                next.position.player];
            if (*reached) continue;
            *reached = true;
            if (next.position.outcome == WON) search->winner = search->count;
            search->nodes[search->count++] = next;
        }
    }
}

static bool trace_route(const ShiftSearch *search, Route *route, Error *error) {
    for (const ShiftNode *at = &search->nodes[search->winner]; at != search->nodes;) {
        const ShiftNode *before = &search->nodes[at->parent];
        for (uint32_t turn = at->position.steps; turn > before->position.steps; turn--)
            if (!route_add(route, turn == at->position.steps ? at->move : WAIT, error))
                return false;
        at = before;
    }
    route_reverse(route);
    return true;
}

bool plan_shifting(Board *board, Position from, uint32_t turns_per_cell, const Observer *observer,
                   Solution *solution, Error *error) {
    const size_t states = (size_t)maze_cell_count(&board->maze) << item_count(&board->rules);
    const uint32_t last_turn = from.steps + turns_per_cell * board->maze.size;
    ShiftSearch search = {
        allocate(states + 1, sizeof(ShiftNode), error), 1, 0,
        allocate((size_t)board->maze.size << item_count(&board->rules), 1, error)};
    bool ok = search.nodes && search.reached;
    if (ok) search.nodes[0].position = from;
    for (uint32_t turn = from.steps; ok && !search.winner && turn < last_turn; turn++)
        if ((ok = report_progress(observer, search.count - 1, states, error) &&
                  board_set_turn(board, turn, error)))
            search_one_turn(board, &search, turn);
    board_rewind(board, from.steps);
    if (ok)
        *solution = (Solution){.verdict = search.winner ? SOLVED : GAVE_UP,
                               .goal = search.nodes[search.winner].position.player,
                               .visited = search.count};
    ok = ok && trace_route(&search, &solution->route, error);
    free(search.nodes);
    free(search.reached);
    return ok;
}
