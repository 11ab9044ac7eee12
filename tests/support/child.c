#include "child.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

Child *child_run(const char *home, const char *format, ...) {
    char command[2000];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    va_end(arguments);
    Child *child = allocate(1, sizeof *child, &error);
    int in[2], out[2];
    REQUIRE(child && pipe(in) == 0 && pipe(out) == 0, "no pipes");
    *child =
        (Child){.input_fd = in[1], .output_fd = out[0], .home = home ? home : scratch_folder()};
    fcntl(child->input_fd, F_SETFD, FD_CLOEXEC);
    fcntl(child->output_fd, F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN);
    if ((child->pid = fork()) == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        signal(SIGPIPE, SIG_DFL);
        setenv("HOME", child->home, 1);
        unsetenv("XDG_DATA_HOME");
        unsetenv("XDG_CONFIG_HOME");
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(child->pid > 0);
    close(in[0]);
    close(out[1]);
    return child;
}

void child_send(Child *child, const char *bytes, size_t length) {
    assert_int_equal(write(child->input_fd, bytes, length), length);
}

/* Reads more output, which must have no control characters. Returns false at its end. */
static bool receive(Child *child) {
    char bytes[1 << 14];
    REQUIRE(poll(&(struct pollfd){child->output_fd, POLLIN, 0}, 1, TEST_TIMEOUT_MS) > 0,
            "nothing more came after: %s", text_string(&child->unread));
    const ssize_t got = read(child->output_fd, bytes, sizeof bytes);
    for (ssize_t i = 0; i < got; i++)
        REQUIRE(bytes[i] == '\n' || ((uint8_t)bytes[i] >= ' ' && bytes[i] != 0x7f),
                "a control character, %d", bytes[i]);
    text_append(&child->unread, bytes, (size_t)MAX(got, 0));
    return got > 0;
}

const char *child_await(Child *child, const char *last) {
    const char *found;
    while (!(found = strstr(text_string(&child->unread), last)) || !(found = strchr(found, '\n')))
        REQUIRE(receive(child), "it ended without '%s': %s", last, text_string(&child->unread));
    Text rest = {0};
    text_add(&rest, found + 1);
    text_free(&child->answer);
    child->answer = child->unread;
    child->answer.bytes[child->answer.length = (size_t)(found + 1 - child->answer.bytes)] = '\0';
    child->unread = rest;
    return child->answer.bytes;
}

const char *ask_until(Child *child, const char *line, const char *last) {
    if (line) assert_true(dprintf(child->input_fd, "%s\n", line) > 0);
    return child_await(child, last);
}

const char *ask(Child *child, const char *line) {
    return ask_until(child, line, "");
}

const char *ask_plain(Child *child, const char *line) {
    return ask_until(child, line, ". Par ");
}

int listed_number(const char *text, const char *label) {
    int number = 0;
    for (const char *found = text; (found = strstr(found, label)); found++) {
        if (found - text < 2 || found[-1] != ' ') continue;
        const char *const end = found - 1 - (found[-2] == '.'), *start = end;
        while (start > text && start[-1] >= '0' && start[-1] <= '9') start--;
        if (start < end) number = (int)strtol(start, NULL, 10);
    }
    return number;
}

void child_choose(Child *child, const char *label) {
    static const char prompt[] = "Type a number";
    if (!strstr(text_string(&child->answer), prompt)) child_await(child, prompt);
    const int number = listed_number(text_string(&child->answer), label);
    REQUIRE(number, "the list has no '%s': %s", label, text_string(&child->answer));
    assert_true(dprintf(child->input_fd, "%d\n", number) > 0);
    text_free(&child->answer);
}

int child_finish(Child *child, int max_lines) {
    int status, lines = 0;
    close(child->input_fd);
    while (receive(child)) continue;
    for (const char *c = text_string(&child->unread); *c; c++) lines += *c == '\n';
    REQUIRE(lines <= max_lines, "it also said: %s", text_string(&child->unread));
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    close(child->output_fd);
    text_free(&child->unread);
    text_free(&child->answer);
    free(child);
    return shell_status(status);
}

void require_text(const char *text, const char *part, bool present, const char *file, int line) {
    if ((strstr(text, part) != NULL) != present)
        give_up(file, line, "'%s' should%s be in: %s", part, present ? "" : " not", text);
}

Child *visit_by_pipe(const char *data, const char *key, const char *command, const char *options) {
    char line[100];
    const char *auth = path_in(scratch_folder(), "auth");
    put_file(auth, PRINT(line, "publickey ssh-ed25519 %s\n", key));
    return child_run(
        NULL,
        "SSH_USER_AUTH=%s SSH_ORIGINAL_COMMAND='%s' exec \"$MAZEPLAY\" host --data %s %s 2>&1",
        auth, command, data, options);
}

const char *walk_route(Child *child, const char *letters) {
    const char *answer = "";
    for (; *letters; letters++) answer = ask(child, (char[]){*letters, '\0'});
    return answer;
}
