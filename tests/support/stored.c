#include "stored.h"

#include <dirent.h>
#include <sys/stat.h>

static sqlite3 *sql_open(const char *path, const char *sql) {
    sqlite3 *database;
    REQUIRE(sqlite3_open(path, &database) == SQLITE_OK &&
                sqlite3_busy_timeout(database, 30000) == SQLITE_OK &&
                sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK,
            "%s", sqlite3_errmsg(database));
    return database;
}

void sql_run(const char *path, const char *sql) {
    sqlite3_close(sql_open(path, sql));
}

sqlite3 *sql_lock(const char *path) {
    return sql_open(path, "BEGIN IMMEDIATE");
}

int64_t sql_number(const char *path, const char *sql) {
    sqlite3 *database;
    sqlite3_stmt *row = NULL;
    const bool found = sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
                       sqlite3_busy_timeout(database, 30000) == SQLITE_OK &&
                       sqlite3_prepare_v2(database, sql, -1, &row, NULL) == SQLITE_OK &&
                       sqlite3_step(row) == SQLITE_ROW;
    const int64_t number = found ? sqlite3_column_int64(row, 0) : -1;
    sqlite3_finalize(row);
    sqlite3_close(database);
    return number;
}

int64_t folder_bytes(const char *folder, const char *part, int *count) {
    DIR *entries = opendir(folder);
    REQUIRE(entries, "no folder %s", folder);
    int64_t bytes = 0;
    *count = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        struct stat about;
        if (!strstr(entry->d_name, part) ||
            fstatat(dirfd(entries), entry->d_name, &about, 0) != 0 || !S_ISREG(about.st_mode))
            continue;
        bytes += about.st_size;
        ++*count;
    }
    closedir(entries);
    return bytes;
}

int spool_files(const char *folder) {
    int count;
    folder_bytes(folder, "-unsaved-", &count);
    return count;
}

void copy_file(const char *from, const char *to) {
    Text text = get_file(from);
    MUST(make_folders_for(to, &error));
    FILE *copy = fopen(to, "w");
    assert_true(copy && fwrite(text.bytes, 1, text.length, copy) == text.length &&
                fclose(copy) == 0);
    text_free(&text);
}

void wait_for_writes(Store *store) {
    while (!store_flush(store)) MUST(!store_problem(store, &error));
}

Store *open_store(const char *path) {
    Store *store = store_open(path, &error);
    MUST(store);
    store_flush(store);
    return store;
}

Store *reopen(Store *store, const char *path) {
    MUST(store_close(store, &error));
    return open_store(path);
}

Store *join_server(const char *path, int quota_mb, const char *name) {
    Store *store = store_open_server(path, quota_mb, &error);
    char known[NAME_SIZE];
    Text settings = {0};
    MUST(store && store_sign_in(store, name, known, &settings, &error));
    MUST(*known || (store_register(store, name, name, "", &error) &&
                    store_sign_in(store, name, known, &settings, &error)));
    assert_string_equal(known, name);
    text_free(&settings);
    return store;
}

void finish_at(Store *store, ModeInfo mode_info, const char *code, const char *before,
               uint32_t pace) {
    Game *game = game_of(code, "none");
    const char *const parts[] = {before, route_of(code)};
    for (size_t i = 0; i < COUNT(parts); i++)
        for (const char *c = parts[i]; *c; c++)
            MUST(game_act(game, (Action){game->time + pace, *c}, &error));
    store_finish(store, 1, &mode_info, game);
    game_free(game);
}

static bool collect(void *context, const Score *score) {
    ScoreRows *rows = context;
    if (rows->count < COUNT(rows->rows)) rows->rows[rows->count] = *score;
    rows->count++;
    return true;
}

ScoreRows table_of(Store *store, ScoreTable table, const char *subject) {
    ScoreRows rows = {0};
    MUST(store_scores(store, table, subject, collect, &rows, &error));
    return rows;
}
