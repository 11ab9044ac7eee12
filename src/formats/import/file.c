/* Reads files and standard input, whole or by line, up to a size limit. */
#include <mazeplay/base/wait.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/import/inputs.h>
#include <mazeplay/formats/import/line_reader.h>

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *file_label(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

static bool fail_errno(const LineReader *reader, int cause, Error *error) {
    error_set(error, "%s", strerror(cause));
    return fail_at(error, "%s", file_label(reader->path));
}

static bool fail_too_large(const LineReader *reader, Error *error) {
    error_set(error, "larger than the limit of %zu MB", reader->limit >> 20);
    return fail_at(error, "%s", file_label(reader->path));
}

bool line_reader_open(LineReader *reader, const char *path, size_t limit, Error *error) {
    struct stat status;
    *reader = (LineReader){.path = path, .limit = limit};
    reader->fd = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (reader->fd < 0) return fail_errno(reader, errno, error);
    const bool ok = fstat(reader->fd, &status) == 0 ? remember_input(&status, error)
                                                    : fail_errno(reader, errno, error);
    if (!ok) line_reader_close(reader);
    reader->too_large = ok && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit;
    return ok;
}

void line_reader_close(LineReader *reader) {
    if (!is_standard_input(reader->path)) close(reader->fd);
}

/* Reads the next chunk if the current one is used up. */
static bool refill(LineReader *reader, Error *error) {
    while (reader->at == reader->length && !reader->ended) {
        const ssize_t got = read(reader->fd, reader->chunk, sizeof reader->chunk);
        if (got < 0 && errno != EINTR) return fail_errno(reader, errno, error);
        reader->at = 0;
        reader->length = (size_t)MAX(got, 0);
        reader->ended = got == 0;
    }
    return true;
}

static bool move_to_text(LineReader *reader, size_t length, Text *text, Error *error) {
    if (text->length + length > reader->limit) return fail_too_large(reader, error);
    if (length) text_append(text, reader->chunk + reader->at, length);
    reader->at += length;
    return text_ok(text, error);
}

static const char *line_end(const LineReader *reader) {
    return memchr(reader->chunk + reader->at, '\n', reader->length - reader->at);
}

bool line_reader_has_line(const LineReader *reader) {
    return line_end(reader);
}

bool line_reader_next(LineReader *reader, Text *text, Error *error) {
    reader->line_count++;
    for (const char *end = NULL; !end && !reader->ended;) {
        if (!refill(reader, error)) return false;
        end = line_end(reader);
        if (!move_to_text(reader,
                          (end ? (size_t)(end + 1 - reader->chunk) : reader->length) - reader->at,
                          text, error))
            return false;
    }
    return true;
}

bool line_reader_rest(LineReader *reader, Text *text, Error *error) {
    if (reader->too_large) return fail_too_large(reader, error);
    while (!reader->ended)
        if (!refill(reader, error) ||
            !move_to_text(reader, reader->length - reader->at, text, error))
            return false;
    return true;
}

bool line_reader_skip_to_end(LineReader *reader, int ms) {
    Error ignored;
    for (; reader->at < reader->length; reader->at++) {
        if (!isspace((unsigned char)reader->chunk[reader->at])) return false;
        reader->line_count += reader->chunk[reader->at] == '\n';
    }
    return reader->ended || (poll_devices(&(struct pollfd){reader->fd, POLLIN, 0}, 1, ms) > 0 &&
                             refill(reader, &ignored) && reader->ended);
}

bool read_file(const char *path, size_t limit, Text *content, Error *error) {
    LineReader reader;
    if (!line_reader_open(&reader, path, limit, error)) return false;
    const bool ok = line_reader_rest(&reader, content, error);
    line_reader_close(&reader);
    return ok;
}
