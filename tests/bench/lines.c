/* How fast --json answers a program, and what a program can cost a server. Reads Linux's /proc. */
#include "child.h"
#include "figures.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { ROUNDS = 5, IN_TURN = 20000, AHEAD = 200000, MIN_PER_SECOND = 50000 };
enum { FLOOD_SECONDS = 5, MAX_MB = 32 };

/* Sends `commands` again and again without waiting, until either limit is reached. Returns how
 * many answers came. */
static size_t flood(Child *child, const char *commands, size_t max_answers, double max_seconds) {
    static char answers[1 << 16];
    Text text = {0};
    size_t count = 0, at = 0;
    while (text.length < sizeof answers) text_add(&text, commands);
    assert_int_equal(fcntl(child->input_fd, F_SETFL, O_NONBLOCK), 0);
    for (const double until = seconds_now() + max_seconds;
         count < max_answers && seconds_now() < until;) {
        struct pollfd ends[] = {{child->input_fd, POLLOUT, 0}, {child->output_fd, POLLIN, 0}};
        assert_true(poll(ends, COUNT(ends), 30000) > 0);
        const ssize_t sent = ends[0].revents
                                 ? write(child->input_fd, text.bytes + at, text.length - at)
                                 : 0,
                      got = ends[1].revents ? read(child->output_fd, answers, sizeof answers) : 0;
        REQUIRE(got > 0 || !ends[1].revents, "the game ended");
        at = (at + (size_t)MAX(sent, 0)) % text.length;
        for (ssize_t i = 0; i < got; i++) count += answers[i] == '\n';
    }
    text_free(&text);
    return count;
}

static double commands_a_second(const char *game, bool in_turn) {
    static const char *const commands[] = {"east", "south", "west", "north", "south", "undo"};
    Child *child = child_start(NULL, "play %s --json", game);
    size_t count = 0;
    ask(child, NULL);
    const double began = seconds_now();
    if (!in_turn) count = flood(child, "east\nsouth\nwest\nnorth\nsouth\nundo\n", AHEAD, 60);
    for (; count < IN_TURN; count++)
        assert_lacks(ask(child, commands[count % COUNT(commands)]), "error");
    const double rate = (double)count / (seconds_now() - began);
    assert_int_equal(child_finish(child, INT32_MAX), 0);
    return rate;
}

static void measure_speed(const char *game) {
    char what[100];
    for (int in_turn = false; in_turn <= true; in_turn++) {
        double rates[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) rates[i] = commands_a_second(game, in_turn);
        figure_at_least(PRINT(what, "%s, %s", game, in_turn ? "in turn" : "sent ahead"),
                        median(rates, ROUNDS), in_turn ? MIN_PER_SECOND / 2 : MIN_PER_SECOND,
                        "a second");
    }
}

static void measure_flood(const char *what, const char *command, const char *commands) {
    const char *data = scratch_folder();
    quit(visit_as(data, "ann", ""));
    Child *child = child_run(
        NULL, "SSH_USER_AUTH=%s/ann SSH_ORIGINAL_COMMAND='%s' exec \"$MAZEPLAY\" host --data %s",
        data, command, data);
    assert_true(flood(child, commands, SIZE_MAX, FLOOD_SECONDS) > 4);
    figure_at_most(
        what, (double)proc_number(&(Player){.pid = child->pid}, "status", "VmHWM:") * 1024 / 1e6,
        MAX_MB, "MB");
    kill(child->pid, SIGTERM);
    assert_int_equal(child_finish(child, INT32_MAX), 128 + SIGTERM);
}

int main(void) {
    puts("--json: commands answered");
    measure_speed("wilson:30x15:42");
    measure_speed("wilson:1000x1000:1+fog,keys=2");
    measure_speed("prim:50x50:1:braid=40+minotaur");
    puts("Peak resident memory of a named player who floods a server with lines");
    measure_flood("a win and the next maze", "json play prim:2x1:1", "e\nnext\n");
    measure_flood("the largest maze, in fog, looked at",
                  "json play prim:200x200:1+fog,keys=4,gems=8", "e\ns\nhint\nlook\nundo\n");
    measure_flood("the minotaur in 50x50", "json play prim:50x50:1:braid=40+minotaur=fast,gems=2",
                  "wait\nhint\nundo\nnew\n");
    measure_flood("steps in sentences, in the largest maze", "plain play sidewinder:200x200:1",
                  "e\nw\nback\n");
    return figures_status();
}
