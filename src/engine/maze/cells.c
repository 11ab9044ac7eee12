/* Creates, copies and edits the cells of a maze. */
#include "graph.h"

#include <mazeplay/base/bits.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool maze_size_allowed(int64_t width, int64_t height, int floors, Error *error) {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE)
        return fail(error, "size %" PRId64 "x%" PRId64 " is out of range: a side is 1 to %d cells",
                    width, height, MAX_SIDE);
    if (floors < 1 || floors > MAX_FLOORS)
        return fail(error, "a maze has 1 to %d floors, not %d", MAX_FLOORS, floors);
    return width * height * floors <= MAX_CELLS ||
           fail(error, "size is too large: %" PRId64 " cells, and the limit is %d",
                width * height * floors, MAX_CELLS);
}

bool maze_init(Maze *maze, int width, int height, int floors, Error *error) {
    *maze = (Maze){0};
    if (!maze_size_allowed(width, height, floors, error)) return false;
    /* One solid column serves as both the east and the west border, and one solid row lies between
     * floors. */
    const uint32_t row = (uint32_t)width + 1, floor = row * ((uint32_t)height + 1);
    *maze = (Maze){.size = floor * (uint32_t)floors + row + 1,
                   .width = width,
                   .height = height,
                   .floors = floors,
                   .step = {0 - row, 1, row, UINT32_MAX, floor, 0 - floor, 0}};
    maze->cells = allocate_huge_pages(maze->size, error);
    if (!maze->cells) return false;
    for (Cell cell = 0; cell < maze->size; cell += row) maze->cells[cell] = CELL_SOLID;
    for (Cell cell = 0; cell < maze->size; cell += floor)
        memset(maze->cells + cell, CELL_SOLID, row);
    return true;
}

bool grid_size_allowed(Grid grid, int64_t width, int64_t height, int floors, Error *error) {
    const char *name = GRIDS[grid].name;
    if (grid == GRID_SQUARE) return maze_size_allowed(width, height, floors, error);
    if (floors > 1) return fail(error, "the %s grid cannot have floors; only square can", name);
    if (grid == GRID_POLAR && (height != 1 || width > MAX_RINGS))
        return fail(error, "a polar maze's size is RINGSx1, such as 8x1, with at most %d rings",
                    MAX_RINGS);
    /* Triangles in one column touch only in pairs. */
    if (grid == GRID_TRIANGLE && width == 1 && height > 1)
        return fail(error, "the triangle grid needs a width of at least 2");
    return (width * height <= MAX_GRAPH_CELLS ||
            fail(error, "size is too large: %" PRId64 " cells, and the limit of the %s grid is %d",
                 width * height, name, MAX_GRAPH_CELLS)) &&
           maze_size_allowed(width, height, floors, error);
}

static bool init_rings(Maze *maze, int rings, Error *error) {
    *maze = (Maze){.size = polar_cell(rings, 0), .width = rings, .height = 1, .floors = 1};
    if (!(maze->cells = allocate_huge_pages(maze->size, error))) return false;
    maze->cells[NO_CELL] = CELL_SOLID;
    return true;
}

bool maze_init_on(Maze *maze, Grid grid, int width, int height, int floors, Error *error) {
    *maze = (Maze){0};
    if (!grid_size_allowed(grid, width, height, floors, error) ||
        !(grid == GRID_POLAR ? init_rings(maze, width, error)
                             : maze_init(maze, width, height, floors, error)))
        return false;
    maze->grid = grid;
    return grid == GRID_SQUARE ||
           ((maze->neighbourhood_of = allocate_huge_pages(maze->size * sizeof(uint16_t), error)) &&
            graph_grid(grid)->link(maze, error));
}

bool maze_add_room(Maze *maze, RoomRect room, Error *error) {
    RoomRect *rooms =
        reserve(maze->rooms, &maze->room_capacity, maze->room_count + 1, sizeof room, error);
    if (!rooms) return false;
    maze->rooms = rooms;
    rooms[maze->room_count++] = room;
    return true;
}

bool maze_copy(Maze *copy, const Maze *maze, Error *error) {
    if (!maze_init_on(copy, maze->grid, maze->width, maze->height, maze->floors, error))
        return false;
    copy->tiles = maze->tiles;
    copy->shaped = maze->shaped;
    copy->start = maze->start;
    for (size_t i = 0; i < maze->goal_count; i++)
        if (!maze_add_goal(copy, maze->goals[i], error)) return false;
    for (size_t i = 0; i < maze->room_count; i++)
        if (!maze_add_room(copy, maze->rooms[i], error)) return false;
    memcpy(copy->cells, maze->cells, maze->size);
    return true;
}

bool maze_same(const Maze *maze, const Maze *other) {
    return maze->grid == other->grid && maze->width == other->width &&
           maze->height == other->height && maze->floors == other->floors &&
           maze->tiles == other->tiles && maze->start == other->start &&
           memcmp(maze->cells, other->cells, maze->size) == 0;
}

void maze_free(Maze *maze) {
    free(maze->cells);
    free(maze->neighbourhoods);
    free(maze->neighbourhood_of);
    free(maze->goals);
    free(maze->rooms);
    *maze = (Maze){0};
}

void maze_carve(Maze *maze, Cell cell, Direction direction) {
    maze->cells[cell] |= side_bit(direction);
    maze->cells[maze_next(maze, cell, direction)] |= side_bit(opposite(direction));
}

void maze_build_wall(Maze *maze, Cell cell, Direction direction) {
    maze->cells[cell] &= (uint8_t)~side_bit(direction);
    maze->cells[maze_next(maze, cell, direction)] &= (uint8_t)~side_bit(opposite(direction));
}

bool maze_add_stairs(Maze *maze, Cell cell, Error *error) {
    const Cell above = cell + maze->step[UP];
    if (!maze_is_square(maze) || above >= maze->size || maze_is_solid(maze, above))
        return fail(error, "the stairs at %s lead nowhere", place_write(maze, cell).text);
    maze_carve(maze, cell, UP);
    return true;
}

/* For each of eight cells in a row, a byte that is 1 if it is not solid. */
static uint64_t floor_bytes(const uint8_t *cells) {
    return (~load_le64(cells) & REPEAT_BYTE(CELL_SOLID)) / CELL_SOLID;
}

/* Takes eight cells at a time, with no branch on what they hold. The first and the last row are
 * the solid border. */
void maze_join_tiles(Maze *maze) {
    const size_t row = maze->step[SOUTH];
    uint8_t *at = maze->cells + row, *const end = maze->cells + maze->size - row;
    maze->tiles = true;
    for (uint64_t previous = 0; end - at >= 8; at += 8) {
        const uint64_t here = floor_bytes(at), west = here << 8 | previous >> 56,
                       sides = floor_bytes(at - row) << NORTH | floor_bytes(at + 1) << EAST |
                               floor_bytes(at + row) << SOUTH | west << WEST;
        store_le64(at, load_le64(at) | (sides & here * CELL_SIDES));
        previous = here;
    }
    for (Cell cell = (Cell)(at - maze->cells); cell < maze->size - row; cell++)
        for (Direction d = NORTH; d < UP && !maze_is_solid(maze, cell); d++)
            if (!maze_is_solid(maze, cell + maze->step[d])) maze_carve(maze, cell, d);
}

bool maze_add_goal(Maze *maze, Cell cell, Error *error) {
    if (maze_is_goal(maze, cell)) return true;
    Cell *goals =
        reserve(maze->goals, &maze->goal_capacity, maze->goal_count + 1, sizeof *goals, error);
    if (!goals) return false;
    maze->goals = goals;
    goals[maze->goal_count++] = cell;
    maze->cells[cell] |= CELL_GOAL;
    return true;
}

void maze_clear_goals(Maze *maze) {
    while (maze->goal_count) maze->cells[maze->goals[--maze->goal_count]] &= (uint8_t)~CELL_GOAL;
}

Cell maze_first_open(const Maze *maze) {
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) return cell;
    return NO_CELL;
}

Cell maze_last_open(const Maze *maze) {
    Cell cell = maze->size - 1;
    while (cell != NO_CELL && maze_is_solid(maze, cell)) cell--;
    return cell;
}

void maze_open_tile(Maze *maze, Cell cell) {
    maze->cells[cell] = 0;
    for (Direction side = NORTH; side < UP; side++)
        if (!maze_is_solid(maze, cell + maze->step[side])) maze_carve(maze, cell, side);
}

void maze_fill_tile(Maze *maze, Cell cell) {
    for (Direction side = NORTH; side < UP; side++) maze_build_wall(maze, cell, side);
    maze->cells[cell] = CELL_SOLID;
}
