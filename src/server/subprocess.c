#include "subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_program(const char *name, char path[PATH_SIZE]) {
    struct stat info;
    Error ignored;
    return stat(name, &info) == 0 && S_ISREG(info.st_mode) && access(name, X_OK) == 0 &&
           absolute_path(path, name, &ignored);
}

bool find_program(const char *name, char path[PATH_SIZE]) {
    const char *const lists[] = {getenv("PATH"), "/usr/sbin:/usr/local/sbin:/sbin:/usr/bin"};
    char candidate[PATH_SIZE];
    if (strchr(name, '/')) return is_program(name, path);
    for (size_t i = 0; i < COUNT(lists); i++)
        for (const char *at = lists[i]; at && *at; at += *at == ':') {
            const int length = (int)strcspn(at, ":");
            if (length && is_program(PRINT(candidate, "%.*s/%s", length, at, name), path))
                return true;
            at += length;
        }
    return false;
}

bool run_program(char *const *argv, Text *output) {
    int pipe_fds[2], status = 1;
    if (pipe(pipe_fds) != 0) {
        text_add(output, strerror(errno));
        return false;
    }
    const pid_t child = fork();
    if (!child) {
        const int null_fd = open("/dev/null", O_RDONLY);
        if (null_fd >= 0 && dup2(null_fd, STDIN_FILENO) >= 0 &&
            dup2(pipe_fds[1], STDOUT_FILENO) >= 0 && dup2(pipe_fds[1], STDERR_FILENO) >= 0)
            execv(argv[0], argv);
        perror(argv[0]);
        _exit(127);
    }
    if (child < 0) text_add(output, strerror(errno));
    close(pipe_fds[1]);
    char bytes[512];
    for (ssize_t got; (got = read(pipe_fds[0], bytes, sizeof bytes)) > 0;)
        text_append(output, bytes, (size_t)got);
    close(pipe_fds[0]);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
