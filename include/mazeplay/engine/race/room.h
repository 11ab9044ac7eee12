/* A room, in which people gather and race. Its state is the result of an append-only log. Every
 * member's process appends entries and reads all of them in the same order, so each computes the
 * same RaceRoom. All times are on one clock that the members share.
 *
 * There is no referee. Whoever finds that a race should start or end posts that, with the whole
 * board or the whole result, and the first such entry counts. Only a finished race goes to the
 * database. store/rooms.h holds the logs, and the race session in modes/ does the following:
 * - A key moves the player's own Game, and is posted after the frame is drawn.
 * - The log is polled every 60 ms, and a rival's new moves are played on that rival's Game.
 * - A member with nothing else to post sends a heartbeat. One who is silent for AWAY_AFTER_MS is
 *   away, and nobody waits for that member.
 * - When a task such as starting a race is due, the first member does it. Each later member steps
 *   in 400 ms after the one before.
 * - In a flood of keys, entries that a race can do without are dropped past a budget, so moves and
 *   the result always fit.
 * - Between races a long log is replaced by a snapshot, and all members move to the new log. */
#ifndef MAZEPLAY_ENGINE_RACE_ROOM_H
#define MAZEPLAY_ENGINE_RACE_ROOM_H

#include <mazeplay/engine/race.h>
#include <mazeplay/engine/race/track.h>

enum {
    HEARTBEAT_MS = 1500,  /* a member posts at least this often */
    AWAY_AFTER_MS = 5000, /* a member who is silent for this long is away */
    AUTO_START_MS = 10000,
    /* A race starts without the members who are not ready this long after the last member got ready
     * or the settings changed, and at the latest after MAX_READY_WAIT_MS. */
    UNREADY_TIMEOUT_MS = 30000,
    MAX_READY_WAIT_MS = 60000,
    COUNTDOWN_MS = 3000,
    PHRASE_MS = 3000 /* a phrase shows for this long, and blocks the member's next one */
};

/* A private room holds more people than a race. Those who have been ready longest go first. */
enum { ROOM_MEMBERS = 2 * RACE_SLOTS };

enum { PHRASE_COUNT = 6 };
extern const char *const PHRASES[PHRASE_COUNT];

/* CUSTOM_TRACK uses the room's `code`, ANY_TRACK a random track, and CUP_TRACKS those of a cup. */
enum { CUSTOM_TRACK = -3, ANY_TRACK = -2, CUP_TRACKS = -1, MIXED_STRENGTHS = BOT_STRENGTHS };
/* What the room's owner has chosen. */
typedef struct {
    int track; /* an index into TRACKS, or one of the three values above */
    int bots, strength;
    bool reseeds; /* CUSTOM_TRACK gets a new seed for each race */
} RaceSettings;

typedef struct {
    uint32_t connection; /* a unique id; a player who reconnects gets a new one */
    Racer racer;
    int expected_people; /* how many people to wait for in a rematch */
    int slot;            /* in the latest race, or NO_SLOT */
    int joins;           /* how often the member joined since that race started */
    bool ready, left;    /* one who joins during a race is ready for the next */
    int64_t last_seen, ready_at, phrase_at;
    int phrase;
} RoomMember;
enum { NO_SLOT = -1 };

typedef struct {
    RacerKind kind;
    char name[NAME_SIZE];
    int points;
} CupScore;

/* {0} is a room before its first entry. */
typedef struct {
    uint64_t seed;
    bool is_public;     /* strangers may join, and it holds only one race */
    bool auto_start;    /* public, and its race will start AUTO_START_MS after it was opened */
    int64_t changed_at; /* when it was opened, or its settings last changed */
    RaceSettings settings;
    Text code; /* the game code for CUSTOM_TRACK */
    RoomMember members[ROOM_MEMBERS];
    int member_count;

    int race_number; /* of the latest race, from 1 */
    bool running;
    int64_t start_time; /* when that race's countdown ends */
    int64_t end_time;
    RaceRecord record;    /* of that race; empty if this log has had no race */
    uint32_t latest_move; /* the greatest `last_move_time` in that race */

    int cup_races; /* how many races of the cup have been run */
    CupScore cup_scores[2 * ROOM_MEMBERS];
    int cup_score_count;

    uint32_t version;     /* increases with each control entry: any but moves and heartbeats */
    size_t control_bytes; /* the size of the control entries since the latest race started */
    size_t lobby_bytes;   /* the size of all entries since that race ended */
} RaceRoom;

/* Applies one line of the log, and modifies the line. An entry that is truncated or out of date
 * changes nothing. Fails only if memory runs out, or if moves or a race record are malformed. */
bool room_apply(RaceRoom *room, char *line, Error *error);
void room_free(RaceRoom *room);
/* Finds the time of the last entry in the final bytes of a log. False if there is none. */
bool log_last_entry_time(const char *tail, int64_t *time);

bool member_is_present(const RoomMember *member, int64_t now);
/* Find a member by connection, by player id and by slot. Each returns NULL if there is none. */
const RoomMember *room_member(const RaceRoom *room, uint32_t connection);
const RoomMember *room_player(const RaceRoom *room, int64_t player);
const RoomMember *room_member_in_slot(const RaceRoom *room, int slot);
/* The member who joined first, among those who are present. NULL if nobody is. */
const RoomMember *room_owner(const RaceRoom *room, int64_t now);
int room_count_present(const RaceRoom *room, int64_t now);
int room_count_ready(const RaceRoom *room, int64_t now);
/* How many members have a slot in the latest race, and are present. */
int room_count_racing(const RaceRoom *room, int64_t now);
/* Whether the member is present, or has a slot in the running race to come back to. */
bool member_keeps_place(const RaceRoom *room, const RoomMember *member, int64_t now);
bool room_is_full(const RaceRoom *room, int64_t now);
/* Whether the member would take part in a race that started now. */
bool member_would_race(const RaceRoom *room, const RoomMember *member, int64_t now);
/* How many bots join a race that has `others` racers already. */
int room_count_bots(const RaceRoom *room, int others);
BotStrength room_bot_strength(const RaceRoom *room, int number);

/* Whether the log has taken so many control entries that its remaining space is reserved for the
 * race. A private room between races is never flooded, because its log can be replaced. */
bool room_is_flooded(const RaceRoom *room);
/* Whether a player may join. A flooded room admits only its own racers, a limited number of
 * times. */
bool room_admits(const RaceRoom *room, int64_t player);
/* Whether it is public, and has space for one who would race or watch. */
bool room_takes_strangers(const RaceRoom *room, int64_t now);
/* The first says whether enough racers are ready for a race. The second says whether it should
 * start now, without waiting for more. */
bool room_can_start(const RaceRoom *room, int64_t now);
bool room_should_start(const RaceRoom *room, int64_t now);
bool room_should_end(const RaceRoom *room, const Race *race, int64_t now);

int cup_points(Finish finish);
int room_points(const RaceRoom *room, const Racer *racer);

/* Each post_ function appends entries to `text`, as coming from `connection` at `time`. */
typedef struct {
    Text *text;
    uint32_t connection;
    int64_t time;
} LogWriter;

/* Writes the first entries of a log. They rebuild `room`, except for its latest race. */
void post_snapshot(LogWriter writer, const RaceRoom *room);
void post_join(LogWriter writer, const Racer *racer, int expected_people);
void post_settings(LogWriter writer, RaceSettings settings);
void post_code(LogWriter writer, const char *code);
void post_ready(LogWriter writer, bool ready);
void post_phrase(LogWriter writer, int phrase);
void post_heartbeat(LogWriter writer);
void post_leave(LogWriter writer);
/* `connections` is indexed by slot, and is read only for the people in the record. */
void post_start(LogWriter writer, int number, const RaceRecord *record,
                const uint32_t *connections);
void post_moves(LogWriter writer, int number, const Action *actions, size_t count);
void post_give_up(LogWriter writer, int number);
/* Call race_compute_results first. */
void post_end(LogWriter writer, int number, const Race *race, const Finish *finishes);

#endif
