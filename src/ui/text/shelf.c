/* The shelf of boards that the player was sent, as a list. */
#include "text_ui.h"

#include <mazeplay/modes/shelf.h>

enum { ADD = SHELF_PAGE_BOARDS, OTHER_PAGE };

static int choose(TextUi *ui, ShelfPage *page) {
    List list = {.title = "Shelf, the latest first."};
    shelf_page_load(ui->player->store, page);
    for (int i = 0; i < page->count; i++) {
        const ShelfEntry *entry = &page->entries[i];
        list_add(&list, i, "%s: %s%s.", shelf_entry_name(entry).text,
                 entry->stars ? "solved, " : "not yet solved",
                 entry->stars ? counted((uint32_t)entry->stars, "star").text : "");
    }
    if (page->has_older || page->number)
        list_add(&list, OTHER_PAGE, page->has_older ? "Older boards." : "Latest boards.");
    list_add(&list, ADD, "Add a board.");
    return list_choose(ui, &list);
}

void shelf_list(TextUi *ui) {
    ShelfPage page = {.number = 0};
    TypedBoard board = {.player = ui->player};
    Error error;
    int id;
    while ((id = choose(ui, &page)) == OTHER_PAGE) page.number++;
    if (id == NO_CHOICE) return;
    if (id == ADD ? text_prompt(ui, SHELF_QUESTION, accept_board_string, &board)
                  : store_shelf_draft(ui->player->store, page.entries[id].id, &board.draft, &error))
        play_from_menu(ui, &(StartRequest){.kind = START_DRAFT, .draft = &board.draft});
    else if (id != ADD) speak_error(&error);
    draft_free(&board.draft);
}
