/* A server's folder of room logs: listing it, removing dead rooms, and the rate limit. */
#include "room_files.h"

#include <mazeplay/formats/import.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/races.h>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

LogPath rooms_path(const RoomDirectory *directory, const char *name) {
    LogPath path;
    PRINT(path.text, "%s/%s", directory->folder, name);
    return path;
}

int rooms_list(const RoomDirectory *directory, LogName names[HOSTED_ROOMS]) {
    DIR *listing = opendir(directory->folder);
    int count = 0;
    for (const struct dirent *entry; listing && count < HOSTED_ROOMS && (entry = readdir(listing));)
        if (*entry->d_name != '.')
            print_to(names[count++].text, sizeof(LogName), "%s", entry->d_name);
    if (listing) closedir(listing);
    return count;
}

/* Goes by the time in the last entry where it can, because a file's time follows the wall clock,
 * which can be set. An entry from the future was written before the machine restarted. */
static bool has_been_silent(const char *path, int64_t for_ms) {
    char tail[64] = "";
    struct stat status;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    const bool ok =
        fstat(file, &status) == 0 &&
        pread(file, tail, sizeof tail - 1, MAX(status.st_size - (off_t)sizeof tail + 1, 0)) >= 0;
    close(file);
    int64_t last_entry;
    /* A log that is in the middle of a write has no time at its end. */
    if (ok && !log_last_entry_time(tail, &last_entry))
        return (unix_seconds() - status.st_mtime) * 1000 > for_ms;
    return ok &&
           (monotonic_ms() - last_entry > for_ms || last_entry - monotonic_ms() > AWAY_AFTER_MS);
}

static void save_abandoned_race(Store *store, RaceRecord *record) {
    Race race;
    Finish finishes[RACE_SLOTS];
    Error ignored;
    if (race_open(&race, record, NULL, &ignored) &&
        race_compute_results(&race, finishes, &ignored)) {
        for (int slot = 0; slot < record->count; slot++) {
            record->entrants[slot].finish = finishes[slot];
            record->entrants[slot].run.count = race.runners[slot].played;
        }
        store_save_race(store, record);
    }
    race_close(&race);
}

/* A race that is still on counts as it stands. Otherwise hanging up would avoid a loss. */
static bool remove_room(const RoomDirectory *directory, LogName name) {
    const LogPath path = rooms_path(directory, name.text);
    Text entries = {0};
    RaceRoom room = {0};
    Error ignored;
    /* Several processes can append at once, and so take a log a little past its limit. */
    bool ok =
        directory->store && read_file(path.text, 2 * (size_t)HOSTED_ROOM_BYTES, &entries, &ignored);
    const bool removed = unlink(path.text) == 0;
    for (char *rest = entries.bytes; ok && rest;)
        ok = room_apply(&room, split_field(&rest, '\n'), &ignored);
    if (ok && removed && room.running) save_abandoned_race(directory->store, &room.record);
    room_free(&room);
    text_free(&entries);
    return removed;
}

/* Removes dead rooms and returns how many are left. A room whose members all disconnected is kept
 * for a while so that they can return, unless a new room needs the space. */
static int remove_dead_rooms(const RoomDirectory *directory, bool needs_space) {
    LogName names[HOSTED_ROOMS];
    int left = 0;
    for (int i = rooms_list(directory, names); i--;) {
        const char *name = names[i].text;
        const LogPath path = rooms_path(directory, name);
        const bool dead =
            has_been_silent(path.text, needs_space ? AWAY_AFTER_MS : HOSTED_DEAD_ROOM_MS) ||
            (needs_space && !has_prefix(name, NEW_LOG_PREFIX) &&
             !presence_in_room(directory, name));
        left += !dead || !remove_room(directory, names[i]);
    }
    return left;
}

bool rooms_check_capacity(const RoomDirectory *directory, Error *error) {
    return remove_dead_rooms(directory, false) < directory->max_rooms ||
           remove_dead_rooms(directory, true) < directory->max_rooms ||
           fail(error, "This server has no room for another race just now.");
}

static void open_directory(RoomDirectory *directory, const char *data_folder) {
    Error ignored;
    *directory = (RoomDirectory){0};
    PRINT(directory->folder, "%s/rooms", data_folder);
    make_folders_for(rooms_path(directory, "").text, &ignored);
    directory->lock_file =
        open(rooms_path(directory, ".visitors").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

void rooms_enter(RoomDirectory *directory, const char *data_folder, int quota_mb,
                 VisitorInfo visitor) {
    open_directory(directory, data_folder);
    directory->store = visitor.store;
    directory->max_rooms = clamp(quota_mb / HOSTED_QUOTA_MB_PER_ROOM, 2, HOSTED_ROOMS);
    /* Guests are told apart by address, which a whole classroom may share, so their only limit is
     * half of the rooms. */
    directory->max_own_rooms =
        MIN(directory->max_rooms / 2, visitor.key ? HOSTED_ROOMS_PER_KEY : HOSTED_ROOMS);
    directory->visitor_hash = visitor.key ? (uint32_t)scramble_text(visitor.key)
                                          : address_hash(visitor.address ? visitor.address : "");
    remove_dead_rooms(directory, false);
}

void rooms_remove_empty(const char *data_folder) {
    RoomDirectory directory;
    open_directory(&directory, data_folder);
    remove_dead_rooms(&directory, true);
    if (directory.lock_file >= 0) close(directory.lock_file);
}

/* A token bucket. Each entry moves `control_paid_until` ahead by its cost in time, and that may
 * lead the clock by at most one burst. */
bool rooms_may_send_control(RoomDirectory *directory, size_t bytes) {
    const int64_t now = monotonic_ms(),
                  until = MAX(directory->control_paid_until, now) +
                          (int64_t)bytes * 1000 / HOSTED_CONTROL_BYTES_PER_SECOND;
    if (until - now > INT64_C(1000) * HOSTED_CONTROL_BURST_BYTES / HOSTED_CONTROL_BYTES_PER_SECOND)
        return false;
    directory->control_paid_until = until;
    return true;
}
