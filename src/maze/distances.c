#include <mazeplay/maze.h>

#include <stdlib.h>
#include <string.h>

bool distances_init(Distances *distances, const Maze *maze, Error *error) {
    *distances = (Distances){.steps = allocate(maze->size, sizeof(uint32_t), error),
                             .order = allocate(maze->size, sizeof(Cell), error),
                             .ways = allocate(maze->size, 1, error)};
    if (!distances->steps || !distances->order || !distances->ways) return false;
    memset(distances->steps, 0xff, maze->size * sizeof(uint32_t));
    return true;
}

bool distances_survey(Distances *distances, const Maze *maze, Cell from, const Cell *barriers,
                      size_t barrier_count, const Observer *observer, Error *error) {
    bool ok = report_progress(observer, 0, maze->size, error);
    uint32_t *const steps = distances->steps, reached = 1;
    Cell *const order = distances->order;
    for (uint32_t i = 0; i < distances->reached; i++) steps[order[i]] = UNREACHED;
    steps[order[0] = from] = 0;
    for (uint32_t head = 0; ok && head < reached; head++) {
        if (progress_due(head)) ok = report_progress(observer, head, maze->size, error);
        const Cell cell = order[head];
        unsigned exits = maze->cells[cell] & CELL_EXITS;
        for (size_t i = 0; head && i < barrier_count; i++)
            if (barriers[i] == cell) exits = 0;
        for (uint8_t d = 0; exits; d++, exits >>= 1) {
            const Cell next = cell + maze->step[d];
            if (!(exits & 1) || steps[next] != UNREACHED) continue;
            steps[order[reached++] = next] = steps[cell] + 1;
            distances->ways[next] = d;
        }
    }
    distances->reached = reached;
    return ok;
}

void distances_measure(Distances *distances, const Maze *maze, Cell from, const Cell *barriers,
                       size_t barrier_count) {
    Error never;
    distances_survey(distances, maze, from, barriers, barrier_count, NULL, &never);
}

bool distances_route(const Distances *distances, const Maze *maze, Cell to, Route *route,
                     Error *error) {
    const size_t end = route->length + distances->steps[to];
    uint8_t *moves = reserve(route->moves, &route->capacity, end, 1, error);
    if (!moves) return false;
    for (size_t i = end; i > route->length; to -= maze->step[moves[i]])
        moves[--i] = distances->ways[to];
    route->moves = moves;
    route->length = end;
    return true;
}

void distances_free(Distances *distances) {
    free(distances->steps);
    free(distances->order);
    free(distances->ways);
    *distances = (Distances){0};
}
