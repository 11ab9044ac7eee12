/* A server's folder of broadcasts, and the locks that say who is watching whom. */
#include "broadcast_path.h"
#include "byte_locks.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* The lock file has a range of bytes for each of these kinds and each 32-bit number. A byte stands
 * for a slot of the roster. */
typedef enum {
    RANGE_VIEWERS, /* those who watch the process whose id ends in this number */
    RANGE_WATCHED  /* those whom the visitor with this hash watches */
} LockRange;

static off_t range_start(LockRange range, uint32_t number) {
    return ((off_t)range << 32 | number) * ROSTER_SLOTS;
}

static off_t viewer_byte(const BroadcastDirectory *directory, const RosterEntry *player) {
    return range_start(RANGE_VIEWERS, (uint32_t)player->id) + directory->roster->own.slot;
}

static off_t watched_byte(const BroadcastDirectory *directory, int slot) {
    return range_start(RANGE_WATCHED, directory->rooms->visitor_hash) + slot;
}

static BroadcastPath path_of(const BroadcastDirectory *directory, const char *name) {
    BroadcastPath path;
    PRINT(path.text, "%s/%s", directory->folder, name);
    return path;
}

BroadcastPath broadcast_path(const BroadcastDirectory *directory, const RosterEntry *player) {
    char name[48];
    return path_of(directory, PRINT(name, "%d-%" PRIu64, (int)player->slot, player->id));
}

static bool is_of_live_process(const BroadcastDirectory *directory, const char *name) {
    char copy[48], *id = PRINT(copy, "%s", name);
    RosterEntry entry = {0};
    Error ignored;
    int slot;
    if (!parse_int("", split_field(&id, '-'), 0, ROSTER_SLOTS - 1, &slot, &ignored) || !id ||
        !parse_u64("", id, &entry.id, &ignored))
        return false;
    entry.slot = slot;
    return roster_reread(directory->roster, &entry);
}

/* Returns how many files are left. A name is never used by a second process, so one that is dead
 * stays so. */
static int remove_dead_files(const BroadcastDirectory *directory) {
    DIR *listing = directory->roster->is_open ? opendir(directory->folder) : NULL;
    int left = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (*entry->d_name != '.')
            left += is_of_live_process(directory, entry->d_name) ||
                    unlink(path_of(directory, entry->d_name).text) != 0;
    if (listing) closedir(listing);
    return left;
}

bool broadcasts_have_room(const BroadcastDirectory *directory) {
    return remove_dead_files(directory) < directory->rooms->max_rooms;
}

void broadcasts_open(BroadcastDirectory *directory, const char *data_folder,
                     const RoomDirectory *rooms, const Roster *roster) {
    *directory = (BroadcastDirectory){.rooms = rooms, .roster = roster, .lock_file = -1};
    PRINT(directory->folder, "%s/broadcasts", data_folder);
    remove_dead_files(directory);
}

static bool open_lock_file(BroadcastDirectory *directory, Error *error) {
    if (directory->lock_file >= 0) return true;
    const BroadcastPath path = path_of(directory, ".viewers");
    if (make_folders_for(path.text, error))
        directory->lock_file = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return directory->lock_file >= 0 ||
           fail(error, "Nobody can be watched just now: %s.", strerror(errno));
}

int broadcasts_count_viewers(BroadcastDirectory *directory, int *slot) {
    const off_t first = range_start(RANGE_VIEWERS, (uint32_t)directory->roster->own.id),
                end = first + ROSTER_SLOTS;
    Error ignored;
    if (!open_lock_file(directory, &ignored)) return 0;
    const off_t lowest = byte_lock_next(directory->lock_file, first, end);
    *slot = (int)(lowest - first);
    return byte_lock_count(directory->lock_file, lowest, end);
}

/* Locks before it counts, so that two simultaneous connections cannot both get past the limit. */
static bool take_own_place(const BroadcastDirectory *directory, int slot, Error *error) {
    const int file = directory->lock_file, most = directory->rooms->max_own_rooms;
    const off_t own = watched_byte(directory, slot);
    byte_lock(file, F_RDLCK, own);
    return byte_lock_count_others(file, watched_byte(directory, 0),
                                  watched_byte(directory, ROSTER_SLOTS), own) < most ||
           fail(error, "You are watching %d other player%s already. Leave one first.", most,
                plural((uint64_t)most));
}

bool broadcasts_join(BroadcastDirectory *directory, const RosterEntry *player, Error *error) {
    if (!open_lock_file(directory, error)) return false;
    if (take_own_place(directory, player->slot, error) &&
        (path_exists(broadcast_path(directory, player).text) || broadcasts_have_room(directory) ||
         fail(error, "This server has no room to show another game just now.")) &&
        (byte_lock(directory->lock_file, F_RDLCK, viewer_byte(directory, player)) ||
         fail(error, "Nobody can be watched just now: %s.", strerror(errno))))
        return true;
    byte_lock(directory->lock_file, F_UNLCK, watched_byte(directory, player->slot));
    return false;
}

void broadcasts_leave(BroadcastDirectory *directory, const RosterEntry *player) {
    byte_lock(directory->lock_file, F_UNLCK, viewer_byte(directory, player));
    byte_lock(directory->lock_file, F_UNLCK, watched_byte(directory, player->slot));
    remove_dead_files(directory);
}
