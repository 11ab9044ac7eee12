/* The floor and the walls of a solid board. Walls are seen from the south, so they show a front
 * face on that side, and they are lit from the north-west. */
#include "solid.h"

#include <mazeplay/ui/view/pixel_art.h>

enum { UNCARVED = 241, DULL_GLINT = 67 };

static bool is_ice(const SceneCell *cell) {
    return cell_has_piece(cell, SHAPE_ICE);
}

/* A cell that a generator has yet to reach is a grey block among walls, so that the grid shows. */
static bool is_uncarved(const Solid *solid, const SceneCell *cell) {
    return solid->scene->algorithm && !solid->scene->tiles && cell->ground == GROUND_SOLID;
}

Square square_at(const Solid *solid, int x, int y) {
    const SceneLayout layout = solid->layout;
    const int left = layout.left + x * layout.pitch, top = layout.top + y * layout.pitch,
              size = layout.pitch - layout.wall, shade = !solid->plain && (x + y) % 2;
    const SceneCell *cell = scene_at(solid->scene, x, y);
    const SolidMaterial material = material_in_light(solid->ui, solid->scene, cell->light);
    return (Square){cell,
                    x,
                    y,
                    {left + layout.wall, top + layout.wall, size, size},
                    left + layout.wall + (size - 1) / 2,
                    top + (layout.pitch + layout.wall) / 2,
                    material,
                    is_ice(cell) ? material.ice[shade] : material.floor[shade]};
}

/* Ice that a tool has made safe is strewn with grit instead. */
static void draw_glints(const Solid *solid, const Square *square) {
    const int reach = square->floor.width / 4;
    const uint16_t glyph = square->cell->id ? u'∴' : solid->plain ? '/' : u'╱';
    const XtermColour ink = square->cell->id               ? ink_on(square->ground)
                            : !cell_in_sight(square->cell) ? DULL_GLINT
                                                           : XTERM_WHITE;
    if (solid->plain)
        blocks_set_usual_pair(&solid->canvas, square->floor, (ColourPair){ink, square->ground});
    blocks_glyph(&solid->canvas, square->middle_x, square->middle_y, glyph, ink);
    if (is_tiny(solid)) return;
    blocks_glyph(&solid->canvas, square->middle_x - 1, square->middle_y + 2, glyph, ink);
    blocks_glyph(&solid->canvas, square->middle_x + reach, square->middle_y + 2, glyph, ink);
    if (reach > 1)
        blocks_glyph(&solid->canvas, square->middle_x + 1, square->middle_y - 2, glyph, ink);
}

static void draw_litter(const Solid *solid, const Square *square) {
    const PixelRect floor = square->floor;
    const unsigned chance = position_hash(square->x, square->y);
    if (floor.width < 7 || !square->material.litter || chance % 3) return;
    blocks_glyph(&solid->canvas, floor.x + (chance / 3 % 2 ? 1 : floor.width - 2),
                 square->middle_y + (chance / 6 % 2 ? 2 : -2), square->material.litter,
                 square->material.face);
}

/* A cell's ground takes in the strips to its north and west, where walls may stand. A plain floor
 * has one shade, so there each cell has a dot to count it by. */
void draw_ground(const Solid *solid, const Square *square) {
    const SceneCell *cell = square->cell;
    const int wall = solid->layout.wall, pitch = solid->layout.pitch;
    const PixelRect block = {square->floor.x - wall, square->floor.y - wall, pitch, pitch};
    const XtermColour ground = is_uncarved(solid, cell) ? UNCARVED : square->ground;
    blocks_fill(&solid->canvas, block, ground);
    blocks_set_usual_pair(&solid->canvas, (PixelRect){block.x, block.y, pitch + wall, pitch + wall},
                          (ColourPair){square->material.top, ground});
    if (cell->ground == GROUND_UNKNOWN && !solid->plain)
        blocks_glyph(&solid->canvas, square->middle_x, square->middle_y, u'·',
                     square->material.face);
    if (cell->ground != GROUND_FLOOR) return;
    if (is_ice(cell)) draw_glints(solid, square);
    else if (solid->plain)
        blocks_glyph(&solid->canvas, square->middle_x, square->middle_y, u'·',
                     square->material.top);
    else draw_litter(solid, square);
}

/* The tops of a cell's walls, each with the posts at its ends. Returns how many there are. */
static int wall_rects(const Solid *solid, const Square *square, PixelRect rects[FLAT_DIRECTIONS]) {
    const int wall = solid->layout.wall, pitch = solid->layout.pitch, length = pitch + wall,
              x = square->floor.x - wall, y = square->floor.y - wall;
    const PixelRect sides[] = {{x, y, length, wall},
                               {x + pitch, y, wall, length},
                               {x, y + pitch, length, wall},
                               {x, y, wall, length}};
    int count = 0;
    if (square->cell->ground == GROUND_SOLID && !is_uncarved(solid, square->cell))
        rects[count++] = (PixelRect){x, y, length, length};
    else
        for (Direction side = NORTH; side < UP; side++)
            if (square->cell->walls & side_bit(side) || square->cell->ground == GROUND_SOLID)
                rects[count++] = sides[side];
    return count;
}

static int face_height(const Solid *solid) {
    const int pitch = solid->layout.pitch;
    return solid->scene->tiles ? (pitch + 2) / 5 : pitch < 6 ? 0 : pitch < 16 ? 1 : 2;
}

/* Darkens the ground in a rectangle, and leaves alone whatever else is there. */
static void cast_shadow(const Solid *solid, PixelRect rect, const SolidMaterial *material) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const XtermColour under = blocks_pixel(&solid->canvas, x, y);
            if (under == material->floor[0] || under == material->floor[1])
                put_pixel(solid, x, y, tones_of(material->floor[0]).dark);
        }
}

/* A thin wall's face covers the edge of the floor below it. A tile's face is part of the tile. */
void draw_wall_faces(const Solid *solid, const Square *square) {
    PixelRect rects[FLAT_DIRECTIONS];
    const int face = solid->scene->tiles ? 0 : face_height(solid);
    for (int i = wall_rects(solid, square, rects); i--;) {
        const PixelRect top = rects[i];
        if (solid->layout.pitch >= 8 && !solid->scene->foggy)
            cast_shadow(solid, (PixelRect){top.x + top.width, top.y + 1, 1, top.height + face - 1},
                        &square->material);
        for (int x = top.x; x < top.x + top.width; x++)
            if (blocks_pixel(&solid->canvas, x, top.y + top.height))
                blocks_fill(&solid->canvas, (PixelRect){x, top.y + top.height, 1, face},
                            square->material.face);
    }
}

/* `x` and `y` count from the corner of the maze. */
static bool has_detail(Pattern pattern, int x, int y) {
    switch (pattern) {
    case PATTERN_SPECKS: return position_hash(x, y) % 4 == 0;
    case PATTERN_BRICKS: return position_hash((x + y / 2 % 2 * 2) / 4, y / 2) % 4 == 0;
    case PATTERN_PLANKS: return position_hash(x / 6, y / 2) % 3 == 0 && y % 2 == 0;
    case PATTERN_STUDS: return x % 4 == 0 && y % 4 == 0;
    case PATTERN_NONE: break;
    }
    return false;
}

static void draw_wall_top(const Solid *solid, PixelRect top, const SolidMaterial *material) {
    blocks_fill(&solid->canvas, top, material->top);
    if (solid->plain || solid->layout.pitch < (solid->scene->tiles ? 6 : 8)) return;
    for (int y = top.y; y < top.y + top.height; y++)
        for (int x = top.x; x < top.x + top.width; x++)
            if (has_detail(material->pattern, x - solid->layout.left, y - solid->layout.top))
                put_pixel(solid, x, y, material->detail);
}

/* The smallest tile is one row high, and its face is a glyph. */
static void draw_tile_face(const Solid *solid, const Square *square) {
    const PixelRect tile = square->floor;
    const int face = face_height(solid), bottom = tile.y + tile.height;
    blocks_fill(&solid->canvas, (PixelRect){tile.x, bottom - face, tile.width, face},
                square->material.face);
    for (int x = 0; !face && x < tile.width; x++)
        blocks_glyph(&solid->canvas, tile.x + x, tile.y, u'▂', square->material.face);
}

void draw_walls(const Solid *solid, const Square *square) {
    PixelRect rects[FLAT_DIRECTIONS];
    for (int i = wall_rects(solid, square, rects); i--;)
        draw_wall_top(solid, rects[i], &square->material);
    if (solid->scene->tiles && !solid->plain && square->cell->ground == GROUND_SOLID &&
        scene_at(solid->scene, square->x, square->y + 1)->ground != GROUND_SOLID)
        draw_tile_face(solid, square);
}
