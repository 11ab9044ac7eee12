/* Draws a sprite in a cell, in the largest art that fits. */
#include "solid.h"

static XtermColour art_colour(char pixel, Tones tones, Sprite sprite) {
    switch (pixel) {
    case '*': return tones.light;
    case '#':
    case '?': return tones.base;
    case '+': return tones.dark;
    case '-': return tones.deep;
    case 'k': return BLACK;
    case 'd': return 240;
    case 'g': return 247;
    case 'w': return WHITE;
    case 'b': return 94;
    case 't': return 137;
    case 's': return 223;
    case 'y': return 220;
    case 'e': return sprite.asleep ? tones.deep : 226;
    default: return TRANSPARENT;
    }
}

/* Text with no ink of its own is black or white, whichever can be read. */
static void draw_tiny(const Solid *solid, const Square *square, Sprite sprite, Tones tones) {
    const TinyArt *art = &TINY_ART[sprite.id];
    const bool narrow = square->floor.width < 3;
    const uint16_t *text = narrow ? art->narrow : art->text;
    const int left = square->middle_x - !narrow, top = square->middle_y & ~1;
    const XtermColour behind = art_colour(art->behind, tones, sprite);
    const XtermColour ink = art->ink ? art_colour(art->ink, tones, sprite) : ink_on(behind);
    /* A row above costs more bytes than the rest, and the player is drawn at every step. */
    const bool has_row_above = !narrow && !(solid->plain && sprite.id <= SPRITE_SIDE);
    for (int i = 0; text[i]; i++) {
        const XtermColour above = has_row_above ? art_colour(art->above[i], tones, sprite) : 0;
        if (above) put_pixel(solid, left + i, top - 1, above);
        if (behind) blocks_fill(&solid->canvas, (PixelRect){left + i, top, 1, 2}, behind);
        if (behind || text[i] != ' ')
            blocks_glyph(&solid->canvas, left + i, top, text[i] == '?' ? sprite.letter : text[i],
                         ink);
    }
}

static void draw_art(const Solid *solid, const Square *square, Sprite sprite, Tones tones) {
    static const struct { int size, column; } sizes[] = {{13, 0}, {9, 14}, {7, 24}, {5, 32}};
    const PixelRect floor = square->floor;
    size_t fitting = 0;
    while (sizes[fitting].size > floor.width) fitting++;
    const int size = sizes[fitting].size, left = square->middle_x - size / 2,
              top = floor.y + floor.height - size;
    /* From the bottom up, since a letter also takes the pixel below its own. */
    for (int y = size; y--;) {
        const char *row = SPRITE_ART[sprite.id][ART_ROWS - size + y] + sizes[fitting].column;
        for (int x = 0; x < size; x++) {
            const char pixel = row[sprite.mirrored ? size - 1 - x : x];
            const XtermColour colour = art_colour(pixel, tones, sprite);
            if (colour) put_pixel(solid, left + x, top + y, colour);
            if (pixel == '?' && sprite.letter)
                blocks_glyph(&solid->canvas, left + x, top + y, sprite.letter, ink_on(colour));
        }
    }
    if (sprite.asleep) blocks_glyph(&solid->canvas, square->middle_x, top, 'z', WHITE);
}

void draw_sprite(const Solid *solid, const Square *square, Sprite sprite) {
    const Tones tones = style_tones(solid, sprite.style, square->ground);
    if (is_tiny(solid) || !SPRITE_ART[sprite.id][0]) draw_tiny(solid, square, sprite, tones);
    else draw_art(solid, square, sprite, tones);
}
