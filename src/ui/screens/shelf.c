/* The shelf of boards that the player was sent: a list, with the selected board beside it. */
#include "board_list.h"

#include <mazeplay/modes/shelf.h>

enum { ADD = SHELF_PAGE_BOARDS, OTHER_PAGE };
enum { LIST_COLUMNS = 40, NOTE_ROWS = 3 };

typedef struct {
    Screens *screens;
    Menu menu;
    ShelfPage page;
    int previewed; /* the id of the menu item that `preview` belongs to */
    Draft preview; /* may have no maze */
} ShelfScreen;

static void update_preview(ShelfScreen *shelf) {
    const int id = shelf->menu.items[shelf->menu.selected].id;
    Error ignored;
    if (id == shelf->previewed) return;
    shelf->previewed = id;
    draft_free(&shelf->preview);
    if (id < shelf->page.count &&
        !store_shelf_draft(shelf->screens->player->store, shelf->page.entries[id].id,
                           &shelf->preview, &ignored))
        draft_free(&shelf->preview);
    /* An import brings published boards too, and such a one may be only a code. */
    Draft *preview = &shelf->preview;
    if (preview->generated &&
        !(hosted_size_allowed(preview, &ignored) && draft_generate(preview, NULL, &ignored)))
        draft_free(preview);
}

static void paint_backdrop(Ui *ui, void *context) {
    ShelfScreen *shelf = context;
    int solved = 0;
    char totals[48] = "";
    for (int i = 0; i < shelf->page.count; i++) solved += shelf->page.entries[i].stars > 0;
    if (shelf->page.count) PRINT(totals, "%d of %d solved", solved, shelf->page.count);
    put_heading(ui, "Shelf", totals);
    Rect area = lay_out_board_list(ui, &shelf->menu, LIST_COLUMNS);
    if (!area.rows) return;
    update_preview(shelf);
    area.rows -= NOTE_ROWS;
    paint_board_preview(ui, &shelf->preview, area);
    put_paragraph(ui, (Rect){area.top + area.rows, area.left, NOTE_ROWS, area.columns},
                  shelf->preview.texts.note, LOOK(STYLE_PLAIN));
}

static void fill_menu(ShelfScreen *shelf) {
    Menu *menu = &shelf->menu;
    ShelfPage *page = &shelf->page;
    shelf_page_load(shelf->screens->player->store, page);
    shelf->previewed = MENU_BACK;
    menu->count = 0;
    menu->extra_action = page->count ? "remove" : NULL;
    for (int i = 0; i < page->count; i++) {
        const ShelfEntry *entry = &page->entries[i];
        PRINT(menu_add(menu, i, shelf_entry_name(entry).text, NULL)->value, " %s",
              stars_label(entry->stars).text);
    }
    if (page->has_older || page->number)
        menu_add(menu, OTHER_PAGE, page->has_older ? "Older boards" : "Latest boards", NULL);
    menu_add(menu, ADD, "Add a board", "Any board that you open from its code is kept here.");
}

/* `id` is that of an entry, or ADD. */
static void play_board(ShelfScreen *shelf, int id) {
    Screens *screens = shelf->screens;
    TypedBoard board = {.player = screens->player};
    Error error;
    if (id == ADD
            ? ui_prompt(screens->ui, (Question){.title = "Add a board", .text = SHELF_QUESTION},
                        accept_board_string, &board)
            : store_shelf_draft(screens->player->store, shelf->page.entries[id].id, &board.draft,
                                &error))
        play_screens(screens, &(StartRequest){.kind = START_DRAFT, .draft = &board.draft});
    else if (id != ADD) screens_report(screens, &error);
    if (id == ADD) shelf->page.number = shelf->menu.selected = 0;
    draft_free(&board.draft);
}

void shelf_screen(Screens *screens) {
    Ui *ui = screens->ui;
    ShelfScreen shelf = {
        .screens = screens,
        .menu = {
            .title = "Shelf", .backdrop = paint_backdrop, .context = &shelf, .extra_key = 'x'}};
    while (!ui_is_quitting(ui) && !screens->wants_title) {
        fill_menu(&shelf);
        const MenuChoice choice = menu_run(ui, &shelf.menu);
        if (choice.id == MENU_BACK) break;
        if (choice.change == MENU_EXTRA) {
            if (choice.id < shelf.page.count &&
                ask_yes_or_no(ui, &(Menu){.title = "Remove this board?"}, "No, keep it",
                              "Yes, remove it"))
                store_remove_from_shelf(screens->player->store, shelf.page.entries[choice.id].id);
        } else if (choice.id == OTHER_PAGE) {
            shelf.page.number++;
            shelf.menu.selected = 0;
        } else play_board(&shelf, choice.id);
    }
    draft_free(&shelf.preview);
}
