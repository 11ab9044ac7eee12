/* The folder of a server's rooms, and which of them are dead. */
#include "room_files.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

LogPath rooms_path(const RoomDirectory *directory, const char *name) {
    LogPath path;
    PRINT(path.text, "%s/%s", directory->folder, name);
    return path;
}

int rooms_list(const RoomDirectory *directory, LogName names[HOSTED_ROOMS]) {
    DIR *folder = opendir(directory->folder);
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
    if (read && !log_last_entry_time(tail, &heard))
        return (unix_seconds() - about.st_mtime) * 1000 > for_ms;
    return read && (monotonic_ms() - heard > for_ms || heard - monotonic_ms() > AWAY_AFTER_MS);
}

/* Returns how many are left. A room that all have hung up on is kept for them to come back to, but
 * not if its place is `needed`. */
static int clear_rooms(const RoomDirectory *directory, bool needed) {
    LogName names[HOSTED_ROOMS];
    int left = 0;
    for (int i = rooms_list(directory, names); i--;) {
        const char *name = names[i].text;
        const LogPath path = rooms_path(directory, name);
        const bool dead =
            has_been_silent(path.text, needed ? AWAY_AFTER_MS : HOSTED_DEAD_ROOM_MS) ||
            (needed && !has_prefix(name, DRAFT_LOG_PREFIX) && !presence_in_room(directory, name));
        left += !dead || unlink(path.text) != 0;
    }
    return left;
}

bool rooms_check_capacity(const RoomDirectory *directory, Error *error) {
    return clear_rooms(directory, false) < directory->max_rooms ||
           clear_rooms(directory, true) < directory->max_rooms ||
           fail(error, "This server has no room for another race just now.");
}

void rooms_observe(RoomDirectory *directory, const char *data_folder) {
    Error ignored;
    *directory = (RoomDirectory){0};
    PRINT(directory->folder, "%s/rooms", data_folder);
    make_folders_for(rooms_path(directory, "").text, &ignored);
    directory->lock_file =
        open(rooms_path(directory, ".visitors").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

void rooms_enter(RoomDirectory *directory, const char *data_folder, int quota_mb,
                 VisitorInfo arrival) {
    rooms_observe(directory, data_folder);
    directory->max_rooms = clamp(quota_mb / HOSTED_QUOTA_MB_PER_ROOM, 2, HOSTED_ROOMS);
    /* A whole class of guests may share an address. */
    directory->max_own_rooms =
        MIN(directory->max_rooms / 2, arrival.key ? HOSTED_ROOMS_PER_KEY : HOSTED_ROOMS);
    directory->visitor = arrival.key ? (uint32_t)scramble_text(arrival.key)
                                     : address_hash(arrival.address ? arrival.address : "");
    presence_register(directory, arrival.server);
    clear_rooms(directory, false);
}

/* Each entry puts `posted_until` further ahead, and it may be only so far ahead of the clock. */
bool rooms_may_chat(RoomDirectory *directory, size_t bytes) {
    const int64_t now = monotonic_ms(),
                  until = MAX(directory->chat_paid_until, now) +
                          (int64_t)bytes * 1000 / HOSTED_CHAT_BYTES_PER_SECOND;
    if (until - now > INT64_C(1000) * HOSTED_CHAT_BURST_BYTES / HOSTED_CHAT_BYTES_PER_SECOND)
        return false;
    directory->chat_paid_until = until;
    return true;
}
