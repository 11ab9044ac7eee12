/* One room's log: a file on a server, and otherwise a buffer in memory. */
#include "room_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 8 << 10 };

struct RoomLog {
    const RoomDirectory *directory;
    LogName name;
    LogPath path;
    bool joined;
    int file;
    size_t size; /* of the part that has been read */
    bool gone;
    Text unread; /* not yet applied; for a file, this is an incomplete last line */
};

static bool fail_with_errno(Error *error) {
    return fail(error, "The room cannot be reached: %s.", strerror(errno));
}

/* Uses a single write, because only that keeps other processes' entries from landing in the
 * middle. */
static bool write_whole(int file, const Text *text, Error *error) {
    if (!text_ok(text, error)) return false;
    errno = ENOSPC;
    return write(file, text->bytes, text->length) == (ssize_t)text->length ||
           fail_with_errno(error);
}

/* Creates the log under a temporary name, so that it appears complete with its first entries. It is
 * not an error if another process created it first. */
static bool publish(const RoomLog *log, const Text *first, bool replacing, Error *error) {
    char name[sizeof(LogName)];
    const LogPath temporary =
        rooms_path(log->directory, PRINT(name, NEW_LOG_PREFIX "%ld", (long)getpid()));
    unlink(temporary.text);
    const int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return fail_with_errno(error);
    bool ok = write_whole(file, first, error);
    ok = (close(file) == 0 || fail_with_errno(error)) && ok &&
         ((replacing ? rename : link)(temporary.text, log->path.text) == 0 || errno == EEXIST ||
          fail_with_errno(error));
    unlink(temporary.text);
    return ok;
}

static bool open_file(RoomLog *log, const Text *first, Error *error) {
    if (first && !(log->joined = presence_join_room(log->directory, log->name.text, error)))
        return false;
    /* The last member to leave may remove the file just as it is being opened, so this retries. */
    for (int tries = 4; tries--;) {
        if ((log->file = open(log->path.text, O_RDWR | O_APPEND | O_CLOEXEC)) >= 0) return true;
        if (errno != ENOENT) break;
        if (!first) return fail_as(ERROR_NOT_FOUND, error, "There is no such room.");
        if (!rooms_check_capacity(log->directory, error) || !publish(log, first, false, error))
            return false;
    }
    return fail_with_errno(error);
}

RoomLog *log_open(const RoomDirectory *directory, LogName name, const Text *first, Error *error) {
    RoomLog *log = allocate(1, sizeof *log, error);
    if (!log) return NULL;
    *log = (RoomLog){.directory = directory, .name = name, .file = -1};
    if (directory) log->path = rooms_path(directory, name.text);
    if (directory ? open_file(log, first, error) : log_append(log, first, error)) return log;
    log_close(log);
    return NULL;
}

void log_close(RoomLog *log) {
    if (!log) return;
    if (log->joined) presence_leave_room(log->directory, log->name.text);
    if (log->file >= 0) close(log->file);
    text_free(&log->unread);
    free(log);
}

int public_room_number(LogName name) {
    int number;
    Error ignored;
    return has_prefix(name.text, PUBLIC_LOG_PREFIX) &&
                   parse_int("", name.text + strlen(PUBLIC_LOG_PREFIX), 0, HOSTED_ROOMS, &number,
                             &ignored)
               ? number
               : -1;
}

int log_public_number(const RoomLog *log) {
    return public_room_number(log->name);
}

bool log_append(RoomLog *log, const Text *entries, Error *error) {
    if (log->directory)
        return (log->size + entries->length <= HOSTED_ROOM_BYTES ||
                fail(error, "This race is longer than the server allows.")) &&
               write_whole(log->file, entries, error);
    text_append(&log->unread, entries->bytes, entries->length);
    return text_ok(entries, error) && text_ok(&log->unread, error);
}

static bool apply_lines(Text *unread, RaceRoom *room, Error *error) {
    size_t done = 0;
    bool ok = text_ok(unread, error);
    for (char *end; ok && done < unread->length &&
                    (end = memchr(unread->bytes + done, '\n', unread->length - done));) {
        *end = '\0';
        ok = room_apply(room, unread->bytes + done, error);
        done = (size_t)(end + 1 - unread->bytes);
    }
    if (done == unread->length) text_free(unread);
    else memmove(unread->bytes, unread->bytes + done, unread->length -= done);
    return ok;
}

bool log_read(RoomLog *log, RaceRoom *room, Error *error) {
    struct stat status;
    if (!log->directory) return apply_lines(&log->unread, room, error);
    if (fstat(log->file, &status) != 0) return fail_with_errno(error);
    log->gone = !status.st_nlink;
    while ((off_t)log->size < status.st_size) {
        char chunk[CHUNK_BYTES];
        const ssize_t got = pread(log->file, chunk, sizeof chunk, (off_t)log->size);
        if (got <= 0) return !got || fail_with_errno(error);
        log->size += (size_t)got;
        text_append(&log->unread, chunk, (size_t)got);
        if (!apply_lines(&log->unread, room, error)) return false;
    }
    return true;
}

size_t log_size(const RoomLog *log) {
    return log->size;
}

bool log_is_gone(const RoomLog *log) {
    return log->gone;
}

static bool is_linked(const RoomLog *log) {
    struct stat status;
    return log->directory && fstat(log->file, &status) == 0 && status.st_nlink;
}

bool log_replace(RoomLog *log, const Text *first, Error *error) {
    return !is_linked(log) || publish(log, first, true, error);
}

void log_remove(RoomLog *log) {
    if (is_linked(log)) unlink(log->path.text);
}
