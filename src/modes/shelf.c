#include <mazeplay/modes/shelf.h>

#include <string.h>

void shelf_page_load(Store *store, ShelfPage *page) {
    int found;
    while (!(found = store_shelf(store, page->number * SHELF_PAGE_BOARDS, page->entries,
                                 COUNT(page->entries))) &&
           page->number)
        page->number = 0;
    page->count = MIN(found, SHELF_PAGE_BOARDS);
    page->has_older = found > page->count;
}

Sentence shelf_entry_name(const ShelfEntry *entry) {
    const char *size =
        entry->maze.text + (is_drawn_name(entry->maze.text) ? strlen(DRAWN_PREFIX) : 0);
    Sentence name;
    if (*entry->title) PRINT(name.text, "%s", entry->title);
    else PRINT(name.text, "A board of %.*s", (int)strcspn(size, ":"), size);
    return name;
}

bool accept_board_string(void *typed, const char *answer, Error *error) {
    TypedBoard *board = typed;
    draft_free(&board->draft);
    return draft_parse(answer, &board->draft, error) &&
           (board->draft.unpacked ||
            fail(error, "That is the code of a generated maze; Free play opens those.")) &&
           player_allows_maze(board->player, &board->draft, error);
}
