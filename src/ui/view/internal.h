/* What the files of the view from above share. */
#ifndef UI_VIEW_INTERNAL_H
#define UI_VIEW_INTERNAL_H

#include <mazeplay/engine/scene/letters.h>
#include <mazeplay/formats/draw.h>
#include <mazeplay/formats/draw/characters.h>
#include <mazeplay/ui/term/picture.h>
#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/pixel_art.h>
#include <mazeplay/ui/view/renderers.h>

/* Whether rare glyphs such as braille can be drawn. The Linux console's font lacks them. */
static inline bool has_full_font(const Ui *ui) {
    return ui_capabilities(ui)->unicode && !ui_capabilities(ui)->console;
}

/* Where the whole picture lies on the screen. It may reach beyond the area. */
Rect view_picture(const View *view);

/* The cells that may be visible in the area, with a border of one. */
SceneWindow view_window(const View *view);
/* For ZOOM_PICTURE and ZOOM_SOLID. */
SceneLayout view_layout(const View *view);

/* The pixels in a character, for the same two. */
static inline CellSize character_size(const Ui *ui, ZoomKind kind) {
    /* A click may come for the last frame's view when the terminal no longer shows pictures. */
    return kind == ZOOM_PICTURE && ui_shows_pictures(ui) ? ui_cell_size(ui) : (CellSize){1, 2};
}

/* One axis of a picture that is made of pixels. */
typedef struct {
    int unit;       /* the pixels of a character */
    int characters; /* that the picture takes */
    int offset;     /* of its first pixel, which centres it among those characters */
} PixelAxis;

static inline PixelAxis pixel_axis(const View *view, bool vertical) {
    const Zoom zoom = view->zoom;
    const CellSize size = character_size(view->ui, zoom.kind);
    const int unit = vertical ? size.height : size.width;
    const int front = vertical && zoom.kind == ZOOM_PICTURE
                          ? screen_wall_height(zoom.pitch, view->maze->tiles)
                          : 0;
    const Point extent = maze_extent(view->maze);
    const int pixels = (int)ceil((vertical ? extent.y : extent.x) * zoom.pitch) + zoom.wall + front;
    const int characters = (pixels + unit - 1) / unit;
    return (PixelAxis){unit, characters, (characters * unit - pixels) / 2};
}

/* graph_camera.c: what camera.c does for a maze that is not square. */
CharacterLayout graph_layout(const View *view);
Cell graph_cell_at(const View *view, ScreenPos in_picture);
SceneWindow graph_window(const View *view);

/* One character spans `dots` / `characters` dots. */
typedef struct {
    int dots, characters;
} ViewScale;
ViewScale view_scale(const View *view, bool vertical);
/* Whether walls are drawn as box-drawing lines. */
bool view_has_lines(const View *view);
bool zoom_is_closer(Zoom zoom, Zoom other);

void paint_glyphs(const View *view, const Scene *scene);
Look piece_look(PieceShape shape, int id);
const char *racer_mark_text(char letter, char mark[4]);

extern const char *const SPARKS_BY_AGE[EFFECT_PHASES];
static inline int spark_phase(float age) {
    return MIN((int)(age * EFFECT_PHASES), EFFECT_PHASES - 1);
}

enum { STARRY_SKY_LEVEL = 130 }; /* a sky that is darker than this has stars */

/* What the road map draws for a scenery. */
typedef struct {
    Hue sky;
    int sky_level;
    Hue ground;
    int ground_level;
    Hue hue;
    PixelArt art[2]; /* buildings or plants, for even and for odd stops */
} Landscape;

const Landscape *landscape_of(Scenery scenery);

#endif
