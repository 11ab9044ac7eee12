/* Tests a database on a network file system, which this program fakes with its own statfs. */
#include "stored.h"

#include <sys/vfs.h>

enum { EXT4 = 0xef53, NFS = 0x6969 };
static int file_system;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int statfs(const char *path, struct statfs *about) {
    *about = (struct statfs){.f_type = file_system};
    return path_exists(path) ? 0 : -1;
}

static bool has_log(const char *path) {
    return sql_number(path, "SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 1;
}

TEST(only_a_local_database_has_a_write_ahead_log) {
    static const int file_systems[] = {NFS, EXT4, NFS, NFS};
    char path[PATH_SIZE];
    PRINT(path, "%s/db", scratch_folder());
    for (size_t i = 0; i < COUNT(file_systems); i++) {
        file_system = file_systems[i];
        Store *store = open_store(path), *other = open_store(path);
        finish_at(store, (ModeInfo){0}, "prim:9x1:1", "", 100);
        finish_at(other, (ModeInfo){0}, "prim:9x1:1", "", 100);
        MUST(store_close(store, &error) && store_close(other, &error));
        assert_int_equal(has_log(path), file_system == EXT4);
        assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 2 * (i + 1));
    }
}

RUN_TESTS(CASE(only_a_local_database_has_a_write_ahead_log))
