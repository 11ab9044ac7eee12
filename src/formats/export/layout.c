/* Chooses the sizes of an image of a maze, and the gaps in its outer wall. */
#include "drawing.h"

/* An image aims at TARGET_PIXELS on its longer side, which is about 200 to the inch on A4. The
 * pitch is the pixels from one cell to the next, and is halved while the area is over
 * PIXEL_BUDGET. */
enum { TARGET_PIXELS = 1600, MAX_PITCH = 64, PIXEL_BUDGET = 200000000 };

/* In a shaped maze the gap goes on the side with the shortest clear way to the image's edge. */
static WallGap gap_in_outline(const Maze *maze, Cell cell,
                              const Direction preferred[FLAT_DIRECTIONS]) {
    WallGap gap = {0};
    for (int i = 0, nearest = INT32_MAX; i < FLAT_DIRECTIONS; i++) {
        const int distance = lattice_distance_to_edge(maze, cell, preferred[i]);
        if (distance < 0 || distance >= nearest) continue;
        nearest = distance;
        gap = (WallGap){true, place_beside(lattice_dot(maze, cell), preferred[i]), preferred[i]};
    }
    return gap;
}

/* A cell gets a gap if only the outer wall is between it and the outside. */
static WallGap gap_of(const Drawing *drawing, Cell cell,
                      const Direction preferred[FLAT_DIRECTIONS]) {
    if (drawing->maze->shaped) return gap_in_outline(drawing->maze, cell, preferred);
    const Place at = lattice_dot(drawing->maze, cell);
    const int right = drawing->columns - 1, bottom = drawing->rows - 1;
    const int distance[] = {at.y, right - at.x, bottom - at.y, at.x};
    for (int reach = 0; reach <= 1; reach++)
        for (int i = 0; i < FLAT_DIRECTIONS; i++)
            if (distance[preferred[i]] == reach)
                return (WallGap){true, reach ? place_beside(at, preferred[i]) : at, preferred[i]};
    return (WallGap){0};
}

/* The gap is in the outer wall that faces most away from the middle, if its arrow would stand clear
 * of the maze there. */
static WallGap gap_in_graph(const Maze *maze, Cell cell) {
    const Point extent = maze_extent(maze), centre = maze_centre(maze, cell);
    const Direction side =
        maze_outer_side(maze, cell, point_bearing((Point){extent.x / 2, extent.y / 2}, centre));
    if (side == WAIT) return (WallGap){0};
    for (int halves = 2; halves <= 3; halves++)
        if (!maze_is_solid(maze,
                           maze_cell_at(maze, point_towards(centre, maze_bearing(maze, cell, side),
                                                            halves / 2.0))))
            return (WallGap){0};
    return (WallGap){true, maze_place(maze, cell), side};
}

static WallGap gap_for(const Drawing *drawing, Cell cell, bool inward) {
    static const Direction in[] = {NORTH, WEST, SOUTH, EAST}, out[] = {SOUTH, EAST, NORTH, WEST};
    return maze_is_square(drawing->maze) ? gap_of(drawing, cell, inward ? in : out)
                                         : gap_in_graph(drawing->maze, cell);
}

ImageLayout graph_image_layout(const Maze *maze, int pitch, int wall_size, int margin) {
    const Point extent = maze_extent(maze);
    const int width = (int)ceil(extent.x * pitch) + wall_size,
              height = (int)ceil(extent.y * pitch) + wall_size;
    return (ImageLayout){wall_size,
                         pitch - wall_size,
                         margin,
                         width,
                         height,
                         .width = width + 2 * margin,
                         .height = height + 2 * margin};
}

static int usual_pitch(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    const bool square = maze_is_square(maze);
    const Point extent = maze_extent(maze);
    const int across = (square ? drawing->columns / 2 + 1 : (int)extent.x + 1) * maze->floors,
              down = square ? drawing->rows / 2 + 1 : (int)extent.y + 1;
    int pitch = clamp(TARGET_PIXELS / MAX(across, down), 8, MAX_PITCH);
    /* Slanting walls need more pixels than upright ones to be told apart. */
    while (pitch > (square ? 2 : 4) && (int64_t)across * down * pitch * pitch > PIXEL_BUDGET)
        pitch /= 2;
    return pitch;
}

typedef struct {
    int wall, cell;
} DotSizes;

static DotSizes choose_sizes(const Drawing *drawing) {
    const PictureOptions *given = &drawing->doc->picture;
    const int pitch = usual_pitch(drawing);
    if (drawing->as_tiles) {
        const int tile = given->cell ? given->cell : pitch / 2;
        return (DotSizes){tile, tile};
    }
    const int wall = MAX(1, given->cell ? (given->cell + 4) / 9 : (pitch + 4) / 10);
    return (DotSizes){given->wall ? given->wall : wall, given->cell ? given->cell : pitch - wall};
}

ImageLayout drawing_layout(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    const DotSizes sizes = choose_sizes(drawing);
    const int pitch = sizes.wall + sizes.cell, margin = pitch > 2 ? MAX(3 * pitch / 2, 32) : 4;
    ImageLayout layout = maze_is_square(maze)
                             ? image_layout(drawing->columns, drawing->rows, maze->floors,
                                            sizes.wall, sizes.cell, margin)
                             : graph_image_layout(maze, pitch, sizes.wall, margin);
    layout.entrance = gap_for(drawing, maze->start, true);
    if (maze->goal_count == 1) layout.exit = gap_for(drawing, maze->goals[0], false);
    return layout;
}
