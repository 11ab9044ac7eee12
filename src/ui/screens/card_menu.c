#include "card_menu.h"

enum { CARD_COLUMNS = 25, CARD_ROWS = 9 };

typedef struct {
    CardMenu *menu;
    Rect areas[MAX_CARDS];
} CardLayout;

static void paint_card(Ui *ui, const struct MenuCard *card, int index, Rect box, bool selected) {
    char title[48];
    const Rect inside = {box.top + 4, box.left + 2, box.rows - 5, box.columns - 4};
    put_box(ui, box, NULL, selected ? card->style : STYLE_FADED, true);
    PRINT(title, selected ? " › %d %s ‹ " : "%d %s", index + 1, card->title);
    put_centred(ui, box.top + 1, box, title,
                LOOK_WITH(card->style, selected ? REVERSE | BOLD : BOLD));
    put_centred(ui, box.top + 2, box, card->kind, LOOK(STYLE_DIM));
    put_paragraph(ui, inside, card->text, LOOK(STYLE_PLAIN));
}

static void paint_row(Ui *ui, const struct MenuCard *card, int index, Rect box, bool selected) {
    char title[48];
    const int x = put_text(ui, box.top, box.left, box.columns,
                           PRINT(title, "%s %d %s ", selected ? "›" : " ", index + 1, card->title),
                           LOOK_WITH(card->style, selected ? REVERSE | BOLD : BOLD));
    put_text(ui, box.top, x + 1, box.columns, card->kind, LOOK(STYLE_DIM));
}

static void paint(Ui *ui, void *context) {
    CardLayout *layout = context;
    const CardMenu *menu = layout->menu;
    const Rect area = menu->backdrop(ui, menu->context);
    const int width = MIN(CARD_COLUMNS + 8, area.columns / menu->count - 1);
    const bool side_by_side = width >= CARD_COLUMNS && area.rows >= CARD_ROWS;
    for (int i = 0; i < menu->count; i++) {
        const Rect box = layout->areas[i] =
            side_by_side ? (Rect){area.top,
                                  area.left + (area.columns - menu->count * (width + 1) + 1) / 2 +
                                      i * (width + 1),
                                  CARD_ROWS, width}
                         : (Rect){area.top + i, area.left + 1, 1, area.columns - 2};
        (side_by_side ? paint_card : paint_row)(ui, &menu->cards[i], i, box, i == menu->selected);
        if (i == menu->selected) set_cursor(ui, box.top + side_by_side, box.left + 2);
    }
    put_message(ui, side_by_side ? NULL : menu->cards[menu->selected].text, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, menu->enter_action},
                            {0, "arrows", "choose"},
                            command_help(ui, COMMAND_HELP, "help"),
                            {KEY_CODE_ESCAPE, NULL, menu->escape_action},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

static int read_choice(Ui *ui, CardMenu *menu) {
    CardLayout layout = {.menu = menu};
    while (!ui_is_quitting(ui)) {
        Input input = ui_next_input(ui, paint, &layout, NEVER);
        for (int i = 0; input.kind == INPUT_CLICK && i < menu->count; i++) {
            if (!rect_contains(layout.areas[i], input.y, input.x)) continue;
            if (i == menu->selected) return i;
            menu->selected = i;
        }
        if (input.kind != INPUT_KEY) continue;
        const bool digit = input.key >= '1' && input.key < '1' + menu->count;
        if (digit && input.key == menu->held_key) menu->selected = input.key - '1';
        else if (digit) return input.key - '1';
        else menu->held_key = 0;
        const Arrow arrow = digit ? NO_ARROW : ui_arrow(ui, input);
        const int command = ui_command(ui, &input);
        if (input.key == KEY_CODE_ENTER || input.key == ' ') return menu->selected;
        if (input.key == KEY_CODE_ESCAPE || command == COMMAND_PAUSE) break;
        if (command == COMMAND_HELP) return CARD_MENU_HELP;
        if (command == COMMAND_QUIT) ui_quit(ui);
        if (arrow != NO_ARROW)
            menu->selected =
                clamp(menu->selected + (arrow == ARROW_RIGHT || arrow == ARROW_DOWN ? 1 : -1), 0,
                      menu->count - 1);
    }
    return MENU_BACK;
}

/* Keys are taken literally here, because 2 is otherwise the down arrow of the number pad. */
int card_menu_run(Ui *ui, CardMenu *menu) {
    ui_set_literal_keys(ui, true);
    const int choice = read_choice(ui, menu);
    ui_set_literal_keys(ui, false);
    return choice;
}
