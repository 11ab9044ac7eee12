#include "frame.h"

#include <math.h>

enum { FONT_SIZE = 18, FOOTER_FONT_SIZE = 16, TEXT_WIDTH = FRAME_WIDTH - 2 * FRAME_MARGIN };

FrameTheme frame_theme(DrawStyle style) {
    return style == DRAW_SCREEN ? (FrameTheme){0x16161c, 0xf0f0f0, 0xb0b0b8}
                                : (FrameTheme){0xffffff, 0x222222, 0x55555a};
}

void frame_fill(cairo_t *cr, FrameRect area, Colour colour) {
    cairo.rectangle(cr, area.left, area.top, area.width, area.height);
    draw_set_colour(cr, colour);
    cairo.fill(cr);
}

void frame_text(cairo_t *cr, FrameRect line, FontFace face, Colour colour, TextAnchor anchor,
                const char *text) {
    draw_text(cr, font_fitted((Font){face, FONT_SIZE, colour}, text, line.width),
              line.left + line.width * (int)anchor / 2.0, line.top + FONT_SIZE + 1, anchor, text);
}

void frame_heading(cairo_t *cr, DrawStyle style, const char *title, const char *status,
                   const char *widest_status) {
    const FrameTheme theme = frame_theme(style);
    FrameRect line = {FRAME_MARGIN, FRAME_MARGIN / 2, TEXT_WIDTH, LINE_HEIGHT};
    frame_fill(cr, (FrameRect){0, line.top, FRAME_WIDTH, LINE_HEIGHT}, theme.background);
    frame_text(cr, line, FACE_PLAIN, theme.faint_text, ANCHOR_RIGHT, status);
    line.width -= FRAME_MARGIN + (int)font_width((Font){FACE_PLAIN, FONT_SIZE, 0}, widest_status);
    frame_text(cr, line, FACE_BOLD, theme.text, ANCHOR_LEFT, title);
}

GifFooter footer_of(DrawStyle style) {
    return (GifFooter){
        .legend = {style, .font = {FACE_PLAIN, FOOTER_FONT_SIZE, frame_theme(style).text}}};
}

int footer_paint(cairo_t *cr, const GifFooter *footer, int top) {
    const PictureLegend *legend = &footer->legend;
    const Font font = {FACE_PLAIN, FOOTER_FONT_SIZE, frame_theme(legend->style).faint_text};
    double height = legend_draw(cr, legend, FRAME_MARGIN, top, TEXT_WIDTH) + 2;
    if (footer->sentence)
        height += draw_paragraph(cr, font, FRAME_MARGIN, top + height, TEXT_WIDTH, ANCHOR_MIDDLE,
                                 footer->sentence);
    return (int)ceil(height) + FRAME_MARGIN;
}
