/* The heading and the footer around the picture of a GIF's frame. */
#ifndef FORMATS_GIF_EXPORT_FRAME_H
#define FORMATS_GIF_EXPORT_FRAME_H

#include <mazeplay/formats/export/legend.h>
#include <mazeplay/formats/export/pixel_buffer.h>

/* In pixels. Every frame has the same width, whatever its maze, so that the text fits. */
enum { FRAME_WIDTH = 960, FRAME_MARGIN = 16, LINE_HEIGHT = 26, MAX_PICTURE_HEIGHT = 560 };

typedef struct {
    int left, top, width, height;
} FrameRect;

typedef struct {
    Colour background, text, faint_text;
} FrameTheme;

/* Dark for DRAW_SCREEN, and otherwise white. */
FrameTheme frame_theme(DrawStyle style);

void frame_fill(cairo_t *cr, FrameRect area, Colour colour);
/* Draws one line, in smaller letters if it does not fit. */
void frame_text(cairo_t *cr, FrameRect line, FontFace face, Colour colour, TextAnchor anchor,
                const char *text);
/* Repaints the first line of a frame. Room for `widest_status` is kept, so that the title stays
 * the same size in every frame. */
void frame_heading(cairo_t *cr, DrawStyle style, const char *title, const char *status,
                   const char *widest_status);

/* The legend and the sentence under the picture. */
typedef struct {
    PictureLegend legend;
    const char *sentence; /* may be NULL */
} GifFooter;

GifFooter footer_of(DrawStyle style);
/* Returns its height. With no `cr` it only measures. */
int footer_paint(cairo_t *cr, const GifFooter *footer, int top);

#endif
