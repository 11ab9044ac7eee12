/* A list to choose from, by keys or by mouse. */
#include "ui.h"

#include <string.h>

enum { VALUE_WIDTH = 14, MIN_BOX_WIDTH = 30, MAX_TEXT_WIDTH = 56, MAX_WORD_WIDTH = 120 };
enum { MIN_ROWS_FOR_NOTE = 12 };

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *note) {
    MenuItem *item = &menu->items[MIN(menu->count, MAX_MENU_ITEMS - 1)];
    menu->count = MIN(menu->count + 1, MAX_MENU_ITEMS);
    *item = (MenuItem){.id = id, .note = note};
    PRINT(item->label, "%s", label);
    return item;
}

static int value_width(const MenuItem *item) {
    return item->adjustable ? MAX(VALUE_WIDTH, text_width(item->value)) + 4
                            : text_width(item->value);
}

/* The text is wrapped, but the box grows to keep a long word whole, such as a game's code. */
static int wanted_text_width(const char *text) {
    size_t longest_word = 0;
    for (const char *word = text; *word; word += strspn(word, " \n")) {
        const size_t length = strcspn(word, " \n");
        longest_word = MAX(longest_word, length);
        word += length;
    }
    return MIN(text_width(text), MAX(MAX_TEXT_WIDTH, (int)MIN(longest_word, MAX_WORD_WIDTH)));
}

/* Draws the box, and returns the area inside it for the items. */
static Rect paint_box(Ui *ui, const Menu *menu) {
    int columns = MAX(MIN_BOX_WIDTH, text_width(menu->title) + 4);
    for (int i = 0; i < menu->count; i++)
        columns = MAX(columns, text_width(menu->items[i].label) + value_width(&menu->items[i]) + 7);
    if (menu->text) columns = MAX(columns, wanted_text_width(menu->text) + 2);
    columns = MIN(columns, ui_window(ui).columns - 4);
    Rect text = {0, (ui_window(ui).columns - columns) / 2, 0, columns};
    /* The box stays off the row of the note, unless the window is very low. */
    const int room = ui_window(ui).rows - (ui_window(ui).rows >= MIN_ROWS_FOR_NOTE ? 5 : 4),
              needed = menu->text ? put_paragraph(ui, text, menu->text, LOOK(STYLE_PLAIN)) : 0;
    text.rows = clamp(room - MIN(menu->count, 4) - 1, 0, needed);
    const int above = text.rows + (text.rows > 0), rows = clamp(menu->count, 1, room - above);
    text.top = MAX(0, (ui_window(ui).rows - rows - above) / 2);
    put_box(ui, (Rect){text.top - 1, text.left - 2, rows + above + 2, columns + 4}, menu->title,
            STYLE_DIM, true);
    if (menu->text) put_paragraph(ui, text, menu->text, LOOK(STYLE_PLAIN));
    return (Rect){text.top + above, text.left, rows, columns};
}

static void paint_item(Ui *ui, const MenuItem *item, Rect row, bool selected) {
    const Look look = selected ? LOOK_WITH(STYLE_ACCENT, REVERSE | BOLD)
                               : LOOK(item->dimmed ? STYLE_DIM : STYLE_PLAIN);
    const int width = MIN(value_width(item), row.columns - 8), right = row.left + row.columns - 1;
    for (int x = 0; selected && x < row.columns; x++)
        put_glyph(ui, row.top, row.left + x, ' ', look);
    if (selected) {
        put_text(ui, row.top, row.left, 1, "›", look);
        set_cursor(ui, row.top, row.left + 2);
    }
    put_text(ui, row.top, row.left + 2, row.columns - 3 - MAX(width, 0), item->label, look);
    if (!item->adjustable) {
        put_text(ui, row.top, right - width, width, item->value, selected ? look : LOOK(STYLE_DIM));
        return;
    }
    put_centred(ui, row.top, (Rect){0, right - width + 1, 1, width - 2}, item->value, look);
    put_text(ui, row.top, right - width, 1, "‹", selected ? look : LOOK(STYLE_DIM));
    put_text(ui, row.top, right - 1, 1, "›", selected ? look : LOOK(STYLE_DIM));
}

typedef struct {
    Menu *menu;
    Rect list; /* where the items were last drawn */
} MenuView;

static void paint(Ui *ui, void *context) {
    MenuView *view = context;
    Menu *menu = view->menu;
    menu->area = (Rect){0};
    if (menu->backdrop) menu->backdrop(ui, menu->context);
    ui->frame.hot_spot_count = 0;
    const Rect list = view->list = menu->area.columns ? menu->area : paint_box(ui, menu);
    const int rows = clamp(list.rows, 1, menu->count);
    menu->first_shown = clamp(clamp(menu->first_shown, menu->selected - rows + 1, menu->selected),
                              0, menu->count - rows);
    for (int i = 0; i < rows; i++)
        paint_item(ui, &menu->items[menu->first_shown + i],
                   (Rect){list.top + i, list.left, 1, list.columns},
                   menu->first_shown + i == menu->selected);
    if (menu->first_shown)
        put_text(ui, list.top, list.left + list.columns, 1, "↑", LOOK(STYLE_DIM));
    if (menu->first_shown + rows < menu->count)
        put_text(ui, list.top + rows - 1, list.left + list.columns, 1, "↓", LOOK(STYLE_DIM));
    const MenuItem *item = &menu->items[menu->selected];
    const int below = ui_window(ui).rows - 1 - list.top - rows;
    char note[512] = "";
    if (item->note && below * (ui_window(ui).columns - 6) >= text_width(item->note))
        PRINT(note, "%s", item->note);
    put_message(ui, note, LOOK(STYLE_DIM));
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, menu->enter_action ? menu->enter_action : "choose"},
        {KEY_CODE_ESCAPE, NULL, menu->title ? "back" : NULL},
        {menu->extra_key, NULL, menu->extra_action},
        {0, ui->caps.unicode ? "↑↓" : "arrows", "move"},
        {0, ui->caps.unicode ? "←→" : "left/right",
         item->adjustable ? "change"
         : item->cycles   ? "others"
                          : NULL},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* True if the click ends the menu, with `*choice`. */
static bool handle_click(const MenuView *view, Input input, MenuChoice *choice) {
    Menu *menu = view->menu;
    const Rect list = view->list;
    const int index = menu->first_shown + input.y - list.top;
    if (!rect_contains(list, input.y, input.x) || index >= menu->count) return false;
    const MenuItem *item = &menu->items[menu->selected = index];
    const int from_right = list.left + list.columns - 1 - input.x, width = value_width(item);
    *choice = (MenuChoice){item->id, !item->adjustable ? item->cycles && from_right <= width
                                     : from_right > width / 2 + 2 ? -1
                                                                  : 1};
    return !item->adjustable || from_right <= width + 1;
}

/* True if the key ends the menu, with `*choice`. */
static bool handle_key(Ui *ui, Menu *menu, Input input, MenuChoice *choice) {
    for (int i = 0; i < menu->count; i++) {
        if (!input.key || menu->items[i].hotkey != input.key) continue;
        *choice = (MenuChoice){menu->items[i].id, 0};
        return true;
    }
    const MenuItem *item = &menu->items[menu->selected];
    const Arrow arrow = ui_arrow(ui, input);
    const bool extra = menu->extra_action && input.key == menu->extra_key;
    *choice =
        (MenuChoice){item->id, extra ? MENU_EXTRA : (arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT)};
    if (extra || input.key == KEY_CODE_ENTER || input.key == ' ') return true;
    if (arrow == ARROW_RIGHT || arrow == ARROW_LEFT) return item->adjustable || item->cycles;
    if (arrow != NO_ARROW || input.key == KEY_CODE_TAB)
        menu->selected = (menu->selected + (arrow == ARROW_UP ? menu->count - 1 : 1)) % menu->count;
    else if (input.key == KEY_CODE_HOME || input.key == KEY_CODE_PAGE_UP) menu->selected = 0;
    else if (input.key == KEY_CODE_END || input.key == KEY_CODE_PAGE_DOWN)
        menu->selected = menu->count - 1;
    else if (input.key != KEY_CODE_ESCAPE && ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
    *choice = (MenuChoice){MENU_BACK, 0};
    return input.key == KEY_CODE_ESCAPE;
}

MenuChoice menu_run(Ui *ui, Menu *menu) {
    MenuView view = {menu, {0}};
    menu->selected = clamp(menu->selected, 0, menu->count - 1);
    for (;;) {
        const Input input = ui_next_input(ui, paint, &view, NEVER);
        MenuChoice choice = {MENU_BACK, 0};
        if (input.kind == INPUT_TIMEOUT && menu->live) return (MenuChoice){MENU_STALE, 0};
        if (input.kind == INPUT_TIMEOUT) continue;
        if (input.kind == INPUT_QUIT) return choice;
        if (menu->opened_by_escape && input.split_escape) {
            keyboard_put_back(ui->loop.keyboard, input);
            return (MenuChoice){MENU_BACK, MENU_EXTRA};
        }
        menu->opened_by_escape = false;
        if (menu->takes_input && menu->takes_input(menu->context, input)) choice.id = MENU_TAKEN;
        if (choice.id == MENU_TAKEN ||
            (input.kind == INPUT_CLICK ? handle_click(&view, input, &choice)
                                       : handle_key(ui, menu, input, &choice))) {
            ui_dismiss_notice(ui);
            return choice;
        }
    }
}

bool confirm(Ui *ui, const char *question, const char *yes, Painter *backdrop, void *context) {
    Menu menu = {.title = question, .backdrop = backdrop, .context = context};
    MenuItem *no_item = menu_add(&menu, false, "No, keep this game", NULL);
    MenuItem *yes_item = menu_add(&menu, true, yes, NULL);
    PRINT(no_item->value, "%c", no_item->hotkey = 'n');
    PRINT(yes_item->value, "%c", yes_item->hotkey = 'y');
    return menu_run(ui, &menu).id == true;
}
