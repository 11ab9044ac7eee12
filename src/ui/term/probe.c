/* Asks the terminal what it can show, because the environment may describe another one. PAM
 * replaces a client's locale, a multiplexer inherits COLORTERM, and no variable says how wide box
 * lines are drawn or whether there are pictures. */
#include "ui.h"

static void begin_waiting(Ui *ui) {
    ui->probe.awaited = true;
    ui->probe.report = count_cursor_request(ui);
    ui->probe.sent_at = ui_now(ui);
    keyboard_expect_replies(ui->loop.keyboard, probe_deadline(ui));
}

int64_t probe_deadline(const Ui *ui) {
    return ui->probe.sent_at + reply_patience_ms(ui->caps.remote);
}

void probe_send(Ui *ui) {
    const Capabilities *caps = &ui->caps;
    Probe *probe = &ui->probe;
    const Graphics graphics = graphics_wanted(ui);
    const bool doubts_characters =
                   characters_wanted(ui) == CHARACTERS_AUTO && (ui->options.hosted || caps->utf8),
               about_text = !probe->sent && (doubts_characters || caps->true_colour),
               about_pictures = graphics != GRAPHICS_TEXT && !(probe->asked & 1U << graphics);
    if (!caps->ansi || !(about_text || about_pictures)) return;
    char questions[160];
    PRINT(questions, "%s%s%s%s", caps->true_colour && graphics != GRAPHICS_AUTO ? ASK_MODEL : "",
          protocol_worth_asking() ? ASK_SYNCHRONIZED_OUTPUT : "",
          about_pictures ? ASK_BACKGROUND : "", about_pictures ? protocol_questions(graphics) : "");
    probe->sent = probe->tests_characters = true;
    probe->asked |= 1U << graphics;
    begin_waiting(ui);
    terminal_probe(questions);
}

void probe_cell_size(Ui *ui) {
    if (!ui_shows_pictures(ui) || window_has_cell_size() ||
        !keyboard_replies(ui->loop.keyboard)->cursor_reports)
        return;
    ui->probe.tests_characters = false;
    begin_waiting(ui);
    terminal_send(ASK_CELL_SIZE ASK_CURSOR);
}

/* On a server the answer decides about UTF-8. Elsewhere it can only turn off what the locale
 * allows. GNU screen misreads the numbers of a true colour as other attributes. */
bool probe_check_answer(Ui *ui) {
    Capabilities *caps = &ui->caps;
    Probe *probe = &ui->probe;
    const Replies *replies = keyboard_replies(ui->loop.keyboard);
    if (!probe->awaited || replies->cursor_reports < probe->report) return false;
    probe->awaited = false;
    keyboard_expect_replies(ui->loop.keyboard, 0);
    if (!probe->tests_characters) return false;
    probe->tests_characters = false;
    ui->link.round_trip_ms = ui_now(ui) - probe->sent_at;
    const bool utf8 = ui->options.hosted ? replies->column == NARROW_UTF8_COLUMN
                                         : caps->utf8 && replies->column <= NARROW_UTF8_COLUMN,
               true_colour = caps->true_colour && replies->model != MODEL_GNU_SCREEN;
    if (utf8 == caps->utf8 && true_colour == caps->true_colour) return false;
    caps->utf8 = utf8;
    caps->true_colour = true_colour;
    ui->pixels.has_shades = false;
    return true;
}
