/* The file of challenges is an array of them. It is opened for each call, and closing it releases
 * the call's locks: one for a target, and one for a place in the array. */
#include "byte_locks.h"
#include "roster_file.h"

#include <mazeplay/store/challenges.h>
#include <mazeplay/store/clock.h>

#include <unistd.h>

#define FILE_NAME ".challenges"

/* A time in the future was written before the machine restarted. */
static bool is_younger(const Challenge *challenge, int64_t ms) {
    const int64_t now = monotonic_ms();
    return challenge->target && challenge->sent_at <= now && challenge->sent_at > now - ms;
}

static bool is_waiting(const Challenge *challenge) {
    return challenge->state == CHALLENGE_WAITING && is_younger(challenge, CHALLENGE_MS);
}

static bool read_place(int file, int place, Challenge *challenge) {
    if (place >= CHALLENGES_PER_SERVER ||
        pread(file, challenge, sizeof *challenge, place * (off_t)sizeof *challenge) !=
            sizeof *challenge)
        return false;
    challenge->place = place;
    challenge->room[sizeof challenge->room - 1] = '\0';
    challenge->sender_name[sizeof challenge->sender_name - 1] = '\0';
    return true;
}

static bool write_place(int file, const Challenge *challenge) {
    return pwrite(file, challenge, sizeof *challenge,
                  challenge->place * (off_t)sizeof *challenge) == sizeof *challenge;
}

/* The lock is held for a moment only, unless its process has been stopped. */
static bool lock_target(int file, int64_t target) {
    enum { TRIES = 20, PAUSE_MS = 5 };
    for (int tries = TRIES; file >= 0 && tries--; poll(NULL, 0, PAUSE_MS))
        if (byte_lock(file, F_WRLCK, CHALLENGES_PER_SERVER + (off_t)target)) return true;
    return false;
}

static bool check_limits(int file, const Challenge *challenge, const char *name, Error *error) {
    int sent = 0, received = 0, repeats = 0;
    bool too_soon = false, busy = false;
    Challenge old;
    for (int place = 0; read_place(file, place, &old); place++) {
        if (!is_younger(&old, CHALLENGE_WINDOW_MS)) continue;
        const bool same_sender = old.sender == challenge->sender;
        sent += same_sender;
        if (old.target != challenge->target || old.state == CHALLENGE_ACCEPTED) continue;
        received++;
        repeats += same_sender;
        too_soon |= same_sender && is_younger(&old, CHALLENGE_REPEAT_MS);
        busy |= is_waiting(&old);
    }
    if (repeats >= CHALLENGES_PER_PAIR)
        return fail(error, "You have asked %s already. Try again in ten minutes.", name);
    if (too_soon) return fail(error, "You have just asked %s. Try again in a minute.", name);
    if (busy) return fail(error, "Someone else is challenging %s just now.", name);
    if (received >= CHALLENGES_PER_TARGET)
        return fail(error, "%s has been challenged too often. Try again in ten minutes.", name);
    return sent < CHALLENGES_PER_SENDER ||
           fail(error, "You have sent many challenges. Try again in ten minutes.");
}

static bool is_free(int file, int place) {
    Challenge old;
    return !read_place(file, place, &old) || !is_younger(&old, CHALLENGE_WINDOW_MS);
}

static bool add(int file, Challenge *challenge) {
    for (int place = 0; place < CHALLENGES_PER_SERVER; place++)
        if (is_free(file, place) && byte_lock(file, F_WRLCK, place) && is_free(file, place)) {
            challenge->place = place;
            return write_place(file, challenge);
        }
    return false;
}

bool challenge_send(const Roster *roster, Challenge *challenge, const char *target_name,
                    Error *error) {
    static const char trouble[] = "The server cannot take a challenge just now.";
    const int file = roster_open_file(roster, FILE_NAME, true);
    challenge->state = CHALLENGE_WAITING;
    challenge->sent_at = monotonic_ms();
    challenge->entry_id = roster->own.id;
    challenge->entry_slot = roster->own.slot;
    const bool ok = (lock_target(file, challenge->target) || fail(error, "%s", trouble)) &&
                    check_limits(file, challenge, target_name, error) &&
                    (add(file, challenge) || fail(error, "%s", trouble));
    if (file >= 0) close(file);
    if (ok) roster_wake_player(roster, challenge->target);
    return ok;
}

bool challenge_find(const Roster *roster, int64_t target, Challenge *challenge) {
    const int file = roster_open_file(roster, FILE_NAME, false);
    bool found = false;
    if (file < 0) return false;
    for (int place = 0; !found && read_place(file, place, challenge); place++)
        found = challenge->target == target && is_waiting(challenge);
    close(file);
    return found;
}

static bool reread(int file, Challenge *challenge) {
    Challenge stored;
    if (file < 0 || !read_place(file, challenge->place, &stored) ||
        stored.target != challenge->target || stored.sent_at != challenge->sent_at)
        return false;
    challenge->state = stored.state;
    return true;
}

void challenge_reread(const Roster *roster, Challenge *challenge) {
    const int file = roster_open_file(roster, FILE_NAME, false);
    reread(file, challenge);
    if (file >= 0) close(file);
}

bool challenge_settle(const Roster *roster, Challenge *challenge, ChallengeState state) {
    const int file = roster_open_file(roster, FILE_NAME, false);
    bool ok = lock_target(file, challenge->target) && reread(file, challenge) &&
              challenge->state == CHALLENGE_WAITING;
    if (ok) {
        challenge->state = (uint8_t)state;
        ok = write_place(file, challenge);
    }
    if (file >= 0) close(file);
    if (ok) roster_wake_player(roster, challenge->target);
    return ok;
}
