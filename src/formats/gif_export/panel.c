#include "panel.h"

#include <mazeplay/formats/export.h>

#include <stdlib.h>
#include <string.h>

/* In pixels. Cells under MIN_SCENE_PITCH show no shape, and there are too many of them to draw as
 * a scene for each of hundreds of frames. */
enum { MAX_PITCH = 48, MIN_SCENE_PITCH = 8, BORDER = 8, MIN_SYMBOL_SIZE = 14, MIN_STAIRS_SIZE = 4 };

const Symbol CURSOR_SYMBOL = {SYMBOL_DISC, .colour = 0xc81ea0};

/* `pitch` is the pixels from one cell to the next. At 1 there is no room for walls. */
static void lay_out(GifPanel *panel, DrawStyle style, int pitch, int across) {
    const Maze *maze = panel->maze;
    const bool screen = style == DRAW_SCREEN && pitch >= MIN_SCENE_PITCH;
    const int wall = maze->tiles ? pitch
                     : screen    ? screen_wall_size(pitch, false)
                     : pitch > 1 ? MAX(1, (pitch + 4) / 9)
                                 : 0,
              down = (maze->floors + across - 1) / across;
    panel->style = screen ? DRAW_SCREEN : DRAW_PAPER;
    panel->layout = !maze_is_square(maze) ? graph_image_layout(maze, pitch, wall, 0)
                                          : image_layout(lattice_span(maze, maze->width),
                                                         lattice_span(maze, maze->height), 1, wall,
                                                         maze->tiles ? pitch : pitch - wall, 0);
    panel->floor_width = (panel->layout.floor_width + panel->shrink - 1) / panel->shrink;
    panel->floor_height = (panel->layout.floor_height + panel->shrink - 1) / panel->shrink;
    panel->border = MAX(BORDER, screen ? screen_wall_height(pitch, maze->tiles) : 0);
    panel->across = across;
    panel->area.width = across * panel->floor_width + (across - 1) * 2 * panel->border;
    panel->area.height = down * panel->floor_height + (down - 1) * 2 * panel->border;
}

GifPanel panel_fit(const Maze *maze, DrawStyle style, int width, int height) {
    GifPanel panel = {.maze = maze, .shrink = 1};
    /* `shrink` stays odd. Wall tiles and floor tiles alternate, so an even one would sample only
     * one kind. */
    for (int pitch = MAX_PITCH;; pitch > 1 ? pitch-- : (panel.shrink += 2)) {
        for (int across = maze->floors; across; across--) {
            lay_out(&panel, style, pitch, across);
            if (panel.area.width <= width && panel.area.height <= height) return panel;
        }
    }
}

bool panel_init(GifPanel *panel, Error *error) {
    const Maze *maze = panel->maze;
    if (!maze_is_square(maze) && panel_is_map(panel))
        return fail(error, "a maze of %s is too fine for a GIF; give a smaller size",
                    grid_size_text(maze->grid, maze->width, maze->height).text);
    for (int z = 0; z < maze->floors; z++) {
        PixelBuffer *image = &panel->floors[z].image;
        if (!pixel_buffer_init(image, panel->floor_width + 2 * panel->border,
                               panel->floor_height + 2 * panel->border, error))
            return false;
        cairo_t *cr = pixel_buffer_begin(image, -panel->border, -panel->border);
        draw_set_colour(cr, frame_theme(panel->style).background);
        cairo.paint(cr);
        if (!panel_shows_walls(panel))
            frame_fill(cr, (FrameRect){-1, -1, panel->floor_width + 2, panel->floor_height + 2},
                       frame_theme(panel->style).faint_text);
        if (!pixel_context_end(cr, error)) return false;
    }
    return true;
}

void panel_free(GifPanel *panel) {
    for (size_t z = 0; z < COUNT(panel->floors); z++) {
        free(panel->floors[z].image.pixels);
        scene_free(&panel->floors[z].shown);
    }
    scene_free(&panel->next);
}

static SceneLayout scene_layout(const GifPanel *panel) {
    const int wall = panel->maze->tiles ? 0 : panel->layout.wall_size;
    return (SceneLayout){wall + panel->layout.cell_size, wall, panel->border, panel->border};
}

bool panel_is_map(const GifPanel *panel) {
    return scene_layout(panel).pitch < MIN_SCENE_PITCH;
}

bool panel_begin_scene(GifPanel *panel, int floor, const Game *explorer, Error *error) {
    const SceneWindow whole_floor = {0, 0, INT32_MAX, INT32_MAX, floor};
    return scene_begin(&panel->next, panel->maze, whole_floor, explorer, error);
}

/* For each band of a floor's rows of pixels, the columns that have to be drawn again. */
enum { BAND_HEIGHT = 64, MAX_BANDS = MAX_PICTURE_HEIGHT / BAND_HEIGHT + 2 };
typedef struct {
    struct {
        int left, right;
    } bands[MAX_BANDS];
} Damage;

static void damage_cell(Damage *damage, const Scene *scene, SceneLayout layout, Point at) {
    const int reach = draw_reach(scene, layout.pitch),
              size = layout.pitch + layout.wall + 2 * reach,
              left = layout.left + (int)(at.x * layout.pitch) - reach,
              top = layout.top + (int)(at.y * layout.pitch) - reach;
    for (int i = MAX(0, top) / BAND_HEIGHT; i < MAX_BANDS && i * BAND_HEIGHT < top + size; i++) {
        damage->bands[i].left = damage->bands[i].right ? MIN(damage->bands[i].left, left) : left;
        damage->bands[i].right = MAX(damage->bands[i].right, left + size);
    }
}

static void damage_actors(Damage *damage, SceneLayout layout, const Scene *scene) {
    for (int i = 0; i < scene->actor_count; i++)
        damage_cell(damage, scene, layout, (Point){scene->actors[i].x, scene->actors[i].y});
}

static Damage find_damage(const Scene *before, const Scene *now, SceneLayout layout) {
    Damage damage = {0};
    for (size_t i = 0; i < now->count; i++)
        if (i >= before->count || memcmp(&before->cells[i], &now->cells[i], sizeof(SceneCell)) != 0)
            damage_cell(&damage, now, layout, scene_position(now, i));
    damage_actors(&damage, layout, before);
    damage_actors(&damage, layout, now);
    return damage;
}

bool panel_update(GifPanel *panel, Error *error) {
    PanelFloor *floor = &panel->floors[panel->next.window.floor];
    const DrawOptions options = {panel->style, .layout = scene_layout(panel), .ink = PAPER_WALL};
    const Damage damage = find_damage(&floor->shown, &panel->next, options.layout);
    const Scene before = floor->shown;
    floor->shown = panel->next;
    panel->next = before;
    cairo_t *cr = pixel_buffer_begin(&floor->image, 0, 0);
    for (int i = 0; i < MAX_BANDS; i++) {
        if (!damage.bands[i].right) continue;
        cairo.save(cr);
        cairo.rectangle(cr, damage.bands[i].left, i * BAND_HEIGHT,
                        damage.bands[i].right - damage.bands[i].left, BAND_HEIGHT);
        cairo.clip(cr);
        draw_set_colour(cr, frame_theme(panel->style).background);
        cairo.paint(cr);
        draw_scene(cr, &floor->shown, &options);
        cairo.restore(cr);
    }
    return pixel_context_end(cr, error);
}

/* A passage takes the lower colour of its two cells, so that a mark does not spill over. Returns
 * SCENE_COLOURS for a wall. */
static uint8_t dot_colour(const Maze *maze, const uint8_t *colours, int x, int y, int z) {
    if (lattice_is_wall(maze, x, y, z) && !lattice_is_lone_post(maze, x, y, z))
        return SCENE_COLOURS;
    if (maze->shaped && lattice_is_outside(maze, x, y, z)) return COLOUR_NONE;
    if (maze->tiles) return colours[maze_cell(maze, x, y, z)];
    return MIN(colours[maze_cell(maze, x / 2, y / 2, z)],
               colours[maze_cell(maze, (x - 1) / 2, (y - 1) / 2, z)]);
}

static int dot_at(const GifPanel *panel, int pixel) {
    return layout_dot_at(&panel->layout, pixel * panel->shrink);
}

void panel_update_map(const GifPanel *panel, const uint8_t *colours) {
    Colour palette[SCENE_COLOURS + 1] = {frame_theme(DRAW_PAPER).background, [SCENE_COLOURS] =
                                                                                 PAPER_WALL};
    int columns[FRAME_WIDTH];
    for (SceneColour colour = COLOUR_NONE + 1; colour < SCENE_COLOURS; colour++)
        palette[colour] = scene_colour(colour, DRAW_PAPER);
    for (int x = 0; x < panel->floor_width; x++) columns[x] = dot_at(panel, x);
    for (int z = 0; z < panel->maze->floors; z++) {
        const PixelBuffer *image = &panel->floors[z].image;
        uint32_t *row = image->pixels + (ptrdiff_t)panel->border * (image->width + 1);
        for (int y = 0; y < panel->floor_height; y++, row += image->width) {
            const int dot = dot_at(panel, y);
            const bool repeats = y && dot == dot_at(panel, y - 1);
            for (int x = 0; x < panel->floor_width; x++)
                row[x] = repeats ? row[x - image->width]
                         : x && columns[x] == columns[x - 1]
                             ? row[x - 1]
                             : palette[dot_colour(panel->maze, colours, columns[x], dot, z)];
        }
    }
}

static int floor_left(const GifPanel *panel, int z) {
    return panel->area.left + z % panel->across * (panel->floor_width + 2 * panel->border);
}

static int floor_top(const GifPanel *panel, int z) {
    return panel->area.top + z / panel->across * (panel->floor_height + 2 * panel->border);
}

void panel_paint(const GifPanel *panel, cairo_t *cr) {
    for (int z = 0; z < panel->maze->floors; z++)
        pixel_buffer_paint(cr, &panel->floors[z].image, floor_left(panel, z) - panel->border,
                           floor_top(panel, z) - panel->border);
}

static FrameRect square_of(const GifPanel *panel, Cell cell, int size) {
    if (!maze_is_square(panel->maze)) {
        const Point centre = layout_pixel(scene_layout(panel), maze_centre(panel->maze, cell));
        return (FrameRect){panel->area.left - panel->border + (int)lround(centre.x - size / 2.0),
                           panel->area.top - panel->border + (int)lround(centre.y - size / 2.0),
                           size, size};
    }
    const Place dot = lattice_dot(panel->maze, cell);
    const int inset = (panel->layout.cell_size - size) / 2;
    return (FrameRect){
        floor_left(panel, dot.z) + layout_offset(&panel->layout, dot.x) / panel->shrink + inset,
        floor_top(panel, dot.z) + layout_offset(&panel->layout, dot.y) / panel->shrink + inset,
        size, size};
}

static void draw_in_cell(const GifPanel *panel, cairo_t *cr, Cell cell, Symbol symbol, int size) {
    const FrameRect square = square_of(panel, cell, size);
    draw_symbol(cr, &symbol, panel->style, square.left, square.top, size);
}

void panel_symbol(const GifPanel *panel, cairo_t *cr, Cell cell, Symbol symbol) {
    draw_in_cell(panel, cr, cell, symbol, MAX(panel->layout.cell_size, MIN_SYMBOL_SIZE));
}

static void draw_path(const GifPanel *panel, cairo_t *cr, const Route *path, const Pieces *pieces) {
    const int cell_size = panel->layout.cell_size, width = cell_size - 2 * (cell_size * 3 / 8);
    Cell cell = panel->maze->start;
    for (size_t i = 0; i < path->length; i++) {
        const FrameRect from = square_of(panel, cell, width);
        cell = path_next(panel->maze, pieces, cell, path->moves[i]);
        const FrameRect to = square_of(panel, cell, width);
        if (path->moves[i] < FLAT_DIRECTIONS && (from.left != to.left || from.top != to.top))
            frame_fill(cr,
                       (FrameRect){MIN(from.left, to.left), MIN(from.top, to.top),
                                   abs(to.left - from.left) + width,
                                   abs(to.top - from.top) + width},
                       scene_colour(COLOUR_HINT, DRAW_PAPER));
    }
}

void panel_annotate_map(const GifPanel *panel, cairo_t *cr, const Route *path, const Pieces *pieces,
                        bool ends) {
    const Maze *maze = panel->maze;
    const int size = panel->layout.cell_size;
    if (path) draw_path(panel, cr, path, pieces);
    for (Cell cell = 0; maze->floors > 1 && size >= MIN_STAIRS_SIZE && cell < maze->size; cell++) {
        const unsigned stairs = (maze_is_open(maze, cell, UP) ? FEATURE_UP : 0U) |
                                (maze_is_open(maze, cell, DOWN) ? FEATURE_DOWN : 0U);
        if (stairs) draw_in_cell(panel, cr, cell, feature_symbol(stairs), size);
    }
    if (!ends) return;
    panel_symbol(panel, cr, maze->start, feature_symbol(FEATURE_START));
    for (size_t i = 0; i < maze->goal_count; i++)
        panel_symbol(panel, cr, maze->goals[i], feature_symbol(FEATURE_GOAL));
}
