/* A descent's pause menu and help, and the page of feats. */
#include "descent_screen.h"
#include "help.h"

void feats_screen(Screens *screens) {
    Text text = {0};
    store_flush(screens->player->store);
    const CareerStats career = store_career(screens->player->store);
    feats_describe(&career, true, &text);
    show_pager(screens->ui, "Feats", &text);
    text_free(&text);
}

void descent_help_screen(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Descent *descent = &screen->session->descent;
    const Grade *grade = descent_grade(descent);
    HelpPage page = {0};
    Text *text = &page.text;
    for (BoonId id = 0; id < BOONS; id++)
        if (id < TOOLS ? descent->uses[id] : descent_has_taken(descent, id))
            text_addf(text, "%s%s\t%s\n", text->length ? "" : "#What you carry\n",
                      BOON_TABLE[id].name, BOON_TABLE[id].about);
    text_addf(text,
              "%s#The descent\n"
              "★\tthe goal, which is the way down; there are %d depths\n"
              "Torch\ta step burns one oil; if it goes out, you lose a life\n"
              "Par\tthe fewest steps; you always arrive with that much oil\n"
              "enter\tuse a tool, which takes no step\n"
              "%s\tgive up a life, and begin this depth again\n",
              text->length ? "\n" : "", DEPTHS,
              settings_key_list(ui_settings(ui), COMMAND_RESTART).text);
    help_illustrate(&page, (SymbolRow){{piece_symbol(&(Piece){.kind = &OIL_PIECE})}, 1});
    text_addf(text, "!\ta flask of %d oil\n", grade->flask_oil);
    help_illustrate(&page, (SymbolRow){{piece_symbol(&(Piece){.kind = &GOLD_PIECE})}, 1});
    text_addf(text,
              "%s\tgold; it scores, and between depths %d buy back a life\n"
              "There is no undo and no hint, and time does not count.\n\n",
              GOLD_PIECE.glyph, grade->life_price);
    const uint32_t left_out = 1U << COMMAND_IDEA | 1U << COMMAND_HINT | 1U << COMMAND_UNDO |
                              1U << COMMAND_REDO | 1U << COMMAND_RESTART | 1U << COMMAND_NEW;
    help_add_keys(ui, left_out, &page);
    help_add_legend(ui, &page);
    help_add_first_person_keys(ui, &page);
    help_show(ui, &page);
}

static void paint_backdrop(Ui *ui, void *context) {
    const DescentScreen *screen = context;
    paint_status(&screen->play.pane);
    paint_inventory(ui, &screen->session->descent);
}

void descent_pause_screen(DescentScreen *screen, bool by_escape) {
    enum { RESUME, HELP, FEATS_ENTRY, SETTINGS_ENTRY, ABANDON, TITLE_ENTRY, QUIT };
    Screens *screens = screen->play.pane.screens;
    Ui *ui = screens->ui;
    const Descent *descent = &screen->session->descent;
    char about[200];
    Menu menu = {.title = "Paused",
                 .text = PRINT(about, "%s\nGrade %d · score %d",
                               descent_depth_plan(descent)->region->name, descent->grade,
                               descent_score(descent)),
                 .backdrop = paint_backdrop,
                 .context = screen,
                 .opened_by_escape = by_escape};
    menu_add(&menu, RESUME, "Resume", NULL)->hotkey = ui_settings(ui)->keys[COMMAND_PAUSE][0];
    menu_add(&menu, HELP, "Help", "What you carry, the rules and the controls.");
    menu_add(&menu, FEATS_ENTRY, "Feats", "Things to try for.");
    menu_add(&menu, SETTINGS_ENTRY, "Settings", "Themes, walls and controls.");
    menu_add(&menu, ABANDON, "End this run", "It is scored as it stands.");
    menu_add(&menu, TITLE_ENTRY, "Title menu", player_save_note(screens->player));
    menu_add(&menu, QUIT, "Quit", player_save_note(screens->player));
    int id;
    while ((id = menu_run(ui, &menu).id) >= HELP && id <= SETTINGS_ENTRY)
        if (id == HELP) descent_help_screen(screen);
        else (id == FEATS_ENTRY ? feats_screen : settings_screen)(screens);
    if (id == ABANDON && confirm(ui, "End this run?", "Yes, end it", paint_backdrop, screen))
        play_command(&screen->play, (Command){.kind = DO_GIVE_UP});
    if (id == QUIT) ui_quit(ui);
    screen->play.leaving = screens->wants_title = id == TITLE_ENTRY;
}
