/* The second line of defence on a server: resource limits that the kernel enforces on a `host`
 * process, in case the game's own bounds in store/hosted.h have a hole. */
#ifndef SERVER_RLIMITS_H
#define SERVER_RLIMITS_H

#include <mazeplay/base.h>

/* Makes malloc keep the heap small. Call it before the process has a second thread. */
void tune_malloc(void);
/* Call this once the database is open, since upgrading one may need more than the limits allow. */
bool set_resource_limits(const char *database, int quota_mb, Error *error);

#endif
