/* One room's log: a file on a server, and at home a few bytes in memory. */
#include "room_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 8 << 10 };

struct RoomLog {
    const RoomDirectory *hall;
    LogName name;
    LogPath path;
    bool joined;
    int file;
    size_t size; /* that has been read */
    bool gone;
    Text unread; /* of a file, the start of a line */
};

static bool refuse(Error *error) {
    return fail(error, "The room cannot be reached: %s.", strerror(errno));
}

/* One call, for only that keeps other entries out of the middle. */
static bool write_whole(int file, const Text *text, Error *error) {
    if (!text_ok(text, error)) return false;
    errno = ENOSPC;
    return write(file, text->bytes, text->length) == (ssize_t)text->length || refuse(error);
}

/* The name appears only with the first entries under it. It is no failure that another process was
 * quicker. */
static bool publish(const RoomLog *log, const Text *first, bool replacing, Error *error) {
    char name[sizeof(LogName)];
    const LogPath draft =
        rooms_path(log->hall, PRINT(name, DRAFT_LOG_PREFIX "%ld", (long)getpid()));
    unlink(draft.text);
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return refuse(error);
    bool ok = write_whole(file, first, error);
    ok = (close(file) == 0 || refuse(error)) && ok &&
         ((replacing ? rename : link)(draft.text, log->path.text) == 0 || errno == EEXIST ||
          refuse(error));
    unlink(draft.text);
    return ok;
}

static bool open_file(RoomLog *log, const Text *first, Error *error) {
    if (first && !(log->joined = presence_join_room(log->hall, log->name.text, error)))
        return false;
    /* The last to leave may remove it just as it is opened. */
    for (int tries = 4; tries--;) {
        if ((log->file = open(log->path.text, O_RDWR | O_APPEND | O_CLOEXEC)) >= 0) return true;
        if (errno != ENOENT) break;
        if (!first) return fail_as(ERROR_NOT_FOUND, error, "There is no such room.");
        if (!rooms_check_capacity(log->hall, error) || !publish(log, first, false, error))
            return false;
    }
    return refuse(error);
}

RoomLog *log_open(const RoomDirectory *directory, LogName name, const Text *first, Error *error) {
    RoomLog *log = allocate(1, sizeof *log, error);
    if (!log) return NULL;
    *log = (RoomLog){.hall = directory, .name = name, .file = -1};
    if (directory) log->path = rooms_path(directory, name.text);
    if (directory ? open_file(log, first, error) : log_append(log, first, error)) return log;
    log_close(log);
    return NULL;
}

void log_close(RoomLog *log) {
    if (!log) return;
    if (log->joined) presence_leave_room(log->hall, log->name.text);
    if (log->file >= 0) close(log->file);
    text_free(&log->unread);
    free(log);
}

bool log_append(RoomLog *log, const Text *entries, Error *error) {
    if (log->hall)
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
    struct stat about;
    if (!log->hall) return apply_lines(&log->unread, room, error);
    if (fstat(log->file, &about) != 0) return refuse(error);
    log->gone = !about.st_nlink;
    while ((off_t)log->size < about.st_size) {
        char chunk[CHUNK_BYTES];
        const ssize_t got = pread(log->file, chunk, sizeof chunk, (off_t)log->size);
        if (got <= 0) return !got || refuse(error);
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

static bool has_its_name(const RoomLog *log) {
    struct stat about;
    return log->hall && fstat(log->file, &about) == 0 && about.st_nlink;
}

bool log_replace(RoomLog *log, const Text *first, Error *error) {
    return !has_its_name(log) || publish(log, first, true, error);
}

void log_remove(RoomLog *log) {
    if (has_its_name(log)) unlink(log->path.text);
}
