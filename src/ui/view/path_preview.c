/* Draws the path of a finished run, scaled down to fit any area. */
#include "internal.h"

#include <mazeplay/formats/export.h>
#include <mazeplay/ui/view/racers.h>

typedef struct {
    const Game *game;
    const Route *path;
    SceneColour colour;
} PathPreview;

static View view_with_walls(Ui *ui, const Maze *maze, Rect area) {
    return (View){.ui = ui,
                  .maze = maze,
                  .area = area,
                  .closest_glyphs = ZOOM_NEAR,
                  .wall_style = STYLE_FADED};
}

/* Only squares have a bare path, in line characters. Any other grid gets its outline instead. */
static bool shows_view(View floor) {
    return floor.zoom.kind <= ZOOM_FAR || !maze_is_square(floor.maze);
}

/* Floors stand side by side, a column apart. */
static ScreenPos grid_size(const Maze *maze) {
    return (ScreenPos){maze->height, (maze->width + 1) * maze->floors - 1};
}

/* The size of the path without walls, inside its frame. A cell takes at most two columns and one
 * row. */
static ScreenPos bare_size(const Maze *maze, ScreenPos max_size) {
    const ScreenPos cells = grid_size(maze);
    return (ScreenPos){MIN(cells.y, max_size.y - 2), 2 * cells.x - 1 <= max_size.x - 2
                                                         ? 2 * cells.x - 1
                                                         : MIN(cells.x, max_size.x - 2)};
}

ScreenPos path_preview_size(Ui *ui, const Maze *maze, ScreenPos max_size) {
    const View view = view_with_walls(ui, maze, (Rect){0, 0, max_size.y, max_size.x});
    const View floor = overview_first_floor(&view);
    if (shows_view(floor)) return maze->floors > 1 ? max_size : view_size(&floor);
    const ScreenPos size = bare_size(maze, max_size);
    return (ScreenPos){size.y + 2, size.x + 2};
}

static void fill_floor(Scene *scene, const View *view, void *context) {
    const PathPreview *preview = context;
    const Pieces *pieces = &preview->game->board.pieces;
    if (view->zoom.kind <= ZOOM_SOLID && view_detail(view) == DETAIL_LABELS)
        scene_add_pieces(scene, view->maze, pieces);
    scene_add_path(scene, view->maze, pieces, preview->path, preview->path->length, PATH_ROUTE,
                   preview->colour);
    scene_add_ends(scene, view->maze);
}

static ScreenPos position_in(Rect frame, const Maze *maze, Cell cell) {
    const Place place = maze_place(maze, cell);
    const ScreenPos cells = grid_size(maze);
    const int64_t x = place.z * (maze->width + 1) + place.x;
    return (ScreenPos){frame.top + (int)((int64_t)place.y * (frame.rows - 1) / MAX(cells.y - 1, 1)),
                       frame.left + (int)(x * (frame.columns - 1) / MAX(cells.x - 1, 1))};
}

/* Records a straight piece of path in the scratch bytes. The first byte of a character has every
 * side that the path crossed. The second has those that it crossed an odd number of times, which
 * leaves out the wrong turns. */
static void join(Ui *ui, ScreenPos from, ScreenPos to, Direction direction) {
    while (from.y != to.y || from.x != to.x) {
        const ScreenPos next = {from.y + FLAT_STEPS[direction].y, from.x + FLAT_STEPS[direction].x};
        uint8_t *here = scratch_at(ui, from.y, from.x), *there = scratch_at(ui, next.y, next.x);
        if (!here || !there) return;
        here[0] |= side_bit(direction);
        here[1] ^= side_bit(direction);
        there[0] |= side_bit(opposite(direction));
        there[1] ^= side_bit(opposite(direction));
        from = next;
    }
}

static void paint_bare(Ui *ui, Rect frame, const PathPreview *preview) {
    const Look look = LOOK_WITH(scene_style(preview->colour), BOLD);
    const Board *board = &preview->game->board;
    const Maze *maze = &board->maze;
    put_box(ui, (Rect){frame.top - 1, frame.left - 1, frame.rows + 2, frame.columns + 2}, NULL,
            STYLE_FADED, true);
    scratch_clear(ui, frame);
    Cell cell = maze->start;
    for (size_t i = 0; i < preview->path->length; i++) {
        const unsigned direction = preview->path->moves[i];
        const Cell next = path_next(maze, &board->pieces, cell, direction);
        if (direction < UP)
            join(ui, position_in(frame, maze, cell), position_in(frame, maze, next), direction);
        cell = next;
    }
    for (int i = 0; i < frame.rows * frame.columns; i++) {
        const int y = frame.top + i / frame.columns, x = frame.left + i % frame.columns;
        const uint8_t *sides = scratch_at(ui, y, x);
        if (sides && sides[0])
            put_glyph(ui, y, x, first_character(box_glyph(sides[0])),
                      sides[1] ? look : LOOK(STYLE_DIM));
    }
    const ScreenPos start = position_in(frame, maze, maze->start),
                    goal = position_in(frame, maze, maze->goals[0]),
                    end = position_in(frame, maze, cell);
    put_glyph(ui, start.y, start.x, first_character("○"), look);
    put_glyph(ui, end.y, end.x, first_character("●"), look);
    put_glyph(ui, goal.y, goal.x, first_character("★"), LOOK_WITH(STYLE_GOAL, BOLD));
}

void paint_path_preview(Ui *ui, Rect area, const Game *game, const Route *path,
                        SceneColour colour) {
    const Maze *maze = &game->board.maze;
    View view = view_with_walls(ui, maze, area);
    view.scenery = scenery_for(NO_SCENERY, &game->board.rules, maze->floors);
    const ScreenPos size = bare_size(maze, (ScreenPos){area.rows, area.columns});
    PathPreview preview = {game, path, colour};
    if (shows_view(overview_first_floor(&view))) overview_paint(&view, fill_floor, &preview);
    else if (size.y > 1 && size.x > 1)
        paint_bare(ui,
                   (Rect){area.top + (area.rows - size.y) / 2,
                          area.left + (area.columns - size.x) / 2, size.y, size.x},
                   &preview);
}
