/* An offer: a question from outside the screen, which stands in place of the key help until it is
 * answered or taken back. Its two keys cannot be bound, and mean nothing on any screen. */
#include "ui.h"

static const KeyHelp KEYS[] = {{KEY_CODE_ACCEPT, "ctrl-y", "accept"},
                               {KEY_CODE_DECLINE, "ctrl-n", "decline"}};
enum { KEYS_COLUMNS = 32 };

void ui_set_offer(Ui *ui, const char *text, int64_t for_ms) {
    make_printable(PRINT(ui->notices.offer, "%s", text));
    ui->notices.offer_until = ui_now(ui) + for_ms;
}

int64_t offer_deadline(const Ui *ui) {
    return *ui->notices.offer ? ui->notices.offer_until : NEVER;
}

void put_offer(Ui *ui) {
    const Rect window = ui_window(ui);
    char text[sizeof ui->notices.offer + 2];
    if (!*ui->notices.offer) return;
    const int width = text_width(PRINT(text, " %s ", ui->notices.offer));
    const bool one_row = width + 2 + KEYS_COLUMNS <= window.columns;
    const Rect area = {window.rows - 2 + one_row, 0, 2 - one_row, window.columns};
    for (int i = 0; i < ui->frame.hot_spot_count; i++)
        if (ui->frame.hot_spots[i].rect.top >= area.top) ui->frame.hot_spots[i].rect = (Rect){0};
    put_blanks(ui, area);
    put_text(ui, area.top, 0, window.columns, text,
             theme_has_colour(ui) ? (Look){STYLE_INK, STYLE_GOAL, 0}
                                  : LOOK_WITH(STYLE_GOAL, REVERSE));
    put_key_help(ui, one_row ? width + 2 : 1, KEYS, COUNT(KEYS));
}
