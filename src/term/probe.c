/* Asking the terminal what it can show. The environment may be wrong about that: PAM replaces a
 * client's locale, a multiplexer inherits COLORTERM, and nothing says how wide a line is drawn. */
#include "ui.h"

enum { LOCAL_WAIT_MS = 100, REMOTE_WAIT_MS = 750 };
/* It takes the numbers of a true colour for other attributes. */
enum { GNU_SCREEN = 'S' };

void probe_ask(Ui *ui, Characters wanted) {
    const Abilities *abilities = &ui->abilities;
    const bool doubts_characters =
        wanted == CHARACTERS_AUTO && (ui->options.hosted || abilities->utf8);
    if (ui->probe.asked || !(doubts_characters || abilities->true_colour)) return;
    ui->probe = (Probe){true, terminal_ask(abilities->true_colour), ui_now(ui)};
}

/* At home the terminal can only take away from what the locale says. */
void probe_take_answer(Ui *ui) {
    Abilities *abilities = &ui->abilities;
    const int column = keyboard_reported_column(ui->loop.keyboard);
    if (!ui->probe.awaited || !column) return;
    const bool utf8 = ui->options.hosted ? column == NARROW_UTF8_COLUMN
                                         : abilities->utf8 && column <= NARROW_UTF8_COLUMN,
               true_colour = abilities->true_colour &&
                             keyboard_reported_model(ui->loop.keyboard) != GNU_SCREEN;
    ui->probe.awaited = false;
    if (utf8 == abilities->utf8 && true_colour == abilities->true_colour) return;
    abilities->utf8 = utf8;
    abilities->true_colour = true_colour;
    ui->picture.mixed = false;
    ui_apply_settings(ui);
}

static void await_answer(Ui *ui, bool keys_end_it) {
    const int64_t until =
        ui->probe.asked_at + (ui->abilities.remote ? REMOTE_WAIT_MS : LOCAL_WAIT_MS);
    while (ui->probe.awaited && !ui->loop.gone && ui_now(ui) < until &&
           !(keys_end_it && keyboard_has_input(ui->loop.keyboard)))
        ui_listen(ui, until);
}

/* The first frame waits a little, so as not to be drawn wrong. A later answer still counts. */
void probe_await_opening(Ui *ui) {
    await_answer(ui, true);
}

/* An answer that came later would be typed at the shell. */
void probe_await_closing(Ui *ui) {
    await_answer(ui, false);
}
