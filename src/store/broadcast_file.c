/* One broadcast's file, for its player to write or for a viewer to read. */
#include "broadcast_path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 8 << 10 };

struct BroadcastFile {
    BroadcastPath path;
    int descriptor;
    bool own, ended;
    size_t size; /* of what has been written, or read */
    Text buffer; /* what has been read; the lines before `taken` have been handed out */
    size_t taken;
};

static BroadcastFile *open_file(BroadcastPath path, bool own) {
    const int descriptor =
        open(path.text, O_CLOEXEC | (own ? O_WRONLY | O_CREAT | O_EXCL : O_RDONLY), 0600);
    Error ignored;
    if (descriptor < 0) return NULL;
    BroadcastFile *file = allocate(1, sizeof *file, &ignored);
    if (file) *file = (BroadcastFile){.path = path, .descriptor = descriptor, .own = own};
    else close(descriptor);
    if (!file && own) unlink(path.text);
    return file;
}

BroadcastFile *broadcast_file_create(const BroadcastDirectory *directory, const Text *text) {
    BroadcastFile *file = broadcasts_have_room(directory)
                              ? open_file(broadcast_path(directory, &directory->roster->own), true)
                              : NULL;
    if (!file || broadcast_file_append(file, text)) return file;
    broadcast_file_close(file);
    return NULL;
}

bool broadcast_file_append(BroadcastFile *file, const Text *text) {
    file->size += text->length;
    return !text->failed && file->size <= HOSTED_BROADCAST_BYTES &&
           (!text->length ||
            write(file->descriptor, text->bytes, text->length) == (ssize_t)text->length);
}

BroadcastFile *broadcast_file_open(const BroadcastDirectory *directory, const RosterEntry *player) {
    return open_file(broadcast_path(directory, player), false);
}

/* Whether the file was removed is asked before the read, so that its last lines are not missed. */
static bool read_more(BroadcastFile *file) {
    Text *buffer = &file->buffer;
    char chunk[CHUNK_BYTES];
    struct stat status;
    const bool linked = fstat(file->descriptor, &status) == 0 && status.st_nlink;
    const ssize_t got = read(file->descriptor, chunk, sizeof chunk);
    if (file->taken)
        memmove(buffer->bytes, buffer->bytes + file->taken, buffer->length -= file->taken);
    file->taken = 0;
    if (got > 0) {
        file->size += (size_t)got;
        text_append(buffer, chunk, (size_t)got);
    }
    file->ended =
        got < 0 || (!got && !linked) || buffer->failed || file->size > HOSTED_BROADCAST_BYTES;
    return got > 0 && !file->ended;
}

char *broadcast_file_next_line(BroadcastFile *file) {
    const Text *buffer = &file->buffer;
    do {
        if (file->taken == buffer->length) continue;
        char *line = buffer->bytes + file->taken,
             *end = memchr(line, '\n', buffer->length - file->taken);
        if (!end) continue;
        *end = '\0';
        file->taken = (size_t)(end + 1 - buffer->bytes);
        return line;
    } while (read_more(file));
    return NULL;
}

bool broadcast_file_has_ended(const BroadcastFile *file) {
    return file->ended;
}

void broadcast_file_close(BroadcastFile *file) {
    if (!file) return;
    if (file->own) unlink(file->path.text);
    close(file->descriptor);
    text_free(&file->buffer);
    free(file);
}
