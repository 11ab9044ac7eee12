#include <mazeplay/read.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool too_large(size_t limit, Error *error) {
    return fail(error, "larger than the limit of %zu MB", limit >> 20);
}

static bool read_all(int file, size_t limit, Text *content, Error *error) {
    struct stat about;
    if (fstat(file, &about) == 0 && S_ISREG(about.st_mode) && (uint64_t)about.st_size > limit)
        return too_large(limit, error);
    for (;;) {
        char chunk[1 << 14];
        const ssize_t got = read(file, chunk, sizeof chunk);
        if (got == 0) return true;
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) return fail(error, "%s", strerror(errno));
        if (content->length + (size_t)got > limit) return too_large(limit, error);
        text_append(content, chunk, (size_t)got);
        if (!text_ok(content, error)) return false;
    }
}

const char *file_label(const char *path) {
    return strcmp(path, "-") ? path : "standard input";
}

bool read_file(const char *path, size_t limit, Text *content, Error *error) {
    if (strcmp(path, "-") == 0)
        return read_all(STDIN_FILENO, limit, content, error) ||
               fail_at(error, "%s", file_label(path));
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool ok =
        file < 0 ? fail(error, "%s", strerror(errno)) : read_all(file, limit, content, error);
    if (file >= 0) close(file);
    return ok || fail_at(error, "%s", path);
}
