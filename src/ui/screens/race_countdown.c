/* The seconds before a race: who is in it, and what kind of maze it is, but not the maze. */
#include "race_screen.h"

enum { DIGIT_ROWS = 5, LINEUP_COLUMNS = 34, LINEUP_GAP = 3, MAX_IN_ONE_COLUMN = 8 };

static void paint_digit(Ui *ui, int top, int digit) {
    static const char *const digits[][DIGIT_ROWS] = {{" ## ", "### ", " ## ", " ## ", "####"},
                                                     {"####", "   #", "####", "#   ", "####"},
                                                     {"####", "   #", " ###", "   #", "####"}};
    static const Style styles[] = {STYLE_HINT, STYLE_GOAL, STYLE_PLAYER};
    const int left = ui_window(ui).columns / 2 - 4;
    for (int y = 0; y < DIGIT_ROWS; y++)
        for (int x = 0; x < 8; x++)
            if (digits[digit - 1][y][x / 2] != ' ')
                put_glyph(ui, top + y, left + x, ' ', LOOK_WITH(styles[digit - 1], REVERSE));
}

/* What the racer is comes at the right, if it fits. */
static void paint_racer(const RaceScreen *screen, int slot, Rect row) {
    Ui *ui = screen->play.pane.screens->ui;
    const Racer *racer = &screen->race->record->entrants[slot].racer;
    const int left = put_slot_mark(screen, row.top, row.left, slot) + 1,
              end = row.left + row.columns;
    const int x = put_text(ui, row.top, left, end - left, racer->name,
                           LOOK_WITH(STYLE_PLAIN, slot == screen->own_slot ? BOLD : 0));
    Label about = racer_label(racer);
    if (!*about.text && racer->player != NO_PLAYER) PRINT(about.text, "rating %d", racer->rating);
    const int width = text_width(about.text);
    if (x + width < end) put_text(ui, row.top, end - width, width, about.text, LOOK(STYLE_DIM));
}

static void paint(Ui *ui, void *context) {
    const RaceScreen *screen = context;
    const RaceRecord *record = screen->race->record;
    const RaceRoom *room = &screen->session->room;
    const Rect window = ui_window(ui);
    const int seconds = clamp((int)((999 - screen->time) / 1000), 1, 3);
    const int across = record->count > MAX_IN_ONE_COLUMN ? 2 : 1,
              down = (record->count + across - 1) / across,
              pitch = MIN(LINEUP_COLUMNS + LINEUP_GAP, (window.columns + LINEUP_GAP) / across);
    const bool large = window.rows >= DIGIT_ROWS + down + 8;
    char words[96], cup[32] = "";
    int y = MAX(1, (window.rows - down - 4 - large * (DIGIT_ROWS + 1)) / 2);
    if (room->settings.track == CUP_TRACKS)
        PRINT(cup, "Race %d of %d   ", room->cup_races + 1, CUP_RACES);
    put_heading(ui, record->title, PRINT(words, "%sStarts in %d", cup, seconds));
    if (large) paint_digit(ui, y, seconds);
    y += large * (DIGIT_ROWS + 1);
    put_centred(ui, y++, window, record->title, LOOK_WITH(STYLE_ACCENT, BOLD));
    put_centred(ui, y++, window, race_description(record), LOOK(STYLE_PLAIN));
    for (int slot = 0; slot < record->count; slot++) {
        const Rect row = {y + 1 + slot % down,
                          (window.columns + LINEUP_GAP - across * pitch) / 2 + slot / down * pitch,
                          1, pitch - LINEUP_GAP};
        if (row.top < window.rows - 1) paint_racer(screen, slot, row);
    }
    put_message(ui, chat_latest(screen->session).text, LOOK_WITH(STYLE_ACCENT, BOLD));
    const KeyHelp keys[] = {chat_key_help(screen), command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
    chat_paint(screen);
}

/* A move that is made too early is lost, and costs nothing. */
void show_countdown(RaceScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const int64_t now = ui_now(ui);
    Input input = ui_next_input(ui, paint, screen, now + session_wait(screen->play.session, now));
    if (!chat_handle_key(screen, input) && ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
}
