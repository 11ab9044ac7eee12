#include "timed_run.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 16 };

static void exec_silently(const char *program, const char *const *arguments) {
    char *argv[MAX_ARGUMENTS + 2] = {strdup(program)};
    for (size_t i = 0; argv[i] && arguments[i] && i < MAX_ARGUMENTS; i++)
        argv[i + 1] = strdup(arguments[i]);
    if (dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0 &&
        dup2(STDOUT_FILENO, STDERR_FILENO) >= 0)
        execv(program, argv);
    _exit(127);
}

RunCost run_timed(int wanted, const char *variable, const char *const *arguments) {
    const char *program = getenv(variable);
    REQUIRE(program, "set %s, as make bench does", variable);
    const double began = seconds_now();
    const pid_t child = fork();
    if (child == 0) exec_silently(program, arguments);
    int status;
    struct rusage usage;
    REQUIRE(child > 0 && wait4(child, &status, 0, &usage) == child && WIFEXITED(status) &&
                WEXITSTATUS(status) == wanted,
            "%s %s did not exit with %d", program, *arguments, wanted);
    return (RunCost){seconds_now() - began, (double)usage.ru_maxrss * 1024};
}
