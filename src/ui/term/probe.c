/* Asks the terminal what it can show, because the environment may describe another one. PAM
 * replaces a client's locale, a multiplexer inherits COLORTERM, and no variable says how wide
 * box lines are drawn. */
#include "ui.h"

/* How GNU screen identifies itself. It misreads the numbers of a true colour as other
 * attributes. */
enum { GNU_SCREEN = 'S' };

void probe_send(Ui *ui, Characters wanted) {
    const Capabilities *caps = &ui->caps;
    const bool doubts_characters = wanted == CHARACTERS_AUTO && (ui->options.hosted || caps->utf8);
    if (ui->probe.sent || !(doubts_characters || caps->true_colour)) return;
    ui->probe = (Probe){true, terminal_probe(caps->true_colour), monotonic_ms()};
}

/* On a server the answer decides about UTF-8. Elsewhere it can only turn off what the locale
 * allows. */
bool probe_check_answer(Ui *ui) {
    Capabilities *caps = &ui->caps;
    const int column = keyboard_reported_column(ui->loop.keyboard);
    if (!ui->probe.awaited || !column) return false;
    const bool utf8 = ui->options.hosted ? column == NARROW_UTF8_COLUMN
                                         : caps->utf8 && column <= NARROW_UTF8_COLUMN,
               true_colour =
                   caps->true_colour && keyboard_reported_model(ui->loop.keyboard) != GNU_SCREEN;
    ui->probe.awaited = false;
    if (utf8 == caps->utf8 && true_colour == caps->true_colour) return false;
    caps->utf8 = utf8;
    caps->true_colour = true_colour;
    ui->pixels.has_shades = false;
    return true;
}
