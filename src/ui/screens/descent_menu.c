/* The ways into a descent. */
#include "delve.h"

enum { GO_ON, NEW_RUN, GRADE, FEATS_ENTRY, TABLES };

static void tables_screen(Visit *visit) {
    Text text = {0};
    descents_describe(visit->seat->store, visit->seat->shared, page_columns(visit->ui), &text);
    if (!text.length) text_add(&text, "No descent has ended yet.\n");
    page_through(visit->ui, "Scores", &text);
    text_free(&text);
}

static void fill_menu(Menu *menu, const Prospect *prospect, const SavedNote *note, int grade) {
    menu->count = 0;
    if (prospect->under_way) menu_add(menu, GO_ON, "Continue", note->text);
    menu_add(menu, NEW_RUN, "New run", DESCENT_NOTE);
    if (prospect->renown.grade_won) {
        Item *item = menu_add(menu, GRADE, "Grade", GRADE_TABLE[grade - 1].about);
        item->adjustable = true;
        PRINT(item->value, "%d %s", grade, GRADE_TABLE[grade - 1].name);
    }
    PRINT(menu_add(menu, FEATS_ENTRY, "Feats", "Things to try for. A win opens a harder grade.")
              ->value,
          "%d/%d", count_feats(prospect->renown.feats), FEATS);
    Item *tables = menu_add(menu, TABLES, "Scores", NULL);
    if (prospect->renown.runs) PRINT(tables->value, "%d", prospect->renown.best_score);
}

void descent_menu_screen(Visit *visit) {
    Prospect prospect;
    Menu menu = {.title = "Descent", .backdrop = paint_logo_backdrop};
    prospect_of(visit->seat, &prospect);
    const SavedNote note = prospect.under_way ? saved_game_note(&prospect.latest) : (SavedNote){""};
    for (int open = grade_open(&prospect.renown), grade = open;;) {
        fill_menu(&menu, &prospect, &note, grade);
        const MenuChoice choice = menu_run(visit->ui, &menu);
        if (choice.id == GRADE)
            grade = 1 + cycle(grade - 1, choice.change ? choice.change : 1, open);
        else if (choice.id == FEATS_ENTRY) feats_screen(visit);
        else if (choice.id == TABLES) tables_screen(visit);
        else {
            const Wish wish = {.kind = choice.id == GO_ON ? WISH_SAVED : WISH_DESCENT,
                               .saved = &prospect.latest,
                               .descent = {NEW_DESCENT, .grade = grade}};
            if (choice.id != MENU_BACK) descent_screens(visit, &wish);
            return;
        }
    }
}
