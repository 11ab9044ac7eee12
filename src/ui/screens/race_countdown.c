/* The seconds before a race: who is in it, and what kind of maze it is, but not the maze. */
#include "race_screen.h"

enum { DIGIT_ROWS = 5, LINEUP_COLUMNS = 34 };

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

static void paint(Ui *ui, void *context) {
    const RaceScreen *screen = context;
    const RaceRecord *record = screen->race->record;
    const RaceRoom *room = &screen->session->room;
    const Rect window = ui_window(ui);
    const int seconds = clamp((int)((999 - screen->time) / 1000), 1, 3);
    const bool large = window.rows >= DIGIT_ROWS + record->count + 8;
    char words[96], cup[32] = "";
    int y = MAX(1, (window.rows - record->count - 4 - large * (DIGIT_ROWS + 1)) / 2);
    if (room->settings.track == CUP_TRACKS)
        PRINT(cup, "Race %d of %d   ", room->cup_races + 1, CUP_RACES);
    put_heading(ui, record->title, PRINT(words, "%sStarts in %d", cup, seconds));
    if (large) paint_digit(ui, y, seconds);
    y += large * (DIGIT_ROWS + 1);
    put_centred(ui, y++, window, record->title, LOOK_WITH(STYLE_ACCENT, BOLD));
    put_centred(ui, y++, window, race_description(record), LOOK(STYLE_PLAIN));
    for (int slot = 0; slot < record->count && ++y < window.rows - 1; slot++) {
        const Racer *racer = &record->entrants[slot].racer;
        const int left = MAX(0, window.columns - LINEUP_COLUMNS) / 2;
        put_text(ui, y, put_slot_mark(screen, y, left, slot) + 1, NAME_SIZE, racer->name,
                 LOOK_WITH(STYLE_PLAIN, slot == screen->own_slot ? BOLD : 0));
        PRINT(words, "%s", racer_label(racer).text);
        if (!*words && racer->player != NO_PLAYER) PRINT(words, "rating %d", racer->rating);
        put_text(ui, y, left + LINEUP_COLUMNS - text_width(words), LINEUP_COLUMNS, words,
                 LOOK(STYLE_DIM));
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
