/* The one place that decides how a frame is sent. curses sends every frame that it can, and only a
 * frame with true colour in it bypasses curses. raster_show in pixels.c decides whether a picture
 * is drawn in true colour, and over SSH pacing.c may hold back rows of it. */
#include "ui.h"

void send_frame(Ui *ui) {
    Surface *surface = &ui->surface;
    const Cursor cursor = ui->frame.cursor;
    const bool bypass_curses = ui->frame.has_true_colour;
    const bool cleared = terminal_begin_output(bypass_curses, !surface->has_been_sent);
    if (cleared) cell_buffer_fill(&surface->shown, EMPTY_CELL);

    const bool wants_receipt = limit_frame_to_link(ui, cleared);
    if (bypass_curses) true_colour_send(&surface->frame, &surface->shown, cursor);
    else curses_send(&ui->pairs, &surface->frame, &surface->shown, cursor);
    if (wants_receipt) request_receipt(ui);

    cell_buffer_copy(&surface->shown, &surface->frame);
    surface->has_been_sent = true;
}
