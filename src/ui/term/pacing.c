/* Sending a frame, at a pace that the line can carry. */
#include "ui.h"

#include <unistd.h>

/* Animations get half of a 56 kbit/s line, so that the answer to a key never queues behind one. A
 * picture is that answer, and gets nearly all. */
enum { ANIMATION_BYTES_PER_SECOND = 3500, PICTURE_BYTES_PER_SECOND = 6500 };

static void occupy_line(Ui *ui, int64_t bytes, int rate) {
    ui->loop.line_free = MAX(ui->loop.line_free, ui->loop.last_frame) + bytes * 1000 / rate;
}

static void send_with_curses(Ui *ui) {
    draw_with_curses(ui);
    if (ui->caps.remote) occupy_line(ui, terminal_frame_cost(), ANIMATION_BYTES_PER_SECOND);
    terminal_present(ui->canvas.cursor_y, ui->canvas.cursor_x);
}

/* Most lines are much faster than a modem. The terminal's answer says that all has come. */
static void ask_for_receipt(Ui *ui) {
    Receipt *receipt = &ui->loop.receipt;
    if (receipt->awaited || ui->probe.awaited) return;
    *receipt = (Receipt){true, keyboard_reports(ui->loop.keyboard), ui->loop.last_frame,
                         ui->loop.line_free};
    terminal_ask_for_cursor();
}

void note_receipt(Ui *ui, int64_t now) {
    Receipt *receipt = &ui->loop.receipt;
    if (!receipt->awaited || keyboard_reports(ui->loop.keyboard) == receipt->reports) return;
    receipt->awaited = false;
    ui->loop.line_is_fast = now < receipt->line_free;
    ui->loop.line_free -= MAX(0, receipt->line_free - now);
}

/* Once keys outrun a slow line, a picture goes in slices, each from the newest frame. The last
 * key's then never queues behind the whole of an older one. */
static ByteBudget ration_for(const Ui *ui, bool behind) {
    enum { SLICE_BYTES = 600 };
    if (ui->loop.line_free > ui->loop.last_frame) return (ByteBudget){ui->canvas.pictured, 0};
    return behind && !ui->loop.line_is_fast ? (ByteBudget){ui->canvas.pictured, SLICE_BYTES}
                                            : (ByteBudget){0};
}

static void send_mosaic(Ui *ui, bool behind) {
    enum { WORTH_A_RECEIPT = 200 };
    CellBuffer *mosaic = &ui->picture.mosaic;
    const bool remote = ui->caps.remote, fresh = ui->picture.on_blank_screen;
    ui->picture.on_blank_screen = false;
    const ByteBudget ration = remote && !fresh ? ration_for(ui, behind) : (ByteBudget){0};
    if (fresh) mosaic_assume(mosaic, theme_tile(ui, ' ', LOOK(STYLE_PLAIN)));
    mosaic->erases_runs = ui->caps.back_colour_erase;
    mosaic->erases_rows = mosaic->erases_runs && !terminal_is_cut_off();
    mosaic->frugal = remote;
    const size_t bytes =
        mosaic_send(mosaic, ration, ui->canvas.cursor_y, ui->canvas.cursor_x, STDOUT_FILENO);
    ui->loop.picture_owed = ration.area.rows && !mosaic_is_shown(mosaic);
    if (remote && bytes) occupy_line(ui, (int64_t)bytes + PACKET_BYTES, PICTURE_BYTES_PER_SECOND);
    if (remote && ui->canvas.pictured.rows && bytes >= WORTH_A_RECEIPT) ask_for_receipt(ui);
}

void send_frame(Ui *ui, int64_t now) {
    ui->loop.last_frame = now;
    const bool behind = ui->loop.picture_owed;
    ui->loop.picture_owed = false;
    if (ui->canvas.tiled) send_mosaic(ui, behind);
    else send_with_curses(ui);
}
