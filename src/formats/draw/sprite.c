#include "sprite.h"

#include <mazeplay/base/stroke_font.h>

#include <stdlib.h>
#include <string.h>

void add_circle(cairo_t *cr, double x, double y, double radius) {
    cairo.new_sub_path(cr);
    cairo.arc(cr, x, y, radius, 0, FULL_TURN);
}

void add_rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius) {
    if (radius <= 0) {
        cairo.rectangle(cr, x, y, width, height);
        return;
    }
    const Point corners[] = {{x + width - radius, y + height - radius},
                             {x + radius, y + height - radius},
                             {x + radius, y + radius},
                             {x + width - radius, y + radius}};
    cairo.new_sub_path(cr);
    for (int i = 0; i < 4; i++)
        cairo.arc(cr, corners[i].x, corners[i].y, radius, i * FULL_TURN / 4,
                  (i + 1) * FULL_TURN / 4);
    cairo.close_path(cr);
}

static void add_ellipse(cairo_t *cr, double x, double y, double across, double down) {
    cairo.save(cr);
    cairo.translate(cr, x, y);
    cairo.scale(cr, across, down);
    add_circle(cr, 0, 0, 1);
    cairo.restore(cr);
}

/* Cairo has only curves with two control points. These lie two thirds of the way to the one. */
static void add_curve(cairo_t *cr, Point from, Point control, Point to) {
    const Point first = point_between(from, control, 2 / 3.0),
                second = point_between(to, control, 2 / 3.0);
    cairo.curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

/* Reads the numbers of one use of a command, and the spaces after them. */
static const char *read_numbers(const char *path, char command, double numbers[5]) {
    const int count = command == 'R' ? 5 : command == 'O' || command == 'Q' ? 4 : 2;
    for (int i = 0; i < count && command != 'z'; i++) {
        char *end;
        numbers[i] = (double)strtol(path, &end, 10);
        path = end;
    }
    return path + strspn(path, " ");
}

static void add_path(cairo_t *cr, const char *path) {
    Point at = {0, 0};
    for (char command = 'M'; *path;) {
        double n[5] = {0};
        if (*path >= 'A') command = *path++;
        path = read_numbers(path, command, n);
        switch (command) {
        case 'M': cairo.move_to(cr, n[0], n[1]); break;
        case 'L': cairo.line_to(cr, n[0], n[1]); break;
        case 'Q': add_curve(cr, at, (Point){n[0], n[1]}, (Point){n[2], n[3]}); break;
        case 'O': add_ellipse(cr, n[0], n[1], n[2], n[3]); break;
        case 'R': add_rounded_box(cr, n[0], n[1], n[2], n[3], n[4]); break;
        default: cairo.close_path(cr);
        }
        at = command == 'Q' ? (Point){n[2], n[3]} : (Point){n[0], n[1]};
        if (command == 'M') command = 'L';
    }
}

static Colour part_colour(const SpritePart *part, const SpritePlace *place) {
    const Colour colour = part->colour == TINT         ? place->tint
                          : part->colour == TINT_LIGHT ? lighter(place->tint, 55)
                          : part->colour == TINT_DARK  ? darker(place->tint, 40)
                          : part->colour == TINT_DARKEST
                              ? darker(place->tint, place->style == DRAW_PAPER ? 25 : 85)
                              : part->colour;
    return colour_in_style(colour, place->style);
}

/* In units. A small sprite needs a bolder outline than a large one. */
static double outline_width(double size) {
    return MAX(4, MIN(7, 440 / size));
}

static void draw_part(const SpritePart *part, const char *path, const SpritePlace *place) {
    cairo_t *cr = place->cr;
    add_path(cr, path);
    if (part->width == OUTLINED) {
        draw_set_colour(cr, colour_in_style(SHADOW, place->style));
        cairo.set_line_width(cr, outline_width(place->size));
        cairo.stroke_preserve(cr);
    }
    draw_set_colour(cr, part_colour(part, place));
    if (part->width > 0) {
        cairo.set_line_width(cr, part->width);
        cairo.stroke(cr);
    } else cairo.fill(cr);
}

/* Moves the origin to the place's middle, and makes its square 100 units wide, until restore. */
static void enter_place(const SpritePlace *place) {
    cairo_t *cr = place->cr;
    cairo.save(cr);
    cairo.translate(cr, place->middle.x, place->middle.y);
    cairo.scale(cr, place->size / 100, place->size / 100);
    cairo.set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo.set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

void sprite_draw(const SpritePart *parts, SpritePlace place) {
    /* A scale of 0 would put Cairo into an error state. */
    if (place.size < 0.5) return;
    enter_place(&place);
    cairo.rotate(place.cr, place.angle);
    cairo.scale(place.cr, (place.mirrored ? -1 : 1) * (1 - place.narrowed), 1);
    for (const SpritePart *part = parts; part->path; part++) {
        const bool twice = *part->path == '=';
        for (int side = 0; side <= twice; side++) {
            draw_part(part, part->path + twice, &place);
            if (twice) cairo.scale(place.cr, -1, 1);
        }
    }
    cairo.restore(place.cr);
}

SpritePlace place_moved(SpritePlace place, double right, double down) {
    place.middle.x += (place.mirrored ? -right : right) * place.size / 100;
    place.middle.y += down * place.size / 100;
    return place;
}

SpritePlace place_scaled(SpritePlace place, double factor) {
    place.size *= factor;
    return place;
}

void draw_letters(SpritePlace place, const char *text, double height, Colour colour) {
    enum { MIN_PIXELS = 4, ADVANCE = LETTER_RIGHT + 2 };
    /* Print is often small, and has no colour to match a key to its door by. */
    if (place.style == DRAW_INK) height *= 1.3;
    const double down = height / LETTER_BASELINE, across = 0.95 * down;
    if (height * place.size / 100 < MIN_PIXELS && place.style != DRAW_INK) return;
    enter_place(&place);
    double left = -across * (double)(strlen(text) * ADVANCE - 2) / 2;
    for (; *text; text++) {
        bool starts = true;
        for (const char *at = glyph_strokes(*text); *at; at += 2 + starts) {
            const double x = left + (at[0] - '0') * across, y = (at[1] - '0') * down - height / 2;
            if (starts) cairo.move_to(place.cr, x, y);
            cairo.line_to(place.cr, x, y);
            starts = at[2] == ' ';
        }
        left += ADVANCE * across;
    }
    cairo.set_line_width(place.cr, height / 4.2);
    draw_set_colour(place.cr, colour_in_style(colour, place.style));
    cairo.stroke(place.cr);
    cairo.restore(place.cr);
}

SpritePlace place_to_be_found(SpritePlace place) {
    enum { MIN_SIZE = 15 };
    static const SpritePart ring[] = {
        {OUTLINED, TINT, "O0 0 66 66"}, {FILLED, SHADOW, "O0 0 50 50"}, {0}};
    if (place.style != DRAW_SCREEN || place.size >= MIN_SIZE) return place;
    place.size = MIN_SIZE;
    sprite_draw(ring, place);
    return place;
}

void draw_ground_shadow(SpritePlace place, double radius) {
    if (place.style != DRAW_SCREEN || place.size < 0.5) return;
    enter_place(&place);
    add_ellipse(place.cr, 2, 40, radius, radius / 3);
    set_translucent(place.cr, SHADOW, 0.35);
    cairo.fill(place.cr);
    cairo.restore(place.cr);
}
