#include <mazeplay/store/clock.h>
#include <mazeplay/store/visit_log.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define CURRENT_LOG "visits.log"
#define OLDER_LOG "visits.log.1"
enum { LINE_SIZE = 320 };

/* A file that root creates goes to the folder's owner, or the server could not add to it. */
static int open_log(int folder) {
    enum { FLAGS = O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };
    struct stat info;
    const int file = openat(folder, CURRENT_LOG, FLAGS | O_CREAT | O_EXCL, 0600);
    if (file < 0) return openat(folder, CURRENT_LOG, FLAGS);
    if (geteuid() != 0 ||
        (fstat(folder, &info) == 0 && fchown(file, info.st_uid, info.st_gid) == 0))
        return file;
    close(file);
    return -1;
}

/* Of the processes that find the file full, only one may move it. Another would put the new, nearly
 * empty file in its place. */
static void rotate_if_full(int folder, int file) {
    struct stat opened, named;
    if (fstat(file, &opened) == 0 && opened.st_size >= VISIT_LOG_FILE_BYTES &&
        flock(file, LOCK_EX | LOCK_NB) == 0 && fstatat(folder, CURRENT_LOG, &named, 0) == 0 &&
        named.st_ino == opened.st_ino)
        renameat(folder, CURRENT_LOG, folder, OLDER_LOG);
}

void visit_log_add(const char *data_folder, const char *format, ...) {
    char line[LINE_SIZE];
    struct tm parts;
    const time_t now = (time_t)unix_seconds();
    if (!gmtime_r(&now, &parts)) return;
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", &parts);
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(line + length, sizeof line - 1 - length, format, arguments) < 0)
        line[length] = '\0';
    va_end(arguments);
    make_printable(line);
    length = strlen(PRINT_MORE(line, "\n"));

    const int folder = open(data_folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int file = folder < 0 ? -1 : open_log(folder);
    if (file >= 0 && write(file, line, length) == (ssize_t)length) rotate_if_full(folder, file);
    if (file >= 0) close(file);
    if (folder >= 0) close(folder);
}

static bool print_file(const char *data_folder, const char *name, FILE *out, Error *error) {
    char path[2 * PATH_SIZE], line[LINE_SIZE];
    FILE *in = fopen(PRINT(path, "%s/%s", data_folder, name), "r");
    if (!in) return errno == ENOENT || fail(error, "cannot read %s: %s", path, strerror(errno));
    while (fgets(line, sizeof line, in)) {
        line[strcspn(line, "\n")] = '\0';
        make_printable(line);
        fprintf(out, "%s\n", line);
    }
    const bool ok = !ferror(in);
    return (fclose(in) == 0 && ok) || fail(error, "cannot read %s", path);
}

bool visit_log_print(const char *data_folder, FILE *out, Error *error) {
    return print_file(data_folder, OLDER_LOG, out, error) &&
           print_file(data_folder, CURRENT_LOG, out, error);
}
