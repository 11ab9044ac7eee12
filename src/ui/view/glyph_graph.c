/* The glyph renderer's walls and key marks in a maze that is not square. The two scratch bytes of a
 * character hold the strokes of its walls, and their style. */
#include "glyphs.h"

static ScreenPos graph_on_screen(const Glyphs *g, CharacterPlace place) {
    const View *view = g->view;
    return (ScreenPos){view->area.top - view->scroll.y + place.row,
                       view->area.left - view->scroll.x + place.column};
}

typedef struct {
    const Glyphs *g;
    Style style;
} WallPen;

static void add_stroke(void *context, CharacterPlace place, unsigned stroke) {
    const WallPen *pen = context;
    const ScreenPos at = graph_on_screen(pen->g, place);
    uint8_t *bytes = scratch_at(pen->g->ui, at.y, at.x);
    if (!bytes || !rect_contains(pen->g->view->area, at.y, at.x)) return;
    bytes[0] |= (uint8_t)stroke;
    bytes[1] = (uint8_t)brighter_wall(bytes[1], pen->style);
}

static void trace_walls(const Glyphs *g) {
    const Scene *scene = g->scene;
    for (size_t i = 0; i < scene->count; i++) {
        WallPen pen = {g, lit_wall_style(g, &scene->cells[i])};
        for (Direction side = NORTH; side < WAIT; side++)
            if (scene->cells[i].walls & side_bit(side))
                trace_side(&g->layout, scene->graph, scene->listed.cells[i], side, add_stroke,
                           &pen);
    }
}

static SceneColour fill_at(const Glyphs *g, Point point) {
    const Maze *maze = g->scene->graph;
    const SceneCell *cell = scene_cell(g->scene, maze, maze_cell_at(maze, point));
    return cell ? cell->fill.colour : COLOUR_NONE;
}

/* A character that a side cuts in two is coloured only if both of its cells are. */
static Style background_at(const Glyphs *g, CharacterPlace place) {
    if (!g->scene->algorithm || !theme_has_colour(g->ui)) return STYLE_NONE;
    const Point middle = character_point(&g->layout, place);
    const double aside = 0.2 / g->layout.scale.x;
    const SceneColour left = fill_at(g, (Point){middle.x - aside, middle.y});
    return left && fill_at(g, (Point){middle.x + aside, middle.y}) ? scene_style(left) : STYLE_NONE;
}

void paint_graph_walls(const Glyphs *g) {
    const View *view = g->view;
    const Rect area = view->area;
    const bool unicode = ui_capabilities(g->ui)->unicode;
    scratch_clear(g->ui, area);
    trace_walls(g);
    for (int i = 0; i < area.rows * area.columns; i++) {
        const CharacterPlace place = {view->scroll.y + i / area.columns,
                                      view->scroll.x + i % area.columns};
        const ScreenPos at = graph_on_screen(g, place);
        const uint8_t *bytes = scratch_at(g->ui, at.y, at.x);
        if (!bytes) continue;
        const Style background = background_at(g, place);
        const bool is_line = bytes[0] < STROKE_UPPER_HALF;
        /* A blank takes the colour of the walls, for the reason given in glyphs.h. */
        const Look look = {(uint8_t)(background && is_line ? STYLE_INK
                                     : bytes[0]            ? bytes[1]
                                                           : g->wall_style),
                           (uint8_t)background, 0};
        if (bytes[0] || background || rect_contains(view_picture(view), at.y, at.x))
            put_glyph(g->ui, at.y, at.x, first_character(stroke_glyph(bytes[0], unicode)), look);
    }
}

void mark_graph_passages(const Glyphs *g, Place at, unsigned sides, const char *glyph, Look look) {
    const Maze *maze = g->scene->graph;
    for (Direction side = NORTH; g->layout.scale.x > 3 && side < WAIT; side++) {
        if (!(sides & side_bit(side))) continue;
        const Edge passage = maze_passage(maze, maze_cell(maze, at.x, at.y, 0), side);
        const ScreenPos pos =
            graph_on_screen(g, character_at(&g->layout, edge_point(passage, 0.5)));
        const uint8_t *bytes = scratch_at(g->ui, pos.y, pos.x);
        if (bytes && !bytes[0]) put_in_area(g, pos.y, pos.x, first_character(glyph), look);
    }
}

/* The characters that the player and the marks so far have taken. */
typedef struct {
    Rect rects[1 + DIRECTIONS];
    int count;
} Taken;

static bool overlaps(const Taken *taken, Rect rect) {
    for (int i = 0; i < taken->count; i++)
        if (rect_contains(taken->rects[i], rect.top, rect.left) ||
            rect_contains(taken->rects[i], rect.top, rect.left + rect.columns - 1))
            return true;
    return false;
}

/* A mark stands in its opening, or as little beyond that as leaves room for the others. */
static Rect place_mark(const Glyphs *g, const WayMark *mark, const Taken *taken) {
    const Maze *maze = g->scene->graph;
    const double bearing = maze_bearing(maze, mark->cell, mark->side);
    const Point opening = edge_point(maze_edge(maze, mark->cell, mark->side), 0.5);
    const int columns = mark->arrows[1] ? 2 : 1, shift = columns > 1 && sin(bearing) < -0.1;
    for (int tenths = 0;; tenths++) {
        const ScreenPos at = graph_on_screen(
            g, character_at(&g->layout, point_towards(opening, bearing, tenths / 10.0)));
        const Rect rect = {at.y, at.x - shift, 1, columns};
        if (!overlaps(taken, rect)) return rect;
    }
}

void paint_way_marks(const Glyphs *g) {
    const Scene *scene = g->scene;
    if (!scene->way_mark_count) return;
    const ScreenPos player = cell_middle(g, maze_place(scene->graph, scene->way_marks->cell));
    Taken taken = {{{player.y, player.x - g->wide, 1, g->layout.room}}, 1};
    for (const WayMark *mark = scene->way_marks; mark < scene->way_marks + scene->way_mark_count;
         mark++) {
        const Rect rect = place_mark(g, mark, &taken);
        const Look look = mark->colour ? badge_look(g->ui, scene_style(mark->colour))
                                       : LOOK_WITH(STYLE_PLAYER, BOLD);
        taken.rects[taken.count++] = rect;
        for (int i = 0; i < rect.columns; i++)
            put_in_area(g, rect.top, rect.left + i,
                        first_character(compass_arrow(mark->arrows[i] - 1U)), look);
    }
}
