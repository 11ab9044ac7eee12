#include "spool_listing.h"

#include <stdlib.h>
#include <string.h>

char *path_beside(char path[SPOOL_PATH_SIZE], const char *db_path, const char *name) {
    return print_to(path, SPOOL_PATH_SIZE, "%.*s%s", (int)(file_name_of(db_path) - db_path),
                    db_path, name);
}

static int is_set_aside(const struct dirent *entry) {
    const char *rest = strstr(entry->d_name, SPOOL_INFIX);
    return rest && (strstr(rest, UNREAD_SUFFIX) || strstr(rest, REJECTED_SUFFIX));
}

static int is_waiting(const struct dirent *entry) {
    return strstr(entry->d_name, SPOOL_INFIX) && !is_set_aside(entry);
}

void listing_open(SpoolListing *listing, const char *db_path, SpoolState state) {
    *listing = (SpoolListing){.db_path = db_path};
    PRINT(listing->prefix, "%s%s", file_name_of(db_path), SPOOL_INFIX);
    listing->count = scandir(path_beside(listing->path, db_path, "."), &listing->entries,
                             state == SPOOL_WAITING ? is_waiting : is_set_aside, alphasort);
}

bool listing_next(SpoolListing *listing, int64_t player) {
    const size_t length = strlen(listing->prefix);
    while (listing->next < listing->count) {
        const char *name = listing->entries[listing->next++]->d_name;
        if (!has_prefix(name, listing->prefix)) continue;
        listing->player = strtoll(name + length, NULL, 10);
        path_beside(listing->path, listing->db_path, name);
        if (player == ANYONE || player == listing->player) return true;
    }
    return false;
}

void listing_close(SpoolListing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->entries[i]);
    free(listing->entries);
}
