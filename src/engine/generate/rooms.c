/* Opens rectangular rooms. In a wall maze a room keeps only the doors that are needed to connect
 * the maze, so it makes no short cut and has enough wall to be seen as a room. */
#include "generator.h"

#include <stdlib.h>

enum { PREFERRED_MIN_SIDE = 3, MAX_ROOM_SIDE = 7, TRIES = 60, PERCENT_OF_FLOOR = 40 };

typedef struct {
    Generator *gen;
    uint8_t *taken; /* whether each cell is in a room */
    int smallest, largest;
    uint32_t searched[MAX_FLOORS]; /* on each floor, no room fits at a cell before this one */
} RoomPlacer;

static bool fits(const RoomPlacer *placer, RoomRect room) {
    const Maze *maze = placer->gen->maze;
    const Place at = room.corner;
    if (at.x + room.width > maze->width || at.y + room.height > maze->height) return false;
    for (int y = -1; y <= room.height; y++)
        for (int x = -1; x <= room.width; x++) {
            const Cell cell = maze_cell(maze, at.x + x, at.y + y, at.z);
            const bool within = x >= 0 && y >= 0 && x < room.width && y < room.height;
            if (placer->taken[cell] || (within && !stencil_contains(placer->gen->stencil, cell)))
                return false;
        }
    return true;
}

static int random_side(RoomPlacer *placer, int largest) {
    const int min = MAX(MIN(largest, PREFERRED_MIN_SIDE), (largest + 1) / 2);
    return min + (int)random_below(&placer->gen->random, (uint32_t)(largest - min + 1));
}

/* Tries random places with ever smaller sizes, and then scans the floor for the smallest size. */
static bool find_place(RoomPlacer *placer, int floor, RoomRect *room) {
    Generator *gen = placer->gen;
    gen->first = maze_cell(gen->maze, 0, 0, floor);
    for (int tries = 0; tries < TRIES; tries++) {
        const int largest = placer->largest - (placer->largest - placer->smallest) * tries / TRIES;
        room->width = random_side(placer, largest);
        room->height = random_side(placer, largest);
        room->corner = maze_place(gen->maze, gen_random_cell(gen));
        if (fits(placer, *room)) return true;
    }
    for (uint32_t *at = &placer->searched[floor]; *at < gen->count; ++*at) {
        *room = (RoomRect){{(int)(*at % gen->width), (int)(*at / gen->width), floor},
                           placer->smallest,
                           placer->smallest};
        if (fits(placer, *room)) return true;
    }
    return false;
}

static void open_room(const RoomPlacer *placer, RoomRect room) {
    Maze *maze = placer->gen->maze;
    const Observer *watcher = placer->gen->watcher;
    Cell cell = NO_CELL;
    for (int y = 0; y < room.height; y++)
        for (int x = 0; x < room.width; x++) {
            cell = maze_cell(maze, room.corner.x + x, room.corner.y + y, room.corner.z);
            placer->taken[cell] = true;
            if (maze_is_solid(maze, cell)) {
                maze_open_tile(maze, cell);
                report(watcher, EVENT_DIG, cell, 0);
            }
            for (Direction side = NORTH; side <= WEST && !maze->tiles; side += WEST - NORTH) {
                if (!placer->taken[cell + maze->step[side]]) continue;
                maze_carve(maze, cell, side);
                report(watcher, EVENT_CARVE, cell, side);
            }
        }
    report(watcher, EVENT_STEP, cell, 0);
}

static bool choose_doors(const RoomPlacer *placer) {
    Generator *gen = placer->gen;
    Maze *maze = gen->maze;
    Joiner joiner = {0};
    bool ok = true;
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        for (Direction side = EAST; ok && side <= SOUTH; side++) {
            if (!maze_is_open(maze, cell, side) ||
                placer->taken[cell] == placer->taken[cell + maze->step[side]])
                continue;
            maze_build_wall(maze, cell, side);
            ok = joiner_add_wall(&joiner, cell, side, gen->error);
        }
    if ((ok = ok && joiner_find_parts(&joiner, gen))) joiner_join(&joiner, gen);
    joiner_free(&joiner);
    return ok;
}

bool open_rooms(Generator *gen) {
    const Maze *maze = gen->maze, *stencil = gen->stencil;
    const int rooms = gen->recipe->rooms, smallest = maze->tiles ? 3 : 2;
    RoomPlacer placer = {gen, allocate(maze->size, 1, gen->error), smallest, smallest, {0}};
    int64_t cells = 0;
    for (Cell cell = 0; cell < stencil->size; cell++) cells += !maze_is_solid(stencil, cell);
    for (int64_t side = smallest; side <= MAX_ROOM_SIDE + 2 * maze->tiles; side++)
        if (100 * side * side * rooms <= PERCENT_OF_FLOOR * cells * maze->floors)
            placer.largest = (int)side;
    bool ok = placer.taken;
    for (int i = 0; ok && i < rooms; i++) {
        RoomRect room;
        ok = find_place(&placer, i % maze->floors, &room) ||
             fail_as(ERROR_UNSUITABLE, gen->error,
                     "only %d of %d room%s would fit; give a larger size, or fewer rooms", i, rooms,
                     plural((uint64_t)rooms));
        if (ok) open_room(&placer, room);
        ok = ok && maze_add_room(gen->maze, room, gen->error);
    }
    ok = ok && (maze->tiles || choose_doors(&placer));
    free(placer.taken);
    return ok;
}
