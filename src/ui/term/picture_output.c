/* Sends the parts of the canvas that the terminal lacks. Each goes as an opaque image of whole
 * cells, since terminals disagree on what shows through a transparent pixel. */
#include "ui.h"

/* A sixel that reached the screen can be wiped only with the text. */
#define ERASE_SCREEN "\033[2J"

/* Returns how many bytes there were. */
static size_t flush(Pictures *pictures) {
    const size_t length = pictures->out.failed ? 0 : pictures->out.length;
    terminal_write(pictures->out.bytes, length);
    pictures->out.length = 0;
    return length;
}

void pictures_erase(Ui *ui) {
    Pictures *pictures = &ui->pictures;
    const WindowCanvas *canvas = &pictures->canvas;
    layers_clear(&pictures->layers, &pictures->out);
    flush(pictures);
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++) canvas_cell(canvas, y, x)->shown = 0;
}

/* xterm remembers only 16 images, and a window that was hidden comes back without the others. The
 * focus is the only sign of that. */
static bool may_have_been_hidden(Ui *ui) {
    const unsigned before = ui->pictures.focus_gains;
    ui->pictures.focus_gains = keyboard_replies(ui->loop.keyboard)->focus_gains;
    return ui->pictures.focus_gains != before && ui->pictures.protocol.kind == GRAPHICS_SIXEL;
}

bool pictures_find_changes(Ui *ui) {
    const bool lost = may_have_been_hidden(ui);
    const WindowCanvas *canvas = &ui->pictures.canvas;
    bool changed = ui->pictures.visible = false;
    for (int y = 0; y < canvas->rows; y++) {
        const ScreenCell *row = cell_buffer_row(&ui->surface.frame, y),
                         *old = cell_buffer_row(&ui->surface.shown, y);
        for (int x = 0; x < canvas->columns; x++) {
            CanvasCell *cell = canvas_cell(canvas, y, x);
            cell->visible = is_picture(row[x]);
            if (lost || !cell->visible || !same_cell(row[x], old[x])) cell->shown = 0;
            if (cell->visible && !cell->drawn) cell->drawn = canvas_hash(canvas, y, x);
            changed |= needs_sending(cell);
            ui->pictures.visible |= cell->visible;
        }
    }
    return changed;
}

/* xterm takes milliseconds for an image of any size, so a terminal nearby gets few and large ones.
 * Strips are for the rest: they let a frame stop early, and are less to send again after text has
 * cut into one of kitty's images. */
static PatchLimits patch_limits(const Ui *ui, bool in_strips) {
    enum { STRIP_PIXELS = 1 << 16, LOCAL_REACH = 8 };
    const Protocol *protocol = &ui->pictures.protocol;
    const CellSize cell = protocol->cell;
    const bool sixel = protocol->kind == GRAPHICS_SIXEL;
    PatchLimits limits = {protocol->largest.height / cell.height,
                          protocol->largest.width / cell.width,
                          sixel && !ui->caps.remote ? LOCAL_REACH : 0};
    const int row_pixels = ui_window(ui).columns * cell.width * cell.height;
    if (in_strips || !sixel || ui->options.hosted)
        limits.rows = MIN(limits.rows, MAX(STRIP_PIXELS / row_pixels, 4));
    return limits;
}

static void move_cursor(Text *out, Cursor to) {
    text_addf(out, "\033[%d;%dH", to.y + 1, to.x + 1);
}

static bool add_patch(Ui *ui, Rect patch, Error *error) {
    Pictures *pictures = &ui->pictures;
    const Protocol *protocol = &pictures->protocol;
    WindowCanvas *canvas = &pictures->canvas;
    for (int y = patch.top; y < patch.top + patch.rows; y++)
        for (int x = patch.left; x < patch.left + patch.columns; x++)
            canvas_cell(canvas, y, x)->shown = canvas_cell(canvas, y, x)->drawn;
    move_cursor(&pictures->out, (Cursor){patch.top, patch.left});
    const SixelOptions sixel = {patch.columns * protocol->cell.width,
                                patch.rows * protocol->cell.height, protocol->colours,
                                ui->caps.remote};
    const bool ok =
        protocol->kind == GRAPHICS_SIXEL
            ? encode_sixel(&pictures->out, canvas_area(canvas, patch), sixel, error)
            : layers_add(&pictures->layers, canvas, patch, ui->caps.remote, &pictures->out, error);
    /* curses relies on the cursor being where it left it. Saving and restoring it would not do:
     * some terminals keep the shell's cursor in the same place. */
    move_cursor(&pictures->out, ui->frame.cursor);
    return ok && text_ok(&pictures->out, error);
}

size_t pictures_send(Ui *ui, size_t budget) {
    enum { FLUSH_BYTES = 16 << 10 };
    Pictures *pictures = &ui->pictures;
    WindowCanvas *canvas = &pictures->canvas;
    const PatchLimits limits = patch_limits(ui, budget != SIZE_MAX);
    size_t sent = 0;
    Error error;
    const bool sixel = pictures->protocol.kind == GRAPHICS_SIXEL;
    terminal_begin_pictures(sixel ? ERASE_SCREEN : KITTY_DELETE_ALL, sixel);
    layers_make_way(&pictures->layers, canvas, &pictures->out);
    for (int y = 0; y < canvas->rows; y++)
        for (int x = 0; x < canvas->columns; x++) {
            if (!needs_sending(canvas_cell(canvas, y, x))) continue;
            if (sent + pictures->out.length >= budget) ui->link.picture_pending = true;
            else if (!add_patch(ui, canvas_find_patch(canvas, y, x, limits), &error)) {
                /* Half an image would swallow all that follows it. */
                text_free(&pictures->out);
                ui_give_up_pictures(ui, &error);
                return sent;
            }
            if (pictures->out.length >= FLUSH_BYTES) sent += flush(pictures);
        }
    layers_drop_covered(&pictures->layers, canvas, &pictures->out);
    return sent + flush(pictures);
}
