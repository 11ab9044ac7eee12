/* Who is on a server, and in which room. Each fact is a lock on a byte of one empty file, so the
 * system forgets it however its process ends. Nobody ever waits for a lock. */
#include "hall.h"

#include <fcntl.h>

/* The file has a range of bytes for each of these and each number of 32 bits. */
typedef enum {
    RANGE_VISITORS, /* a byte for each process */
    RANGE_SERVER,   /* the same, of the processes that the `serve` with this id has started */
    RANGE_ROOMS,    /* a byte for each room with someone in it */
    RANGE_OWN_ROOMS /* the same, of the visitor with this hash */
} Range;
enum { RANGE_BITS = 24, RANGE_BYTES = 1 << RANGE_BITS };

static off_t range_start(Range range, uint32_t number) {
    return ((off_t)range << 32 | number) << RANGE_BITS;
}

static off_t room_byte(const char *name) {
    return (off_t)(scramble_text(name) % RANGE_BYTES);
}

static bool set_lock(const Hall *hall, short type, off_t byte) {
    const struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(hall->roll, F_SETLK, &lock) == 0;
}

/* Any one lock of another process from `first` up to `end`. A process is not told of its own. */
static bool find_lock(const Hall *hall, off_t first, off_t end, struct flock *lock) {
    *lock = (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = end - first};
    return first < end && fcntl(hall->roll, F_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

/* The lowest such, or `end` if there is none. */
static off_t next_locked(const Hall *hall, off_t first, off_t end, pid_t *owner) {
    off_t lowest = end;
    for (struct flock lock; find_lock(hall, first, lowest, &lock); *owner = lock.l_pid)
        lowest = MAX(first, lock.l_start);
    return lowest;
}

static int count_locked(const Hall *hall, off_t first, off_t end) {
    int count = 0;
    for (pid_t owner; (first = next_locked(hall, first, end, &owner)) < end; first++) count++;
    return count;
}

void roll_sign(const Hall *hall, uint32_t server) {
    int place = 0;
    while (hall->roll >= 0 && place < MOST_VISITORS &&
           !set_lock(hall, F_WRLCK, range_start(RANGE_VISITORS, 0) + place))
        place++;
    if (server) set_lock(hall, F_WRLCK, range_start(RANGE_SERVER, server) + place);
}

int hall_count_visitors(const Hall *hall) {
    return hall->roll < 0 ? 0 : 1 + count_locked(hall, 0, MOST_VISITORS);
}

int hall_find_games(const Hall *hall, uint32_t server, pid_t games[MOST_VISITORS]) {
    off_t at = range_start(RANGE_SERVER, server);
    const off_t end = at + MOST_VISITORS;
    int count = 0;
    for (pid_t owner = 0; (at = next_locked(hall, at, end, &owner)) < end; at++)
        if (owner > 0) games[count++] = owner;
    return count;
}

void roll_leave_room(const Hall *hall, const char *name) {
    set_lock(hall, F_UNLCK, range_start(RANGE_ROOMS, 0) + room_byte(name));
    set_lock(hall, F_UNLCK, range_start(RANGE_OWN_ROOMS, hall->visitor) + room_byte(name));
}

/* It locks before it counts, so that two connections at once cannot both take the last room. */
bool roll_join_room(const Hall *hall, const char *name, Error *error) {
    const off_t first = range_start(RANGE_OWN_ROOMS, hall->visitor), own = first + room_byte(name);
    set_lock(hall, F_RDLCK, range_start(RANGE_ROOMS, 0) + room_byte(name));
    set_lock(hall, F_RDLCK, own);
    if (count_locked(hall, first, own) + count_locked(hall, own + 1, first + RANGE_BYTES) <
        hall->most_own_rooms)
        return true;
    roll_leave_room(hall, name);
    return fail(error, "You are in %d other room%s already. Leave one first.", hall->most_own_rooms,
                plural((uint64_t)hall->most_own_rooms));
}

bool roll_has_room(const Hall *hall, const char *name) {
    const off_t byte = range_start(RANGE_ROOMS, 0) + room_byte(name);
    return hall->roll < 0 || find_lock(hall, byte, byte + 1, &(struct flock){0});
}
