#include "check.h"

#include <mazeplay/base/wait.h>

#include <unistd.h>

/* Replaces libc's poll with one that refuses every file, as macOS's does for a terminal. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int poll(struct pollfd *files, nfds_t count, int ms) {
    (void)ms;
    for (nfds_t i = 0; i < count; i++) files[i].revents = POLLNVAL;
    return (int)count;
}

TEST(waiting_works_where_poll_refuses) {
    int quiet[2], busy[2];
    REQUIRE(pipe(quiet) == 0 && pipe(busy) == 0, "no pipe");
    struct pollfd files[] = {{quiet[0], POLLIN, 0}, {busy[0], POLLIN, 0}, {busy[1], POLLOUT, 0}};
    assert_int_equal(poll_devices(files, 2, 1), 0);
    assert_true(!files[0].revents && !files[1].revents);
    assert_int_equal(write(busy[1], "x", 1), 1);
    assert_int_equal(poll_devices(files, 3, -1), 2);
    assert_true(!files[0].revents && files[1].revents == POLLIN && files[2].revents == POLLOUT);
    close(quiet[1]);
    assert_int_equal(poll_devices(files, 1, -1), 1);
    close(quiet[0]);
    assert_int_equal(poll_devices(files, 1, -1), -1);
}

RUN_TESTS(CASE(waiting_works_where_poll_refuses))
