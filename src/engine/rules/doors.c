/* Tries to win a board with each of its doors sealed in turn. */
#include "rule.h"

#include <mazeplay/engine/rules/doors.h>
#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/engine/rules/setup.h>

static bool was_reached(const Distances *distances, Cell cell) {
    return distances->steps[cell] != UNREACHED;
}

static bool reached_gems_and_goal(const Board *board, const Distances *distances) {
    bool goal = false;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (piece->kind == &GEM_PIECE && !was_reached(distances, piece->cell)) return false;
    }
    for (size_t i = 0; i < board->maze.goal_count; i++)
        goal |= was_reached(distances, board->maze.goals[i]);
    return goal;
}

/* Where only walls and doors block, all that can be reached stays so. So it is enough to search
 * again for as long as that finds new keys, which is quick in a maze of any size. */
static bool win_by_walls(const Board *board, Distances *distances, const Observer *observer,
                         Verdict *verdict, Error *error) {
    const int keys = board->rules.strength[RULE_KEYS];
    unsigned opened = 0, before;
    do {
        Cell shut[MAX_KEYS];
        BfsQuery query = {board->maze.start, shut, 0, NO_CELL};
        for (int id = 0; id < keys; id++)
            if (!(opened >> id & 1))
                shut[query.barrier_count++] = pieces_find(&board->pieces, &DOOR_PIECE, id)->cell;
        if (!distances_bfs(distances, &board->maze, query, observer, error)) return false;
        *verdict = reached_gems_and_goal(board, distances) ? SOLVED : NO_ROUTE;
        before = opened;
        for (int id = 0; id < keys; id++)
            if (was_reached(distances, pieces_find(&board->pieces, &KEY_PIECE, id)->cell))
                opened |= 1U << id & ~board->sealed_doors;
    } while (*verdict == NO_ROUTE && opened != before);
    return true;
}

static bool try_to_win(Board *board, Distances *distances, const Observer *observer,
                       Verdict *verdict, Error *error) {
    if (!board->puzzle && !board->rules.strength[RULE_SHIFT]) {
        if (!win_by_walls(board, distances, observer, verdict, error)) return false;
        /* The minotaur can spoil a route that the walls allow, but cannot make one. */
        if (*verdict == NO_ROUTE || !board->dynamic) return true;
    }
    Solution solution = {.verdict = NO_ROUTE};
    const bool ok = board_search_limited(board, board_start(board), QUICK_SEARCH_POSITIONS,
                                         observer, &solution, error);
    *verdict = solution.verdict;
    route_free(&solution.route);
    return ok;
}

bool board_find_door_needs(Board *board, const Observer *observer, DoorNeeds *needs, Error *error) {
    const int keys = board->rules.strength[RULE_KEYS];
    Distances distances = {0};
    *needs = (DoorNeeds){0};
    bool ok = !keys || distances_init(&distances, &board->maze, error);
    for (int id = 0; ok && id < keys; id++) {
        Verdict verdict = SOLVED;
        board->sealed_doors = 1U << id;
        ok = try_to_win(board, &distances, observer, &verdict, error);
        if (verdict == NO_ROUTE) needs->needed |= 1U << id;
        if (verdict == GAVE_UP) needs->unknown |= 1U << id;
    }
    board->sealed_doors = 0;
    distances_free(&distances);
    return ok;
}
