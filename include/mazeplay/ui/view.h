/* One floor of a maze on the screen: its zoom, its camera, and the marks on it. */
#ifndef MAZEPLAY_UI_VIEW_H
#define MAZEPLAY_UI_VIEW_H

#include <mazeplay/engine/game.h>
#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/ui/term/draw.h>

typedef enum {
    ZOOM_CLOSE,   /* a cell is 8 columns by 4 rows */
    ZOOM_NEAR,    /* 4 by 2 */
    ZOOM_FAR,     /* 2 by 1, in half blocks */
    ZOOM_BRAILLE, /* 1 by a half, in braille */
    ZOOM_OUTLINE, /* any maze in any area: marks in a frame, and no walls */
} Zoom;

typedef struct {
    int y, x;
} ScreenPos;

typedef struct {
    Ui *ui;
    const Maze *maze;
    const Game *fog; /* if not NULL, only what its player has seen is shown */
    int floor;
    Zoom zoom;
    Rect area;
    ScreenPos
        scroll; /* how much of the picture is above and left of the area; negative if centred */
    Style wall_style; /* STYLE_NONE for the usual */
    Scenery scenery;
    bool inset;          /* too small to point to what is outside it */
    bool solid_walls;    /* its walls are blocks, whatever the scenery */
    ScreenPos last_jump; /* the way that the camera last jumped on each axis: -1, 1, or 0 */
} View;

/* What the settings make of a scenery from above. */
Style scenery_style(const Ui *ui, Scenery scenery, Style otherwise);
WallStyle scenery_walls(const Ui *ui, Scenery scenery);

/* The farthest zoom with walls that this terminal can draw. */
Zoom view_farthest_zoom(const Ui *ui);
/* Rows and columns of the whole picture. */
ScreenPos view_size(const View *view);
bool view_fits(const View *view);
/* Whether the maze is over twice the size of the area, and the settings leave its walls open. A
 * block is a coloured space, which takes half the bytes of a line to scroll into sight. */
bool view_wants_solid_walls(const View *view);
void view_centre(View *view, Cell cell);
/* Keeps still until the cell nears an edge, and then moves far: farther if it last moved the same
 * way. */
void view_follow(View *view, Cell cell);
/* Where a cell's mark goes on the screen, whether or not that is in the area. */
ScreenPos view_position(const View *view, Place place);
/* NO_CELL if none is there. */
Cell view_cell_at(const View *view, int y, int x);
/* The cells that can be in the area. */
Rect view_visible_cells(const View *view);
/* The size of a character in dots of the lattice is `dots` over `characters`. */
typedef struct {
    int dots, characters;
} ViewScale;
ViewScale view_scale(const View *view, bool vertical);
bool view_has_lines(const View *view);
/* At the two nearest zooms: where a dot of the lattice is on the screen, and the other way round.
 */
Rect view_dot_rect(const View *view, int x, int y);
ScreenPos view_dot_at(const View *view, int y, int x);

bool view_knows(const View *view, Cell cell);
bool view_sees(const View *view, Cell cell);
void view_paint_walls(const View *view);
/* Moves what the screen shows of the view, so that only the new strips have to be sent. */
void view_scroll_screen(const View *view, ScreenPos by);
/* A character that stands for a thing in a cell. */
void view_glyph(const View *view, Cell cell, const char *glyph, Look look);
/* The same with the blanks beside it, which reach to the next cell if `eastward`. */
void view_padded_glyph(const View *view, Cell cell, const char *glyph, Look look, bool eastward);
bool view_has_wide_glyphs(const View *view);
/* Three characters, or where there is no room for them the middle one. */
void view_wide_glyph(const View *view, Cell cell, const char *glyphs, Look look);
/* Centred on a cell, so many rows under its mark. */
void view_caption(const View *view, Cell cell, int down, const char *text, Look look);
/* A few ASCII characters in a cell, if it has room for them. */
void view_label(const View *view, Cell cell, const char *text, Look look);
/* Covers a cell with one character, and the passages at `sides` with it. */
void view_cover(const View *view, Cell cell, unsigned sides, const char *glyph, Look look);
/* Covers the corner to its south-east, where lines leave out a post that stands free. */
void view_cover_post(const View *view, Cell cell, const char *glyph, Look look);
/* Puts a character where the path through the cell's middle leaves it on that side. */
void view_connector(const View *view, Cell cell, Direction side, const char *glyph, Look look);
/* On a patch of colour, for what must be found at a glance. */
Look badge_look(const Ui *ui, Style style);
void view_badge(const View *view, Cell cell, const char *glyph, Style style);
/* A cell of a path, which goes on towards `onward` unless that is WAIT. */
void view_path(const View *view, Cell cell, Direction onward, const char *glyph, Style style);
/* Colours a cell, and the passages at `sides`. */
void view_fill(const View *view, Cell cell, unsigned sides, const char *glyph, Style style);
/* If the cell is on this floor but out of the area, points to it from the edge. */
void view_offscreen_arrow(const View *view, Cell cell, const char *glyph, Look look);

/* Shows every floor whole, side by side, at the nearest zoom from `model->zoom` on that fits.
 * `decorate` is called for each floor once its walls are painted. */
typedef void FloorPainter(const View *view, void *context);
Zoom overview_zoom(const View *model);
void overview_paint(const View *model, FloorPainter *decorate, void *context);

/* At ZOOM_OUTLINE, in place of the walls: the ground that has been walked, and the rest. */
void paint_explored_map(const View *chart, const Game *game);

/* A piece as it is. What lies flat has others drawn over it. */
void paint_piece(const View *view, const Pieces *pieces, Piece piece, bool flipped);
/* NULL for a kind that goes by its letters. */
const char *piece_glyph(const Ui *ui, const PieceKind *kind);
bool piece_lies_flat(const Piece *piece);
void paint_stairs(const View *view, Cell cell);

/* The last move takes a moment to show: a slide, and then the bull's two steps. `elapsed` is the
 * milliseconds since it was made. */
enum { ANIMATION_DONE = INT32_MAX };
/* Where the two are shown by then. False once they have arrived. */
bool animated_positions(const Game *game, int64_t elapsed, Cell *player, Cell *hunter);
/* The marks that stay until the next move, so that it can be followed with no animation. */
void paint_last_move(const View *view, const Game *game, int64_t elapsed);

/* What the last move is greeted with: it took something, went through a door, or was the end. */
enum { EFFECT_PHASES = 5 };
typedef struct {
    Style style; /* STYLE_NONE if there is nothing to show, or no longer */
    Hue hue;
    int phase;
    Cell cell, door; /* where it happened, and a door that it opened or NO_CELL */
} MoveEffect;
MoveEffect move_effect_at(const Game *game, int64_t elapsed);
void paint_move_effect(const View *view, MoveEffect effect);
/* For a win, so far into the show. At 1000 nothing is left of it. */
void paint_fireworks(Ui *ui, Rect area, int thousandths);

/* The trail and what lies flat, and then, over anything else, the player and the pieces. */
void paint_ground(const View *view, const Game *game);
void paint_pieces(const View *view, const Game *game, int64_t elapsed);
/* In place of the player's mark. */
void paint_facing(const View *view, Cell cell, Direction facing);
/* The plan, as far as the game's hint mode shows it. */
void paint_hint(const View *view, const Game *game, const Route *plan);
/* From the start. `pieces` may be NULL for a path with no jump. */
void paint_path(const View *view, const Pieces *pieces, const Route *path, size_t length,
                Style style);
/* The start and the goals of a maze that nobody is playing. */
void paint_start_and_goals(const View *view);

#endif
