/* What can be looked at beside a descent: its pause menu, its help, and the feats. */
#include "delve.h"

void feats_screen(Visit *visit) {
    Text text = {0};
    store_settle(visit->seat->store);
    const Renown renown = store_renown(visit->seat->store);
    feats_describe(&renown, true, &text);
    page_through(visit->ui, "Feats", &text);
    text_free(&text);
}

void delve_help_screen(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    const Descent *descent = &delve->venture.descent;
    const Grade *grade = descent_grade(descent);
    Text text = {0};
    for (BoonId id = 0; id < BOONS; id++)
        if (id < TOOLS ? descent->uses[id] : descent_has_taken(descent, id))
            text_addf(&text, "%s%s\t%s\n", text.length ? "" : "#What you carry\n",
                      BOON_TABLE[id].name, BOON_TABLE[id].about);
    text_addf(&text,
              "%s#The descent\n"
              "★\tthe stairs, at the end of each of %d depths\n"
              "Torch\ta step burns one oil; if it goes out, you lose a life\n"
              "Par\tthe fewest steps; you always arrive with that much oil\n"
              "!\ta flask of %d oil\n"
              "%s\tgold; it scores, and at the stairs %d buy back a life\n"
              "enter\tuse a tool, which takes no step\n"
              "%s\tgive up a life, and begin this depth again\n"
              "There is no undo and no hint, and time does not count.\n\n",
              text.length ? "\n" : "", DEPTHS, grade->flask_oil, piece_glyph(ui, &GOLD_PIECE),
              grade->life_price, settings_key_list(ui_settings(ui), COMMAND_RESTART).text);
    help_add_keys(
        ui, 1U << COMMAND_HINT | 1U << COMMAND_UNDO | 1U << COMMAND_RESTART | 1U << COMMAND_NEW,
        &text);
    help_add_legend(&text);
    page_through(ui, "Help", &text);
    text_free(&text);
}

static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    const Delve *delve = context;
    paint_status(&delve->stage);
    paint_belongings(delve, 1);
}

void delve_pause_screen(Delve *delve, bool by_escape) {
    enum { RESUME, HELP, FEATS_ENTRY, SETTINGS_ENTRY, ABANDON, TITLE_ENTRY, QUIT };
    Visit *visit = delve->stage.visit;
    Ui *ui = visit->ui;
    const Descent *descent = &delve->venture.descent;
    char about[200];
    Menu menu = {.title = "Paused",
                 .text = PRINT(about, "%s\nGrade %d · score %d",
                               descent_waypoint(descent)->region->name, descent->grade,
                               descent_score(descent)),
                 .backdrop = paint_backdrop,
                 .context = delve,
                 .toggled = by_escape};
    menu_add(&menu, RESUME, "Resume", NULL)->hotkey = ui_settings(ui)->keys[COMMAND_PAUSE][0];
    menu_add(&menu, HELP, "Help", "What you carry, the rules and the keys.");
    menu_add(&menu, FEATS_ENTRY, "Feats", "Things to try for.");
    menu_add(&menu, SETTINGS_ENTRY, "Settings", "Themes, walls and keys.");
    menu_add(&menu, ABANDON, "End this run", "It is scored as it stands.");
    menu_add(&menu, TITLE_ENTRY, "Title menu", seat_fate(visit->seat));
    menu_add(&menu, QUIT, "Quit", seat_fate(visit->seat));
    int id;
    while ((id = menu_run(ui, &menu).id) >= HELP && id <= SETTINGS_ENTRY)
        if (id == HELP) delve_help_screen(delve);
        else (id == FEATS_ENTRY ? feats_screen : settings_screen)(visit);
    if (id == ABANDON && confirm(ui, "End this run?", "Yes, end it", paint_backdrop, delve))
        delve_do(delve, (Deed){.kind = DEED_ABANDON});
    if (id == QUIT) ui_leave(ui);
    delve->leaving = id == TITLE_ENTRY;
}
