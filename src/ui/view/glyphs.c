/* Draws a scene with the glyph renderer, in layers from the walls up to those who move. */
#include "glyphs.h"

#include <string.h>

const char *const MARK_GLYPHS[MARKS] = {" ", "·", "•", "○", "×"};

/* With a torch, the floor is dotted to show how far the light reaches. In a tile maze remembered
 * floor is dotted too, since nothing else tells it from unexplored cells. */
static void paint_floor(const Glyphs *g, Place at, const SceneCell *cell) {
    if (g->zoom <= ZOOM_NEAR && g->scene->torch && cell->ground == GROUND_FLOOR &&
        (g->scene->tiles || cell_in_sight(cell)))
        mark_glyph(g, at, ".", LOOK(cell_in_sight(cell) ? STYLE_LAMP : STYLE_FADED));
}

const char *outline_trail_glyph(const Ui *ui) {
    return ui_capabilities(ui)->unicode ? "▒" : "#";
}

/* Up close the trail is plain text, and so are the blanks around it. A step then changes colour
 * only for the player, which keeps the bytes of a step low. */
static void paint_trail(const Glyphs *g, Place at, const SceneCell *cell) {
    const ScenePath trail = cell->paths[PATH_TRAIL];
    if (!trail.colour) paint_floor(g, at, cell);
    else if (g->scene->algorithm) {
        if (g->zoom <= ZOOM_NEAR) mark_glyph(g, at, "·", LOOK(scene_style(trail.colour)));
    } else if (g->zoom == ZOOM_OUTLINE)
        mark_glyph(g, at, outline_trail_glyph(g->ui), LOOK(STYLE_TRAIL));
    else if (g->zoom > ZOOM_NEAR) mark_path(g, at, trail.sides, "·", STYLE_TRAIL);
    else mark_padded(g, at, "·", LOOK(STYLE_PLAIN), trail.sides & side_bit(EAST));
}

static void paint_flat_piece(const Glyphs *g, Place at, const SceneCell *cell) {
    if (piece_lies_flat(cell)) paint_glyph_piece(g, at);
}

Look cost_look(const Ui *ui, Mark mark) {
    const Style style = scene_style(COLOUR_MARK + mark);
    return mark > MARK_ACTIVE || theme_has_colour(ui) ? badge_look(ui, style) : LOOK(style);
}

Look algorithm_arrow_look(Mark mark) {
    return mark ? LOOK_WITH(STYLE_ACCENT, BOLD) : LOOK(STYLE_DIM);
}

/* A fill from the ramp stands for a set, which has a letter, or for a distance. Where its colour
 * cannot be seen, a distance gets a digit. */
static void paint_ramp_fill(const Glyphs *g, Place at, const SceneCell *cell) {
    char glyph[] = {cell->label[0], '\0'};
    if (!*glyph)
        *glyph = (char)(theme_has_colour(g->ui) && g->zoom <= ZOOM_NEAR
                            ? ' '
                            : '0' + 10 * (cell->fill.colour - COLOUR_RAMP) / SCENE_RAMP_STEPS);
    mark_fill(g, at, cell->fill.sides, glyph, scene_style(cell->fill.colour));
}

static void paint_fill(const Glyphs *g, Place at, const SceneCell *cell) {
    const SceneColour colour = cell->fill.colour;
    if (colour >= COLOUR_RAMP) paint_ramp_fill(g, at, cell);
    if (!colour || colour >= COLOUR_RAMP) return;
    const bool head = colour == COLOUR_QUEUE_HEAD;
    const Mark mark = head ? MARK_FRONTIER : (Mark)(colour - COLOUR_MARK);
    const int width = (int)strlen(cell->label);
    mark_fill(g, at, cell->fill.sides & (side_bit(EAST) | side_bit(SOUTH)), MARK_GLYPHS[mark],
              scene_style(COLOUR_MARK + mark));
    if (head) mark_fill(g, at, 0, MARK_GLYPHS[mark], scene_style(colour));
    if (width && g->zoom <= ZOOM_NEAR && width <= 2 + g->wide)
        mark_text(g, at, 0, -(width - 1) / 2, cell->label,
                  head ? badge_look(g->ui, scene_style(colour)) : cost_look(g->ui, mark));
}

/* In ASCII both kinds of dot would become the same letter. */
static const char *second_route_glyph(const Ui *ui) {
    return ui_capabilities(ui)->unicode ? "○" : "+";
}

const char *route_sample(const View *view, int layer) {
    const bool first = layer == PATH_ROUTE;
    if (view->zoom.kind <= ZOOM_SOLID) return first ? "██" : "──";
    return uses_subcharacters(view->ui, view->zoom.kind) ? "██"
           : first                                       ? "•"
                                                         : second_route_glyph(view->ui);
}

/* Where the two routes run together, their characters stand side by side, or else take turns. */
static void paint_routes(const Glyphs *g, Place at, const SceneCell *cell) {
    const ScenePath first = cell->paths[PATH_ROUTE], second = cell->paths[PATH_SECOND_ROUTE];
    if (first.colour && g->scene->graph && !g->scene->algorithm)
        mark_graph_passages(g, at, first.sides, "•", LOOK(scene_style(first.colour)));
    if (first.colour && g->scene->algorithm)
        mark_fill(g, at, first.sides, "●", scene_style(first.colour));
    else if (first.colour) mark_path(g, at, first.sides, "•", scene_style(first.colour));
    if (!second.colour) return;
    const Style style = scene_style(second.colour);
    const char *glyph = second_route_glyph(g->ui);
    if (first.colour && g->wide) mark_text(g, at, 0, 1, glyph, LOOK(style));
    else if (!first.colour || (at.x + at.y) % 2) mark_path(g, at, second.sides, glyph, style);
}

static bool actor_is_at(const Glyphs *g, const Actor *actor, Place at) {
    const Place place = scene_place_at(g->scene, actor->x, actor->y);
    return place.x == at.x && place.y == at.y;
}

/* The sides through which a hinted route enters a cell. */
static unsigned hint_entrances(const Glyphs *g, Place at, const SceneCell *cell) {
    unsigned sides = 0;
    for (Direction side = NORTH; side < UP; side++)
        if (!(cell->walls & side_bit(side)) &&
            cell_at(g, place_beside(at, side))->arrow == 1 + opposite(side))
            sides |= side_bit(side);
    /* The first cell of all is entered from the player's. */
    for (int i = 0; !sides && i < g->scene->actor_count; i++)
        for (Direction side = NORTH; g->scene->actors[i].kind == ACTOR_PLAYER && side < UP;
             side++) {
            const Place beside = place_beside(at, side);
            if (actor_is_at(g, &g->scene->actors[i], beside)) sides = side_bit(side);
        }
    return sides;
}

static const char *arrow_glyph(const Glyphs *g, const SceneCell *cell) {
    const Direction way = cell->arrow - 1U;
    if (way >= maze_side_count(g->view->maze) || (!g->scene->graph && way >= UP)) return "•";
    return bearing_arrow(scene_bearing(g->scene, cell, way));
}

static void paint_arrow(const Glyphs *g, Place at, const SceneCell *cell) {
    if (!cell->arrow) return;
    const char *arrow = arrow_glyph(g, cell);
    if (g->scene->algorithm) {
        if (g->zoom <= ZOOM_NEAR)
            mark_glyph(g, at, arrow, algorithm_arrow_look(cell->arrow_colour - COLOUR_MARK));
        return;
    }
    if (g->zoom <= ZOOM_NEAR) mark_padded(g, at, " ", LOOK(STYLE_PLAIN), false);
    /* Arrows would be taken for the keys that mark the ways there. */
    if (g->scene->graph) mark_path(g, at, 0, has_full_font(g->ui) ? "●" : "•", STYLE_HINT);
    else
        mark_path(g, at, hint_entrances(g, at, cell), has_full_font(g->ui) ? arrow : "•",
                  STYLE_HINT);
}

/* Draws eight sparks, which fly apart and fade. */
static void paint_burst(const Glyphs *g, Burst burst) {
    const ScreenPos middle = cell_middle(g, scene_place_at(g->scene, burst.x, burst.y));
    const int phase = spark_phase(burst.age),
              reach = 1 + phase * (g->zoom <= ZOOM_NEAR ? 3 : 1) / 4;
    const char *spark = burst.colour == COLOUR_DANGER ? "×" : SPARKS_BY_AGE[phase];
    for (int i = 0; i < 9; i++) {
        const int down = i / 3 - 1, across = i % 3 - 1, straight = !down || !across;
        if (down || across)
            put_in_area(g, middle.y + down * (reach - (!straight && reach > 2)),
                        middle.x + across * (2 + phase + straight * reach), first_character(spark),
                        LOOK_WITH(scene_style((SceneColour)burst.colour), BOLD));
    }
}

static void paint_features(const Glyphs *g, Place at, const SceneCell *cell) {
    const unsigned features = cell->features;
    const bool up = features & FEATURE_UP, down = features & FEATURE_DOWN;
    if (features & FEATURE_FLAG) mark_glyph(g, at, "⚑", LOOK(STYLE_HINT));
    else if (features & FEATURE_CHALK && g->zoom <= ZOOM_NEAR)
        mark_glyph(g, at, SYMBOL_OR(g, "×", LETTER_CHALK), LOOK(STYLE_DIM));
    else if (up || down)
        mark_glyph(g, at,
                   !down ? "▲"
                   : up  ? SYMBOL_OR(g, "↕", LETTER_UP_AND_DOWN)
                         : "▼",
                   LOOK_WITH(STYLE_KEY, BOLD));
    if (features & FEATURE_SHIFT)
        mark_glyph(g, at, SYMBOL_OR(g, "✦", LETTER_SHIFT), LOOK(STYLE_ACCENT));
    if (features & FEATURE_START) mark_badge(g, at, (char[]){LETTER_START, '\0'}, STYLE_PLAYER);
    if (features & FEATURE_SHUT) mark_badge(g, at, goal_glyph(g->ui, false), STYLE_DIM);
    else if (features & FEATURE_GOAL) mark_badge(g, at, goal_glyph(g->ui, true), STYLE_GOAL);
    if (cell->piece && !piece_lies_flat(cell)) paint_glyph_piece(g, at);
}

static void paint_tracks(const Glyphs *g, Place at, const SceneCell *cell) {
    static const char *const arrows[] = {" ↑ ", " → ", " ↓ ", " ← ", " ↕ ", " ↕ ", "   "};
    const Direction slide = g->scene->slide;
    if (cell->features & FEATURE_SLIDE && cell_has_piece(cell, SHAPE_PORTAL))
        mark_wide(g, at, (char[]){'<', cell_letter(cell), '>', '\0'},
                  LOOK_WITH(STYLE_PLAYER, BOLD));
    else if (cell->features & FEATURE_SLIDE && !g->scene->graph)
        mark_wide(g, at,
                  has_full_font(g->ui) ? arrows[slide]
                  : slide % 2          ? " - "
                                       : " | ",
                  LOOK(STYLE_PLAYER));
    if (cell->features & FEATURE_HOOFPRINT) mark_glyph(g, at, "\"", LOOK_WITH(STYLE_DANGER, BOLD));
}

static char ground_letter(const SceneCell *cell) {
    if (cell->piece) return cell_letter(cell);
    if (cell->features & FEATURE_START) return LETTER_START;
    if (cell->features & FEATURE_SHUT) return LETTER_SHUT_GOAL;
    if (cell->features & FEATURE_GOAL) return LETTER_GOAL;
    if (cell->ground == GROUND_UNKNOWN) return '?';
    if (cell->ground != GROUND_FLOOR) return '#';
    static const char stairs[] = {' ', LETTER_UP, LETTER_DOWN, LETTER_UP_AND_DOWN};
    return stairs[!!(cell->features & FEATURE_UP) + 2 * !!(cell->features & FEATURE_DOWN)];
}

/* The cursor hides the cell, so it shows the letter of what is there. */
static void paint_cell_cursor(const Glyphs *g, Place at, const SceneCell *cell) {
    char marker[] = {'>', ground_letter(cell), '<', '\0'};
    for (int i = 0; i < g->scene->actor_count; i++)
        if (actor_is_at(g, &g->scene->actors[i], at))
            marker[1] = actor_letter(&g->scene->actors[i]);
    mark_badge(g, at, " ", STYLE_HINT);
    mark_wide(g, at, marker, badge_look(g->ui, STYLE_HINT));
}

static void paint_cursor(const Glyphs *g, Place at, const SceneCell *cell) {
    if (cell->features & FEATURE_LINKED && cell->piece)
        mark_wide(g, at, (char[]){'{', cell_letter(cell), '}', '\0'},
                  badge_look(g->ui, STYLE_GOAL));
    if (!(cell->features & FEATURE_CURSOR)) return;
    if (g->scene->algorithm) mark_badge(g, at, "+", STYLE_PLAYER);
    else paint_cell_cursor(g, at, cell);
}

typedef void CellPainter(const Glyphs *g, Place at, const SceneCell *cell);
static void paint_layer(const Glyphs *g, CellPainter *paint) {
    const SceneWindow window = g->scene->window;
    const SceneCell *cell = g->scene->cells;
    for (size_t i = 0; i < g->scene->listed.count; i++)
        paint(g, maze_place(g->scene->graph, g->scene->listed.cells[i]), cell++);
    for (int y = window.top; !g->scene->graph && y < window.top + window.height; y++)
        for (int x = window.left; x < window.left + window.width; x++)
            paint(g, (Place){x, y, window.floor}, cell++);
}

static void paint_actors(const Glyphs *g, bool ghosts) {
    for (int i = 0; i < g->scene->actor_count; i++)
        if ((g->scene->actors[i].kind == ACTOR_GHOST) == ghosts)
            paint_glyph_actor(g, &g->scene->actors[i]);
}

static Glyphs glyphs_for(const View *view, const Scene *scene) {
    Glyphs g = {view->ui, view, scene, view->zoom.kind, .wall_style = glyph_wall_style(view)};
    if (scene->graph) {
        g.layout = graph_layout(view);
        g.zoom = ZOOM_NEAR;
        g.wide = g.layout.room == 3;
    } else if (g.zoom != ZOOM_OUTLINE) {
        g.lines = view_has_lines(view);
        g.wide = g.lines || g.zoom == ZOOM_CLOSE;
    }
    return g;
}

void paint_glyphs(const View *view, const Scene *scene) {
    const Glyphs g = glyphs_for(view, scene);
    (scene->graph ? paint_graph_walls : paint_glyph_walls)(&g);
    paint_layer(&g, paint_trail);
    paint_layer(&g, paint_flat_piece);
    paint_layer(&g, paint_fill);
    paint_layer(&g, paint_routes);
    paint_layer(&g, paint_arrow);
    paint_way_marks(&g);
    paint_actors(&g, true);
    for (int i = 0; i < scene->burst_count; i++) paint_burst(&g, scene->bursts[i]);
    paint_layer(&g, paint_features);
    paint_layer(&g, paint_tracks);
    paint_actors(&g, false);
    paint_layer(&g, paint_cursor);
}
