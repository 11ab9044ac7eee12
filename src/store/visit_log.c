#include <mazeplay/store/clock.h>
#include <mazeplay/store/visit_log.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const char *current, *older; /* the names of its two files */
    off_t file_bytes;
} Log;
static const Log VISITS = {"visits.log", "visits.log.1", VISIT_LOG_FILE_BYTES},
                 REFUSALS = {"refused.log", "refused.log.1", REFUSAL_LOG_FILE_BYTES},
                 ORGANISER = {"organiser.log", "organiser.log.1", VISIT_LOG_FILE_BYTES};

enum { LINE_SIZE = 320, TIME_LENGTH = sizeof "2026-12-31T23:59:59Z" - 1 };

/* A file that root creates goes to the folder's owner, or the server could not add to it. */
static int open_log(int folder, const Log *log) {
    enum { FLAGS = O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };
    struct stat info;
    const int file = openat(folder, log->current, FLAGS | O_CREAT | O_EXCL, 0600);
    if (file < 0) return openat(folder, log->current, FLAGS);
    if (geteuid() != 0 ||
        (fstat(folder, &info) == 0 && fchown(file, info.st_uid, info.st_gid) == 0))
        return file;
    close(file);
    return -1;
}

/* Of the processes that find the file full, only one may move it. Another would put the new, nearly
 * empty file in its place. */
static void rotate_if_full(int folder, const Log *log, int file) {
    struct stat opened, named;
    if (fstat(file, &opened) == 0 && opened.st_size >= log->file_bytes &&
        flock(file, LOCK_EX | LOCK_NB) == 0 && fstatat(folder, log->current, &named, 0) == 0 &&
        named.st_ino == opened.st_ino)
        renameat(folder, log->current, folder, log->older);
}

VPRINTF_LIKE(3)
static void add_line(const char *data_folder, const Log *log, const char *format,
                     va_list arguments) {
    char line[LINE_SIZE];
    struct tm parts;
    const time_t now = (time_t)unix_seconds();
    if (!gmtime_r(&now, &parts)) return;
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", &parts);
    if (vsnprintf(line + length, sizeof line - 1 - length, format, arguments) < 0)
        line[length] = '\0';
    make_printable(line);
    length = strlen(PRINT_MORE(line, "\n"));

    const int folder = open(data_folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int file = folder < 0 ? -1 : open_log(folder, log);
    if (file >= 0 && write(file, line, length) == (ssize_t)length)
        rotate_if_full(folder, log, file);
    if (file >= 0) close(file);
    if (folder >= 0) close(folder);
}

void visit_log_add(const char *data_folder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(data_folder, &VISITS, format, arguments);
    va_end(arguments);
}

void visit_log_add_refusal(const char *data_folder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(data_folder, &REFUSALS, format, arguments);
    va_end(arguments);
}

void visit_log_add_organiser(const char *data_folder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(data_folder, &ORGANISER, format, arguments);
    va_end(arguments);
}

static bool append_file(const char *data_folder, const char *name, Text *text, Error *error) {
    char path[2 * PATH_SIZE], line[LINE_SIZE];
    FILE *in = fopen(PRINT(path, "%s/%s", data_folder, name), "r");
    if (!in) return errno == ENOENT || fail(error, "cannot read %s: %s", path, strerror(errno));
    while (fgets(line, sizeof line, in)) {
        line[strcspn(line, "\n")] = '\0';
        make_printable(line);
        text_addf(text, "%s\n", line);
    }
    const bool ok = !ferror(in);
    return ((fclose(in) == 0 && ok) || fail(error, "cannot read %s", path)) && text_ok(text, error);
}

static bool read_log(const char *data_folder, const Log *log, Text *text, Error *error) {
    return append_file(data_folder, log->older, text, error) &&
           append_file(data_folder, log->current, text, error);
}

/* Each line starts with its time, in a form that sorts as text, and ends with a newline. */
static void print_merged(const char **rests, size_t count, FILE *out) {
    for (;;) {
        const char **next = NULL;
        for (const char **rest = rests; rest < rests + count; rest++)
            if (**rest && (!next || strncmp(*rest, *next, TIME_LENGTH) < 0)) next = rest;
        if (!next) return;
        const size_t length = strcspn(*next, "\n") + 1;
        fwrite(*next, 1, length, out);
        *next += length;
    }
}

bool visit_log_print(const char *data_folder, FILE *out, Error *error) {
    /* Within one second lines come in this order, so a kick is before the departure it causes. */
    const Log logs[] = {ORGANISER, VISITS, REFUSALS};
    Text texts[COUNT(logs)] = {0};
    const char *rests[COUNT(logs)];
    bool ok = true;
    for (size_t i = 0; i < COUNT(logs); i++) {
        ok = ok && read_log(data_folder, &logs[i], &texts[i], error);
        rests[i] = text_string(&texts[i]);
    }
    if (ok) print_merged(rests, COUNT(logs), out);
    for (size_t i = 0; i < COUNT(logs); i++) text_free(&texts[i]);
    return ok;
}
