/* The shelf of boards that the player was sent: a list, with the selected board beside it. */
#include "screen.h"

#include <mazeplay/modes/shelf.h>

enum { ADD = SHELF_PAGE_BOARDS, OTHER_PAGE };
enum { LIST_COLUMNS = 40, MIN_PREVIEW_COLUMNS = 24, NOTE_ROWS = 3 };

typedef struct {
    Screens *screens;
    Menu menu;
    ShelfPage page;
    int previewed; /* the id of the menu item that `preview` belongs to */
    Draft preview; /* may have no maze */
} ShelfScreen;

static void fill_scene(Scene *scene, const View *view, void *context) {
    const Draft *draft = context;
    if (view_detail(view) >= DETAIL_PIECES) scene_add_pieces(scene, view->maze, &draft->pieces);
    scene_add_ends(scene, view->maze);
}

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
}

/* A board that is played in fog or from inside is not given away. */
static void paint_preview(Ui *ui, Draft *draft, Rect area) {
    const Rect note = {area.top + area.rows - NOTE_ROWS, area.left, NOTE_ROWS, area.columns};
    area.rows -= NOTE_ROWS;
    if (rules_have(&draft->rules, RULE_LIMITS_SIGHT))
        put_centred(ui, area.top + area.rows / 2, area, "This one is hidden.", LOOK(STYLE_DIM));
    else
        overview_paint(&(View){.ui = ui,
                               .maze = &draft->maze,
                               .scenery = scenery_for(0, &draft->rules, draft->maze.floors),
                               .area = area},
                       fill_scene, draft);
    put_paragraph(ui, note, draft->texts.note, LOOK(STYLE_PLAIN));
}

static void paint_backdrop(Ui *ui, void *context) {
    ShelfScreen *shelf = context;
    const Rect area = play_area(ui_window(ui));
    const int columns = clamp(area.columns - 2, 1, LIST_COLUMNS), gap = area.rows > 2 * NOTE_ROWS;
    const Rect preview = {area.top + gap, columns + 3, area.rows - gap, area.columns - columns - 4};
    int solved = 0;
    char totals[48] = "";
    for (int i = 0; i < shelf->page.count; i++) solved += shelf->page.entries[i].stars > 0;
    if (shelf->page.count) PRINT(totals, "%d of %d solved", solved, shelf->page.count);
    put_heading(ui, "Shelf", totals);
    shelf->menu.area =
        (Rect){preview.top, 1, MAX(1, MIN(preview.rows, shelf->menu.count)), columns};
    if (!gap || preview.columns < MIN_PREVIEW_COLUMNS) return;
    update_preview(shelf);
    if (shelf->preview.maze.cells) paint_preview(ui, &shelf->preview, preview);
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
    menu_add(menu, ADD, "Add a board", "Any board that you open from its string is kept here.");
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
    while (!ui_is_quitting(ui)) {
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
