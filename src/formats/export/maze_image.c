#include "maze_image.h"

static SceneLayout floor_layout(const MazeImage *image, int floor) {
    const ImageLayout *layout = &image->drawing->layout;
    const int wall = image->drawing->maze->tiles ? 0 : layout->wall_size;
    return (SceneLayout){
        wall + layout->cell_size, wall,
        layout->margin + floor % image->across * (layout->floor_width + layout->margin),
        layout->margin + floor / image->across * (layout->floor_height + 2 * layout->margin)};
}

ImageRect maze_image_area(const MazeImage *image) {
    const ImageLayout *layout = &image->drawing->layout;
    const int down = (image->drawing->maze->floors + image->across - 1) / image->across;
    return (ImageRect){0, 0,
                       image->across * (layout->floor_width + layout->margin) + layout->margin,
                       down * (layout->floor_height + 2 * layout->margin)};
}

static ImageRect dot_area(const MazeImage *image, Place dot) {
    const ImageLayout *layout = &image->drawing->layout;
    const SceneLayout floor = floor_layout(image, dot.z);
    const int left = layout_offset(layout, dot.x), top = layout_offset(layout, dot.y);
    return (ImageRect){floor.left + left, floor.top + top, layout_offset(layout, dot.x + 1) - left,
                       layout_offset(layout, dot.y + 1) - top};
}

ImageRect maze_image_cell(const MazeImage *image, Cell cell) {
    const Maze *maze = image->drawing->maze;
    if (maze_is_square(maze)) return dot_area(image, lattice_dot(maze, cell));
    const Point centre = layout_pixel(floor_layout(image, 0), maze_centre(maze, cell));
    const int side = image->drawing->layout.cell_size;
    return (ImageRect){(int)centre.x - side / 2, (int)centre.y - side / 2, side, side};
}

static bool is_near(ImageRect area, ImageRect dot, int reach) {
    return dot.left + dot.width + reach > area.left && dot.left - reach < area.left + area.width &&
           dot.top + dot.height + reach > area.top && dot.top - reach < area.top + area.height;
}

static void open_gap(Scene *scene, const Maze *maze, const WallGap *gap) {
    if (!gap->exists) return;
    if (!maze_is_square(maze)) {
        SceneCell *inside = scene_cell(scene, maze, maze_cell(maze, gap->dot.x, gap->dot.y, 0));
        if (inside) inside->walls &= (uint8_t)~side_bit(gap->outward);
        return;
    }
    const Cell cell = cell_of_dot(maze, gap->dot.x, gap->dot.y, gap->dot.z);
    const Direction side = gap->dot.x % 2 ? NORTH : WEST;
    SceneCell *after = scene_cell(scene, maze, cell);
    if (maze->tiles) {
        if (after) after->ground = GROUND_FLOOR;
        return;
    }
    SceneCell *before = scene_cell(scene, maze, cell + maze->step[side]);
    if (after) after->walls &= (uint8_t)~side_bit(side);
    if (before) before->walls &= (uint8_t)~side_bit(opposite(side));
}

/* draw_scene leaves out a post that no wall touches, but one between the two gaps has to stay. */
static void draw_gap_posts(const MazeImage *image, cairo_t *cr, ImageRect area) {
    const ImageLayout *layout = &image->drawing->layout;
    const WallGap *gap = &layout->entrance;
    if (image->drawing->maze->tiles || !maze_is_square(image->drawing->maze) || !gap->exists ||
        !layout->exit.exists || place_distance(gap->dot, layout->exit.dot) != 2)
        return;
    for (unsigned turn = 1; turn < FLAT_DIRECTIONS; turn += 2) {
        const ImageRect post =
            dot_area(image, place_beside(gap->dot, (gap->outward + turn) % FLAT_DIRECTIONS));
        if (is_near(area, post, 0))
            cairo.rectangle(cr, post.left, post.top, post.width, post.height);
    }
    draw_set_colour(cr, image->drawing->ink);
    cairo.fill(cr);
}

/* scene_add_path would walk the whole route again for each window. */
static void add_route(SceneCell *shown, Cell cell, const void *context) {
    const Drawing *drawing = context;
    const uint8_t sides = (uint8_t)(drawing->route_sides[cell] & maze_side_bits(drawing->maze));
    if (sides) shown->paths[PATH_ROUTE] = (ScenePath){COLOUR_HINT, sides};
}

/* The cells that lie in an area, and those round it that can reach into it. */
static SceneWindow window_of(const Maze *maze, SceneLayout layout, ImageRect area, int floor) {
    const int x = area.left - layout.left, y = area.top - layout.top,
              margin = maze_is_square(maze) ? 1 : GRAPH_WINDOW_MARGIN;
    const int left = x / layout.pitch - margin, top = y / layout.pitch - margin;
    return (SceneWindow){left, top, (x + area.width) / layout.pitch + 1 + margin - left,
                         (y + area.height) / layout.pitch + 1 + margin - top, floor};
}

/* With no mark to end at, the route goes on to the gap. */
static void hide_end(MazeImage *image, Cell cell, unsigned feature, const WallGap *gap) {
    const Drawing *drawing = image->drawing;
    SceneCell *shown = scene_cell(&image->scene, drawing->maze, cell);
    if (!shown || !(image->hidden_ends & feature)) return;
    shown->features &= (uint16_t)~feature;
    if (drawing->route_sides && gap->exists)
        shown->paths[PATH_ROUTE].sides |= side_bit(gap->outward);
}

static bool draw_floor(MazeImage *image, cairo_t *cr, ImageRect area, int floor, Error *error) {
    const Drawing *drawing = image->drawing;
    const Maze *maze = drawing->maze;
    const DrawOptions options = {image->style,
                                 .layout = floor_layout(image, floor),
                                 .colours = image->colours,
                                 .ink = drawing->ink,
                                 .round_walls = image->round_walls,
                                 .route_width = image->route_width};
    const SceneWindow window = window_of(maze, options.layout, area, floor);
    Scene *scene = &image->scene;
    if (!scene_begin(scene, maze, window, NULL, error)) return false;
    if (!scene->count) return true;
    scene_add_ends(scene, maze);
    scene_add_pieces(scene, maze, drawing->pieces);
    if (drawing->route_sides) scene_visit_cells(scene, maze, add_route, drawing);
    hide_end(image, maze->start, FEATURE_START, &drawing->layout.entrance);
    if (maze->goal_count) hide_end(image, *maze->goals, FEATURE_GOAL, &drawing->layout.exit);
    open_gap(scene, maze, &drawing->layout.entrance);
    open_gap(scene, maze, &drawing->layout.exit);
    draw_scene(cr, scene, &options);
    return true;
}

/* The middle of a gap, and the bearing that leads out through it. */
static Point gap_middle(const MazeImage *image, const WallGap *gap, double *outward) {
    const Maze *maze = image->drawing->maze;
    if (maze_is_square(maze)) {
        const ImageRect dot = dot_area(image, gap->dot);
        *outward = gap->outward * FULL_TURN / 4;
        return (Point){dot.left + dot.width / 2.0, dot.top + dot.height / 2.0};
    }
    const Cell cell = maze_cell(maze, gap->dot.x, gap->dot.y, 0);
    *outward = maze_bearing(maze, cell, gap->outward);
    return layout_pixel(floor_layout(image, 0),
                        edge_point(maze_edge(maze, cell, gap->outward), 0.5));
}

/* It stands in the margin, clear of the wall. */
GapArrow maze_image_arrow(const MazeImage *image, const WallGap *gap) {
    const ImageLayout *layout = &image->drawing->layout;
    double outward;
    const Point middle = gap_middle(image, gap, &outward);
    return (GapArrow){
        point_towards(middle, outward, layout->wall_size / 2.0 + layout->margin / 3.0),
        layout->margin * 0.55, outward};
}

/* Where an arrow can be at any angle it has a notch, since a tilted triangle seems to point three
 * ways. */
static void draw_arrow(const MazeImage *image, cairo_t *cr, ImageRect area, const WallGap *gap,
                       bool inward) {
    static const Point triangle[] = {{0, -0.36}, {0.36, 0.36}, {0, 0.36}, {-0.36, 0.36}},
                       notched[] = {{0, -0.5}, {0.34, 0.42}, {0, 0.16}, {-0.34, 0.42}};
    if (!gap->exists) return;
    const Point *outline = maze_is_square(image->drawing->maze) ? triangle : notched;
    const GapArrow arrow = maze_image_arrow(image, gap);
    const ImageRect middle = {(int)arrow.middle.x, (int)arrow.middle.y, 0, 0};
    if (!is_near(area, middle, image->drawing->layout.margin / 2)) return;
    cairo.save(cr);
    cairo.translate(cr, arrow.middle.x, arrow.middle.y);
    cairo.rotate(cr, arrow.outward + inward * FULL_TURN / 2);
    for (size_t i = 0; i < COUNT(triangle); i++)
        cairo.line_to(cr, outline[i].x * arrow.size, outline[i].y * arrow.size);
    cairo.restore(cr);
    const bool ink = image->style == DRAW_INK;
    draw_set_colour(cr, ink ? 0 : inward ? PAPER_START_GREEN : PAPER_GOAL_RED);
    cairo.fill(cr);
}

bool maze_image_draw(MazeImage *image, cairo_t *cr, ImageRect area, Error *error) {
    const Drawing *drawing = image->drawing;
    for (int floor = 0; floor < drawing->maze->floors; floor++)
        if (!draw_floor(image, cr, area, floor, error)) return false;
    draw_gap_posts(image, cr, area);
    draw_arrow(image, cr, area, &drawing->layout.entrance, true);
    draw_arrow(image, cr, area, &drawing->layout.exit, false);
    return true;
}

bool maze_image_each_tile(MazeImage *image, TileHandler *draw, void *context, Error *error) {
    enum { TILE_CELLS = 128 };
    const ImageRect whole = maze_image_area(image);
    const int side = TILE_CELLS * MAX(floor_layout(image, 0).pitch, 2),
              columns = (whole.width + side - 1) / side,
              count = columns * ((whole.height + side - 1) / side);
    for (int i = 0; i < count; i++) {
        const ImageRect tile = {i % columns * side, i / columns * side, side, side};
        if (!report_progress(image->drawing->doc->observer, (uint64_t)i, (uint64_t)count, error) ||
            !draw(image, tile, context, error))
            return false;
    }
    return true;
}

FloorLabel maze_image_floor_label(const MazeImage *image, int floor) {
    const ImageLayout *layout = &image->drawing->layout;
    const SceneLayout corner = floor_layout(image, floor);
    FloorLabel label = {
        {corner.left + layout->floor_width / 2.0, corner.top - layout->margin * 0.67},
        layout->margin * 0.3,
        ""};
    PRINT(label.text, FLOOR_LABEL "%d", floor + 1);
    return label;
}

void maze_image_draw_labels(const MazeImage *image, cairo_t *cr, Colour colour) {
    const int floors = image->drawing->maze->floors;
    for (int floor = 0; floors > 1 && floor < floors; floor++) {
        const FloorLabel label = maze_image_floor_label(image, floor);
        draw_text(cr, (Font){FACE_BOLD, label.size, colour}, label.at.x, label.at.y, ANCHOR_MIDDLE,
                  label.text);
    }
}
