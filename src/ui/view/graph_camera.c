/* Where the cells of a maze that is not square lie in a view. At every zoom that is only a scale
 * and an origin. */
#include "internal.h"

static CharacterLayout picture_layout(const View *view) {
    const PixelAxis across = pixel_axis(view, false), down = pixel_axis(view, true);
    const double pitch = view->zoom.pitch, half_wall = view->zoom.wall / 2.0;
    return (CharacterLayout){
        {pitch / across.unit, pitch / down.unit},
        {(across.offset + half_wall) / across.unit, (down.offset + half_wall) / down.unit},
        down.characters,
        across.characters,
        1};
}

/* An outline keeps the maze's proportions inside its frame, and gives a cell at most half a
 * character. */
static CharacterLayout outline_layout(const View *view) {
    const Point extent = maze_extent(view->maze);
    const double scale =
        fmin(1, fmin((view->area.columns - 2) / extent.x, 2 * (view->area.rows - 2) / extent.y));
    const int columns = MAX(1, (int)(extent.x * scale)), rows = MAX(1, (int)(extent.y * scale / 2));
    return (CharacterLayout){
        {columns / extent.x, rows / extent.y}, {1, 1}, rows + 2, columns + 2, 1};
}

CharacterLayout graph_layout(const View *view) {
    const Maze *maze = view->maze;
    const ZoomKind kind = view->zoom.kind;
    return kind == ZOOM_PICTURE   ? picture_layout(view)
           : kind == ZOOM_OUTLINE ? outline_layout(view)
                                  : character_layout(maze->grid, maze->width, maze->height,
                                                     (CharacterSize)(kind - ZOOM_CLOSE));
}

Cell graph_cell_at(const View *view, ScreenPos in_picture) {
    const CharacterLayout layout = graph_layout(view);
    return maze_cell_at(view->maze,
                        character_point(&layout, (CharacterPlace){in_picture.y, in_picture.x}));
}

SceneWindow graph_window(const View *view) {
    const CharacterLayout layout = graph_layout(view);
    const ScreenPos scroll = view->scroll;
    const Point low = character_point(&layout, (CharacterPlace){scroll.y - 1, scroll.x - 1}),
                high = character_point(&layout, (CharacterPlace){scroll.y + view->area.rows,
                                                                 scroll.x + view->area.columns});
    const int left = (int)floor(low.x) - GRAPH_WINDOW_MARGIN,
              top = (int)floor(low.y) - GRAPH_WINDOW_MARGIN;
    return (SceneWindow){left, top, (int)ceil(high.x) + GRAPH_WINDOW_MARGIN - left,
                         (int)ceil(high.y) + GRAPH_WINDOW_MARGIN - top, 0};
}
