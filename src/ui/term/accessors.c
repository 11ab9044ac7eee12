/* What any part of a Ui may ask about it: the time, the size, and the settings. */
#include "ui.h"

int64_t ui_now(const Ui *ui) {
    return monotonic_ms() - ui->loop.suspended_ms;
}

Rect ui_window(const Ui *ui) {
    return (Rect){0, 0, ui->surface.frame.rows, ui->surface.frame.columns};
}

Settings *ui_settings(const Ui *ui) {
    return ui->options.settings;
}

const Capabilities *ui_capabilities(const Ui *ui) {
    return &ui->caps;
}

bool ui_animates(const Ui *ui) {
    return settings_is_on(ui->options.settings, ANIMATION);
}

Characters characters_wanted(const Ui *ui) {
    return ui->options.characters ? ui->options.characters
                                  : (Characters)ui->options.settings->chosen[CHARACTERS];
}
