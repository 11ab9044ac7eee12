/* The shelf of boards that a player was sent, as the lists of both front ends show it. */
#ifndef MAZEPLAY_MODES_SHELF_H
#define MAZEPLAY_MODES_SHELF_H

#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>
#include <mazeplay/store/shelf.h>

#define SHELF_QUESTION "Paste a board's code, which starts with board:"

/* A long shelf is listed in pages. */
enum { SHELF_PAGE_BOARDS = 50 };
typedef struct {
    int number; /* from 0 */
    ShelfEntry entries[SHELF_PAGE_BOARDS + 1];
    int count;
    bool has_older;
} ShelfPage;

/* Loads the page with that `number`, or the first if the shelf is not that long. */
void shelf_page_load(Store *store, ShelfPage *page);
/* Its title, or else its size. */
Sentence shelf_entry_name(const ShelfEntry *entry);

/* The context of accept_board_string. The caller frees the draft. */
typedef struct {
    const PlayerContext *player;
    Draft draft;
} TypedBoard;
/* Checks the answer to SHELF_QUESTION. */
bool accept_board_string(void *typed, const char *answer, Error *error);

#endif
