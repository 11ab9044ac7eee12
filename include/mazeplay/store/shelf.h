/* A player's shelf: the boards that they were sent as codes, and have opened. */
#ifndef MAZEPLAY_STORE_SHELF_H
#define MAZEPLAY_STORE_SHELF_H

#include <mazeplay/engine/game/level.h>
#include <mazeplay/store.h>

typedef struct {
    int64_t id;
    int stars;       /* the most that a win has earned; 0 if it is not solved */
    char title[128]; /* may be empty */
    Code maze;
} ShelfEntry;

/* A board is on the shelf once, whatever its texts. They are replaced only by a copy that has a
 * title. */
void store_add_to_shelf(Store *store, const Board *board, const char *title);
void store_remove_from_shelf(Store *store, int64_t id);
/* The latest first, leaving out the first `skipped`. Returns how many. */
int store_shelf(Store *store, int skipped, ShelfEntry *entries, int max);
/* The id that a board has on any shelf. */
int64_t shelf_id(const Board *board);
int64_t shelf_id_of(const char *maze, const char *rules);
/* The caller frees the draft, also after a failure. */
bool store_shelf_draft(Store *store, int64_t id, Draft *draft, Error *error);

#endif
