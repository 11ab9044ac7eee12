/* Stores the editor's boards that have not been saved to a file. Their table is `sketches`. */
#include "database.h"

#include <string.h>

bool store_save_editor_board(Store *store, const StoredEditorBoard *board, Text level) {
    Job job = {.kind = JOB_EDITOR_BOARD, .id = board->id, .when = board->changed_at, .text = level};
    PRINT(job.mode_info.pack, "%s", board->file);
    return queue_submit(store, job);
}

void store_delete_editor_board(Store *store, int64_t id) {
    queue_submit(store, (Job){.kind = JOB_EDITOR_BOARD, .id = id});
}

/* Inserts into a list that has the newest first, ahead of any with the same time. Returns the new
 * count. */
static int insert(StoredEditorBoard *list, int count, int max, int64_t id, int64_t changed_at,
                  const char *file) {
    int at = 0;
    while (at < count && list[at].changed_at > changed_at) at++;
    if (at == max) return count;
    count = MIN(count + 1, max);
    memmove(list + at + 1, list + at, (size_t)(count - at - 1) * sizeof *list);
    list[at] = (StoredEditorBoard){.id = id, .changed_at = changed_at};
    PRINT(list[at].file, "%s", file);
    return count;
}

int store_editor_boards(Store *store, StoredEditorBoard *list, int max) {
    const Job *const waiting = queue_lock(store);
    int count = 0;
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT id, changed_at, file FROM sketches WHERE player = ?1 ORDER BY rowid",
        VALUES(NUMBER(store->player)));
    while (next_row(row))
        if (!jobs_find_last(waiting, JOB_EDITOR_BOARD, sqlite3_column_int64(row, 0)))
            count = insert(list, count, max, sqlite3_column_int64(row, 0),
                           sqlite3_column_int64(row, 1), column_text(row, 2));
    sqlite3_finalize(row);
    for (const Job *job = waiting; job; job = job->next)
        if (job->text.length && job == jobs_find_last(job, JOB_EDITOR_BOARD, job->id))
            count = insert(list, count, max, job->id, job->when, job->mode_info.pack);
    queue_unlock(store);
    return count;
}

bool store_editor_board_text(Store *store, int64_t id, Text *level, Error *error) {
    return queue_read_text(store, JOB_EDITOR_BOARD, id,
                           "SELECT level FROM sketches WHERE id = ?1 AND player = ?2", level,
                           error);
}
