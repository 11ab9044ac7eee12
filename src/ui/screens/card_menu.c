#include "card_menu.h"

enum { CARD_COLUMNS = 25, CARD_ROWS = 9 };

typedef struct {
    CardMenu *menu;
    Rect areas[MAX_CARDS];
} CardLayout;

static void paint_card(Ui *ui, const struct MenuCard *face, int index, Rect place, bool selected) {
    char title[48];
    const Rect inside = {place.top + 4, place.left + 2, place.rows - 5, place.columns - 4};
    put_box(ui, place, NULL, selected ? face->style : STYLE_FADED, true);
    PRINT(title, selected ? " › %d %s ‹ " : "%d %s", index + 1, face->title);
    put_centred(ui, place.top + 1, place, title,
                LOOK_WITH(face->style, selected ? REVERSE | BOLD : BOLD));
    put_centred(ui, place.top + 2, place, face->kind, LOOK(STYLE_DIM));
    put_paragraph(ui, inside, face->text, LOOK(STYLE_PLAIN));
}

static void paint_row(Ui *ui, const struct MenuCard *face, int index, Rect place, bool selected) {
    char title[48];
    const int x = put_text(ui, place.top, place.left, place.columns,
                           PRINT(title, "%s %d %s ", selected ? "›" : " ", index + 1, face->title),
                           LOOK_WITH(face->style, selected ? REVERSE | BOLD : BOLD));
    put_text(ui, place.top, x + 1, place.columns, face->kind, LOOK(STYLE_DIM));
}

static void paint(Ui *ui, void *context) {
    CardLayout *spread = context;
    const CardMenu *cards = spread->menu;
    const Rect area = cards->backdrop(ui, cards->context);
    const int width = MIN(CARD_COLUMNS + 8, area.columns / cards->count - 1);
    const bool roomy = width >= CARD_COLUMNS && area.rows >= CARD_ROWS;
    for (int i = 0; i < cards->count; i++) {
        const Rect place = spread->areas[i] =
            roomy ? (Rect){area.top,
                           area.left + (area.columns - cards->count * (width + 1) + 1) / 2 +
                               i * (width + 1),
                           CARD_ROWS, width}
                  : (Rect){area.top + i, area.left + 1, 1, area.columns - 2};
        (roomy ? paint_card : paint_row)(ui, &cards->cards[i], i, place, i == cards->selected);
        if (i == cards->selected) set_cursor(ui, place.top + roomy, place.left + 2);
    }
    put_message(ui, roomy ? NULL : cards->cards[cards->selected].text, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, cards->enter_action},
                            {0, "arrows", "choose"},
                            command_help(ui, COMMAND_HELP, "help"),
                            {KEY_CODE_ESCAPE, NULL, cards->escape_action},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

static int choose(Ui *ui, CardMenu *cards) {
    CardLayout spread = {.menu = cards};
    while (!ui_is_quitting(ui)) {
        Input input = ui_next_input(ui, paint, &spread, NEVER);
        for (int i = 0; input.kind == INPUT_CLICK && i < cards->count; i++) {
            if (!rect_contains(spread.areas[i], input.y, input.x)) continue;
            if (i == cards->selected) return i;
            cards->selected = i;
        }
        if (input.kind != INPUT_KEY) continue;
        const bool digit = input.key >= '1' && input.key < '1' + cards->count;
        if (digit && input.key == cards->held_key) cards->selected = input.key - '1';
        else if (digit) return input.key - '1';
        else cards->held_key = 0;
        const Arrow arrow = digit ? NO_ARROW : ui_arrow(ui, input);
        const int command = ui_command(ui, &input);
        if (input.key == KEY_CODE_ENTER || input.key == ' ') return cards->selected;
        if (input.key == KEY_CODE_ESCAPE || command == COMMAND_PAUSE) break;
        if (command == COMMAND_HELP) return CARD_MENU_HELP;
        if (command == COMMAND_QUIT) ui_quit(ui);
        if (arrow != NO_ARROW)
            cards->selected =
                clamp(cards->selected + (arrow == ARROW_RIGHT || arrow == ARROW_DOWN ? 1 : -1), 0,
                      cards->count - 1);
    }
    return MENU_BACK;
}

/* Elsewhere 2 is the number pad's arrow. */
int card_menu_run(Ui *ui, CardMenu *cards) {
    ui_set_literal_keys(ui, true);
    const int choice = choose(ui, cards);
    ui_set_literal_keys(ui, false);
    return choice;
}
