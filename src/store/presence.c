/* Tracks who is in which room. Each fact is a lock on one byte of an empty file, so
 * the system clears it however the process ends. Nobody ever waits for one of these locks. */
#include "byte_locks.h"
#include "room_files.h"

/* The file has a range of bytes for each of these kinds and each 32-bit number. */
typedef enum {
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
    if (byte_lock_count_others(directory->lock_file, first, first + RANGE_BYTES, own) <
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
