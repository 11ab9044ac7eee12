/* Keeps the output of a remote game within what a slow link can carry.
 *
 * The link is taken to be a 56 kbit/s modem, and the size of each frame is estimated to tell when
 * the link will be idle again. Animations wait for that. Text is always sent at once, but a picture
 * is held back while the link is busy. Most links are much faster, so after a picture the terminal
 * is asked where its cursor is. Its answer is a receipt for all that came before, and ends the wait
 * early. */
#include "ui.h"

/* Animations get half of the link, so that the answer to a key never queues behind one. A picture
 * is that answer, and gets nearly all of it. */
enum { ANIMATION_BYTES_PER_SECOND = 3500, PICTURE_BYTES_PER_SECOND = 6500 };
/* On xterm-256color: a jump of the cursor, a change of colours, and a character beyond ASCII. */
enum { JUMP_BYTES = 7, COLOUR_BYTES = 20, TRUE_COLOUR_BYTES = 30, UNICODE_BYTES = 3 };
/* What ssh adds to each write. */
enum { PACKET_BYTES = 60 };

/* About how many bytes it takes to bring one row of the screen up to date. */
static int estimate_row(const Surface *surface, int y) {
    if (cell_buffer_same_row(&surface->frame, &surface->shown, y)) return 0;
    const ScreenCell *row = cell_buffer_row(&surface->frame, y),
                     *old = cell_buffer_row(&surface->shown, y);
    ScreenCell pen = EMPTY_CELL;
    int bytes = 0;
    for (int x = 0, cursor = -1; x < surface->frame.columns; x++) {
        if (same_cell(row[x], old[x])) continue;
        bytes += (x != cursor) * JUMP_BYTES + (row[x].glyph < 0x80 ? 1 : UNICODE_BYTES);
        if (!same_attributes(row[x], pen))
            bytes += row[x].bg & TRUE_COLOUR ? TRUE_COLOUR_BYTES : COLOUR_BYTES;
        pen = row[x];
        cursor = x + 1;
    }
    return bytes;
}

/* Lets rows of the picture through until they have used `budget` bytes, and puts what the screen
 * already shows into the others. The next frame starts with the first row that had to wait. */
static void hold_back_picture(Ui *ui, int budget) {
    Surface *surface = &ui->surface;
    const Rect area = ui->frame.picture;
    const int first = ui->link.next_row;
    for (int i = 0; i < area.rows; i++) {
        const int row = (first + i) % area.rows, y = area.top + row;
        if (budget > 0) {
            budget -= estimate_row(surface, y);
            ui->link.next_row = row + 1;
        } else if (!cell_buffer_same_row(&surface->frame, &surface->shown, y)) {
            cell_buffer_copy_row(&surface->frame, &surface->shown, y);
            ui->link.picture_pending = true;
        }
    }
}

bool limit_frame_to_link(Ui *ui, bool screen_is_clear) {
    enum { SLICE_BYTES = 600, MIN_BYTES_FOR_RECEIPT = 200 };
    Link *link = &ui->link;
    const int64_t now = ui->loop.last_frame;
    const bool has_picture = ui->frame.picture.rows, behind = link->picture_pending;
    /* Only an older picture is worth looking at meanwhile, so the first one is sent whole. */
    const bool may_wait = link->had_picture && !screen_is_clear;
    link->had_picture = has_picture;
    link->picture_pending = false;
    if (!ui->caps.remote || ui->pictures.visible) return false;
    /* Once keys outrun a slow link, the picture goes in slices, each from the newest frame. The
     * picture for the last key then never queues behind the whole of an older one. */
    if (may_wait && link->free_at > now) hold_back_picture(ui, 0);
    else if (may_wait && behind && !link->is_fast) hold_back_picture(ui, SLICE_BYTES);
    int64_t bytes = 0;
    for (int y = 0; y < ui->surface.frame.rows; y++) bytes += estimate_row(&ui->surface, y);
    const int rate = has_picture ? PICTURE_BYTES_PER_SECOND : ANIMATION_BYTES_PER_SECOND;
    if (bytes) link->free_at = MAX(link->free_at, now) + (bytes + PACKET_BYTES) * 1000 / rate;
    return has_picture && bytes >= MIN_BYTES_FOR_RECEIPT;
}

/* A key can look like a report, so there may have been more reports than requests. */
unsigned count_cursor_request(Ui *ui) {
    const unsigned reports = keyboard_replies(ui->loop.keyboard)->cursor_reports;
    return ui->link.cursor_requests = MAX(ui->link.cursor_requests, reports) + 1;
}

void request_receipt(Ui *ui, size_t picture_bytes) {
    Receipt *receipt = &ui->link.receipt;
    if (receipt->awaited || (ui->probe.awaited && ui->probe.tests_characters)) return;
    *receipt = (Receipt){true, count_cursor_request(ui), picture_bytes, ui->loop.last_frame,
                         ui->link.free_at};
    terminal_send(ASK_CURSOR);
}

bool check_receipt(Ui *ui, int64_t now) {
    Receipt *receipt = &ui->link.receipt;
    if (!receipt->awaited || keyboard_replies(ui->loop.keyboard)->cursor_reports < receipt->report)
        return false;
    receipt->awaited = false;
    ui->link.is_fast = now < receipt->expected_at;
    ui->link.free_at -= MAX(0, receipt->expected_at - now);
    return true;
}
