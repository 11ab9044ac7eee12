#ifndef MAZEPLAY_BASE_WAIT_H
#define MAZEPLAY_BASE_WAIT_H

#include <poll.h>

/* poll, for files that may be terminals: that of macOS refuses /dev/tty and other devices. A
 * hang-up may then show only as POLLIN. It is safe in a signal's handler. */
int poll_devices(struct pollfd *files, nfds_t count, int ms);

#endif
