/* The folder of a server's rooms: who is in, and which rooms are dead. */
#include "hall.h"

#include <mazeplay/store/clock.h>

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_VISITORS = 4096 };
static const char ROLL_NAME[] = ".visitors";

LogPath hall_path(const Hall *hall, const char *name) {
    LogPath path;
    PRINT(path.text, "%s/%s", hall->folder, name);
    return path;
}

int hall_list(const Hall *hall, LogName names[HOSTED_ROOMS]) {
    DIR *folder = opendir(hall->folder);
    int count = 0;
    for (const struct dirent *file; folder && count < HOSTED_ROOMS && (file = readdir(folder));)
        if (*file->d_name != '.')
            print_to(names[count++].text, sizeof(LogName), "%s", file->d_name);
    if (folder) closedir(folder);
    return count;
}

/* By the clock of its entries, since that of files can be set. */
static bool has_been_silent(const char *path, int64_t for_ms) {
    char tail[64] = "";
    struct stat about;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    const bool read =
        fstat(file, &about) == 0 &&
        pread(file, tail, sizeof tail - 1, MAX(about.st_size - (off_t)sizeof tail + 1, 0)) >= 0;
    close(file);
    int64_t heard;
    /* One that is being written to just now has no time at its end. */
    if (read && !log_last_heard(tail, &heard))
        return (unix_seconds() - about.st_mtime) * 1000 > for_ms;
    return read && (monotonic_ms() - heard > for_ms || heard - monotonic_ms() > SILENCE_MS);
}

/* Returns how many are left. */
static int clear_rooms(const Hall *hall, int64_t silent_ms) {
    LogName names[HOSTED_ROOMS];
    int left = 0;
    for (int i = hall_list(hall, names); i--;) {
        const LogPath path = hall_path(hall, names[i].text);
        left += !has_been_silent(path.text, silent_ms) || unlink(path.text) != 0;
    }
    return left;
}

bool hall_make_room(const Hall *hall, Error *error) {
    return clear_rooms(hall, HOSTED_DEAD_ROOM_MS) < hall->most_rooms ||
           clear_rooms(hall, SILENCE_MS) < hall->most_rooms ||
           fail(error, "This server has no room for another race just now.");
}

static struct flock lock_from(int first, int count) {
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
}

/* The system lets go of a lock however its process ends. Nobody ever waits for one. */
static void sign_roll(Hall *hall) {
    hall->roll = open(hall_path(hall, ROLL_NAME).text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    for (int place = 0; hall->roll >= 0 && place < MOST_VISITORS; place++) {
        const struct flock lock = lock_from(place, 1);
        if (fcntl(hall->roll, F_SETLK, &lock) == 0) break;
    }
}

void hall_enter(Hall *hall, const char *data_folder, int quota_mb) {
    Error ignored;
    PRINT(hall->folder, "%s/rooms", data_folder);
    hall->most_rooms = clamp(quota_mb / HOSTED_QUOTA_MB_FOR_A_ROOM, 2, HOSTED_ROOMS);
    make_folders_for(hall_path(hall, "").text, &ignored);
    sign_roll(hall);
    clear_rooms(hall, HOSTED_DEAD_ROOM_MS);
}

static bool is_taken(const Hall *hall, int first, int count) {
    struct flock lock = lock_from(first, count);
    return fcntl(hall->roll, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* A process is not told of its own lock. */
int hall_count_visitors(const Hall *hall) {
    if (hall->roll < 0) return 0;
    int count = 1;
    for (int place = 0; place < MOST_VISITORS && is_taken(hall, place, 0); place++)
        count += is_taken(hall, place, 1);
    return count;
}
