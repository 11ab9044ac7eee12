#include "gridless.h"

#include <stdlib.h>

LineWalk line_walk_start(Point from, Point to) {
    const Place at = {(int)floor(from.x), (int)floor(from.y), 0},
                end = {(int)floor(to.x), (int)floor(to.y), 0};
    const int across = abs(end.x - at.x), down = abs(end.y - at.y);
    return (LineWalk){at, end, across, down, down - across};
}

Direction line_walk_step(LineWalk *walk) {
    const Place at = walk->at, to = walk->to;
    if (at.x == to.x && at.y == to.y) return WAIT;
    const bool horizontal = at.y == to.y || (at.x != to.x && walk->error < 0);
    const Direction dir = horizontal ? (to.x > at.x ? EAST : WEST) : (to.y > at.y ? SOUTH : NORTH);
    walk->error += horizontal ? 2 * walk->down : -2 * walk->across;
    walk->at = place_beside(at, dir);
    return dir;
}

bool floor_line_is_clear(const FloorMap *floor_map, Point from, Point to) {
    LineWalk walk = line_walk_start(from, to);
    do {
        const int x = walk.at.x - floor_map->left, y = walk.at.y - floor_map->top;
        if (x < 0 || y < 0 ||
            !plane_get(&floor_map->clearance, x / floor_map->scale, y / floor_map->scale))
            return false;
    } while (line_walk_step(&walk) != WAIT);
    return true;
}
