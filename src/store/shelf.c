#include "database.h"

#include <mazeplay/store/shelf.h>

int64_t shelf_id_of(const char *maze, const char *rules) {
    return (int64_t)(scramble_text(code_with_rules(maze, rules).text) >> 1);
}

int64_t shelf_id(const Board *board) {
    return shelf_id_of(board->name.text, rules_write(&board->rules).text);
}

void store_add_to_shelf(Store *store, const Board *board, const char *title) {
    Job job = {.kind = JOB_SHELF,
               .id = shelf_id(board),
               .maze = board->name,
               .rules = rules_write(&board->rules)};
    PRINT(job.mode_info.title, "%s", title);
    text_add(&job.text, board->code);
    queue_submit(store, job);
}

void store_remove_from_shelf(Store *store, int64_t id) {
    queue_submit(store, (Job){.kind = JOB_SHELF, .id = id});
}

int store_shelf(Store *store, int skipped, ShelfEntry *entries, int max) {
    int count = 0;
    store_flush(store);
    sqlite3_stmt *row = database_query(store->reader,
                                       "SELECT id, stars, title, maze FROM shelf WHERE player = ?1"
                                       " ORDER BY rowid DESC LIMIT -1 OFFSET ?2",
                                       VALUES(NUMBER(store->player), NUMBER(skipped)));
    for (ShelfEntry *entry = entries; count < max && next_row(row); entry++, count++) {
        entry->id = sqlite3_column_int64(row, 0);
        entry->stars = clamp(sqlite3_column_int(row, 1), 0, MAX_STARS);
        column_label(row, 2, entry->title, sizeof entry->title);
        column_label(row, 3, entry->maze.text, sizeof entry->maze.text);
    }
    sqlite3_finalize(row);
    return count;
}

bool store_shelf_draft(Store *store, int64_t id, Draft *draft, Error *error) {
    Text code = {0};
    *draft = (Draft){0};
    const bool ok =
        queue_read_text(store, JOB_SHELF, id,
                        "SELECT code FROM shelf WHERE id = ?1 AND player = ?2", &code, error) &&
        draft_parse(text_string(&code), draft, error);
    text_free(&code);
    return ok;
}
