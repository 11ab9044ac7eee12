/* Draws a sprite in a cell, in the largest art that fits. */
#include "solid.h"

/* What a sprite's art is coloured by. */
typedef struct {
    Tones tones;
    bool asleep, on_bright_ground;
} SpriteColours;

static XtermColour art_colour(char pixel, const SpriteColours *colours) {
    const Tones tones = colours->tones;
    switch (pixel) {
    case '*': return tones.light;
    case '#':
    case '?': return tones.base;
    case '+': return tones.dark;
    case '-': return tones.deep;
    case '!':
    case 'k': return XTERM_BLACK;
    case 'd': return 241;
    case 'g': return 247;
    case 'w': return colours->on_bright_ground ? 245 : XTERM_WHITE;
    case 'b': return 94;
    case '/':
    case '<':
    case 't': return 137;
    case 'o':
    case 's': return colours->on_bright_ground ? 180 : 223;
    case 'y': return 220;
    case 'e': return colours->asleep ? tones.deep : 226;
    default: return TRANSPARENT;
    }
}

static uint16_t art_glyph(char pixel, uint16_t letter) {
    switch (pixel) {
    case '?':
    case '!': return letter;
    case 'o': return u'•';
    case '/': return u'╱';
    case '<': return u'╲';
    default: return 0;
    }
}

/* Text with no ink of its own is black or white, whichever can be read. */
static void draw_tiny(const Solid *solid, const Square *square, SolidSprite sprite,
                      const SpriteColours *colours) {
    const TinyArt *art = &TINY_ART[sprite.id];
    const bool narrow = square->floor.width < 3;
    const uint16_t *text = narrow ? art->narrow : art->text;
    const int left = square->middle_x - !narrow, top = square->middle_y & ~1;
    const XtermColour behind = art_colour(art->behind, colours);
    const XtermColour ink = art->ink ? art_colour(art->ink, colours) : ink_on(behind);
    /* A row above costs more bytes than the rest, and runners are drawn at every step. */
    const bool is_runner = sprite.id <= SPRITE_RACER,
               has_row_above = !narrow && !(solid->plain && is_runner);
    for (int i = 0; text[i]; i++) {
        const XtermColour above =
            has_row_above ? art_colour(art->above[sprite.mirrored ? 2 - i : i], colours) : 0;
        if (above) put_pixel(solid, left + i, top - 1, above);
        if (behind) blocks_fill(&solid->canvas, (PixelRect){left + i, top, 1, 2}, behind);
        if (behind || text[i] != ' ')
            blocks_glyph(&solid->canvas, left + i, top, text[i] == '?' ? sprite.letter : text[i],
                         ink);
    }
}

/* The largest size of the art that fits a floor, and the column where it begins. */
typedef struct {
    int size, column;
} ArtSize;

static ArtSize art_size_for(int floor) {
    static const ArtSize sizes[] = {{13, 0}, {9, 14}, {7, 24}, {5, 32}};
    size_t i = 0;
    while (i + 1 < COUNT(sizes) && sizes[i].size > floor) i++;
    return sizes[i];
}

static char art_pixel(SolidSprite sprite, ArtSize art, int x, int y) {
    const char *row = SPRITE_ART[sprite.id][SPRITE_ROWS - art.size + y] + art.column;
    return row[sprite.mirrored ? art.size - 1 - x : x];
}

/* A pixel would erase a glyph in its character cell, so the glyphs come second. */
static void draw_art(const Solid *solid, const Square *square, SolidSprite sprite,
                     const SpriteColours *colours) {
    const ArtSize art = art_size_for(square->floor.width);
    const int left = square->middle_x - art.size / 2,
              top = square->floor.y + square->floor.height - art.size;
    for (int y = 0; y < art.size; y++)
        for (int x = 0; x < art.size; x++) {
            const XtermColour colour = art_colour(art_pixel(sprite, art, x, y), colours);
            if (colour) put_pixel(solid, left + x, top + y, colour);
        }
    for (int y = 0; y < art.size; y++)
        for (int x = 0; x < art.size; x++) {
            const char pixel = art_pixel(sprite, art, x, y);
            const uint16_t glyph = art_glyph(pixel, sprite.letter);
            if (glyph)
                blocks_glyph(&solid->canvas, left + x, top + y, glyph,
                             glyph == sprite.letter ? ink_on(art_colour(pixel, colours))
                                                    : XTERM_BLACK);
        }
    if (sprite.asleep) blocks_glyph(&solid->canvas, square->middle_x, top, 'z', XTERM_WHITE);
}

void draw_sprite(const Solid *solid, const Square *square, SolidSprite sprite) {
    const SpriteColours colours = {style_tones(solid, sprite.style, square->ground), sprite.asleep,
                                   is_bright(square->ground)};
    if (is_tiny(solid)) draw_tiny(solid, square, sprite, &colours);
    else draw_art(solid, square, sprite, &colours);
}
