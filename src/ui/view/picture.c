/* Draws a scene into the terminal's canvas with Cairo.
 *
 * Nothing is kept from frame to frame here. Each character cell gets a hash of the maze's cells and
 * actors that can reach it, and the canvas says where that differs from what it holds. So a step
 * draws a few cells, and scrolling, menus and resizing need no code of their own. */
#include <mazeplay/formats/draw.h>
#include <mazeplay/ui/term/picture.h>
#include <mazeplay/ui/view/renderers.h>

#include <math.h>
#include <stdlib.h>

enum { MAX_PATCHES = 16 };

typedef struct {
    Picture picture;
    CellSize cell;
    const Scene *scene;
    DrawOptions options; /* its layout counts from the picture's corner */
    Colour background, colours[SCENE_COLOURS];
    uint64_t *hashes;          /* for each character cell, row by row */
    Rect patches[MAX_PATCHES]; /* they cover the character cells that have to be drawn */
    int patch_count;
} PictureJob;

/* The characters of a size in `bounds` that a square of pixels touches. */
static Rect characters_under(CellSize cell, Rect bounds, Rect pixels) {
    const int top = MAX(pixels.top, 0) / cell.height, left = MAX(pixels.left, 0) / cell.width,
              bottom = (pixels.top + pixels.rows + cell.height - 1) / cell.height,
              right = (pixels.left + pixels.columns + cell.width - 1) / cell.width;
    return (Rect){top, left, MIN(bottom, bounds.rows) - top, MIN(right, bounds.columns) - left};
}

/* The part of the area that the board takes, counted from the area's corner. */
static Rect board_characters(CellSize cell, Rect area, const Scene *scene, SceneLayout layout) {
    const SceneWindow *window = &scene->window;
    const int margin = 1 + layout.pitch / 16, extra = layout.wall + 2 * margin;
    /* The window of a maze that is not square is rounded up to whole units. */
    const Point extent = scene->graph ? maze_extent(scene->graph) : (Point){INFINITY, INFINITY},
                size = {fmin(window->width, extent.x - window->left),
                        fmin(window->height, extent.y - window->top)};
    return characters_under(cell, area,
                            (Rect){layout.top + window->top * layout.pitch - margin,
                                   layout.left + window->left * layout.pitch - margin,
                                   (int)ceil(size.y * layout.pitch) + extra +
                                       screen_wall_height(layout.pitch, scene->tiles),
                                   (int)ceil(size.x * layout.pitch) + extra});
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    const uint8_t *at = bytes;
    for (size_t i = 0; i < length; i++) hash = (hash ^ at[i]) * UINT64_C(0x100000001b3);
    return scramble(hash);
}

/* Mixes a hash into the characters that something at that cell can reach. */
static void spread_hash(const PictureJob *job, double x, double y, uint64_t hash) {
    const SceneLayout *layout = &job->options.layout;
    const int reach = draw_reach(job->scene, layout->pitch), side = layout->pitch + 2 * reach + 1;
    const Rect near =
        characters_under(job->cell, job->picture.area,
                         (Rect){(int)floor(layout->top + y * layout->pitch) - reach,
                                (int)floor(layout->left + x * layout->pitch) - reach, side, side});
    for (int row = near.top; row < near.top + near.rows; row++)
        for (int column = near.left; column < near.left + near.columns; column++)
            job->hashes[row * job->picture.area.columns + column] += hash;
}

static void hash_contents(const PictureJob *job) {
    const Scene *scene = job->scene;
    for (size_t i = 0; i < scene->count; i++) {
        const SceneCell *cell = &scene->cells[i];
        const Point at = scene_position(scene, i);
        const uint64_t slide = cell->features & FEATURE_SLIDE ? scene->slide : 0;
        spread_hash(job, at.x, at.y,
                    hash_bytes(hash_bytes(slide, &at, sizeof at), cell, sizeof *cell));
    }
    for (const WayMark *mark = scene->way_marks; mark < scene->way_marks + scene->way_mark_count;
         mark++) {
        const Point centre = maze_centre(scene->graph, mark->cell);
        spread_hash(job, centre.x - 0.5, centre.y - 0.5, hash_bytes(0, mark, sizeof *mark));
    }
    for (const Actor *actor = scene->actors; actor < scene->actors + scene->actor_count; actor++)
        spread_hash(job, actor->x, actor->y, hash_bytes(0, actor, sizeof *actor));
    for (const Burst *burst = scene->bursts; burst < scene->bursts + scene->burst_count; burst++)
        spread_hash(job, burst->x, burst->y, hash_bytes(0, burst, sizeof *burst));
}

/* A hash of what every pixel depends on. The layout is counted from the window's corner. */
static uint64_t hash_settings(const PictureJob *job) {
    const DrawOptions *options = &job->options;
    const Scene *scene = job->scene;
    const int facts[] = {options->layout.left + job->picture.area.left * job->cell.width,
                         options->layout.top + job->picture.area.top * job->cell.height,
                         options->layout.pitch,
                         options->layout.wall,
                         (int)options->style,
                         options->few_colours,
                         (int)scene->scenery,
                         scene->tiles,
                         scene->foggy,
                         scene->algorithm};
    return hash_bytes(hash_bytes(job->background, job->colours, sizeof job->colours), facts,
                      sizeof facts);
}

/* Grows a patch that touches the character cell, or else starts a new one. */
static void add_to_patches(PictureJob *job, int row, int column) {
    Rect *patch = job->patches, *const end = patch + job->patch_count;
    while (patch < end &&
           !rect_contains((Rect){patch->top, patch->left - 1, patch->rows + 1, patch->columns + 2},
                          row, column))
        patch++;
    if (patch == end && job->patch_count < MAX_PATCHES)
        job->patches[job->patch_count++] = (Rect){row, column, 1, 1};
    else if (patch == end) patch--;
    const int left = MIN(patch->left, column);
    *patch = (Rect){patch->top, left, row + 1 - patch->top,
                    MAX(patch->left + patch->columns, column + 1) - left};
}

static void find_patches(PictureJob *job) {
    const Rect area = job->picture.area;
    const uint64_t settings = hash_settings(job);
    hash_contents(job);
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            if (picture_needs_drawing(&job->picture, row, column,
                                      settings + job->hashes[row * area.columns + column]))
                add_to_patches(job, row, column);
}

/* Cairo's memory grows with the cells that it draws at once, so many small ones go in strips. */
static void draw_patch(cairo_t *cr, const PictureJob *job, Rect patch) {
    enum { CELLS_AT_ONCE = 2000 };
    const int pitch = job->options.layout.pitch, width = patch.columns * job->cell.width,
              bottom = (patch.top + patch.rows) * job->cell.height,
              strip = MAX(CELLS_AT_ONCE / (width / pitch + 1), 1) * pitch;
    for (int top = patch.top * job->cell.height; top < bottom; top += strip) {
        cairo.save(cr);
        cairo.rectangle(cr, patch.left * job->cell.width, top, width, MIN(strip, bottom - top));
        cairo.clip(cr);
        draw_set_colour(cr, job->background);
        cairo.paint(cr);
        draw_scene(cr, job->scene, &job->options);
        cairo.restore(cr);
    }
}

static bool draw_patches(const PictureJob *job, Error *error) {
    const Picture *picture = &job->picture;
    cairo_t *cr = pixel_context_begin(picture->pixels, CAIRO_FORMAT_RGB24, picture->width,
                                      picture->height, picture->stride);
    for (int i = 0; i < job->patch_count; i++) draw_patch(cr, job, job->patches[i]);
    return pixel_context_end(cr, error);
}

/* The themes that are chosen for plainness get the style for paper. The colours of marks are the
 * theme's, since a legend in text explains them. */
static void choose_look(Ui *ui, PictureJob *job) {
    const int theme = ui_settings(ui)->chosen[THEME];
    job->options.style = theme == THEME_PAPER || theme == THEME_CONTRAST ? DRAW_PAPER : DRAW_SCREEN;
    job->options.few_colours = ui_capabilities(ui)->remote;
    job->options.colours = job->colours;
    job->background = theme == THEME_CONTRAST ? 0xffffff : ui_style_rgb(ui, STYLE_NONE);
    for (SceneColour colour = 0; colour < SCENE_COLOURS; colour++)
        job->colours[colour] = ui_style_rgb(ui, scene_style(colour));
}

void paint_picture(Ui *ui, Rect area, const Scene *scene, SceneLayout layout) {
    PictureJob job = {.cell = ui_cell_size(ui), .scene = scene};
    const Rect board = board_characters(job.cell, area, scene, layout);
    Error error;
    if (!picture_open(
            ui, (Rect){area.top + board.top, area.left + board.left, board.rows, board.columns},
            &job.picture))
        return;
    layout.left -= (job.picture.area.left - area.left) * job.cell.width;
    layout.top -= (job.picture.area.top - area.top) * job.cell.height;
    job.options.layout = layout;
    choose_look(ui, &job);
    job.hashes = allocate((size_t)board.rows * (size_t)board.columns, sizeof *job.hashes, &error);
    const bool ready = job.hashes && cairo_load(&error);
    if (ready) find_patches(&job);
    if (!ready || !draw_patches(&job, &error)) ui_give_up_pictures(ui, &error);
    free(job.hashes);
}
