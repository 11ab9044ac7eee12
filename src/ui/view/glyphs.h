/* The glyph renderer draws a scene with line or block walls and a few characters for each piece,
 * and at the far zooms in half blocks or braille. It needs neither colour nor Unicode.
 *
 * Over a slow link each change of colour costs 10 to 20 bytes. So the trail is plain text, and
 * blanks take the colour of the walls. */
#ifndef UI_VIEW_GLYPHS_H
#define UI_VIEW_GLYPHS_H

#include "internal.h"

enum { BRAILLE = 0x2800 };

/* A frame that is being drawn. */
typedef struct {
    Ui *ui;
    const View *view;
    const Scene *scene;
    ZoomKind zoom;
    bool lines; /* walls are box-drawing lines, and not blocks */
    bool wide;  /* a cell has room for three characters */
    Style wall_style;
    /* For a scene with a `graph`, which is marked as at ZOOM_NEAR whatever its size. */
    CharacterLayout layout;
} Glyphs;

static inline const SceneCell *cell_at(const Glyphs *g, Place at) {
    const Maze *graph = g->scene->graph;
    return graph ? scene_cell(g->scene, graph, maze_cell(graph, at.x, at.y, 0))
                 : scene_at(g->scene, at.x, at.y);
}

/* A Unicode symbol, or where the font may lack it a letter of letters.h. */
#define SYMBOL_OR(g, symbol, letter)                                                               \
    (has_full_font((g)->ui) ? (symbol) : (const char[]){(letter), '\0'})

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* glyph_walls.c */

Style glyph_wall_style(const View *view);
void paint_glyph_walls(const Glyphs *g);
/* The style of a cell's walls. In fog they dim with distance from the player. */
Style lit_wall_style(const Glyphs *g, const SceneCell *cell);
Style brighter_wall(Style a, Style b);
/* A character's two bytes at scratch_at are, in half blocks, the styles of its upper and its lower
 * half, which this draws. In braille they are its dots and their style. */
void put_halves(const Glyphs *g, int y, int x, const uint8_t *halves);

/* glyph_marks.c */

ScreenPos cell_middle(const Glyphs *g, Place at);
void put_in_area(const Glyphs *g, int y, int x, uint32_t character, Look look);
/* Draws one character in the middle of a cell. */
void mark_glyph(const Glyphs *g, Place at, const char *glyph, Look look);
/* Also draws the blanks beside it in that look, up to the next cell if `eastward`. */
void mark_padded(const Glyphs *g, Place at, const char *glyph, Look look, bool eastward);
void mark_badge(const Glyphs *g, Place at, const char *glyph, Style style);
/* Draws three characters, or only the middle one unless `g->wide`. */
void mark_wide(const Glyphs *g, Place at, const char *glyphs, Look look);
/* Draws text that begins `down` rows and `right` columns from the middle of a cell. */
void mark_text(const Glyphs *g, Place at, int down, int right, const char *text, Look look);
/* Fills a cell, and its passages at `sides`, with one character. */
void mark_cover(const Glyphs *g, Place at, unsigned sides, const char *glyph, Look look);
/* Fills the cell's south-east corner, which is blank among lines if no wall touches it. */
void mark_post(const Glyphs *g, Place at, const char *glyph, Look look);
/* Repeats a character from the cell's middle to its passage on that side. */
void mark_connector(const Glyphs *g, Place at, Direction side, const char *glyph, Look look);
/* Whether a path is drawn finer than a character: in half blocks or in braille. */
bool uses_subcharacters(const Ui *ui, ZoomKind zoom);
/* Draws one cell of a path, which continues towards `sides`. */
void mark_path(const Glyphs *g, Place at, unsigned sides, const char *glyph, Style style);
/* Colours a cell, and the passages at `sides`. */
void mark_fill(const Glyphs *g, Place at, unsigned sides, const char *glyph, Style style);

/* glyph_graph.c */

void paint_graph_walls(const Glyphs *g);
/* Draws a character in the opening at each of `sides`, if there is room between the cells. */
void mark_graph_passages(const Glyphs *g, Place at, unsigned sides, const char *glyph, Look look);
void paint_way_marks(const Glyphs *g);

/* glyph_pieces.c */

/* Whether the cell's piece is part of the floor, so that other things are drawn over it. */
bool piece_lies_flat(const SceneCell *cell);
void paint_glyph_piece(const Glyphs *g, Place at);
void paint_glyph_actor(const Glyphs *g, const Actor *actor);

#endif
