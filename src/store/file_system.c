/* Detects network file systems. POSIX has no way to ask. */
#include <mazeplay/store/files.h>

#ifdef __linux__
#include <sys/vfs.h>

/* The magic numbers are from statfs(2). FUSE counts as remote: it hides what is behind it, which is
 * often sshfs. */
static bool is_remote(const struct statfs *system) {
    static const uint32_t remote[] = {
        0x6969,     /* NFS */
        0x517b,     /* SMB */
        0xfe534d42, /* SMB2 */
        0xff534d42, /* CIFS */
        0x01021997, /* 9P */
        0x5346414f, /* OpenAFS */
        0x6b414653, /* the kernel's AFS */
        0x00c36400, /* Ceph */
        0x73757245, /* Coda */
        0x0bd00bd0, /* Lustre */
        0x47504653, /* GPFS */
        0x19830326, /* BeeGFS */
        0x01161970, /* GFS2 */
        0x7461636f, /* OCFS2 */
        0x786f4256, /* VirtualBox */
        0x65735546, /* FUSE */
    };
    for (size_t i = 0; i < COUNT(remote); i++)
        if ((uint32_t)system->f_type == remote[i]) return true;
    return false;
}
#else
#include <sys/param.h>

#include <sys/mount.h>

static bool is_remote(const struct statfs *system) {
    return !(system->f_flags & MNT_LOCAL);
}
#endif

bool path_is_on_network(const char *path) {
    struct statfs system;
    return statfs(path, &system) == 0 && is_remote(&system);
}
