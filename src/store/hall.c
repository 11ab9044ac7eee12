/* The folder of a server's rooms, and which of them are dead. */
#include "hall.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* Returns how many are left. A room that all have hung up on is kept for them to come back to, but
 * not if its place is `needed`. */
static int clear_rooms(const Hall *hall, bool needed) {
    LogName names[HOSTED_ROOMS];
    int left = 0;
    for (int i = hall_list(hall, names); i--;) {
        const char *name = names[i].text;
        const LogPath path = hall_path(hall, name);
        const bool dead =
            has_been_silent(path.text, needed ? SILENCE_MS : HOSTED_DEAD_ROOM_MS) ||
            (needed && !has_prefix(name, DRAFT_LOG_PREFIX) && !roll_has_room(hall, name));
        left += !dead || unlink(path.text) != 0;
    }
    return left;
}

bool hall_make_room(const Hall *hall, Error *error) {
    return clear_rooms(hall, false) < hall->most_rooms ||
           clear_rooms(hall, true) < hall->most_rooms ||
           fail(error, "This server has no room for another race just now.");
}

void hall_observe(Hall *hall, const char *data_folder) {
    Error ignored;
    *hall = (Hall){0};
    PRINT(hall->folder, "%s/rooms", data_folder);
    make_folders_for(hall_path(hall, "").text, &ignored);
    hall->roll = open(hall_path(hall, ".visitors").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

void hall_enter(Hall *hall, const char *data_folder, int quota_mb, Arrival arrival) {
    hall_observe(hall, data_folder);
    hall->most_rooms = clamp(quota_mb / HOSTED_QUOTA_MB_FOR_A_ROOM, 2, HOSTED_ROOMS);
    /* A whole class of guests may share an address. */
    hall->most_own_rooms =
        MIN(hall->most_rooms / 2, arrival.key ? HOSTED_ROOMS_OF_A_KEY : HOSTED_ROOMS);
    hall->visitor = arrival.key ? (uint32_t)scramble_text(arrival.key)
                                : address_hash(arrival.address ? arrival.address : "");
    roll_sign(hall, arrival.server);
    clear_rooms(hall, false);
}

/* Each entry puts `posted_until` further ahead, and it may be only so far ahead of the clock. */
bool hall_may_post(Hall *hall, size_t bytes) {
    const int64_t now = monotonic_ms(), until = MAX(hall->posted_until, now) +
                                                (int64_t)bytes * 1000 / HOSTED_CHAT_BYTES_A_SECOND;
    if (until - now > INT64_C(1000) * HOSTED_CHAT_BYTES_AT_ONCE / HOSTED_CHAT_BYTES_A_SECOND)
        return false;
    hall->posted_until = until;
    return true;
}
