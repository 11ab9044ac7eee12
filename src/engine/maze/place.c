/* The coordinates of cells: conversion, distance, parsing and printing. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

Place maze_place(const Maze *maze, Cell cell) {
    if (maze->grid == GRID_POLAR) return polar_place(cell);
    const uint32_t row = maze->step[SOUTH], floor = maze->step[UP];
    return (Place){(int)(cell % row) - 1, (int)(cell % floor / row) - 1, (int)(cell / floor)};
}

bool maze_contains(const Maze *maze, Place place) {
    return place.x >= 0 && place.y >= 0 && place.z >= 0 && place.x < maze->width &&
           place.y < (maze->grid == GRID_POLAR ? polar_ring_size(place.x) : maze->height) &&
           place.z < maze->floors;
}

PlaceText place_write(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    PlaceText text;
    PRINT(text.text, "%d,%d", at.x, at.y);
    if (maze->floors > 1) PRINT_MORE(text.text, ",%d", at.z);
    return text;
}

bool place_parse(const char *what, const char *text, Place *place, Error *error) {
    char copy[64], *rest = PRINT(copy, "%s", text);
    int *const parts[] = {&place->x, &place->y, &place->z};
    size_t count = 0;
    place->z = 0;
    bool ok = strlen(text) < sizeof copy;
    for (; ok && rest && count < COUNT(parts); count++)
        ok = parse_int(what, split_field(&rest, ','), 0, INT32_MAX, parts[count], error);
    return (ok && !rest && count >= 2) ||
           fail(error, "%s must be X,Y or X,Y,FLOOR, each from 0, not '%.40s'", what, text);
}

Place place_beside(Place place, Direction side) {
    return (Place){place.x + (side == EAST) - (side == WEST),
                   place.y + (side == SOUTH) - (side == NORTH),
                   place.z + (side == UP) - (side == DOWN)};
}

int place_distance(Place a, Place b) {
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z);
}

bool place_is_within(const Maze *maze, Place a, Place b, int squared) {
    const int64_t across = a.x - b.x, down = a.y - b.y;
    return a.z == b.z && across * across + down * down <= (int64_t)squared * (maze->tiles ? 3 : 1);
}

/* The index in another ring that lies straight inward or outward. */
static int index_in_ring(Place from, int ring) {
    return from.y * polar_ring_size(ring) / polar_ring_size(from.x);
}

Place place_offset(const Maze *maze, Place from, Place to) {
    if (maze->grid != GRID_POLAR) return (Place){to.x - from.x, to.y - from.y, to.z - from.z};
    const int size = polar_ring_size(to.x),
              ahead = (to.y - index_in_ring(from, to.x) + size) % size;
    return (Place){to.x - from.x, 2 * ahead > size ? ahead - size : ahead, 0};
}

Place place_moved_by(const Maze *maze, Place from, Place offset) {
    Place to = {from.x + offset.x, from.y + offset.y, from.z + offset.z};
    if (maze->grid != GRID_POLAR || to.x < 0 || to.x >= maze->width) return to;
    const int size = polar_ring_size(to.x);
    to.y = ((index_in_ring(from, to.x) + offset.y) % size + size) % size;
    return to;
}
