/* Messages for the player, on the screen and after it has closed. */
#include "ui.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTICE_KEYS = 6 };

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
    text_addf(&ui->notices.exit_message, "%s\n", line);
}

void ui_watch_store(Ui *ui, Store *store) {
    store_watch(ui->notices.store = store, terminal_wake);
}

void check_store(Ui *ui) {
    Error status;
    if (ui->notices.store && store_status_changed(ui->notices.store, &ui->notices.unsaved, &status))
        ui_notify(ui, "%s", status.text);
}
