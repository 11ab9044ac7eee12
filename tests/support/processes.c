#include "processes.h"

#include <mazeplay/store/clock.h>

#include <dirent.h>
#include <poll.h>

/* 0 if the process has gone. */
static pid_t parent_of(pid_t process) {
    char path[64], line[256];
    FILE *file = fopen(PRINT(path, "/proc/%d/stat", (int)process), "r");
    if (!file) return 0;
    const char *name_end = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    return name_end ? (pid_t)strtol(name_end + strlen(") S "), NULL, 10) : 0;
}

int children_of(pid_t parent, pid_t *children, int max) {
    DIR *processes = opendir("/proc");
    int count = 0;
    REQUIRE(processes, "no /proc");
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (!process || parent_of(process) != parent) continue;
        if (count < max) children[count] = process;
        count++;
    }
    closedir(processes);
    return count;
}

void await_children(pid_t parent, int count) {
    const int64_t deadline = monotonic_ms() + TEST_TIMEOUT_MS;
    for (int found; (found = children_of(parent, NULL, 0)) != count; poll(NULL, 0, 20))
        REQUIRE(monotonic_ms() < deadline, "there are %d processes, not %d", found, count);
}

pid_t only_child(pid_t parent) {
    pid_t child = 0;
    assert_int_equal(children_of(parent, &child, 1), 1);
    return child;
}

Text environment_of(pid_t process) {
    char path[64];
    Text text = get_file(PRINT(path, "/proc/%d/environ", (int)process));
    for (size_t i = 0; i < text.length; i++)
        if (!text.bytes[i]) text.bytes[i] = '\n';
    return text;
}
