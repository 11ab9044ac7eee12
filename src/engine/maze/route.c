#include <mazeplay/engine/maze.h>

#include <stdlib.h>

bool route_add(Route *route, Direction direction, Error *error) {
    if (route->length == route->capacity) {
        uint8_t *moves = reserve(route->moves, &route->capacity, route->length + 1, 1, error);
        if (!moves) return false;
        route->moves = moves;
    }
    route->moves[route->length++] = (uint8_t)direction;
    return true;
}

void route_reverse(Route *route) {
    uint8_t *moves = route->moves;
    for (size_t front = 0, back = route->length; front + 1 < back; front++) {
        const uint8_t move = moves[front];
        moves[front] = moves[--back];
        moves[back] = move;
    }
}

void route_free(Route *route) {
    free(route->moves);
    *route = (Route){0};
}
