/* Shows one floor of a maze from above. A View has the zoom and the camera, and a screen's
 * SceneFiller says what is on the floor. view3d.h shows the same game in first person.
 *
 * The whole floor at a zoom is the "picture", and `area` is the part of the screen that shows some
 * of it. It scrolls by whole characters. A "dot" is a square of the maze's lattice: a cell, a wall
 * or passage, or a post.
 *
 * A maze that is not square has no dots. It is shown as a picture, as an outline, or at the first
 * three zooms of the glyph renderer in the sizes of formats/draw/characters.h. */
#ifndef MAZEPLAY_UI_VIEW_H
#define MAZEPLAY_UI_VIEW_H

#include <mazeplay/engine/scene.h>
#include <mazeplay/ui/term/draw.h>

/* The first two have a renderer each, and come in many sizes. The glyph renderer draws the rest. */
typedef enum {
    ZOOM_PICTURE, /* real pixels */
    ZOOM_SOLID,   /* solid walls and a floor, in half blocks */
    ZOOM_CLOSE,   /* line walls; a cell is 8 columns by 4 rows */
    ZOOM_NEAR,    /* 4 by 2 */
    ZOOM_FAR,     /* 2 by 1, in half blocks */
    ZOOM_BRAILLE, /* 1 by a half, in braille */
    ZOOM_OUTLINE, /* fits any maze in any area: a frame and marks, but no walls */
} ZoomKind;

typedef struct {
    ZoomKind kind;
    int pitch, wall; /* as in a SceneLayout, for the first two kinds */
} Zoom;

/* A position on the screen or in the picture, or a size, in rows and columns. */
typedef struct {
    int y, x;
} ScreenPos;

/* One colour, as a style for characters and as a hue for pixels. */
typedef struct {
    Style style;
    Hue hue;
} Tint;

typedef struct {
    Ui *ui;
    const Maze *maze;
    const Game *explorer; /* in fog, the game whose knowledge is shown; otherwise NULL */
    int floor;
    Scenery scenery;
    Rect area;
    Zoom zoom;
    ScreenPos scroll;     /* the part of the picture above and left of the area; < 0 if centred */
    ScreenPos last_jump;  /* the direction of the camera's last jump on each axis: -1, 0 or 1 */
    bool clickable_walls; /* a cell must stay large enough to click on its walls */

    /* For the glyph renderer only. */
    ZoomKind closest_glyphs; /* the closest zoom that is chosen unasked for a square maze */
    Style wall_style;        /* STYLE_NONE for the usual */
    bool block_walls;        /* instead of lines, whatever the scenery */
} View;

/* The colour and the line style of a scenery's walls, if the settings show sceneries. */
Style scenery_style(const Ui *ui, Scenery scenery, Style otherwise);
WallStyle scenery_walls(const Ui *ui, Scenery scenery);

/* zoom.c */

/* The best that the terminal and the settings allow: ZOOM_PICTURE, ZOOM_SOLID or ZOOM_CLOSE. */
ZoomKind best_zoom_kind(const Ui *ui);
/* About 4 columns a cell, at which a large maze scrolls; and the nearest to a half and a quarter of
 * that. */
Zoom zoom_usual(const View *view);
Zoom zoom_half(const View *view);
Zoom zoom_quarter(const View *view);
/* The closest at which the floor fits, or the usual one if that would be too far to play at. */
Zoom zoom_for_play(const View *view);
/* The closest at which the floor fits, which may be ZOOM_OUTLINE. */
Zoom zoom_to_fit(const View *view);
/* The next after the view's own, closer if `change` is negative; or its own if there is none. */
Zoom zoom_step(const View *view, int change);

/* Whether the view's zoom is one that the terminal and the settings still allow. */
bool zoom_is_available(const View *view);
bool zoom_is_same(Zoom zoom, Zoom other);

/* How much can be made out at the view's zoom. */
typedef enum { DETAIL_NONE, DETAIL_WALLS, DETAIL_PIECES, DETAIL_LABELS } Detail;
Detail view_detail(const View *view);

/* camera.c */

/* Rows and columns of the whole picture. */
ScreenPos view_size(const View *view);
bool view_fits(const View *view);
/* Whether line walls should be blocks: the maze is over twice the size of the area, and the player
 * has chosen no wall style. */
bool view_wants_block_walls(const View *view);
void view_centre(View *view, Cell cell);
/* Scrolls only when the cell nears an edge, and then by a long jump, which is longer still if the
 * last jump went in the same direction. */
void view_follow(View *view, Cell cell);
/* Where the middle of a cell is on the screen, whether or not that is in the area. */
ScreenPos view_position(const View *view, Place place);
/* NO_CELL if none is there. */
Cell view_cell_at(const View *view, int y, int x);
/* The dot at a character, up to ZOOM_NEAR. */
ScreenPos view_dot_at(const View *view, int y, int x);

/* paint.c */

/* Adds to a scene that has the view's walls and stairs. */
typedef void SceneFiller(Scene *scene, const View *view, void *context);
void view_paint(const View *view, SceneFiller *fill, void *context);

/* arrows.c: these point from the edge of the area to what lies beyond it on this floor. */

/* To the piece, if it is one to collect or to flee from. */
void view_point_to_piece(const View *view, Piece piece);
/* To the goal, and to each such piece that the player knows of. */
void view_point_to_game(const View *view, const Game *game);

/* overview.c */

/* The overview shows every floor whole, side by side, at the closest zoom that fits.
 * overview_first_floor gives the view that the first of them has in it. */
View overview_first_floor(const View *base);
void overview_paint(const View *base, SceneFiller *fill, void *context);

/* A badge is a glyph on a coloured background, for what must be found at a glance. */
Look badge_look(const Ui *ui, Style style);
const char *goal_glyph(const Ui *ui, bool open);
/* For a legend: how the glyph renderer shows an algorithm's marks, costs and arrows. */
extern const char *const MARK_GLYPHS[MARKS];
Look cost_look(const Ui *ui, Mark mark);
Look algorithm_arrow_look(Mark mark);
/* For a legend: what PATH_ROUTE or PATH_SECOND_ROUTE looks like at the view's zoom. */
const char *route_sample(const View *view, int layer);
const char *outline_trail_glyph(const Ui *ui);

/* A move's sparks, for first person. */
enum { EFFECT_PHASES = 5 };
typedef struct {
    Style style; /* STYLE_NONE if there is no effect, or it is over */
    Hue hue;
    int phase;
} MoveEffect;
MoveEffect move_effect_at(const Game *game, int64_t elapsed);
/* Celebrates a win. The animation runs from 0 to 1000, when nothing is left of it. */
void paint_fireworks(Ui *ui, Rect area, int thousandths);

/* The arrow for north, east, south or west. */
static inline const char *compass_arrow(unsigned direction) {
    static const char *const arrows[FLAT_DIRECTIONS] = {"↑", "→", "↓", "←"};
    return arrows[direction];
}

#endif
