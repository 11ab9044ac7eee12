/* Draws one floor of a maze from above: its zoom, its camera, its walls and what is in its cells.
 * view3d.h draws the same game in first person.
 *
 * The whole floor at a zoom is the "picture", and `area` is the part of the screen that shows some
 * of it. A "dot" is a square of the maze's lattice: a cell, a wall or passage, or a post.
 *
 * Over a slow link each change of colour costs 10 to 20 bytes. So the trail is plain text, and
 * blanks take the colour of the walls. */
#ifndef MAZEPLAY_UI_VIEW_H
#define MAZEPLAY_UI_VIEW_H

#include <mazeplay/engine/scene.h>
#include <mazeplay/ui/term/draw.h>

typedef enum {
    ZOOM_CLOSE,   /* a cell is 8 columns by 4 rows */
    ZOOM_NEAR,    /* 4 by 2 */
    ZOOM_FAR,     /* 2 by 1, in half blocks */
    ZOOM_BRAILLE, /* 1 by a half, in braille */
    ZOOM_OUTLINE, /* fits any maze in any area: a frame and marks, but no walls */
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
    Zoom zoom;
    Rect area;
    ScreenPos scroll; /* the part of the picture above and left of the area; < 0 if centred */
    Style wall_style; /* STYLE_NONE for the usual */
    Scenery scenery;
    bool inset;          /* a small map, with no arrows to what is off screen */
    bool solid_walls;    /* blocks instead of lines, whatever the scenery */
    ScreenPos last_jump; /* the direction of the camera's last jump on each axis: -1, 0 or 1 */
} View;

/* The colour and the line style of a scenery's walls, if the settings show sceneries. */
Style scenery_style(const Ui *ui, Scenery scenery, Style otherwise);
WallStyle scenery_walls(const Ui *ui, Scenery scenery);

/* The farthest zoom with walls that this terminal can draw. */
Zoom view_farthest_zoom(const Ui *ui);
/* Rows and columns of the whole picture. */
ScreenPos view_size(const View *view);
bool view_fits(const View *view);
/* Whether to draw walls as blocks: the maze is over twice the size of the area, and the player has
 * chosen no wall style. */
bool view_wants_solid_walls(const View *view);
void view_centre(View *view, Cell cell);
/* Scrolls only when the cell nears an edge, and then by a long jump, which is longer still if the
 * last jump went in the same direction. */
void view_follow(View *view, Cell cell);
/* Where a cell's mark goes on the screen, whether or not that is in the area. */
ScreenPos view_position(const View *view, Place place);
/* NO_CELL if none is there. */
Cell view_cell_at(const View *view, int y, int x);
/* The cells that may be visible in the area, with a border of one. */
Rect view_visible_cells(const View *view);
/* One character spans `dots` / `characters` dots. */
typedef struct {
    int dots, characters;
} ViewScale;
ViewScale view_scale(const View *view, bool vertical);
/* Whether walls are drawn as box-drawing lines, and not as blocks. */
bool view_has_lines(const View *view);
/* The characters that a dot covers, and the dot at a character. For ZOOM_CLOSE and ZOOM_NEAR. */
Rect view_dot_rect(const View *view, int x, int y);
ScreenPos view_dot_at(const View *view, int y, int x);

/* Whether the player has ever seen the cell, and whether it is in sight now. With no fog both hold
 * for any cell but NO_CELL. */
bool view_knows(const View *view, Cell cell);
bool view_sees(const View *view, Cell cell);
void view_paint_walls(const View *view);
/* Draws one character in the middle of a cell. */
void view_glyph(const View *view, Cell cell, const char *glyph, Look look);
/* Also draws the blanks beside it in that look, up to the next cell if `eastward`. */
void view_padded_glyph(const View *view, Cell cell, const char *glyph, Look look, bool eastward);
bool view_has_wide_glyphs(const View *view);
/* Draws three characters, or only the middle one unless view_has_wide_glyphs. */
void view_wide_glyph(const View *view, Cell cell, const char *glyphs, Look look);
/* Draws text that begins `down` rows and `right` columns from the middle of a cell. */
void view_text(const View *view, Cell cell, int down, int right, const char *text, Look look);
/* Draws a few ASCII characters in a cell, if they fit. */
void view_label(const View *view, Cell cell, const char *text, Look look);
/* Fills a cell, and its passages at `sides`, with one character. */
void view_cover(const View *view, Cell cell, unsigned sides, const char *glyph, Look look);
/* Fills the cell's south-east corner, which is blank among lines if no wall touches it. */
void view_cover_post(const View *view, Cell cell, const char *glyph, Look look);
/* Repeats a character from the cell's middle to its passage on that side. */
void view_connector(const View *view, Cell cell, Direction side, const char *glyph, Look look);
/* A badge is a glyph on a coloured background, for what must be found at a glance. */
Look badge_look(const Ui *ui, Style style);
void view_badge(const View *view, Cell cell, const char *glyph, Style style);
/* Draws one cell of a path, which continues towards `onward` unless that is WAIT. */
void view_path(const View *view, Cell cell, Direction onward, const char *glyph, Style style);
/* Colours a cell, and the passages at `sides`. */
void view_fill(const View *view, Cell cell, unsigned sides, const char *glyph, Style style);
/* If the cell is on this floor but out of the area, points to it from the edge. */
void view_offscreen_arrow(const View *view, Cell cell, const char *glyph, Look look);

/* The overview shows every floor whole, side by side, at the nearest zoom from `base->zoom` on that
 * fits. `paint_floor` is called for each floor after its walls are painted. */
typedef void FloorPainter(const View *view, void *context);
Zoom overview_zoom(const View *base);
void overview_paint(const View *base, FloorPainter *paint_floor, void *context);

/* For ZOOM_OUTLINE: shades the part of the maze that has been walked, and dots the rest. */
void paint_explored_map(const View *view, const Game *game);

/* `piece` is in its present state, and `flipped` says which way levers point. */
void paint_piece(const View *view, const Pieces *pieces, Piece piece, bool flipped);
/* NULL for a kind of piece that is shown by its letter. */
const char *piece_glyph(const Ui *ui, const PieceKind *kind);
/* Whether the piece is part of the floor, so that other things are drawn over it. */
bool piece_lies_flat(const Piece *piece);
void paint_stairs(const View *view, Cell cell);

/* In a puzzle the last move is animated: first a slide, then the bull's two steps. `elapsed` is the
 * milliseconds since the move, or ANIMATION_DONE to skip to the end. */

/* Where to draw the player and the hunter at that time. False once both have arrived. */
bool animated_positions(const Game *game, int64_t elapsed, Cell *player, Cell *hunter);
/* Draws the tracks of the last move. They stay until the next one, so that it can be followed with
 * animation turned off. */
void paint_last_move(const View *view, const Game *game, int64_t elapsed);

/* The burst of sparks after a move that picks something up, passes a door or is caught. */
enum { EFFECT_PHASES = 5 };
typedef struct {
    Style style; /* STYLE_NONE if there is no effect, or it is over */
    Hue hue;
    int phase;
    Cell cell, door; /* where it happened, and a door that it opened or NO_CELL */
} MoveEffect;
MoveEffect move_effect_at(const Game *game, int64_t elapsed);
void paint_move_effect(const View *view, MoveEffect effect);
/* Celebrates a win. The animation runs from 0 to 1000, when nothing is left of it. */
void paint_fireworks(Ui *ui, Rect area, int thousandths);

/* paint_ground draws the trail and the flat pieces. paint_pieces comes last, and draws the goals,
 * the other pieces and the player. */
void paint_ground(const View *view, const Game *game);
void paint_pieces(const View *view, const Game *game, int64_t elapsed);
/* Replaces the player's mark with an arrow. */
void paint_facing(const View *view, Cell cell, Direction facing);
/* Draws as much of the plan as the game's hint mode allows. */
void paint_hint(const View *view, const Game *game, const Route *plan);
/* Draws the first `length` moves of a path from the start. `pieces` may be NULL if the path uses no
 * portal. */
void paint_path(const View *view, const Pieces *pieces, const Route *path, size_t length,
                Style style);
/* For a maze that nobody is playing. */
void paint_start_and_goals(const View *view);

#endif
