#ifndef MAZEPLAY_BASE_WAIT_H
#define MAZEPLAY_BASE_WAIT_H

#include <poll.h>
#include <signal.h>

/* What the processes of a server send each other. The first makes one look for news, and is ignored
 * by default. The second asks it to save and end. */
enum { NEWS_SIGNAL = SIGURG, END_SESSION_SIGNAL = SIGUSR1 };

/* Like poll, but also works on terminals under macOS, whose poll refuses /dev/tty and other
 * devices. It uses select there, so a hang-up may show only as POLLIN. It is async-signal-safe. */
int poll_devices(struct pollfd *files, nfds_t count, int ms);

#endif
