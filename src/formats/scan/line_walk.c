#include "gridless.h"

#include <stdlib.h>

LineWalk line_walk_start(Point from, Point to) {
    const Place at = {(int)floor(from.x), (int)floor(from.y), 0},
                end = {(int)floor(to.x), (int)floor(to.y), 0};
    const int across = abs(end.x - at.x), down = abs(end.y - at.y);
    return (LineWalk){at, end, across, down, down - across};
}

Direction line_walk_step(LineWalk *stride) {
    const Place at = stride->at, to = stride->to;
    if (at.x == to.x && at.y == to.y) return WAIT;
    const bool level = at.y == to.y || (at.x != to.x && stride->error < 0);
    const Direction way = level ? (to.x > at.x ? EAST : WEST) : (to.y > at.y ? SOUTH : NORTH);
    stride->error += level ? 2 * stride->down : -2 * stride->across;
    stride->at = place_beside(at, way);
    return way;
}

bool floor_line_is_clear(const FloorMap *ground, Point from, Point to) {
    LineWalk stride = line_walk_start(from, to);
    do {
        const int x = stride.at.x - ground->left, y = stride.at.y - ground->top;
        if (x < 0 || y < 0 || !plane_get(&ground->clearance, x / ground->scale, y / ground->scale))
            return false;
    } while (line_walk_step(&stride) != WAIT);
    return true;
}
