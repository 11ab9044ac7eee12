/* Keeps pictures from queueing faster than the link and the terminal take them.
 *
 * As in pacing.c, a frame is booked on the link and followed by a request for a receipt. Here the
 * bytes are counted and the speed is measured, by how much longer than a bare round trip the
 * receipt for a large frame takes. Text is always sent at once. A picture waits while the link is
 * busy or a receipt is overdue, and is then sent as it is by that time. */
#include "ui.h"

/* Below this speed a new board takes more than a few seconds. */
enum { SLOWEST_BYTES_PER_SECOND = 20000 };
/* For a remote terminal that gives no receipts. */
enum { ASSUMED_BYTES_PER_SECOND = 250000 };
/* Until the link is known to be fast, no more than FIRST_BYTES are sent at a time. */
enum { MEASURABLE_BYTES = 8000, FIRST_BYTES = 12000 };
enum { MAX_BACKLOG_MS = 100, VERY_LATE_MS = 1500 };

static bool gives_receipts(const Ui *ui) {
    return keyboard_replies(ui->loop.keyboard)->cursor_reports;
}

static int64_t bytes_per_second(const Ui *ui) {
    if (ui->link.bytes_per_second) return ui->link.bytes_per_second;
    return gives_receipts(ui) ? SLOWEST_BYTES_PER_SECOND
           : ui->caps.remote  ? ASSUMED_BYTES_PER_SECOND
                              : INT32_MAX;
}

int64_t picture_link_ready_at(const Ui *ui, int backlog_ms) {
    const Link *link = &ui->link;
    const Receipt *receipt = &link->receipt;
    const bool overdue =
        receipt->awaited && ui_now(ui) >= receipt->requested_at + link->round_trip_ms + backlog_ms;
    return MAX(link->free_at - backlog_ms, overdue ? receipt->requested_at + LOST_RECEIPT_MS : 0);
}

int64_t picture_due_at(const Ui *ui) {
    return picture_link_ready_at(ui, MAX_BACKLOG_MS);
}

size_t picture_budget(const Ui *ui) {
    if (ui_now(ui) < picture_due_at(ui)) return 0;
    return ui->link.bytes_per_second < SLOWEST_BYTES_PER_SECOND && gives_receipts(ui) ? FIRST_BYTES
                                                                                      : SIZE_MAX;
}

void book_picture(Ui *ui, size_t bytes) {
    Link *link = &ui->link;
    link->free_at =
        MAX(link->free_at, ui->loop.last_frame) + (int64_t)bytes * 1000 / bytes_per_second(ui);
    if (gives_receipts(ui)) request_receipt(ui, bytes);
}

/* One late receipt may be a hiccup of the network, or a terminal that is still starting. So it
 * takes two in a row to find a link too slow, unless the first of all is very late. */
void measure_link(Ui *ui, int64_t now) {
    Link *link = &ui->link;
    const Receipt *receipt = &link->receipt;
    const int64_t took = now - receipt->requested_at;
    link->round_trip_ms = MIN(link->round_trip_ms, took);
    if (receipt->picture_bytes < MEASURABLE_BYTES) return;
    const int64_t speed =
        (int64_t)receipt->picture_bytes * 1000 / MAX(took - link->round_trip_ms, 1);
    const bool confirmed = link->bytes_per_second
                               ? link->bytes_per_second < SLOWEST_BYTES_PER_SECOND
                               : took - link->round_trip_ms > VERY_LATE_MS;
    const bool slow = speed < SLOWEST_BYTES_PER_SECOND && confirmed;
    link->bytes_per_second = MAX(speed, 1);
    if (!slow || graphics_wanted(ui) != GRAPHICS_AUTO) return;
    ui->pictures.too_slow = ui->loop.must_repaint = true;
    ui_notify(ui, "The connection is too slow for pictures, so text is shown instead.");
}
