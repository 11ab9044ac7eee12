/* What stands under a maze on a page: its legend and its code. */
#include "drawing.h"
#include "pdf.h"

#include <mazeplay/formats/export/legend.h>

#include <string.h>

static const char *meaning_of(const Piece *piece) {
    static const char *const meanings[SHAPES] = {
        [SHAPE_KEY] = "a key",
        [SHAPE_DOOR] = "a door: first get the key with its letter",
        [SHAPE_GEM] = "a gem: collect them all before the goal",
        [SHAPE_MONSTER] = "the minotaur: it chases you",
        [SHAPE_ICE] = "ice: slide on until you are off it or are stopped",
        [SHAPE_BRIDGE] = "a bridge: go straight over or under it, and never turn",
        [SHAPE_PORTAL] = "a portal: jump to the other one with its number",
        [SHAPE_LEVER] = "a lever: it opens the closed gates and closes the open ones",
        [SHAPE_GATE] = "a closed gate",
        [SHAPE_CRACK] = "a crack: you can step on it only once"};
    const PieceShape shape = piece->kind->shape;
    if (shape == SHAPE_MONSTER && hunter_kind(piece) == ACTOR_BULL)
        return "the bull: two steps towards you after each move, east or west first";
    return shape == SHAPE_GATE && piece->id ? "an open gate" : meanings[shape];
}

static void explain_stairs(PictureLegend *legend, const Maze *maze) {
    bool up = false, down = false, both = false;
    for (Cell cell = 0; maze->floors > 1 && cell < maze->size; cell++) {
        const MapFeature stairs = cell_stairs(maze, cell);
        up |= stairs == MAP_UP;
        down |= stairs == MAP_DOWN;
        both |= stairs == MAP_UP_AND_DOWN;
    }
    if (up)
        legend_add(legend, feature_symbol(FEATURE_UP),
                   "stairs up to the same spot on the next floor");
    if (down) legend_add(legend, feature_symbol(FEATURE_DOWN), "stairs down");
    if (both) legend_add(legend, feature_symbol(FEATURE_UP | FEATURE_DOWN), "stairs both ways");
}

/* Each shape is shown by its piece with the lowest id, and a gate in each state that it has. */
static void explain_pieces(PictureLegend *legend, const Pieces *pieces) {
    const Piece *examples[SHAPES][2] = {{NULL}};
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i],
                    **example =
                        &examples[piece->kind->shape][piece_is(piece, PIECE_TOGGLES) && piece->id];
        if (!*example || piece->id < (*example)->id) *example = piece;
    }
    for (size_t i = 0; i < (size_t)2 * SHAPES; i++) {
        const Piece *piece = examples[i / 2][i % 2];
        if (piece) legend_add(legend, piece_symbol(piece), meaning_of(piece));
    }
}

void pdf_draw_legend(cairo_t *cr, const MazeDocument *doc, DrawStyle style, bool ends,
                     double font_size, PdfBox *box) {
    PictureLegend legend = {style, .font = {FACE_PLAIN, font_size, INK_BLACK}};
    if (ends) {
        legend_add(&legend, feature_symbol(FEATURE_START), "start");
        legend_add(&legend, feature_symbol(FEATURE_GOAL), "goal");
    }
    explain_stairs(&legend, doc->maze);
    if (doc->game) explain_pieces(&legend, doc->game->pieces);
    if (!legend.count) return;
    box->height -= legend_draw(NULL, &legend, 0, 0, box->width);
    legend_draw(cr, &legend, box->left, box->top + box->height, box->width);
    box->height -= font_size;
}

/* The font shrinks before the line is broken, so that the code can be copied in one piece. The code
 * of a large drawn maze is left out, or it would crowd the maze off the page. */
void pdf_draw_code(cairo_t *cr, const char *code, double font_size, PdfBox *box) {
    enum { MIN_FONT_SIZE = 4 };
    if (!code) return;
    Font font =
        font_fitted((Font){FACE_MONOSPACE, 0.85 * font_size, INK_GREY}, code, 0.99 * box->width);
    font.size = MAX(MIN_FONT_SIZE, font.size);
    const size_t per_line = (size_t)(box->width / font_width(font, "M")),
                 lines = (strlen(code) + per_line - 1) / per_line;
    const double line_height = 1.15 * font.size, height = (double)lines * line_height;
    if (height > box->height / 5) return;
    box->height -= height + font.size;
    for (size_t i = 0; i < lines; i++) {
        char line[MAX_LINE_BYTES];
        draw_text(cr, font, box->left + box->width / 2,
                  box->top + box->height + (double)(i + 1) * line_height + 0.7 * font.size,
                  ANCHOR_MIDDLE, PRINT(line, "%.*s", (int)per_line, code + i * per_line));
    }
}
