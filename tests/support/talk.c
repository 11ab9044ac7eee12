#include "talk.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000 };

Talk *talk_run(const char *home, const char *format, ...) {
    char command[2000];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    va_end(arguments);
    Talk *talk = allocate(1, sizeof *talk, &error);
    int in[2], out[2];
    REQUIRE(talk && pipe(in) == 0 && pipe(out) == 0, "no pipes");
    *talk = (Talk){.to = in[1], .from = out[0], .home = home ? home : scratch_folder()};
    fcntl(talk->to, F_SETFD, FD_CLOEXEC);
    fcntl(talk->from, F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN);
    if ((talk->pid = fork()) == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        signal(SIGPIPE, SIG_DFL);
        setenv("HOME", talk->home, 1);
        unsetenv("XDG_DATA_HOME");
        unsetenv("XDG_CONFIG_HOME");
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(talk->pid > 0);
    close(in[0]);
    close(out[1]);
    return talk;
}

void talk_send(Talk *talk, const char *bytes, size_t length) {
    assert_int_equal(write(talk->to, bytes, length), length);
}

/* False at the end. */
static bool receive(Talk *talk) {
    char bytes[1 << 14];
    REQUIRE(poll(&(struct pollfd){talk->from, POLLIN, 0}, 1, PATIENCE_MS) > 0,
            "nothing more came after: %s", text_string(&talk->unread));
    const ssize_t got = read(talk->from, bytes, sizeof bytes);
    for (ssize_t i = 0; i < got; i++)
        REQUIRE(bytes[i] == '\n' || ((uint8_t)bytes[i] >= ' ' && bytes[i] != 0x7f),
                "a control character, %d", bytes[i]);
    text_append(&talk->unread, bytes, (size_t)MAX(got, 0));
    return got > 0;
}

const char *talk_await(Talk *talk, const char *last) {
    const char *found;
    while (!(found = strstr(text_string(&talk->unread), last)) || !(found = strchr(found, '\n')))
        REQUIRE(receive(talk), "it ended without '%s': %s", last, text_string(&talk->unread));
    Text rest = {0};
    text_add(&rest, found + 1);
    text_free(&talk->answer);
    talk->answer = talk->unread;
    talk->answer.bytes[talk->answer.length = (size_t)(found + 1 - talk->answer.bytes)] = '\0';
    talk->unread = rest;
    return talk->answer.bytes;
}

static const char *ask_until(Talk *talk, const char *line, const char *last) {
    if (line) assert_true(dprintf(talk->to, "%s\n", line) > 0);
    return talk_await(talk, last);
}

const char *ask(Talk *talk, const char *line) {
    return ask_until(talk, line, "");
}

const char *ask_in_words(Talk *talk, const char *line) {
    return ask_until(talk, line, ". Par ");
}

int talk_end(Talk *talk, int rest) {
    int status, lines = 0;
    close(talk->to);
    while (receive(talk)) continue;
    for (const char *c = text_string(&talk->unread); *c; c++) lines += *c == '\n';
    REQUIRE(lines <= rest, "it also said: %s", text_string(&talk->unread));
    assert_int_equal(waitpid(talk->pid, &status, 0), talk->pid);
    close(talk->from);
    text_free(&talk->unread);
    text_free(&talk->answer);
    free(talk);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void require_text(const char *text, const char *part, bool present, const char *file, int line) {
    if ((strstr(text, part) != NULL) != present)
        give_up(file, line, "'%s' should%s be in: %s", part, present ? "" : " not", text);
}
