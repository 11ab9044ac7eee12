/* The path of a finished run, in however little room. */
#include "internal.h"

#include <mazeplay/formats/export.h>
#include <mazeplay/ui/view/racers.h>

#include <string.h>

typedef struct {
    const Game *game;
    const Route *path;
    Style style;
} Trace;

static View walled(Ui *ui, const Maze *maze, Rect area) {
    View view = {
        .ui = ui, .maze = maze, .zoom = ZOOM_NEAR, .area = area, .wall_style = STYLE_FADED};
    view.zoom = overview_zoom(&view);
    return view;
}

/* Floors stand side by side, a column apart. */
static ScreenPos cells_of(const Maze *maze) {
    return (ScreenPos){maze->height, (maze->width + 1) * maze->floors - 1};
}

/* A cell is at most two columns by a row. */
static ScreenPos bare_size(const Maze *maze, ScreenPos most) {
    const ScreenPos cells = cells_of(maze);
    return (ScreenPos){MIN(cells.y, most.y - 2),
                       2 * cells.x - 1 <= most.x - 2 ? 2 * cells.x - 1 : MIN(cells.x, most.x - 2)};
}

ScreenPos path_preview_size(Ui *ui, const Maze *maze, ScreenPos most) {
    const View view = walled(ui, maze, (Rect){0, 0, most.y, most.x});
    if (view.zoom <= ZOOM_FAR) return maze->floors > 1 ? most : view_size(&view);
    const ScreenPos size = bare_size(maze, most);
    return (ScreenPos){size.y + 2, size.x + 2};
}

static void decorate(const View *view, void *context) {
    const Trace *trace = context;
    paint_path(view, &trace->game->board.pieces, trace->path, trace->path->length, trace->style);
    paint_start_and_goals(view);
}

static ScreenPos spot_in(Rect frame, const Maze *maze, Cell cell) {
    const Place place = maze_place(maze, cell);
    const ScreenPos cells = cells_of(maze);
    const int64_t x = place.z * (maze->width + 1) + place.x;
    return (ScreenPos){frame.top + (int)((int64_t)place.y * (frame.rows - 1) / MAX(cells.y - 1, 1)),
                       frame.left + (int)(x * (frame.columns - 1) / MAX(cells.x - 1, 1))};
}

/* Of the two bytes of a character, the first has every side that the path left it by, and the
 * second those that it did not come back through. */
static void join(Ui *ui, ScreenPos from, ScreenPos to, Direction way) {
    while (from.y != to.y || from.x != to.x) {
        const ScreenPos next = {from.y + FLAT_STEPS[way].y, from.x + FLAT_STEPS[way].x};
        uint8_t *here = scratch_at(ui, from.y, from.x), *there = scratch_at(ui, next.y, next.x);
        if (!here || !there) return;
        here[0] |= side_bit(way);
        here[1] ^= side_bit(way);
        there[0] |= side_bit(opposite(way));
        there[1] ^= side_bit(opposite(way));
        from = next;
    }
}

static void paint_bare(Ui *ui, Rect frame, const Trace *trace) {
    const Board *board = &trace->game->board;
    const Maze *maze = &board->maze;
    put_box(ui, (Rect){frame.top - 1, frame.left - 1, frame.rows + 2, frame.columns + 2}, NULL,
            STYLE_FADED, true);
    for (int i = 0; i < frame.rows * frame.columns; i++) {
        uint8_t *sides =
            scratch_at(ui, frame.top + i / frame.columns, frame.left + i % frame.columns);
        if (sides) memset(sides, 0, 2);
    }
    Cell cell = maze->start;
    for (size_t i = 0; i < trace->path->length; i++) {
        const unsigned way = trace->path->moves[i];
        const Cell next = path_next(maze, &board->pieces, cell, way);
        if (way < UP) join(ui, spot_in(frame, maze, cell), spot_in(frame, maze, next), way);
        cell = next;
    }
    for (int i = 0; i < frame.rows * frame.columns; i++) {
        const int y = frame.top + i / frame.columns, x = frame.left + i % frame.columns;
        const uint8_t *sides = scratch_at(ui, y, x);
        if (sides && sides[0])
            put_glyph(ui, y, x, first_character(box_glyph(sides[0])),
                      sides[1] ? LOOK_WITH(trace->style, BOLD) : LOOK(STYLE_DIM));
    }
    const ScreenPos start = spot_in(frame, maze, maze->start),
                    goal = spot_in(frame, maze, maze->goals[0]), end = spot_in(frame, maze, cell);
    put_glyph(ui, start.y, start.x, first_character("○"), LOOK_WITH(trace->style, BOLD));
    put_glyph(ui, end.y, end.x, first_character("●"), LOOK_WITH(trace->style, BOLD));
    put_glyph(ui, goal.y, goal.x, first_character("★"), LOOK_WITH(STYLE_GOAL, BOLD));
}

void paint_path_preview(Ui *ui, Rect area, const Game *game, const Route *path, Style style) {
    const Maze *maze = &game->board.maze;
    const View view = walled(ui, maze, area);
    const ScreenPos size = bare_size(maze, (ScreenPos){area.rows, area.columns});
    Trace trace = {game, path, style};
    if (view.zoom <= ZOOM_FAR) overview_paint(&view, decorate, &trace);
    else if (size.y > 1 && size.x > 1)
        paint_bare(ui,
                   (Rect){area.top + (area.rows - size.y) / 2,
                          area.left + (area.columns - size.x) / 2, size.y, size.x},
                   &trace);
}
