/* The sprites of a picture are the symbols of the view from above, so that a thing has one look.
 * Cairo draws each at about the size that it is seen at, and the latest are kept. */
#include "picture.h"

#include <mazeplay/formats/draw.h>

#include <stdlib.h>

enum { MIN_SYMBOL_PIXELS = 12, MAX_SYMBOL_PIXELS = 900, MAX_FLAT_SYMBOL_PIXELS = 400 };
enum { KEPT_SYMBOLS = 48, OPAQUE_ALPHA = 200 };

typedef struct {
    const PixelArt *art;
    float size, lift; /* of its square, and of its foot, in cells */
    SceneCell cell;
    ActorKind actor; /* if the cell is empty */
} SpriteSource;

static const SpriteSource KINDS[] = {{&KEY_ART, 0.55F, 0.08F, .cell.piece = 1 + SHAPE_KEY},
                                     {&GEM_ART, 0.55F, 0.08F, .cell.piece = 1 + SHAPE_GEM},
                                     {&FLASK_ART, 0.48F, 0, .cell.piece = 1 + SHAPE_OIL},
                                     {&COINS_ART, 0.48F, 0, .cell.piece = 1 + SHAPE_GOLD},
                                     {&PORTAL_ART, 0.8F, 0.06F, .cell.piece = 1 + SHAPE_PORTAL},
                                     {&LEVER_ART, 0.6F, 0, .cell.piece = 1 + SHAPE_LEVER},
                                     {&STAR_ART, 0.76F, 0.1F, .cell.features = FEATURE_GOAL},
                                     {&FLAG_ART, 0.5F, 0, .cell.features = FEATURE_FLAG},
                                     {&SPARK_ART, 0.4F, 0.4F, .cell.features = FEATURE_SHIFT},
                                     {&GHOST_ART, 0.67F, 0.08F, .actor = ACTOR_GHOST},
                                     {&RUNNER_ART, 0.71F, 0, .actor = ACTOR_RACER},
                                     {&MINOTAUR_ART, 0.96F, 0, .actor = ACTOR_MINOTAUR},
                                     {&BULL_ART, 0.9F, 0, .actor = ACTOR_BULL}};

typedef struct {
    SpriteName name;
    int size;
    int rows;         /* down to the last one that has more than a glow */
    uint32_t *pixels; /* Cairo's ARGB, in which a colour is multiplied by its alpha */
} SpriteImage;

/* The oldest is replaced first. */
static struct {
    SpriteImage symbols[KEPT_SYMBOLS];
    int next;
    size_t pixel_count;
} cache;

static bool draw_symbol(const SpriteSource *kind, const SpriteImage *symbol, Error *error) {
    const int size = symbol->size, id = symbol->name.id;
    cairo_t *cr = pixel_context_begin(symbol->pixels, CAIRO_FORMAT_ARGB32, size, size, size);
    SceneCell cell = kind->cell;
    cell.id = (uint8_t)id;
    if (cell.features & FEATURE_GOAL && id) cell.features |= FEATURE_SHUT;
    const Actor actor = {.size = 1,
                         .kind = (uint8_t)kind->actor,
                         .facing = SOUTH,
                         .colour = (uint8_t)id,
                         .letter = symbol->name.letter,
                         .resting = id && kind->actor == ACTOR_MINOTAUR};
    /* A glow reaches beyond the symbol's square. */
    const double margin = 0.08 * size, side = size - 2 * margin;
    if (cell.piece || cell.features) draw_cell_symbol(cr, &cell, DRAW_SCREEN, margin, margin, side);
    else draw_actor_symbol(cr, &actor, DRAW_SCREEN, margin, margin, side);
    return pixel_context_end(cr, error);
}

/* Smooth edges bring hundreds of colours. Those of a pixel on an edge are
 * rounded to six steps of red, green and blue. */
static void round_edge_colours(const SpriteImage *symbol) {
    const ptrdiff_t size = symbol->size;
    for (uint32_t *at = symbol->pixels + size, *end = symbol->pixels + size * (size - 1); at < end;
         at++) {
        if (*at >> 24 < OPAQUE_ALPHA || (*at >> 24 == 0xff && (*at == at[1] || *at == at[-1]) &&
                                         (*at == at[size] || *at == at[-size])))
            continue;
        uint32_t rounded = 0xff;
        for (int shift = 16; shift >= 0; shift -= 8)
            rounded = rounded << 8 | ((*at >> shift & 0xff) + 25) / 51 * 51;
        *at = rounded;
    }
}

static void forget(SpriteImage *symbol) {
    cache.pixel_count -= (size_t)symbol->size * (size_t)symbol->size;
    free(symbol->pixels);
    *symbol = (SpriteImage){0};
}

/* The cache holds no more pixels than two of the largest symbols. */
static const SpriteImage *load_symbol(const SpriteSource *kind, SpriteName name, int size,
                                      int largest, Error *error) {
    for (const SpriteImage *kept = cache.symbols; kept < cache.symbols + KEPT_SYMBOLS; kept++)
        if (kept->size == size && kept->name.art == name.art && kept->name.id == name.id &&
            kept->name.letter == name.letter)
            return kept;
    size_t count = (size_t)size * (size_t)size;
    for (int i = 0; !i || cache.pixel_count + count > 2 * (size_t)largest * (size_t)largest; i++)
        forget(&cache.symbols[(cache.next + i) % KEPT_SYMBOLS]);
    SpriteImage symbol = {name, size, 0, allocate(count, sizeof(uint32_t), error)};
    if (!symbol.pixels || !cairo_load(error) || !draw_symbol(kind, &symbol, error)) {
        free(symbol.pixels);
        return NULL;
    }
    round_edge_colours(&symbol);
    cache.pixel_count += count;
    while (count && symbol.pixels[count - 1] >> 24 < OPAQUE_ALPHA / 3) count--;
    symbol.rows = ((int)count + size - 1) / size;
    SpriteImage *slot = &cache.symbols[cache.next];
    cache.next = (cache.next + 1) % KEPT_SYMBOLS;
    *slot = symbol;
    return slot;
}

/* A shadow, a glow or a soft edge changes only the level of what is behind it, and so adds no
 * colour to the frame. */
static void put_argb(Pixel *pixel, uint32_t argb, uint16_t depth) {
    const uint32_t alpha = argb >> 24, red = argb >> 16 & 0xff, green = argb >> 8 & 0xff,
                   blue = argb & 0xff;
    if (alpha >= OPAQUE_ALPHA) {
        const uint32_t rgb = red >> 3 << 10 | green >> 3 << 5 | blue >> 3;
        *pixel = (Pixel){(uint8_t)(RGB_PIXEL | rgb >> 8), (uint8_t)rgb, depth};
    } else if (pixel->hue < RGB_PIXEL)
        pixel->level = (uint8_t)(pixel->level * (0xff - alpha) / 0xff + MAX(red, MAX(green, blue)));
}

/* A square that faces the eye, in pixels, and the part of the raster that it covers. */
typedef struct {
    float left, top, width, height;
    int first_column, end_column, first_row, end_row;
} Billboard;

static Billboard billboard(const Renderer *r, float column, float depth, float size, float top) {
    const float width = size * r->scale_x / depth, columns = (float)r->raster.width;
    return (Billboard){column - width / 2,
                       row_of(r, top, depth),
                       width,
                       size * r->scale_y / depth,
                       (int)clampf(column - width / 2 + 0.5F, 0, columns),
                       (int)clampf(column + width / 2 + 0.5F, 0, columns),
                       row_under(r, top, depth),
                       row_under(r, top - size, depth)};
}

/* Sizes go in steps of an eighth or less, so that a few serve a walk towards a sprite. */
static int symbol_size(float pixels, int largest) {
    int size = MIN_SYMBOL_PIXELS;
    while ((float)size < pixels && size < largest) size += size / 8;
    return MIN(size, largest);
}

static bool is_in_sight(const Renderer *r, Billboard board, float depth) {
    for (int x = board.first_column; x < board.end_column; x++)
        if (pixel_column(r, x)[MIN((int)r->horizon, r->raster.height - 1)].depth >
                encode_depth(depth) ||
            pixel_column(r, x)[MIN(board.first_row, r->raster.height - 1)].depth >
                encode_depth(depth))
            return true;
    return false;
}

static void paint_symbol(const Renderer *r, const SpriteSource *kind, SpriteName name, float column,
                         float depth, float lift) {
    PictureState *state = r->picture;
    const int largest = r->flat_shading ? MAX_FLAT_SYMBOL_PIXELS : MAX_SYMBOL_PIXELS;
    Billboard board = billboard(r, column, depth, kind->size, lift + kind->size);
    if (state->failed || !is_in_sight(r, board, depth)) return;
    const SpriteImage *symbol =
        load_symbol(kind, name, symbol_size(board.width, largest), largest, &state->error);
    if ((state->failed = !symbol)) return;
    const float size = (float)symbol->size, across = size / board.width;
    board = billboard(r, column, depth, kind->size, lift + kind->size * (float)symbol->rows / size);
    const float down = size / board.height;
    const uint16_t encoded = encode_depth(depth);
    for (int x = board.first_column; x < board.end_column; x++) {
        const uint32_t *from =
            symbol->pixels +
            clamp((int)(((float)x + 0.5F - board.left) * across), 0, symbol->size - 1);
        Pixel *pixels = pixel_column(r, x);
        for (int y = board.first_row; y < board.end_row; y++) {
            const int row = clamp((int)(((float)y + 0.5F - board.top) * down), 0, symbol->size - 1);
            const uint32_t argb = from[(size_t)row * (size_t)symbol->size];
            if (argb && pixels[y].depth > encoded) put_argb(&pixels[y], argb, encoded);
        }
    }
}

/* Stairs from above are a tile of the floor, so here they have a ladder and an arrow instead. */
static void paint_stairs_sign(const Renderer *r, bool up, float column, float depth) {
    const Billboard board = billboard(r, column, depth, up ? 0.95F : 0.3F, up ? 0.95F : 0.36F);
    const MipLevel mip =
        decal_level(r, up ? DECAL_LADDER : DECAL_ARROW, bits_for_footprint(1 / board.width));
    const uint16_t encoded = encode_depth(depth);
    for (int x = board.first_column; x < board.end_column; x++)
        for (int y = board.first_row; y < board.end_row; y++) {
            Pixel *pixel = &pixel_column(r, x)[y];
            if (pixel->depth > encoded)
                put_texel(pixel,
                          texel_at(mip, ((float)x + 0.5F - board.left) / board.width,
                                   ((float)y + 0.5F - board.top) / board.height),
                          HUE_VIOLET, 1, encoded);
        }
}

void picture_beacon(const Renderer *r, float column, float depth, bool open) {
    const float half = MAX(0.008F, 0.16F / depth) * r->scale_x, columns = (float)r->raster.width,
                foot = row_of(r, WALL_HEIGHT - 0.15F, depth), fade = 0.25F * r->scale_y / depth;
    for (int x = (int)clampf(column - half, 0, columns);
         x < (int)clampf(column + half + 1, 0, columns); x++) {
        const float across =
            smooth_step(half, 0, fabsf((float)x + 0.5F - column)) * (open ? 1 : 0.7F);
        Pixel *pixel = pixel_column(r, x);
        for (int y = 0; y < r->raster.height && (float)y < foot; y++, pixel++) {
            const float strength = across * MIN(1, (foot - (float)y) / fade), level = pixel->level;
            if (pixel->depth != SKY_DEPTH) continue;
            if (strength > 0.6F)
                *pixel = make_pixel(open ? HUE_GOLD : HUE_GREY,
                                    r->flat_shading ? 235 : 190 + 65 * strength, SKY_DEPTH);
            else if (!r->flat_shading)
                pixel->level = (uint8_t)(level + (MAX_LEVEL - level) * strength / 0.7F);
        }
    }
}

void picture_sprite(const Renderer *r, SpriteName name, float column, float depth, float lift) {
    if (name.art == &LADDER_ART || name.art == &DOWN_ART)
        paint_stairs_sign(r, name.art == &LADDER_ART, column, depth);
    for (const SpriteSource *kind = KINDS; kind < KINDS + COUNT(KINDS); kind++)
        if (kind->art == name.art) paint_symbol(r, kind, name, column, depth, kind->lift + lift);
}
