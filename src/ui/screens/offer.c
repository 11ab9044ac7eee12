/* At the stairs: one of three boons, and sometimes one of two stairs. */
#include "cards.h"
#include "delve.h"

enum { PAGE_ROWS = 21 };

typedef struct {
    Delve *delve;
    const char *question;
} Landing;

/* A mark for each depth in its region's colour: behind, ahead, or a hunt. */
static void paint_road(Ui *ui, const Descent *descent, int y) {
    enum { PITCH = 4 };
    const int left = (ui_window(ui).columns - PITCH * (DEPTHS - 1) - 1) / 2;
    for (int depth = 0; left > 0 && depth < DEPTHS; depth++) {
        const Waypoint *waypoint = &descent->waypoints[depth];
        const bool behind = depth < descent->depth, hunt = (depth + 1) % REGION_DEPTHS == 0;
        const Style style = scenery_style(ui, waypoint->region->scenery, STYLE_ACCENT);
        const bool bull = waypoint_rules(waypoint, descent_grade(descent), false).of[RULE_BULL];
        if (depth)
            put_text(ui, y, left + PITCH * (depth - 1) + 1, PITCH, behind ? "───" : " · ",
                     LOOK(behind ? style : STYLE_FADED));
        put_text(ui, y, left + PITCH * depth, 1,
                 depth + 1 == descent->depth ? "@"
                 : behind                    ? "●"
                 : !hunt                     ? "○"
                 : bull                      ? "U"
                                             : "M",
                 depth + 1 == descent->depth ? badge_look(ui, STYLE_PLAYER)
                 : hunt && !behind           ? LOOK_WITH(STYLE_DANGER, BOLD)
                                             : LOOK(style));
    }
}

static void paint_outlook(Ui *ui, const Descent *descent, Rect area) {
    const Region *region = descent->waypoints[descent->depth].region;
    char text[600] = "";
    if (descent->depth % REGION_DEPTHS == 0)
        PRINT(text, "Below lies %s. %s\n", region->name, region->about);
    PRINT_MORE(text, "Next: %s.", waypoint_words(descent, descent->depth + 1, false).text);
    const char *lead = "\nYour gifts: ";
    for (BoonId gift = TOOLS; gift < BOONS; gift++) {
        if (!descent_has_taken(descent, gift)) continue;
        PRINT_MORE(text, "%s%s", lead, BOON_TABLE[gift].name);
        lead = ", ";
    }
    put_paragraph(ui, area, text, LOOK(STYLE_DIM));
}

static Rect paint_landing(Ui *ui, void *context) {
    const Landing *landing = context;
    const Delve *delve = landing->delve;
    const Descent *descent = &delve->venture.descent;
    const Rect window = ui_window(ui);
    const bool roomy = window.rows >= PAGE_ROWS + 3;
    int y = roomy ? 2 + (window.rows - PAGE_ROWS - 2) / 2 : 2;
    char text[200];
    paint_status(&delve->stage);
    paint_belongings(delve, 1);
    if (roomy) {
        paint_road(ui, descent, y + 1);
        y += 3;
    }
    put_centred(ui, y++, window, PRINT(text, "Solved: depth %d of %d", descent->depth, DEPTHS),
                LOOK_WITH(STYLE_GOAL, BOLD));
    if (window.rows >= 12) {
        y = put_sentence(ui, y, delve->remark, LOOK(STYLE_HINT));
        y = put_sentence(ui, y, landing->question, LOOK(STYLE_PLAIN));
    }
    if (roomy) paint_outlook(ui, descent, (Rect){y + 10, 1, 3, window.columns - 2});
    return (Rect){y, 0, window.rows - y - 2, window.columns};
}

static void fill_offer(Cards *cards, const Descent *descent) {
    for (cards->count = 0; cards->count < OFFERS; cards->count++) {
        const BoonId id = descent->offer[cards->count];
        struct CardFace *face = &cards->faces[cards->count];
        capitalise(PRINT(face->title, "%s", BOON_TABLE[id].name));
        PRINT(face->kind, "%s", boon_kind_words(descent, id).text);
        PRINT(face->text, "%s", BOON_TABLE[id].about);
        face->style = id < TOOLS ? STYLE_ACCENT : STYLE_KEY;
    }
}

/* False if the player goes back to the offer. */
static bool choose_stairs(Delve *delve, bool *rich) {
    Landing landing = {delve, "Two stairs lead down."};
    Cards cards = {.faces = {{"Safe stairs", "as it was built", "", STYLE_HINT},
                             {"Rich stairs", "at a price", "", STYLE_GOAL}},
                   .count = 2,
                   .backdrop = paint_landing,
                   .context = &landing,
                   .enter_action = "go down",
                   .escape_action = "back"};
    PRINT(cards.faces[0].text, "The usual oil and gold, and no surprises.");
    PRINT(cards.faces[1].text, "%s", rich_stairs_words(&delve->venture.descent).text);
    int choice;
    while ((choice = cards_choose(delve->stage.visit->ui, &cards)) == CARDS_HELP)
        delve_help_screen(delve);
    *rich = choice == 1;
    return choice != MENU_BACK;
}

void offer_screen(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    const Descent *descent = &delve->venture.descent;
    Landing landing = {delve, "Take one with you."};
    Cards cards = {.backdrop = paint_landing,
                   .context = &landing,
                   .enter_action = "take",
                   .escape_action = "menu",
                   .held_key = delve->last_key == KEY_CODE_DOWN ? '2' : 0};
    while (descent->phase == CHOOSING && !delve->leaving && !ui_is_leaving(ui)) {
        fill_offer(&cards, descent);
        Deed deed = {.kind = DEED_TAKE, .choice = cards_choose(ui, &cards)};
        if (deed.choice == CARDS_HELP) delve_help_screen(delve);
        else if (deed.choice == MENU_BACK) delve_pause_screen(delve, true);
        else if (!descent_forks(descent) || choose_stairs(delve, &deed.rich)) delve_do(delve, deed);
    }
}
