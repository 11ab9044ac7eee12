/* Small things that several screens show: menus, stars, the logo and dates. */
#include "screen.h"

#include <stdio.h>
#include <time.h>

enum { LOGO_ROWS = 3 };

MenuItem *add_adjustable(Menu *menu, int id, const char *label, const char *note,
                         const char *format, ...) {
    MenuItem *item = menu_add(menu, id, label, note);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->value, sizeof item->value, format, arguments);
    va_end(arguments);
    item->adjustable = true;
    return item;
}

bool ask_yes_or_no(Ui *ui, Menu *menu, const char *no, const char *yes) {
    menu_add(menu, false, no, NULL)->hotkey = 'n';
    menu_add(menu, true, yes, NULL)->hotkey = 'y';
    return menu_run(ui, menu).id == true;
}

Label stars_label(int stars) {
    Label label = {""};
    for (int i = 0; i < 3; i++) PRINT_MORE(label.text, "%s", i < stars ? "★" : "·");
    return label;
}

int paint_logo(Ui *ui, int y) {
    static const char *const lines[LOGO_ROWS] = {"█▄ ▄█ ▄▀▀▄ ▀▀▀█▀ █▀▀▀ █▀▀▄ █    ▄▀▀▄ ▀▄ ▄▀",
                                                 "█ ▀ █ █▀▀█  ▄▀   █▀▀  █▀▀  █    █▀▀█   █  ",
                                                 "▀   ▀ ▀  ▀ ▀▀▀▀▀ ▀▀▀▀ ▀    ▀▀▀▀ ▀  ▀   ▀  "};
    static const Style styles[LOGO_ROWS] = {STYLE_GOAL, STYLE_LAMP, STYLE_PLAYER};
    if (!ui_capabilities(ui)->unicode || text_width(*lines) > ui_window(ui).columns) {
        put_centred(ui, y + 1, ui_window(ui), "M A Z E P L A Y", LOOK_WITH(STYLE_ACCENT, BOLD));
        put_centred(ui, y + 2, ui_window(ui), "+--+  +--+--+--+  +--+", LOOK(STYLE_WALL));
    } else
        for (int i = 0; i < LOGO_ROWS; i++)
            put_centred(ui, y + i, ui_window(ui), lines[i], LOOK(styles[i]));
    return y + LOGO_ROWS;
}

void paint_logo_backdrop(Ui *ui, void *context) {
    (void)context;
    if (ui_window(ui).rows >= 24) paint_logo(ui, ui_window(ui).rows / 2 - 10);
}

Label date_label(int64_t seconds, bool with_hour) {
    const time_t moment = (time_t)seconds;
    struct tm parts;
    Label label;
    if (!seconds || !localtime_r(&moment, &parts) ||
        !strftime(label.text, sizeof label.text, with_hour ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", &parts))
        *label.text = '\0';
    return label;
}
