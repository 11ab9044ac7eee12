#include "copy.h"

#include <mazeplay/ui/term/clipboard.h>

#include <stdlib.h>
#include <string.h>

int copy_key(const Ui *ui) {
    return settings_command(ui_settings(ui), COPY_KEY) == NO_COMMAND ? COPY_KEY : 0;
}

bool is_copy_key(const Ui *ui, Input input) {
    return input.kind == INPUT_KEY && input.key && input.key == copy_key(ui);
}

KeyHelp copy_help(const Ui *ui, const char *action) {
    return (KeyHelp){COPY_KEY, NULL, copy_key(ui) ? action : NULL};
}

static void copy(Ui *ui, const char *what, const char *text) {
    Error error;
    if (ui_copy_to_clipboard(ui, text, &error))
        ui_notify(ui, "Copied, if your terminal allows it. The %s is also printed when you quit.",
                  what);
    else ui_notify(ui, "%s The %s is printed when you quit.", error.text, what);
}

void copy_code(Screens *screens, const char *code) {
    Error ignored;
    if (!screens->copied_code || strcmp(screens->copied_code, code) != 0)
        ui_add_exit_message(screens->ui, code);
    free(screens->copied_code);
    screens->copied_code = copy_string(code, &ignored);
    copy(screens->ui, "code", code);
}

void copy_share_line(Screens *screens, const char *line) {
    copy(screens->ui, "result", line);
}

const char *readable_code(const Board *board, int columns, ShortCode *name) {
    return has_prefix(board->code, "board:") ? "" : code_to_show(board, columns, name);
}
