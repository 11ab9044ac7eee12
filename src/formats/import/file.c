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

static bool failed(const LineReader *feed, int cause, Error *error) {
    error_set(error, "%s", strerror(cause));
    return fail_at(error, "%s", file_label(feed->path));
}

static bool too_large(const LineReader *feed, Error *error) {
    error_set(error, "larger than the limit of %zu MB", feed->limit >> 20);
    return fail_at(error, "%s", file_label(feed->path));
}

bool line_reader_open(LineReader *feed, const char *path, size_t limit, Error *error) {
    struct stat about;
    *feed = (LineReader){.path = path, .limit = limit};
    feed->fd = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (feed->fd < 0) return failed(feed, errno, error);
    const bool ok =
        fstat(feed->fd, &about) == 0 ? inputs_add(&about, error) : failed(feed, errno, error);
    if (!ok) line_reader_close(feed);
    feed->too_large = ok && S_ISREG(about.st_mode) && (uint64_t)about.st_size > limit;
    return ok;
}

void line_reader_close(LineReader *feed) {
    if (!is_standard_input(feed->path)) close(feed->fd);
}

static bool fill(LineReader *feed, Error *error) {
    while (feed->at == feed->length && !feed->ended) {
        const ssize_t got = read(feed->fd, feed->chunk, sizeof feed->chunk);
        if (got < 0 && errno != EINTR) return failed(feed, errno, error);
        feed->at = 0;
        feed->length = (size_t)MAX(got, 0);
        feed->ended = got == 0;
    }
    return true;
}

static bool take(LineReader *feed, size_t length, Text *text, Error *error) {
    if (text->length + length > feed->limit) return too_large(feed, error);
    if (length) text_append(text, feed->chunk + feed->at, length);
    feed->at += length;
    return text_ok(text, error);
}

static const char *line_end(const LineReader *feed) {
    return memchr(feed->chunk + feed->at, '\n', feed->length - feed->at);
}

bool line_reader_has_line(const LineReader *feed) {
    return line_end(feed);
}

bool line_reader_next(LineReader *feed, Text *text, Error *error) {
    feed->line_count++;
    for (const char *end = NULL; !end && !feed->ended;) {
        if (!fill(feed, error)) return false;
        end = line_end(feed);
        if (!take(feed, (end ? (size_t)(end + 1 - feed->chunk) : feed->length) - feed->at, text,
                  error))
            return false;
    }
    return true;
}

bool line_reader_rest(LineReader *feed, Text *text, Error *error) {
    if (feed->too_large) return too_large(feed, error);
    while (!feed->ended)
        if (!fill(feed, error) || !take(feed, feed->length - feed->at, text, error)) return false;
    return true;
}

bool line_reader_ends_within(LineReader *feed, int ms) {
    Error ignored;
    for (; feed->at < feed->length; feed->at++) {
        if (!isspace((unsigned char)feed->chunk[feed->at])) return false;
        feed->line_count += feed->chunk[feed->at] == '\n';
    }
    return feed->ended || (poll_devices(&(struct pollfd){feed->fd, POLLIN, 0}, 1, ms) > 0 &&
                           fill(feed, &ignored) && feed->ended);
}

bool read_file(const char *path, size_t limit, Text *content, Error *error) {
    LineReader feed;
    if (!line_reader_open(&feed, path, limit, error)) return false;
    const bool ok = line_reader_rest(&feed, content, error);
    line_reader_close(&feed);
    return ok;
}
