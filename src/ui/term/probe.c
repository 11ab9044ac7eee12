/* Asking the terminal what it can show. The environment may be wrong about that: PAM replaces a
 * client's locale, a multiplexer inherits COLORTERM, and nothing says how wide a line is drawn. */
#include "ui.h"

/* It takes the numbers of a true colour for other attributes. */
enum { GNU_SCREEN = 'S' };

void probe_ask(Ui *ui, Characters wanted) {
    const Capabilities *abilities = &ui->caps;
    const bool doubts_characters =
        wanted == CHARACTERS_AUTO && (ui->options.hosted || abilities->utf8);
    if (ui->probe.asked || !(doubts_characters || abilities->true_colour)) return;
    ui->probe = (Probe){true, terminal_ask(abilities->true_colour), monotonic_ms()};
}

/* At home the terminal can only take away from what the locale says. */
bool probe_take_answer(Ui *ui) {
    Capabilities *abilities = &ui->caps;
    const int column = keyboard_reported_column(ui->loop.keyboard);
    if (!ui->probe.awaited || !column) return false;
    const bool utf8 = ui->options.hosted ? column == NARROW_UTF8_COLUMN
                                         : abilities->utf8 && column <= NARROW_UTF8_COLUMN,
               true_colour = abilities->true_colour &&
                             keyboard_reported_model(ui->loop.keyboard) != GNU_SCREEN;
    ui->probe.awaited = false;
    if (utf8 == abilities->utf8 && true_colour == abilities->true_colour) return false;
    abilities->utf8 = utf8;
    abilities->true_colour = true_colour;
    ui->picture.mixed = false;
    return true;
}
