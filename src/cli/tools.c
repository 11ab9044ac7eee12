#include "tools.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_program(const char *name, char path[PATH_SIZE]) {
    struct stat about;
    Error ignored;
    return stat(name, &about) == 0 && S_ISREG(about.st_mode) && access(name, X_OK) == 0 &&
           absolute_path(path, name, &ignored);
}

bool find_program(const char *name, char path[PATH_SIZE]) {
    const char *const lists[] = {getenv("PATH"), "/usr/sbin:/usr/local/sbin:/sbin:/usr/bin"};
    char tried[PATH_SIZE];
    if (strchr(name, '/')) return is_program(name, path);
    for (size_t i = 0; i < COUNT(lists); i++)
        for (const char *at = lists[i]; at && *at; at += *at == ':') {
            const int length = (int)strcspn(at, ":");
            if (length && is_program(PRINT(tried, "%.*s/%s", length, at, name), path)) return true;
            at += length;
        }
    return false;
}

bool run_program(char *const *words, Text *said) {
    int ends[2], status = 1;
    if (pipe(ends) != 0) {
        text_add(said, strerror(errno));
        return false;
    }
    const pid_t child = fork();
    if (!child) {
        const int nothing = open("/dev/null", O_RDONLY);
        if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(ends[1], STDOUT_FILENO) >= 0 &&
            dup2(ends[1], STDERR_FILENO) >= 0)
            execv(words[0], words);
        perror(words[0]);
        _exit(127);
    }
    if (child < 0) text_add(said, strerror(errno));
    close(ends[1]);
    char bytes[512];
    for (ssize_t got; (got = read(ends[0], bytes, sizeof bytes)) > 0;)
        text_append(said, bytes, (size_t)got);
    close(ends[0]);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
