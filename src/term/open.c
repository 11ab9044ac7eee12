/* Opening and closing the interface. */
#include "ui.h"

#include <stdio.h>
#include <stdlib.h>

Ui *ui_open(const UiOptions *options, Error *error) {
    Ui *ui = allocate(1, sizeof *ui, error);
    if (!ui) return NULL;
    ui->options = *options;
    ui->abilities.remote = options->hosted || getenv("SSH_CONNECTION") || getenv("SSH_TTY");
    if (terminal_open(&ui->abilities, options->hosted, error)) {
        if ((ui->loop.keyboard = keyboard_new(ui->abilities.remote, error))) {
            ui->canvas.window = terminal_size();
            note_activity(ui);
            ui_apply_settings(ui);
            probe_await_opening(ui);
            return ui;
        }
        terminal_close();
    }
    free(ui);
    return NULL;
}

bool ui_close(Ui *ui, int *ended_by, Error *error) {
    probe_await_closing(ui);
    await_receipt(ui);
    keyboard_free(ui->loop.keyboard);
    picture_free(&ui->picture);
    terminal_close();
    const char *parting = signal_parting(ui->loop.ended_by, ui->options.hosted);
    if (parting) ui_add_farewell(ui, parting);
    /* If this cannot be written, the terminal is gone and so is its reader. */
    if (fputs(text_string(&ui->notices.farewell), stdout) >= 0) fflush(stdout);
    *ended_by = ui->loop.ended_by;
    const bool ok = !ui->notices.failed;
    if (!ok) *error = ui->notices.failure;
    text_free(&ui->notices.farewell);
    free(ui->canvas.scratch);
    free(ui);
    return ok;
}
