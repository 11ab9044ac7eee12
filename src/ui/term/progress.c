/* Shows the progress of long work, and lets the player cancel it. */
#include "ui.h"

char *progress_label(char label[8], uint64_t done, uint64_t total) {
    return total ? print_to(label, 8, "%d%%", (int)(100 * MIN(done, total) / total))
                 : print_to(label, 8, "%c", "|/-\\"[monotonic_ms() / 150 % 4]);
}

static void paint(Ui *ui, void *context) {
    put_centred(ui, ui_window(ui).rows / 2, ui_window(ui), context, LOOK(STYLE_PLAIN));
    put_key_help(ui, 1, &(KeyHelp){0, "esc", "stop"}, 1);
}

bool ui_show_progress(Ui *ui, uint64_t done, uint64_t total) {
    const int quit_key = ui_settings(ui)->keys[COMMAND_QUIT][0];
    char text[40], label[8];
    ui_paint_during_work(ui, paint,
                         PRINT(text, "Working... %-4s", progress_label(label, done, total)));
    if (keyboard_extract(ui->loop.keyboard, KEY_CODE_INTERRUPT) ||
        (quit_key && keyboard_extract(ui->loop.keyboard, quit_key)))
        ui_quit(ui);
    return !ui->loop.quitting && !keyboard_extract(ui->loop.keyboard, KEY_CODE_ESCAPE);
}
