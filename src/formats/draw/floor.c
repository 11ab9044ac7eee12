/* Draws the floor of DRAW_SCREEN. It is chequered, so that cells can be counted in an open room. */
#include "canvas.h"

static bool is_floor(const Canvas *canvas, int x, int y) {
    return scene_at(canvas->scene, x, y)->ground == GROUND_FLOOR;
}

static void draw_squares(const Canvas *canvas) {
    const Material *material = canvas->material;
    const int joint = canvas->layout.pitch < MIN_PITCH_FOR_DETAIL ? 0 : canvas->line;
    FOR_EACH_IN(canvas->cells, x, y) {
        if (scene_at(canvas->scene, x, y)->ground == GROUND_UNKNOWN)
            add_box(canvas->cr, cell_square(canvas, x, y));
    }
    fill_with(canvas->cr, FOG);
    FOR_EACH_IN(canvas->cells, x, y) {
        if (is_floor(canvas, x, y)) add_box(canvas->cr, cell_square(canvas, x, y));
    }
    fill_with(canvas->cr, floor_joint_colour(material));
    for (int parity = 0; parity < 2; parity++) {
        FOR_EACH_IN(canvas->cells, x, y) {
            const Box square = cell_square(canvas, x, y);
            if ((x + y) % 2 == parity && is_floor(canvas, x, y))
                add_box(canvas->cr,
                        (Box){square.x, square.y, square.width - joint, square.height - joint});
        }
        fill_with(canvas->cr, parity ? second_floor_colour(material) : material->floor);
    }
}

void add_floor_detail(const Canvas *canvas, Box square, uint32_t bits) {
    const int line = canvas->line, margin = square.width / 5, room = square.width - 2 * margin;
    const int x = square.x + margin + (int)(bits % (uint32_t)room),
              y = square.y + margin + (int)(bits / 256 % (uint32_t)room);
    switch (canvas->material->floor_pattern) {
    case FLOOR_GRAVEL: add_box(canvas->cr, (Box){x, y, 2 * line, line + (int)(bits >> 31)}); break;
    case FLOOR_GRASS:
        for (int blade = -1; blade <= 1; blade++)
            add_box(canvas->cr, (Box){x + 2 * blade * line, y - (blade ? 1 : 2) * line, line,
                                      (blade ? 2 : 3) * line});
        break;
    case FLOOR_PAVING:
    case FLOOR_BOARDS: add_box(canvas->cr, (Box){x - 2 * line, y, 4 * line, line}); break;
    }
}

/* The light edge of a paving stone, or the gaps between floorboards. */
static void add_edges(const Canvas *canvas, Box square, bool light) {
    const FloorPattern pattern = canvas->material->floor_pattern;
    const int line = canvas->line;
    if (pattern == FLOOR_PAVING && light) {
        add_box(canvas->cr, (Box){square.x, square.y, square.width - line, line});
        add_box(canvas->cr, (Box){square.x, square.y, line, square.height - line});
    }
    for (int gap = 1; gap < 3 && pattern == FLOOR_BOARDS && !light; gap++)
        add_box(canvas->cr,
                (Box){square.x, square.y + gap * square.height / 3, square.width, line});
}

void draw_floor(const Canvas *canvas) {
    const Material *material = canvas->material;
    const int details = material->floor_pattern == FLOOR_GRAVEL ? 2 : 1;
    draw_squares(canvas);
    if (canvas->layout.pitch < MIN_PITCH_FOR_DETAIL || canvas->options->few_colours) return;
    for (int light = 0; light < 2; light++) {
        FOR_EACH_IN(canvas->cells, x, y) {
            if (!is_floor(canvas, x, y)) continue;
            add_edges(canvas, cell_square(canvas, x, y), light);
            for (int i = 0; i < details; i++)
                add_floor_detail(canvas, cell_square(canvas, x, y),
                                 noise_bits(x, y, 2 * i + light));
        }
        fill_with(canvas->cr, floor_detail_colour(material, light));
    }
}
