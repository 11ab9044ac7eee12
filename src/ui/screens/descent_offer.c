/* The screen between two depths of a descent. The player picks one of three boons, and sometimes
 * one of two ways down. */
#include "descent_screen.h"

enum { PAGE_ROWS = 21, CARD_COLUMNS = 25, CARD_ROWS = 9 };

typedef struct {
    char title[32], kind[40], text[200];
    Style style;
} Card;

/* A few boxed cards, side by side. In a small window each card becomes one row. */
typedef struct {
    DescentScreen *screen;
    const char *question, *enter_action, *escape_action;
    Card cards[OFFERS];
    Rect areas[OFFERS]; /* where they were last drawn */
    int count, selected;
    int held_key; /* a digit that may still be auto-repeating; it selects but does not choose */
} CardMenu;

/* Draws a row with a mark for each depth, in its region's colour. The last depth of a region shows
 * the letter of its minotaur or bull. The row above explains the marks. */
static void paint_depth_track(Ui *ui, const Descent *descent, int y) {
    enum { PITCH = 4 };
    const int left = (ui_window(ui).columns - PITCH * (DEPTHS - 1) - 1) / 2;
    if (left <= 0) return;
    put_centred(ui, y - 1, ui_window(ui), "The depths: @ you, M a minotaur, U a bull",
                LOOK(STYLE_DIM));
    for (int depth = 0; depth < DEPTHS; depth++) {
        const DepthPlan *plan = &descent->plans[depth];
        const bool passed = depth < descent->depth, has_hunter = (depth + 1) % REGION_DEPTHS == 0;
        const Style style = scenery_style(ui, plan->region->scenery, STYLE_ACCENT);
        const bool bull = depth_rules(plan, descent_grade(descent), false).strength[RULE_BULL];
        if (depth)
            put_text(ui, y, left + PITCH * (depth - 1) + 1, PITCH, passed ? "───" : " · ",
                     LOOK(passed ? style : STYLE_FADED));
        put_text(ui, y, left + PITCH * depth, 1,
                 depth + 1 == descent->depth ? "@"
                 : passed                    ? "●"
                 : !has_hunter               ? "○"
                 : bull                      ? "U"
                                             : "M",
                 depth + 1 == descent->depth ? badge_look(ui, STYLE_PLAYER)
                 : has_hunter && !passed     ? LOOK_WITH(STYLE_DANGER, BOLD)
                                             : LOOK(style));
    }
}

static void paint_next_depth(Ui *ui, const Descent *descent, Rect area) {
    const Region *region = descent->plans[descent->depth].region;
    char text[600] = "";
    if (descent->depth % REGION_DEPTHS == 0)
        PRINT(text, "Below lies %s. %s\n", region->name, region->about);
    PRINT_MORE(text, "Next: %s.", depth_text(descent, descent->depth + 1, false).text);
    const char *separator = "\nYour gifts: ";
    for (BoonId gift = TOOLS; gift < BOONS; gift++) {
        if (!descent_has_taken(descent, gift)) continue;
        PRINT_MORE(text, "%s%s", separator, BOON_TABLE[gift].name);
        separator = ", ";
    }
    put_paragraph(ui, area, text, LOOK(STYLE_DIM));
}

/* Returns the area that is left for the cards. */
static Rect paint_backdrop(Ui *ui, const CardMenu *menu) {
    const DescentScreen *screen = menu->screen;
    const Descent *descent = &screen->session->descent;
    const Rect window = ui_window(ui);
    const bool tall = window.rows >= PAGE_ROWS + 3;
    int y = tall ? 2 + (window.rows - PAGE_ROWS - 2) / 2 : 2;
    char text[200];
    paint_status(&screen->play.pane);
    paint_inventory(ui, descent);
    if (tall) {
        paint_depth_track(ui, descent, y + 2);
        y += 4;
    }
    put_centred(ui, y++, window, PRINT(text, "Solved: depth %d of %d", descent->depth, DEPTHS),
                LOOK_WITH(STYLE_GOAL, BOLD));
    if (window.rows >= 12) {
        y = put_sentence(ui, y, screen->message, LOOK(STYLE_HINT));
        y = put_sentence(ui, y, menu->question, LOOK(STYLE_PLAIN));
    }
    if (tall) paint_next_depth(ui, descent, (Rect){y + 10, 1, 3, window.columns - 2});
    return (Rect){y, 0, window.rows - y - 2, window.columns};
}

static void paint_card(Ui *ui, const Card *card, int index, Rect box, bool selected) {
    char title[48];
    const Rect inside = {box.top + 4, box.left + 2, box.rows - 5, box.columns - 4};
    put_box(ui, box, NULL, selected ? card->style : STYLE_FADED, true);
    PRINT(title, selected ? " › %d %s ‹ " : "%d %s", index + 1, card->title);
    put_centred(ui, box.top + 1, box, title,
                LOOK_WITH(card->style, selected ? REVERSE | BOLD : BOLD));
    put_centred(ui, box.top + 2, box, card->kind, LOOK(STYLE_DIM));
    put_paragraph(ui, inside, card->text, LOOK(STYLE_PLAIN));
}

static void paint_row(Ui *ui, const Card *card, int index, Rect box, bool selected) {
    char title[48];
    const int x = put_text(ui, box.top, box.left, box.columns,
                           PRINT(title, "%s %d %s ", selected ? "›" : " ", index + 1, card->title),
                           LOOK_WITH(card->style, selected ? REVERSE | BOLD : BOLD));
    put_text(ui, box.top, x + 1, box.columns, card->kind, LOOK(STYLE_DIM));
}

static void paint(Ui *ui, void *context) {
    CardMenu *menu = context;
    const Rect area = paint_backdrop(ui, menu);
    const int width = MIN(CARD_COLUMNS + 8, area.columns / menu->count - 1);
    const bool side_by_side = width >= CARD_COLUMNS && area.rows >= CARD_ROWS;
    for (int i = 0; i < menu->count; i++) {
        const Rect box = menu->areas[i] =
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

/* Returns the chosen card's index, or MENU_BACK for Escape and when the player quits. */
static int choose_card(CardMenu *menu) {
    Ui *ui = menu->screen->play.pane.screens->ui;
    while (!ui_is_quitting(ui)) {
        /* Otherwise 2 is the down arrow of the number pad. */
        ui_set_literal_keys(ui, true);
        Input input = ui_next_input(ui, paint, menu, NEVER);
        ui_set_literal_keys(ui, false);
        for (int i = 0; input.kind == INPUT_CLICK && i < menu->count; i++) {
            if (!rect_contains(menu->areas[i], input.y, input.x)) continue;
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
        if (command == COMMAND_HELP) descent_help_screen(menu->screen);
        else if (command == COMMAND_QUIT) ui_quit(ui);
        else if (arrow != NO_ARROW)
            menu->selected =
                clamp(menu->selected + (arrow == ARROW_RIGHT || arrow == ARROW_DOWN ? 1 : -1), 0,
                      menu->count - 1);
    }
    return MENU_BACK;
}

static void fill_offer(CardMenu *menu, const Descent *descent) {
    for (menu->count = 0; menu->count < OFFERS; menu->count++) {
        const BoonId id = descent->offer[menu->count];
        Card *card = &menu->cards[menu->count];
        capitalise(PRINT(card->title, "%s", BOON_TABLE[id].name));
        PRINT(card->kind, "%s", boon_kind_text(descent, id).text);
        PRINT(card->text, "%s", BOON_TABLE[id].about);
        card->style = id < TOOLS ? STYLE_ACCENT : STYLE_KEY;
    }
}

/* Returns false if the player goes back to the boons. */
static bool choose_way_down(DescentScreen *screen, bool *rich) {
    CardMenu menu = {.screen = screen,
                     .question = "Two ways lead down.",
                     .enter_action = "go down",
                     .escape_action = "back",
                     .cards = {{"Safe way", "the usual depth",
                                "The usual oil and gold, and no surprises.", STYLE_HINT},
                               {"Rich way", "a harder depth", "", STYLE_GOAL}},
                     .count = 2};
    PRINT(menu.cards[1].text, "%s", rich_stairs_text(&screen->session->descent).text);
    const int choice = choose_card(&menu);
    *rich = choice == 1;
    return choice != MENU_BACK;
}

void offer_screen(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Descent *descent = &screen->session->descent;
    CardMenu menu = {.screen = screen,
                     .question = "Take one with you.",
                     .enter_action = "take",
                     .escape_action = "menu",
                     .held_key = screen->last_key == KEY_CODE_DOWN ? '2' : 0};
    while (descent->phase == PHASE_CHOOSING && !screen->play.leaving && !ui_is_quitting(ui)) {
        fill_offer(&menu, descent);
        const int card = choose_card(&menu);
        Command command = {DO_TAKE_BOON, .number = card + 1};
        if (card == MENU_BACK) descent_pause_screen(screen, true);
        else if (!descent_forks(descent) || choose_way_down(screen, &command.rich))
            play_command(&screen->play, command);
    }
}
