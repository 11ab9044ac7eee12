/* Tracks who is on a server and in which room. Each fact is a lock on one byte of an empty file, so
 * the system clears it however the process ends. Nobody ever waits for one of these locks. */
#include "byte_locks.h"
#include "room_files.h"

/* The file has a range of bytes for each of these kinds and each 32-bit number. */
typedef enum {
    RANGE_VISITORS, /* a byte for each process */
    RANGE_SERVER,   /* the same, for the processes of the `serve` with this id */
    RANGE_ROOMS,    /* a byte for each occupied room */
    RANGE_OWN_ROOMS /* the same, for the rooms of the visitor with this hash */
} LockRange;
enum { RANGE_BITS = 24, RANGE_BYTES = 1 << RANGE_BITS };

static off_t range_start(LockRange range, uint32_t number) {
    return ((off_t)range << 32 | number) << RANGE_BITS;
}

static off_t room_byte(const char *name) {
    return (off_t)(scramble_text(name) % RANGE_BYTES);
}

/* The lowest byte that another process has locked, or `end` if there is none. */
static off_t next_locked(const RoomDirectory *directory, off_t first, off_t end, pid_t *owner) {
    off_t lowest = end;
    for (struct flock lock; byte_lock_find(directory->lock_file, first, lowest, &lock);
         *owner = lock.l_pid)
        lowest = MAX(first, lock.l_start);
    return lowest;
}

static int count_locked(const RoomDirectory *directory, off_t first, off_t end) {
    int count = 0;
    for (pid_t owner; (first = next_locked(directory, first, end, &owner)) < end; first++) count++;
    return count;
}

void presence_register(const RoomDirectory *directory, uint32_t server) {
    int place = 0;
    while (directory->lock_file >= 0 && place < MAX_VISITORS &&
           !byte_lock(directory->lock_file, F_WRLCK, range_start(RANGE_VISITORS, 0) + place))
        place++;
    if (server) byte_lock(directory->lock_file, F_WRLCK, range_start(RANGE_SERVER, server) + place);
}

int rooms_count_visitors(const RoomDirectory *directory) {
    return directory->lock_file < 0 ? 0 : 1 + count_locked(directory, 0, MAX_VISITORS);
}

int rooms_find_games(const RoomDirectory *directory, uint32_t server, pid_t games[MAX_VISITORS]) {
    off_t at = range_start(RANGE_SERVER, server);
    const off_t end = at + MAX_VISITORS;
    int count = 0;
    for (pid_t owner = 0; (at = next_locked(directory, at, end, &owner)) < end; at++)
        if (owner > 0) games[count++] = owner;
    return count;
}

void presence_leave_room(const RoomDirectory *directory, const char *name) {
    byte_lock(directory->lock_file, F_UNLCK, range_start(RANGE_ROOMS, 0) + room_byte(name));
    byte_lock(directory->lock_file, F_UNLCK,
              range_start(RANGE_OWN_ROOMS, directory->visitor_hash) + room_byte(name));
}

/* Locks before it counts, so that two simultaneous connections cannot both get past the limit. */
bool presence_join_room(const RoomDirectory *directory, const char *name, Error *error) {
    const off_t first = range_start(RANGE_OWN_ROOMS, directory->visitor_hash),
                own = first + room_byte(name);
    byte_lock(directory->lock_file, F_RDLCK, range_start(RANGE_ROOMS, 0) + room_byte(name));
    byte_lock(directory->lock_file, F_RDLCK, own);
    if (count_locked(directory, first, own) +
            count_locked(directory, own + 1, first + RANGE_BYTES) <
        directory->max_own_rooms)
        return true;
    presence_leave_room(directory, name);
    return fail(error, "You are in %d other room%s already. Leave one first.",
                directory->max_own_rooms, plural((uint64_t)directory->max_own_rooms));
}

bool presence_in_room(const RoomDirectory *directory, const char *name) {
    const off_t byte = range_start(RANGE_ROOMS, 0) + room_byte(name);
    return directory->lock_file < 0 ||
           byte_lock_find(directory->lock_file, byte, byte + 1, &(struct flock){0});
}
