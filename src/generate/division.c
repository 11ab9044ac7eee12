/* A watcher is shown walls going up in an open room. The grid starts with every wall already
 * standing, so here the same maze comes from opening each gap and each finished corridor. */
#include "carver.h"

/* Index 0 is the horizontal axis and 1 the vertical, so that one text serves both. */
typedef struct {
    size_t corner;
    uint32_t span[2];
} Room;

/* The smaller half is always split first, so the stack stays under log2 of the cells. */
enum { DEEPEST = 64 };

static void mark_room(const Plot *plot, Room room, Mark mark) {
    for (size_t y = 0; y < room.span[1]; y++)
        for (size_t x = 0; x < room.span[0]; x++)
            plot_mark(plot, room.corner + y * plot->row + x, mark);
}

static void show_wall(const Plot *plot, Room room, unsigned axis, size_t first, uint32_t gap) {
    mark_room(plot, room, MARK_ACTIVE);
    for (size_t i = 0; i < room.span[!axis]; i++) {
        const Cell cell = (Cell)(first + i * plot->step[SOUTH - axis]);
        if (i != gap) report(plot->watcher, EVENT_WALL, cell, EAST + axis);
        report(plot->watcher, EVENT_STEP, cell, 0);
    }
    mark_room(plot, room, MARK_NONE);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    Room stack[DEEPEST] = {{carver->first, {carver->width, carver->height}}};
    Random random = carver->random;
    uint32_t done = 0;
    for (size_t depth = 1, round = 0; depth; round++) {
        if (progress_due(round) && !carver_progress(carver, done)) return false;
        const Room room = stack[--depth];
        if (MIN(room.span[0], room.span[1]) == 1) {
            const uint32_t length = room.span[0] * room.span[1];
            size_t cell = room.corner;
            for (uint32_t i = 1; i < length; i++)
                cell = plot_carve(&plot, cell, EAST + (room.span[0] == 1));
            done += length;
            continue;
        }
        const uint64_t bits = random_next(&random);
        /* A wall across the longer side keeps rooms square; the bias stretches them. */
        const unsigned axis =
            room.span[1] * carver->across + (uint32_t)(bits & 1) > room.span[0] * carver->along;
        const uint32_t length = room.span[axis];
        const uint32_t near = 1 + scale_below((uint32_t)bits, length - 1);
        const uint32_t gap = scale_below((uint32_t)(bits >> 32), room.span[!axis]);
        const size_t step = plot.step[EAST + axis], wall = room.corner + (near - 1) * step;
        if (plot.watcher) show_wall(&plot, room, axis, wall, gap);
        plot_carve(&plot, wall + gap * plot.step[SOUTH - axis], EAST + axis);
        const bool near_first = 2 * near < length;
        Room *const before = &stack[depth + near_first], *const after = &stack[depth + !near_first];
        *before = (Room){room.corner, {axis ? room.span[0] : near, axis ? near : room.span[1]}};
        *after = (Room){wall + step, {room.span[0] - near * !axis, room.span[1] - near * axis}};
        depth += 2;
    }
    carver->random = random;
    return true;
}

bool carve_division(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
