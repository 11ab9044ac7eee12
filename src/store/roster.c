/* The roster's file: a time stamp, and then the entries. */
#include "byte_locks.h"
#include "roster_file.h"

#include <mazeplay/engine/maze.h>
#include <mazeplay/store/clock.h>

#include <string.h>
#include <unistd.h>

/* The checksum tells a whole entry from an empty one, and from one that is being written. */
typedef struct {
    RosterEntry entry;
    uint64_t checksum;
} Record;

enum { RECORDS_PER_READ = 64 };

static off_t record_offset(int slot) {
    return (off_t)sizeof(int64_t) + (off_t)slot * (off_t)sizeof(Record);
}

/* A slot has two locks. The first is the right to write it. The second is taken only once the entry
 * is written, so its owner is never mistaken for the process of an earlier entry. */
static off_t claim_byte(int slot) {
    return 2 * (off_t)slot;
}

static off_t owner_byte(int slot) {
    return claim_byte(slot) + 1;
}

static uint64_t checksum(const RosterEntry *entry) {
    uint64_t words[sizeof *entry / sizeof(uint64_t)], sum = 1;
    memcpy(words, entry, sizeof words);
    for (size_t i = 0; i < COUNT(words); i++) sum += scramble(words[i] + i);
    return sum;
}

static bool is_whole(const Record *record, int slot) {
    const RosterEntry *entry = &record->entry;
    return entry->id && entry->slot == slot && record->checksum == checksum(entry) &&
           !entry->name[sizeof entry->name - 1] &&
           !entry->activity.text[sizeof entry->activity.text - 1];
}

static bool read_record(const Roster *roster, int slot, Record *record) {
    for (int tries = 3; tries--;) {
        if (pread(roster->file, record, sizeof *record, record_offset(slot)) != sizeof *record ||
            !record->entry.id)
            return false;
        if (is_whole(record, slot)) return true;
    }
    return false;
}

static bool write_record(const Roster *roster, int slot, const Record *record) {
    return pwrite(roster->file, record, sizeof *record, record_offset(slot)) == sizeof *record;
}

static void read_entries(const Roster *roster, RosterVisitor *visit, void *context) {
    Record records[RECORDS_PER_READ];
    ssize_t got = sizeof records;
    for (int slot = 0; slot < ROSTER_SLOTS && got == sizeof records;) {
        got = pread(roster->file, records, sizeof records, record_offset(slot));
        for (Record *record = records; record < records + got / (ssize_t)sizeof *record;
             record++, slot++)
            if (record->entry.id && (is_whole(record, slot) || read_record(roster, slot, record)))
                visit(context, &record->entry);
    }
}

static void clear_if_dead(void *context, const RosterEntry *entry) {
    const Roster *roster = *(const Roster **)context;
    if (entry->id == roster->own.id || !byte_lock(roster->file, F_WRLCK, claim_byte(entry->slot)))
        return;
    write_record(roster, entry->slot, &(Record){0});
    byte_lock(roster->file, F_UNLCK, claim_byte(entry->slot));
}

int roster_period_ms(int entries) {
    enum { SHORTEST_MS = 500, MS_PER_ENTRY = 3 };
    return MAX(SHORTEST_MS, MS_PER_ENTRY * entries);
}

/* The system keeps a file's locks in a list, so testing them all takes quadratic time. The time
 * stamp therefore lets only one process do it in each period. */
static void clear_dead_entries(const Roster *roster, bool at_once) {
    const int64_t now = monotonic_ms();
    const int slots = (int)(MIN(lseek(roster->file, 0, SEEK_END), record_offset(ROSTER_SLOTS)) /
                            (off_t)sizeof(Record));
    int64_t last;
    if (!at_once && pread(roster->file, &last, sizeof last, 0) == sizeof last && last <= now &&
        last > now - roster_period_ms(slots))
        return;
    if (pwrite(roster->file, &now, sizeof now, 0) == sizeof now)
        read_entries(roster, clear_if_dead, &roster);
}

void roster_read(const Roster *roster, bool exact, RosterVisitor *visit, void *context) {
    if (!roster->is_open) return;
    clear_dead_entries(roster, exact);
    read_entries(roster, visit, context);
}

int roster_open_file(const Roster *roster, const char *name, bool create) {
    char path[2 * PATH_SIZE];
    return open(PRINT(path, "%s/%s", roster->folder, name),
                O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
}

/* Only a visitor creates the files, because the organiser may be another user, such as root. */
static void open_files(Roster *roster, bool create) {
    roster->mail = roster_open_file(roster, ".mail", create);
    roster->file = roster->mail < 0 ? -1 : roster_open_file(roster, ".roster", create);
    roster->is_open = roster->file >= 0;
    if (!roster->is_open && roster->mail >= 0) close(roster->mail);
}

void roster_open(Roster *roster, const char *data_folder) {
    memset(roster, 0, sizeof *roster);
    PRINT(roster->folder, "%s/rooms", data_folder);
    open_files(roster, false);
}

static void mark_used(void *context, const RosterEntry *entry) {
    ((bool *)context)[entry->slot] = true;
}

void roster_enter(Roster *roster, const char *key) {
    bool used[ROSTER_SLOTS] = {0};
    RosterEntry *own = &roster->own;
    if (!roster->is_open) open_files(roster, true);
    roster_read(roster, false, mark_used, used);
    for (int slot = 0; roster->is_open && slot < ROSTER_SLOTS; slot++) {
        if (used[slot] || !byte_lock(roster->file, F_WRLCK, claim_byte(slot))) continue;
        own->id = random_bits() | 1;
        own->slot = slot;
        own->key_hash = key ? scramble_text(key) : 0;
        own->arrived_at = monotonic_ms();
        roster_write(roster);
        byte_lock(roster->file, F_WRLCK, owner_byte(slot));
        return;
    }
}

/* After a failure the others see the old entry or none, and the game goes on. */
void roster_write(Roster *roster) {
    Record record;
    if (!roster->own.id) return;
    roster->own.written_at = monotonic_ms();
    memcpy(&record.entry, &roster->own, sizeof record.entry);
    record.checksum = checksum(&record.entry);
    write_record(roster, roster->own.slot, &record);
}

void roster_close(Roster *roster) {
    if (!roster->is_open) return;
    if (roster->own.id) write_record(roster, roster->own.slot, &(Record){0});
    close(roster->file);
    close(roster->mail);
    roster->is_open = false;
    roster->own.id = 0;
}

/* `*owner` is 0 for a process whose id cannot be seen from here. */
static bool find_owner(const Roster *roster, RosterEntry *entry, pid_t *owner) {
    Record record;
    struct flock lock;
    const off_t byte = owner_byte(entry->slot);
    if (!roster->is_open || !byte_lock_find(roster->file, byte, byte + 1, &lock) ||
        !read_record(roster, entry->slot, &record) || record.entry.id != entry->id)
        return false;
    *entry = record.entry;
    *owner = lock.l_pid;
    return true;
}

bool roster_reread(const Roster *roster, RosterEntry *entry) {
    if (entry->id != roster->own.id) return find_owner(roster, entry, &(pid_t){0});
    *entry = roster->own;
    return true;
}

bool roster_signal(const Roster *roster, const RosterEntry *entry, int number) {
    RosterEntry current = *entry;
    pid_t owner;
    return find_owner(roster, &current, &owner) && owner > 0 && kill(owner, number) == 0;
}
