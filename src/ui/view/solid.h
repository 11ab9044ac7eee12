/* What the files of paint_solid share. They draw a scene in layers on one BlockCanvas: the ground,
 * the walls, marks on the floor, pieces, and those who move. */
#ifndef UI_VIEW_SOLID_H
#define UI_VIEW_SOLID_H

#include <mazeplay/ui/term/half_blocks.h>
#include <mazeplay/ui/view/renderers.h>

/* solid_colours.c */

typedef enum {
    PATTERN_NONE,
    PATTERN_SPECKS,
    PATTERN_BRICKS,
    PATTERN_PLANKS,
    PATTERN_STUDS
} Pattern;

typedef struct {
    XtermColour top, detail, face; /* of a wall; its pattern is drawn in `detail` */
    XtermColour floor[2];          /* like a chessboard, so that cells can be counted */
    XtermColour ice[2];
    Pattern pattern;
    uint16_t litter; /* a glyph that is scattered over large floors, or 0 */
} SolidMaterial;

/* A material as it looks in a cell's light. For an unknown cell the floor is the fog. */
SolidMaterial material_in_light(const Ui *ui, const Scene *scene, int light);

typedef struct {
    XtermColour light, base, dark, deep;
} Tones;

Tones tones_of(XtermColour base);
/* Dark enough for a floor, and truer to the hue than the deep tone. */
XtermColour muted(XtermColour colour);
bool is_bright(XtermColour colour);
/* Black or white, whichever can be read on that colour. */
XtermColour ink_on(XtermColour colour);

typedef struct {
    Ui *ui;
    const Scene *scene;
    SceneLayout layout;
    BlockCanvas canvas;
    bool plain;      /* for a remote terminal: few changes of colour along a row */
    bool two_routes; /* some cell has a second route */
} Solid;

/* The tones of a style that stand out from the colour `behind` them. */
Tones style_tones(const Solid *solid, Style style, XtermColour behind);

/* A cell of the scene, and where it is on the canvas. */
typedef struct {
    const SceneCell *cell;
    int x, y;
    PixelRect floor;        /* between its walls */
    int middle_x, middle_y; /* the pixel where a glyph goes */
    SolidMaterial material;
    XtermColour ground; /* the colour of its floor or ice */
} Square;

static inline void put_pixel(const Solid *solid, int x, int y, XtermColour colour) {
    blocks_fill(&solid->canvas, (PixelRect){x, y, 1, 1}, colour);
}

/* solid_ground.c, in the order of drawing. */
Square square_at(const Solid *solid, int x, int y);
void draw_ground(const Solid *solid, const Square *square);
void draw_wall_faces(const Solid *solid, const Square *square);
void draw_walls(const Solid *solid, const Square *square);

/* solid_marks.c */
void draw_paths(const Solid *solid, const Square *square);
void draw_paths_over_bridge(const Solid *solid, const Square *square);
void draw_pointers(const Solid *solid, const Square *square);
void draw_cursor(const Solid *solid, const Square *square);
void draw_burst(const Solid *solid, const Burst *burst);

/* solid_pieces.c */
void draw_pieces(const Solid *solid, const Square *square);
void draw_actor(const Solid *solid, const Actor *actor);

/* solid_sprites.c */
typedef enum {
    SPRITE_FRONT, /* the first four are runners: the player, or a racer */
    SPRITE_BACK,
    SPRITE_SIDE,
    SPRITE_RACER, /* only for a tiny cell, where brackets tell a racer from a door */
    SPRITE_GHOST,
    SPRITE_MINOTAUR,
    SPRITE_BULL,
    SPRITE_START,
    SPRITE_GOAL,
    SPRITE_SHUT_GOAL,
    SPRITE_KEY,
    SPRITE_DOOR,
    SPRITE_GEM,
    SPRITE_GOLD,
    SPRITE_OIL,
    SPRITE_PORTAL,
    SPRITE_LEVER,
    SPRITE_GATE,
    SPRITE_OPEN_GATE,
    SPRITE_CRACK,
    SPRITE_FIRM_CRACK,
    SPRITE_HOLE,
    SPRITE_UP,
    SPRITE_DOWN,
    SPRITE_UP_AND_DOWN,
    SPRITE_FLAG,
    SPRITE_CHALK,
    SPRITE_SHIFT,
    SPRITE_HOOFPRINT,
    SPRITES
} SpriteId;

typedef struct {
    SpriteId id;
    Style style;
    uint16_t letter; /* or 0 */
    bool mirrored, asleep;
} SolidSprite;

/* Whether cells are too small for more than a few glyphs. */
static inline bool is_tiny(const Solid *solid) {
    return solid->layout.pitch <= 4;
}

void draw_sprite(const Solid *solid, const Square *square, SolidSprite sprite);

/* solid_art.c. A character of the art is a pixel:
 *   * # + -   the light, base, dark and deep tones of the sprite's colour
 *   k d g w   black, dark grey, grey and white
 *   b t s y   brown, tan, skin and yellow
 *   e o       an eye that can close, and skin with a small eye on it
 *   / <       tan, with a thin black line that rises or falls
 *   ? !       the base tone and black, with the sprite's letter on them */
enum { SPRITE_ROWS = 13 };

typedef struct {
    /* For a cell of 3 by 3 pixels: a row of art, a pixel of art that lies behind the text, and the
     * text, in which ? is the letter. `narrow` is the text for a cell of 2 by 2. */
    const char *above;
    char behind, ink;
    const uint16_t *text, *narrow;
} TinyArt;

extern const TinyArt TINY_ART[SPRITES];
/* Each has its sizes side by side, 13, 9, 7 and 5 pixels square, and they all stand on the last
 * row. */
extern const char *const SPRITE_ART[SPRITES][SPRITE_ROWS];

#endif
