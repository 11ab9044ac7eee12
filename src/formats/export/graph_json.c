/* The "cells" of a maze that is not square, in the JSON format. */
#include "drawing.h"

#include <stdlib.h>

/* A place in the list leaves out the solid cells, so it has to be counted. */
static uint32_t *number_cells(const Maze *maze, Error *error) {
    uint32_t *numbers = allocate(maze->size, sizeof *numbers, error);
    for (Cell cell = 0, count = 0; numbers && cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) numbers[cell] = count++;
    return numbers;
}

/* In ascending order, whatever the directions are. */
static void put_links(JsonWriter *json, const Maze *maze, const uint32_t *numbers, Cell cell) {
    uint32_t links[DIRECTIONS];
    int count = 0;
    for (Direction side = NORTH; side < WAIT; side++) {
        if (!maze_is_open(maze, cell, side)) continue;
        const uint32_t link = numbers[maze_next(maze, cell, side)];
        int at = count++;
        for (; at && links[at - 1] > link; at--) links[at] = links[at - 1];
        links[at] = link;
    }
    json_begin_array(json, "links");
    for (int i = 0; i < count; i++) json_put_int(json, NULL, links[i]);
    json_end_array(json);
}

bool json_put_cells(JsonWriter *json, const MazeDocument *doc, Error *error) {
    const Maze *maze = doc->maze;
    uint32_t *numbers = number_cells(maze, error);
    bool ok = numbers;
    json_begin_array(json, "cells");
    for (Cell cell = 0; ok && cell < maze->size && !ferror(json->out); cell++) {
        ok = !progress_due(cell) || report_progress(doc->observer, cell, maze->size, error);
        if (maze_is_solid(maze, cell)) continue;
        const Point centre = maze_centre(maze, cell);
        json_begin_object(json, NULL);
        json_put_place(json, "at", maze, cell);
        json_begin_array(json, "centre");
        json_put_real(json, NULL, centre.x);
        json_put_real(json, NULL, centre.y);
        json_end_array(json);
        if (doc->known && doc->known[cell] == CELL_UNKNOWN) json_put_null(json, "links");
        else put_links(json, maze, numbers, cell);
        json_end_object(json);
    }
    json_end_array(json);
    free(numbers);
    return ok;
}
