#include "processes.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 16 };

static void become(const char *program, const char *const *arguments) {
    char *words[MOST_ARGUMENTS + 2] = {strdup(program)};
    for (size_t i = 0; words[i] && arguments[i] && i < MOST_ARGUMENTS; i++)
        words[i + 1] = strdup(arguments[i]);
    if (dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0 &&
        dup2(STDOUT_FILENO, STDERR_FILENO) >= 0)
        execv(program, words);
    _exit(127);
}

Cost run_ending(int wanted, const char *variable, const char *const *arguments) {
    const char *program = getenv(variable);
    REQUIRE(program, "set %s, as make bench does", variable);
    const double began = seconds_now();
    const pid_t child = fork();
    if (child == 0) become(program, arguments);
    int status;
    struct rusage usage;
    REQUIRE(child > 0 && wait4(child, &status, 0, &usage) == child && WIFEXITED(status) &&
                WEXITSTATUS(status) == wanted,
            "%s %s did not exit with %d", program, *arguments, wanted);
    return (Cost){seconds_now() - began, (double)usage.ru_maxrss * 1024};
}
