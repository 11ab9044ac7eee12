/* The quickest way through shifting walls. A player can wait, so only the earliest turn at which
 * each cell is reached with each set of items matters. The dealer takes a maze that this search
 * wins, so which those are can never change. */
#include "planners.h"

#include <stdlib.h>

typedef struct {
    Position position;
    uint32_t parent;
    uint8_t move, tried; /* `tried`: the exits already taken from here */
} Arrival;

typedef struct {
    Arrival *arrivals;
    uint32_t count, winner;
    uint8_t *reached; /* by the items held and the cell */
} Spread;

static void take_turn(const Board *board, Spread *spread, uint32_t turn) {
    for (uint32_t i = 0, count = spread->count; i < count && !spread->winner; i++) {
        Arrival *from = &spread->arrivals[i];
        unsigned fresh =
            board->maze.cells[from->position.player] & CELL_EXITS & ~(unsigned)from->tried;
        from->tried |= (uint8_t)fresh;
        for (uint8_t move = 0; fresh; move++, fresh >>= 1) {
            Arrival next = {from->position, i, move, 0};
            next.position.steps = turn;
            if (!(fresh & 1) || board_move(board, &next.position, move) & EV_BLOCKED) continue;
            uint8_t *reached = &spread->reached[(size_t)next.position.held * board->maze.size +
                                                next.position.player];
            if (*reached) continue;
            *reached = true;
            if (next.position.outcome == WON) spread->winner = spread->count;
            spread->arrivals[spread->count++] = next;
        }
    }
}

static bool trace(const Spread *spread, Route *route, Error *error) {
    for (const Arrival *at = &spread->arrivals[spread->winner]; at != spread->arrivals;) {
        const Arrival *before = &spread->arrivals[at->parent];
        for (uint32_t turn = at->position.steps; turn > before->position.steps; turn--)
            if (!route_add(route, turn == at->position.steps ? at->move : WAIT, error))
                return false;
        at = before;
    }
    route_reverse(route);
    return true;
}

bool plan_shifting(Board *board, Position from, uint32_t patience, const Observer *observer,
                   Solution *solution, Error *error) {
    const size_t states = (size_t)maze_cell_count(&board->maze) << item_count(&board->rules);
    const uint32_t last_turn = from.steps + patience * board->maze.size;
    Spread spread = {allocate(states + 1, sizeof(Arrival), error), 1, 0,
                     allocate((size_t)board->maze.size << item_count(&board->rules), 1, error)};
    bool ok = spread.arrivals && spread.reached;
    if (ok) spread.arrivals[0].position = from;
    for (uint32_t turn = from.steps; ok && !spread.winner && turn < last_turn; turn++)
        if ((ok = report_progress(observer, spread.count - 1, states, error) &&
                  board_set_turn(board, turn, error)))
            take_turn(board, &spread, turn);
    board_rewind(board, from.steps);
    if (ok)
        *solution = (Solution){.verdict = spread.winner ? SOLVED : GAVE_UP,
                               .goal = spread.arrivals[spread.winner].position.player,
                               .visited = spread.count};
    ok = ok && trace(&spread, &solution->route, error);
    free(spread.arrivals);
    free(spread.reached);
    return ok;
}
