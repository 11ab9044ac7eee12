#include "rlimits.h"

#include <mazeplay/store/hosted.h>

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { SECONDS_TO_SAVE = 10, FILE_SLACK_BYTES = 16 << 20, LARGE_BLOCK_BYTES = 64 << 10 };

/* macOS counts every mapping as data, the system's libraries too, so the limit cannot be used
 * there. */
#ifdef __APPLE__
#define LIMITS_DATA false
#else
#define LIMITS_DATA (!SANITIZED)
#endif

/* Never raises a limit, so a lower one that the administrator has set stays. */
static bool lower_limit(int resource, uint64_t soft, uint64_t hard) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return false;
    limit.rlim_max = (rlim_t)MIN((uint64_t)limit.rlim_max, hard);
    limit.rlim_cur = (rlim_t)MIN((uint64_t)limit.rlim_cur, soft);
    return setrlimit(resource, &limit) == 0;
}

void tune_malloc(void) {
#ifdef __GLIBC__
    /* Large blocks are then mapped: they go back to the system when freed, and grow without
     * a copy. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    mallopt(M_ARENA_MAX, 1);
#endif
}

bool set_resource_limits(const char *database, int quota_mb, Error *error) {
    struct stat info;
    const uint64_t size = stat(database, &info) == 0 ? (uint64_t)info.st_size : 0,
                   file_bytes = MAX(size, (uint64_t)quota_mb << 20) + FILE_SLACK_BYTES;
    return (lower_limit(RLIMIT_CORE, 0, 0) &&
            lower_limit(RLIMIT_NOFILE, HOSTED_OPEN_FILES, HOSTED_OPEN_FILES) &&
            lower_limit(RLIMIT_FSIZE, file_bytes, file_bytes) &&
            lower_limit(RLIMIT_CPU, HOSTED_PROCESSOR_SECONDS,
                        HOSTED_PROCESSOR_SECONDS + SECONDS_TO_SAVE) &&
            (!LIMITS_DATA || lower_limit(RLIMIT_DATA, HOSTED_DATA_BYTES, HOSTED_DATA_BYTES))) ||
           fail(error, "cannot set a resource limit: %s", strerror(errno));
}
