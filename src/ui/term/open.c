/* Opens and closes a Ui. */
#include "ui.h"

#include <stdio.h>
#include <stdlib.h>

static void await_probe(Ui *ui) {
    enum { LOCAL_WAIT_MS = 100, REMOTE_WAIT_MS = 750 };
    const int64_t until = ui->probe.sent_at + (ui->caps.remote ? REMOTE_WAIT_MS : LOCAL_WAIT_MS);
    while (ui->probe.awaited && !ui->loop.ended && ui_now(ui) < until &&
           !keyboard_has_input(ui->loop.keyboard))
        ui_wait(ui, until);
    pictures_configure(ui);
}

Ui *ui_open(const UiOptions *options, Error *error) {
    Ui *ui = allocate(1, sizeof *ui, error);
    if (!ui) return NULL;
    ui->options = *options;
    ui->caps.remote = options->hosted || terminal_is_remote();
    if (terminal_open(&ui->caps, options->hosted, error)) {
        if (surface_resize(&ui->surface, terminal_size(), error) &&
            (ui->loop.keyboard = keyboard_new(ui->caps.remote, error))) {
            reset_idle_timer(ui);
            ui_apply_settings(ui);
            /* The first frame waits a little for the answer, so that it is not drawn in the
             * wrong characters. A later answer still counts. */
            await_probe(ui);
            return ui;
        }
        surface_free(&ui->surface);
        terminal_close();
    }
    free(ui);
    return NULL;
}

bool ui_close(Ui *ui, int *exit_signal, Error *error) {
    /* An answer that came later would be typed at the shell. */
    await_replies(ui);
    keyboard_free(ui->loop.keyboard);

    terminal_close();
    const char *message = signal_exit_message(ui->loop.exit_signal, ui->options.hosted);
    if (message) ui_add_exit_message(ui, message);
    /* If this cannot be written, the terminal is gone and so is its reader. */
    if (fputs(text_string(&ui->notices.exit_message), stdout) >= 0) fflush(stdout);
    *exit_signal = ui->loop.exit_signal;
    const bool ok = !ui->notices.failed;
    if (!ok) *error = ui->notices.failure;
    text_free(&ui->notices.exit_message);
    surface_free(&ui->surface);
    free(ui->pixels.pixels);
    pictures_free(&ui->pictures);
    free(ui->scratch);
    free(ui);
    return ok;
}
