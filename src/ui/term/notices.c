/* Messages for the player, on the screen and after it has closed. */
#include "ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_KEYS = 6, MAX_EXIT_MESSAGE_BYTES = 16 << 10 };

void ui_notify(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(ui->notices.notice.text, sizeof ui->notices.notice.text, format, arguments) < 0)
        ui->notices.notice.text[0] = '\0';
    va_end(arguments);
    make_printable(ui->notices.notice.text);
    ui->notices.keys_left = NOTICE_KEYS;
}

void ui_dismiss_notice(Ui *ui) {
    ui->notices.keys_left = 0;
}

void ui_report_error(Ui *ui, const Error *error) {
    if (ui->loop.quitting) return;
    if (ui->loop.started) ui_notify(ui, "%s", error->text);
    else {
        ui->notices.failure = *error;
        ui->notices.failed = ui->loop.quitting = true;
    }
}

void ui_add_exit_message(Ui *ui, const char *line) {
    Text *lines = &ui->notices.exit_message;
    /* A player can copy any number of codes, so the oldest lines give way. */
    size_t dropped = 0;
    while (lines->length - dropped > MAX_EXIT_MESSAGE_BYTES)
        dropped += strcspn(lines->bytes + dropped, "\n") + 1;
    if (dropped) memmove(lines->bytes, lines->bytes + dropped, (lines->length -= dropped) + 1);
    text_addf(lines, "%s\n", line);
}

void ui_watch_store(Ui *ui, Store *store) {
    store_watch(ui->notices.store = store, terminal_wake);
}

void check_store(Ui *ui) {
    Error status;
    if (ui->notices.store && store_status_changed(ui->notices.store, &ui->notices.unsaved, &status))
        ui_notify(ui, "%s", status.text);
}
