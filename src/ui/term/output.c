/* The one place that decides how a frame is sent. curses sends all the text that it can, and only a
 * frame with true colour in it bypasses curses. raster_show in pixels.c decides whether half blocks
 * are drawn in true colour, and over SSH pacing.c may hold back rows of them. Real pictures follow
 * the text, as soon as picture_pacing.c lets them. */
#include "ui.h"

/* The terminal then shows a frame all at once. Over SSH that costs two more packets, which is too
 * much for a few characters. */
static bool wants_synchronizing(const Ui *ui, bool picture_changed) {
    const Surface *surface = &ui->surface;
    bool changed = picture_changed;
    for (int y = 0; !changed && !ui->caps.remote && y < surface->frame.rows; y++)
        changed = !cell_buffer_same_row(&surface->frame, &surface->shown, y);
    return changed && keyboard_replies(ui->loop.keyboard)->synchronized_output;
}

void send_frame(Ui *ui) {
    Surface *surface = &ui->surface;
    const bool bypass_curses = ui->frame.has_true_colour, has_canvas = ui->pictures.canvas.cells;
    /* The cursor needs a known place to come back to after a picture. */
    if (has_canvas && ui->frame.cursor.y < 0) ui->frame.cursor = (Cursor){0, 0};
    const Cursor cursor = ui->frame.cursor;
    const bool cleared = terminal_must_clear(bypass_curses) || !surface->has_been_sent;
    if (cleared) {
        cell_buffer_fill(&surface->shown, EMPTY_CELL);
        pictures_erase(ui);
    }
    const bool picture_changed = pictures_find_changes(ui);
    const size_t budget = picture_budget(ui);
    const bool wants_receipt = limit_frame_to_link(ui, cleared);

    terminal_synchronize(wants_synchronizing(ui, picture_changed && budget));
    terminal_begin_output(bypass_curses, cleared);
    if (bypass_curses) true_colour_send(&surface->frame, &surface->shown, cursor);
    else if (has_canvas && !cleared)
        curses_send_in_place(&ui->pairs, &surface->frame, &surface->shown, cursor);
    else curses_send(&ui->pairs, &surface->frame, &surface->shown, cursor);
    const size_t picture_bytes = has_canvas ? pictures_send(ui, budget) : 0;
    terminal_synchronize(false);
    if (picture_bytes) book_picture(ui, picture_bytes);
    else if (wants_receipt) request_receipt(ui, 0);

    cell_buffer_copy(&surface->shown, &surface->frame);
    surface->has_been_sent = true;
}
