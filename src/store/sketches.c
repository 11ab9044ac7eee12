/* What the editor has not saved. */
#include "database.h"

bool store_keep_sketch(Store *store, const char *file, Text level) {
    Job job = {.kind = JOB_SKETCH, .text = level};
    PRINT(job.occasion.pack, "%s", file);
    return queue_submit(store, job);
}

bool store_sketch(Store *store, char file[PATH_SIZE], Text *level) {
    const Job *latest = NULL;
    for (const Job *job = queue_hold(store); job; job = job->next)
        if (job->kind == JOB_SKETCH) latest = job;
    sqlite3_stmt *row =
        database_query(store->reader, "SELECT file, level FROM sketches WHERE player = ?1",
                       VALUES(NUMBER(store->player)));
    if (latest || (row && sqlite3_step(row) == SQLITE_ROW)) {
        print_to(file, PATH_SIZE, "%s", latest ? latest->occasion.pack : column_text(row, 0));
        text_add(level, latest ? text_string(&latest->text) : column_text(row, 1));
    }
    sqlite3_finalize(row);
    queue_release(store);
    return level->length && !level->failed;
}
