/* Draws what is laid over a board to explain it: coloured cells, arrows, numbers, sparks and the
 * cursor. */
#include "canvas.h"
#include "piece_sprites.h"

void draw_fills(const Canvas *canvas) {
    const int wall = canvas->layout.wall;
    FOR_EACH_IN(canvas->cells, x, y) {
        const SceneCell *cell = scene_at(canvas->scene, x, y);
        const Box box = cell_box(canvas, x, y);
        if (!canvas->screen && cell->ground == GROUND_UNKNOWN) {
            add_box(canvas->cr, cell_square(canvas, x, y));
            fill_with(canvas->cr, canvas_colour(canvas, COLOUR_MARK + MARK_NONE));
        }
        if (!cell->fill.colour) continue;
        add_box(canvas->cr, box);
        for (Direction side = NORTH; side < UP; side++) {
            const Place step = place_beside((Place){0}, side);
            if (cell->fill.sides & side_bit(side))
                add_box(canvas->cr,
                        (Box){box.x + step.x * wall, box.y + step.y * wall, box.width, box.height});
        }
        fill_with(canvas->cr, canvas_colour(canvas, cell->fill.colour));
    }
}

static void draw_pointing(const SpritePart *sprite, SpritePlace place, double bearing,
                          Colour colour) {
    place.tint = colour;
    place.angle = bearing;
    sprite_draw(sprite, place);
}

static void draw_label(const Canvas *canvas, const SceneCell *cell, Point at) {
    const Scene *scene = canvas->scene;
    if (!(cell->features & FEATURE_SLIDE) && !cell->arrow && !*cell->label) return;
    const SpritePlace place = place_in_cell(canvas, at.x, at.y);
    if (cell->features & FEATURE_SLIDE && !scene->graph)
        draw_pointing(SPEED_LINES, place, scene_bearing(scene, cell, scene->slide),
                      canvas_colour(canvas, COLOUR_PLAYER));
    /* An arrow must not hide the piece that it leads to. */
    if (cell->arrow && cell->arrow <= WAIT)
        draw_pointing(ARROW, place_scaled(place, cell->piece || cell->features ? 0.7 : 1.1),
                      scene_bearing(scene, cell, cell->arrow - 1U),
                      canvas_colour(canvas, cell->arrow_colour));
    const Colour under = cell->fill.colour ? canvas_colour(canvas, cell->fill.colour)
                         : canvas->screen  ? canvas->material->floor
                                           : WHITE;
    /* Paper would turn the digits brown, as it does any dark piece. */
    SpritePlace digits = place;
    digits.style = DRAW_SCREEN;
    digits.size = canvas->layout.pitch - canvas->layout.wall;
    if (*cell->label)
        draw_letters(digits, cell->label, cell->label[1] && cell->label[2] ? 27 : 36,
                     rgb_luma(under) > 115 ? SHADOW : WHITE);
}

void draw_labels(const Canvas *canvas) {
    draw_each_cell(canvas, draw_label);
}

void draw_bursts(const Canvas *canvas) {
    enum { SPARKS = 8 };
    const Scene *scene = canvas->scene;
    for (const Burst *burst = scene->bursts; burst < scene->bursts + scene->burst_count; burst++) {
        SpritePlace place = place_in_cell(canvas, burst->x, burst->y);
        place.tint = canvas_colour(canvas, burst->colour);
        for (int spark = 0; spark < SPARKS; spark++) {
            const double angle = FULL_TURN * spark / SPARKS,
                         distance = (spark % 2 ? 0.75 : 1) * (40 + 55 * sqrtf(burst->age));
            sprite_draw(SPARK, place_scaled(
                                   place_moved(place, distance * sin(angle), distance * cos(angle)),
                                   0.5 * (1 - burst->age)));
        }
    }
}

static void draw_cursor(const Canvas *canvas, const SceneCell *cell, Point at) {
    static const SpritePart corners[] = {
        {17, SHADOW, "=M22 -50 L50 -50 50 -22 M22 50 L50 50 50 22"},
        {9, TINT, "=M22 -50 L50 -50 50 -22 M22 50 L50 50 50 22"},
        {0}};
    static const SpritePart ring[] = {{13, SHADOW, "O0 0 54 54"}, {6, TINT, "O0 0 54 54"}, {0}};
    if (!(cell->features & (FEATURE_CURSOR | FEATURE_LINKED))) return;
    const bool linked = !(cell->features & FEATURE_CURSOR);
    SpritePlace place = place_in_cell(canvas, at.x, at.y);
    place.tint = canvas_colour(canvas, linked ? COLOUR_GOAL : COLOUR_PLAYER);
    sprite_draw(linked ? ring : corners, place_to_be_found(place));
}

void draw_cursors(const Canvas *canvas) {
    draw_each_cell(canvas, draw_cursor);
}
