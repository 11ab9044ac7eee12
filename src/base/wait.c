#include <mazeplay/base.h>
#include <mazeplay/base/wait.h>

#include <errno.h>
#include <sys/select.h>

static int poll_by_select(struct pollfd *files, nfds_t count, int ms) {
    fd_set readable, writable;
    int highest = -1;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    for (struct pollfd *file = files; file < files + count; file++) {
        file->revents = 0;
        if (file->fd < 0 || file->fd >= FD_SETSIZE) {
            errno = EINVAL;
            return -1;
        }
        if (file->events & POLLIN) FD_SET(file->fd, &readable);
        if (file->events & POLLOUT) FD_SET(file->fd, &writable);
        highest = MAX(highest, file->fd);
    }
    struct timeval limit = {ms / 1000, (suseconds_t)(ms % 1000) * 1000};
    const int ready = select(highest + 1, &readable, &writable, NULL, ms < 0 ? NULL : &limit);
    for (struct pollfd *file = files; ready > 0 && file < files + count; file++)
        file->revents = (short)((FD_ISSET(file->fd, &readable) ? POLLIN : 0) |
                                (FD_ISSET(file->fd, &writable) ? POLLOUT : 0));
    return ready;
}

int poll_devices(struct pollfd *files, nfds_t count, int ms) {
    const int ready = poll(files, count, ms);
    for (nfds_t i = 0; ready > 0 && i < count; i++)
        if (files[i].revents & POLLNVAL) return poll_by_select(files, count, ms);
    return ready;
}
