/* Draws all that covers whole cells of a maze that is not square: the floor, colours and light. */
#include "graph.h"

/* Cells that are filled as one path have no seam between them. */
static void fill_ground(const Canvas *canvas, Ground ground, Colour colour) {
    FOR_EACH_LISTED(canvas, i) {
        if (canvas->scene->cells[i].ground == ground) add_cell_outline(canvas, i);
    }
    fill_with(canvas->cr, colour);
}

static uint32_t cell_noise(const Canvas *canvas, size_t index, int salt) {
    return noise_bits((int)canvas->scene->listed.cells[index], 0, salt);
}

/* Fine lines between the cells let them be counted. */
static void draw_joints(const Canvas *canvas) {
    const Scene *scene = canvas->scene;
    FOR_EACH_LISTED(canvas, i) {
        const Cell cell = scene->listed.cells[i];
        for (Direction side = NORTH; scene->cells[i].ground == GROUND_FLOOR && side < WAIT; side++)
            if (maze_is_open(scene->graph, cell, side))
                add_lone_edge(canvas, maze_edge(scene->graph, cell, side));
    }
    draw_set_colour(canvas->cr, floor_joint_colour(canvas->material));
    cairo.set_line_width(canvas->cr, canvas->line);
    cairo.stroke(canvas->cr);
}

static void draw_details(const Canvas *canvas, bool light) {
    const int side = canvas->layout.pitch;
    FOR_EACH_LISTED(canvas, i) {
        const Point at = canvas->scene->positions[i], middle = cell_middle(canvas, at.x, at.y);
        if (canvas->scene->cells[i].ground == GROUND_FLOOR)
            add_floor_detail(
                canvas,
                (Box){(int)floor(middle.x) - side / 2, (int)floor(middle.y) - side / 2, side, side},
                cell_noise(canvas, i, 1 + light));
    }
    fill_with(canvas->cr, floor_detail_colour(canvas->material, light));
}

void draw_graph_floor(const Canvas *canvas) {
    const Material *material = canvas->material;
    fill_ground(canvas, GROUND_UNKNOWN, FOG);
    fill_ground(canvas, GROUND_SOLID, darker(material->wall, 55));
    fill_ground(canvas, GROUND_FLOOR, material->floor);
    if (canvas->layout.pitch < MIN_PITCH_FOR_DETAIL) return;
    FOR_EACH_LISTED(canvas, i) {
        if (canvas->scene->cells[i].ground == GROUND_FLOOR && cell_noise(canvas, i, 0) % 2)
            add_cell_outline(canvas, i);
    }
    fill_with(canvas->cr, second_floor_colour(material));
    draw_joints(canvas);
    for (int light = 0; light < 2 && !canvas->options->few_colours; light++)
        draw_details(canvas, light);
}

/* On paper, a cell that is unknown or not yet carved is grey. */
static int fill_colour(const Canvas *canvas, const SceneCell *cell) {
    return !canvas->screen && cell->ground != GROUND_FLOOR ? COLOUR_MARK + MARK_NONE
                                                           : cell->fill.colour;
}

void draw_graph_fills(const Canvas *canvas) {
    bool used[SCENE_COLOURS] = {false};
    FOR_EACH_LISTED(canvas, i) used[fill_colour(canvas, &canvas->scene->cells[i])] = true;
    for (int colour = COLOUR_NONE + 1; colour < SCENE_COLOURS; colour++) {
        if (!used[colour]) continue;
        FOR_EACH_LISTED(canvas, i) {
            if (fill_colour(canvas, &canvas->scene->cells[i]) == colour)
                add_cell_outline(canvas, i);
        }
        fill_with(canvas->cr, canvas_colour(canvas, colour));
    }
}

void draw_graph_light(const Canvas *canvas) {
    FOR_EACH_LISTED(canvas, i) {
        const Shade shade = shade_of(canvas, canvas->scene->cells[i].light);
        add_cell_outline(canvas, i);
        set_translucent(canvas->cr, shade.colour, shade.percent / 100.0);
        cairo.fill(canvas->cr);
    }
}
