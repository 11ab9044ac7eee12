/* Applies the player's settings: the characters, the mouse and the key bindings. */
#include "ui.h"

void ui_apply_settings(Ui *ui) {
    const Characters wanted = characters_wanted(ui);
    probe_send(ui);
    ui->caps.unicode = ui->caps.utf8_possible &&
                       (wanted == CHARACTERS_AUTO ? ui->caps.utf8 : wanted == CHARACTERS_UNICODE);
    terminal_set_mouse(settings_is_on(ui->options.settings, MOUSE));
    terminal_redraw();
    pictures_configure(ui);
}

int ui_command(const Ui *ui, Input *input) {
    if (input->kind != INPUT_KEY) return NO_COMMAND;
    const bool capital = input->key >= 'A' && input->key <= 'Z';
    input->run |= capital;
    return settings_command(ui->options.settings, capital ? input->key - 'A' + 'a' : input->key);
}

Arrow ui_arrow(const Ui *ui, Input input) {
    if (is_arrow(input.key)) return (Arrow)(input.key - KEY_CODE_UP);
    const int command = ui_command(ui, &input);
    return command >= COMMAND_NORTH && command <= COMMAND_WEST ? (Arrow)command : NO_ARROW;
}
