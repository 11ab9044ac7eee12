/* The cells of a scene, in a maze that is not square. Walls never shift there, so all that is
 * remembered is still true. */
#include "internal.h"

#include <stdlib.h>

static int compare_cells(const void *a, const void *b) {
    return (*(const Cell *)a > *(const Cell *)b) - (*(const Cell *)a < *(const Cell *)b);
}

SceneCell *scene_listed_cell(const Scene *scene, Cell cell) {
    const CellList *listed = &scene->listed;
    const Cell *found =
        listed->count ? bsearch(&cell, listed->cells, listed->count, sizeof cell, compare_cells)
                      : NULL;
    return found ? &scene->cells[found - listed->cells] : NULL;
}

/* A wall shows if the player knows the cell on either side of it. The outer wall always does. */
static uint8_t known_walls(const Maze *maze, const Game *explorer, Cell cell) {
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    uint8_t walls = 0;
    for (int i = 0; i < around->side_count; i++) {
        const Direction side = around->sides[i];
        if (!maze_is_open(maze, cell, side) &&
            (!explorer || game_knows(explorer, cell) || !maze_has_neighbour(maze, cell, side) ||
             game_knows(explorer, maze_next(maze, cell, side))))
            walls |= side_bit(side);
    }
    return walls;
}

static uint8_t light_of(const Maze *maze, const Game *explorer, Cell cell) {
    if (!explorer) return LIGHT_FULL;
    if (!game_sees(explorer, cell)) return game_knows(explorer, cell) ? LIGHT_REMEMBERED : 0;
    return light_at_distance((size_t)lround(
        point_distance(maze_centre(maze, cell), maze_centre(maze, explorer->now.player))));
}

static bool reserve_cells(Scene *scene, Error *error) {
    const size_t count = MAX(scene->listed.count, 1);
    SceneCell *cells = reserve(scene->cells, &scene->capacity, count, sizeof *cells, error);
    if (cells) scene->cells = cells;
    Point *positions =
        reserve(scene->positions, &scene->position_capacity, count, sizeof *positions, error);
    if (positions) scene->positions = positions;
    return cells && positions;
}

bool scene_fill_graph(Scene *scene, const Maze *maze, SceneWindow window, const Game *explorer,
                      Error *error) {
    CellList *listed = &scene->listed;
    const Point low = {window.left, window.top},
                high = {window.left + window.width, window.top + window.height};
    const bool ok = maze_list_cells(maze, low, high, listed, error) && reserve_cells(scene, error);
    scene->graph = maze;
    scene->window = window;
    scene->count = listed->count = ok ? listed->count : 0;
    for (size_t i = 0; i < listed->count; i++) {
        const uint8_t light = light_of(maze, explorer, listed->cells[i]);
        scene->positions[i] = cell_position(maze, listed->cells[i]);
        scene->cells[i] = (SceneCell){.ground = light ? GROUND_FLOOR : GROUND_UNKNOWN,
                                      .walls = known_walls(maze, explorer, listed->cells[i]),
                                      .light = light};
    }
    return ok;
}
