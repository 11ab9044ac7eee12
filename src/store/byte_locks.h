/* Locks on single bytes of a file. The system releases them however their process ends. No
 * function waits. */
#ifndef STORE_BYTE_LOCKS_H
#define STORE_BYTE_LOCKS_H

#include <mazeplay/base.h>

#include <fcntl.h>

/* `type` is F_RDLCK, F_WRLCK or F_UNLCK. */
static inline bool byte_lock(int file, short type, off_t byte) {
    const struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(file, F_SETLK, &lock) == 0;
}

/* Finds any lock of another process from `first` up to `end`. The caller's own are ignored. */
static inline bool byte_lock_find(int file, off_t first, off_t end, struct flock *lock) {
    *lock = (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = end - first};
    return first < end && fcntl(file, F_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

/* The lowest byte that another process has locked, or `end` if there is none. */
static inline off_t byte_lock_next(int file, off_t first, off_t end) {
    off_t lowest = end;
    for (struct flock lock; byte_lock_find(file, first, lowest, &lock);)
        lowest = MAX(first, lock.l_start);
    return lowest;
}

static inline int byte_lock_count(int file, off_t first, off_t end) {
    int count = 0;
    for (; (first = byte_lock_next(file, first, end)) < end; first++) count++;
    return count;
}

/* The same, leaving out the byte `own`. */
static inline int byte_lock_count_others(int file, off_t first, off_t end, off_t own) {
    return byte_lock_count(file, first, own) + byte_lock_count(file, own + 1, end);
}

#endif
