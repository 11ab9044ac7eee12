/* The screen between two depths of a descent. The player picks one of three boons, and sometimes
 * one of two stairs. */
#include "card_menu.h"
#include "descent_screen.h"

enum { PAGE_ROWS = 21 };

typedef struct {
    DescentScreen *screen;
    const char *question;
} OfferScreen;

/* Draws a row with a mark for each depth, in its region's colour. The last depth of a region shows
 * the letter of its minotaur or bull. */
static void paint_depth_track(Ui *ui, const Descent *descent, int y) {
    enum { PITCH = 4 };
    const int left = (ui_window(ui).columns - PITCH * (DEPTHS - 1) - 1) / 2;
    for (int depth = 0; left > 0 && depth < DEPTHS; depth++) {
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

static Rect paint_backdrop(Ui *ui, void *context) {
    const OfferScreen *offer = context;
    const DescentScreen *screen = offer->screen;
    const Descent *descent = &screen->session->descent;
    const Rect window = ui_window(ui);
    const bool tall = window.rows >= PAGE_ROWS + 3;
    int y = tall ? 2 + (window.rows - PAGE_ROWS - 2) / 2 : 2;
    char text[200];
    paint_status(&screen->play.pane);
    paint_inventory(ui, &screen->session->descent);
    if (tall) {
        paint_depth_track(ui, descent, y + 1);
        y += 3;
    }
    put_centred(ui, y++, window, PRINT(text, "Solved: depth %d of %d", descent->depth, DEPTHS),
                LOOK_WITH(STYLE_GOAL, BOLD));
    if (window.rows >= 12) {
        y = put_sentence(ui, y, screen->message, LOOK(STYLE_HINT));
        y = put_sentence(ui, y, offer->question, LOOK(STYLE_PLAIN));
    }
    if (tall) paint_next_depth(ui, descent, (Rect){y + 10, 1, 3, window.columns - 2});
    return (Rect){y, 0, window.rows - y - 2, window.columns};
}

static void fill_offer(CardMenu *menu, const Descent *descent) {
    for (menu->count = 0; menu->count < OFFERS; menu->count++) {
        const BoonId id = descent->offer[menu->count];
        struct MenuCard *card = &menu->cards[menu->count];
        capitalise(PRINT(card->title, "%s", BOON_TABLE[id].name));
        PRINT(card->kind, "%s", boon_kind_text(descent, id).text);
        PRINT(card->text, "%s", BOON_TABLE[id].about);
        card->style = id < TOOLS ? STYLE_ACCENT : STYLE_KEY;
    }
}

/* Returns false if the player goes back to the boons. */
static bool choose_stairs(DescentScreen *screen, bool *rich) {
    OfferScreen offer = {screen, "Two stairs lead down."};
    CardMenu menu = {.cards = {{"Safe stairs", "as it was built", "", STYLE_HINT},
                               {"Rich stairs", "at a price", "", STYLE_GOAL}},
                     .count = 2,
                     .backdrop = paint_backdrop,
                     .context = &offer,
                     .enter_action = "go down",
                     .escape_action = "back"};
    PRINT(menu.cards[0].text, "The usual oil and gold, and no surprises.");
    PRINT(menu.cards[1].text, "%s", rich_stairs_text(&screen->session->descent).text);
    int choice;
    while ((choice = card_menu_run(screen->play.pane.screens->ui, &menu)) == CARD_MENU_HELP)
        descent_help_screen(screen);
    *rich = choice == 1;
    return choice != MENU_BACK;
}

void offer_screen(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Descent *descent = &screen->session->descent;
    OfferScreen offer = {screen, "Take one with you."};
    CardMenu menu = {.backdrop = paint_backdrop,
                     .context = &offer,
                     .enter_action = "take",
                     .escape_action = "menu",
                     .held_key = screen->last_key == KEY_CODE_DOWN ? '2' : 0};
    while (descent->phase == PHASE_CHOOSING && !screen->play.leaving && !ui_is_quitting(ui)) {
        fill_offer(&menu, descent);
        const int card = card_menu_run(ui, &menu);
        Command command = {DO_TAKE_BOON, .number = card + 1};
        if (card == CARD_MENU_HELP) descent_help_screen(screen);
        else if (card == MENU_BACK) descent_pause_screen(screen, true);
        else if (!descent_forks(descent) || choose_stairs(screen, &command.rich))
            play_command(&screen->play, command);
    }
}
