/* The roster: who is on a server, with an entry for each process that has a front end open.
 *
 * It is a file of fixed-size entries, and needs no daemon. Each process writes only its own entry,
 * and holds a lock on it that the system releases however the process ends. Now and then a reader
 * clears the entries that have lost their lock. Nobody ever waits for a lock, so a stopped process
 * delays no other. A second file has a mailbox for each entry, and a signal says that it is worth
 * reading.
 *
 * A process must have only one Roster open, since closing a file drops all its locks on it. */
#ifndef MAZEPLAY_STORE_ROSTER_H
#define MAZEPLAY_STORE_ROSTER_H

#include <mazeplay/base/wait.h>
#include <mazeplay/store/files.h>

enum { ROSTER_SLOTS = 4096 };

typedef enum {
    ACTIVITY_MENU,
    ACTIVITY_EDITOR,
    ACTIVITY_WATCHING, /* another player's game */
    ACTIVITY_GAME,     /* a game or a descent */
    ACTIVITY_RACE      /* anything in a race room, or the wait for an answer to a challenge */
} ActivityKind;

/* What a visitor is doing. Anyone may see it, so it holds no code and no room's name. */
typedef struct {
    uint16_t kind;
    uint16_t open_race;   /* 1 + the number of the public room, until its race is over; else 0 */
    uint8_t race_started; /* in that room */
    uint8_t private_room; /* as one of its racers */
    char text[42];        /* "campaign, level 12" */
} Activity;
#define PRIVATE_RACE_ACTIVITY "private race"

typedef struct {
    uint64_t id;        /* random, and never 0; it lasts as long as the process */
    int64_t player;     /* 0 for a guest */
    uint64_t key_hash;  /* 0 with no key */
    int64_t arrived_at; /* by monotonic_ms, as is the next */
    int64_t written_at;
    int32_t slot;
    uint8_t program, watchable, takes_challenges;
    Activity activity;
    char name[NAME_SIZE]; /* empty for a guest */
} RosterEntry;

/* {0} is closed. If the files cannot be used it stays so: it is empty, and takes no entry. */
typedef struct {
    bool is_open;
    int file, mail;
    char folder[PATH_SIZE]; /* of its files */
    RosterEntry own;        /* its id is 0 unless this process has entered */
} Roster;

/* Opens the roster of a server's data folder, only to look at it and to send mail. */
void roster_open(Roster *roster, const char *data_folder);
/* Adds this process, as a guest at the menu. `key` may be NULL. */
void roster_enter(Roster *roster, const char *key);
/* Publishes what the caller has changed in `roster->own`. */
void roster_write(Roster *roster);
/* Removes this process's entry. */
void roster_close(Roster *roster);

/* Calls `visit` for each entry, this process's own too. With `exact`, a killed process is left out
 * at once, which costs some milliseconds on a full server. Otherwise that takes up to two periods
 * of roster_period_ms. */
typedef void RosterVisitor(void *context, const RosterEntry *entry);
void roster_read(const Roster *roster, bool exact, RosterVisitor *visit, void *context);
/* How often a live list of so many entries should be read. It grows with them, so that the work of
 * all readers together is linear. */
int roster_period_ms(int entries);
/* Reads `*entry` again. False if its process has ended. */
bool roster_reread(const Roster *roster, RosterEntry *entry);

/* Sends a signal to the process of another entry. False if that has ended. */
bool roster_signal(const Roster *roster, const RosterEntry *entry, int number);
/* Sends NEWS_SIGNAL to every other process of that player. */
void roster_wake_player(const Roster *roster, int64_t player);
/* Ends the other processes of that player, or with a `key` those that came in with it. Each saves,
 * restores its terminal and prints `reason`. This returns how many there were, once they are gone.
 * One that has not ended after five seconds is killed. */
int roster_end_sessions(const Roster *roster, int64_t player, const char *key, const char *reason);
/* Tells the other processes of that player their new name. */
void roster_rename(const Roster *roster, int64_t player, const char *name);

/* This process's mail. Each is false if there is none. */
bool roster_end_reason(const Roster *roster, Error *reason);
bool roster_take_new_name(const Roster *roster, char name[NAME_SIZE]);

#endif
