/* The styles of a book. */
#include "book.h"

const BookStyle BOOK_STYLES[BOOK_STYLE_COUNT] = {
    {.name = "classic",
     .first_cells = 64,
     .last_cells = 720,
     .finest_cell = 8.5,
     .wall_share = 0.11,
     .max_wall = 3,
     .max_cell = 54,
     .heading_face = FACE_BOLD,
     .text_face = FACE_PLAIN,
     .has_name_line = true,
     .cover_maze = "backtracker:25x21:5:shape=circle,grid=hex",
     .cover_colour = 0x1f5fa8},
    {.name = "children",
     .first_cells = 42,
     .last_cells = 260,
     .finest_cell = 17,
     .wall_share = 0.2,
     .max_wall = 8,
     .max_cell = 64,
     .heading_face = FACE_BOLD,
     .text_face = FACE_PLAIN,
     .playful = true,
     .has_name_line = true,
     .cover_maze = "backtracker:8x6:12",
     .cover_colour = 0xffd23c},
    {.name = "adults",
     .first_cells = 800,
     .last_cells = 3000,
     .finest_cell = 7.5,
     .wall_share = 0.09,
     .max_wall = 1.8,
     .max_cell = 48,
     .heading_face = FACE_SERIF,
     .text_face = FACE_SERIF,
     .cover_maze = "backtracker:20x1:3:grid=polar",
     .cover_colour = 0xa8202c}};

/* They take turns. Each is dark enough for a printer with black ink alone. */
static Colour colour_at(const BookStyle *style, int index) {
    static const Colour colours[] = {0x1c64c8, 0x148046, 0x7c3cbc, 0xc42c6c, 0x0c7c8c};
    return style->playful ? colours[(size_t)index % COUNT(colours)] : INK_BLACK;
}

MazeLook book_look(const BookStyle *style, int index) {
    enum { ORANGE = 0xff7a1e };
    return (MazeLook){.style = style->playful ? DRAW_PAPER : DRAW_INK,
                      .ink = colour_at(style, index),
                      .route = style->playful ? ORANGE : INK_BLACK,
                      .wall_share = style->wall_share,
                      .max_wall = style->max_wall,
                      .max_cell = style->max_cell,
                      .max_route = style->playful ? 6 : 3,
                      .round_walls = style->playful,
                      .pencil_cell = style->finest_cell,
                      .cartoon = style->playful ? cartoon_at(index) : NULL};
}

/* Without colour, only pale walls let the route stand out. */
MazeLook book_answer_look(const BookStyle *style, int index) {
    MazeLook look = book_look(style, index);
    if (!style->playful) look.ink = INK_PALE;
    look.wall_share = fmin(0.14, fmax(0.12, look.wall_share));
    look.max_wall = fmin(2, look.max_wall);
    look.max_route *= 0.8;
    look.cartoon = NULL;
    return look;
}

BookFonts book_fonts(const BookStyle *style, int index, double width) {
    enum { A4_ROOM = 510 };
    const double scale = sqrt(fmin(1, width / A4_ROOM)), larger = style->playful ? 1.25 : 1;
    return (BookFonts){
        {style->heading_face, 21 * pow(scale, 1.6) * larger, colour_at(style, index)},
        {style->text_face, 11.5 * scale * larger, INK_BLACK},
        {style->text_face, fmax(6.5, 8.5 * scale), INK_GREY}};
}
