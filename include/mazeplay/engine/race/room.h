/* A room is a log that only grows. Everyone in it adds entries and reads them all, in the one
 * order, and so all see the same room. There is no referee: whoever finds that a race should start
 * or end says so, and the first such entry counts. Times are those of one clock for all. */
#ifndef MAZEPLAY_ENGINE_RACE_ROOM_H
#define MAZEPLAY_ENGINE_RACE_ROOM_H

#include <mazeplay/engine/race.h>
#include <mazeplay/engine/race/track.h>

enum {
    HEARTBEAT_MS = 1500,  /* a member with nothing to say says so this often */
    AWAY_AFTER_MS = 5000, /* and is away after this long without a word */
    AUTO_START_MS = 10000,
    UNREADY_TIMEOUT_MS = 30000,
    MAX_READY_WAIT_MS = 60000,
    COUNTDOWN_MS = 3000,
    PHRASE_MS = 3000 /* for which a phrase shows, and before the next may be called */
};

enum { PHRASE_COUNT = 6 };
extern const char *const PHRASES[PHRASE_COUNT];

enum { CUSTOM_TRACK = -3, ANY_TRACK = -2, CUP_TRACKS = -1, MIXED_STRENGTHS = BOT_STRENGTHS };
/* What the opener has chosen. */
typedef struct {
    int track; /* one of TRACKS, or of the three above */
    int bots, strength;
    bool reseeds; /* CUSTOM_TRACK is a new maze of its kind each time */
} RaceSettings;

typedef struct {
    uint32_t connection; /* of the connection; a player who comes back gets a new one */
    Racer racer;
    int expected_people; /* how many people this one expects, after a race with them */
    int slot;            /* in the latest race, or NO_SLOT */
    int joins;           /* since that race started */
    bool ready, left;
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
    bool is_public;     /* to strangers, for one race */
    bool auto_start;    /* it starts by itself, AUTO_START_MS after it was opened */
    int64_t changed_at; /* when it was opened, or its programme changed */
    RaceSettings settings;
    Text code; /* of CUSTOM_TRACK */
    RoomMember members[RACE_SLOTS];
    int member_count;

    int race_number; /* of the latest race, from 1 */
    bool running;
    int64_t start_time; /* when its countdown ends */
    RaceRecord record;  /* empty in a log that has had no race */
    uint32_t latest_move;

    int cup_races; /* that have been run */
    CupScore cup_scores[2 * RACE_SLOTS];
    int cup_score_count;

    uint32_t version;  /* goes up with every entry but moves and beats */
    size_t chat_bytes; /* of those entries, since the latest race started */
} RaceRoom;

/* Cuts up one line of the log. One that is torn, or out of date, changes nothing. It fails when
 * memory runs out, or on moves or a card that nothing of ours wrote. */
bool room_apply(RaceRoom *room, char *line, Error *error);
void room_free(RaceRoom *room);
/* The time of the last entry in the tail of a log. False if it has none. */
bool log_last_entry_time(const char *tail, int64_t *time);

bool member_is_present(const RoomMember *member, int64_t now);
/* Each is NULL if there is none. */
const RoomMember *room_member(const RaceRoom *room, uint32_t ticket);
const RoomMember *room_player(const RaceRoom *room, int64_t player);
const RoomMember *room_member_in_slot(const RaceRoom *room, int slot);
/* The first who came, of those who are still there. */
const RoomMember *room_owner(const RaceRoom *room, int64_t now);
int room_count_present(const RaceRoom *room, int64_t now);
int room_count_ready(const RaceRoom *room, int64_t now);
/* Those who would be in a race that began now. */
bool member_would_race(const RaceRoom *room, const RoomMember *member, int64_t now);
int room_count_bots(const RaceRoom *room, int others);
BotStrength room_bot_strength(const RaceRoom *room, int number);

/* Whether its log has had so much besides racing that the rest is kept for the race. A private room
 * between races never has, for it gets a new log. */
bool room_is_flooded(const RaceRoom *room);
/* A flooded one takes only its own racers back, and only so often. */
bool room_admits(const RaceRoom *room, int64_t player);
bool room_takes_strangers(const RaceRoom *room, int64_t now);
/* Whether those who are ready make a race, and whether it should start without more ado. */
bool room_can_start(const RaceRoom *room, int64_t now);
bool room_should_start(const RaceRoom *room, int64_t now);
bool room_should_end(const RaceRoom *room, const Race *race, int64_t now);

int cup_points(Finish finish);
int room_points(const RaceRoom *room, const Racer *racer);

/* Entries, each added to `post->text`. */
typedef struct {
    Text *text;
    uint32_t connection;
    int64_t time;
} LogWriter;

/* The first entries of a log: those that give `room` again, but for its last race. */
void post_snapshot(LogWriter post, const RaceRoom *room);
void post_join(LogWriter post, const Racer *racer, int company);
void post_settings(LogWriter post, RaceSettings race_settings);
void post_code(LogWriter post, const char *code);
void post_ready(LogWriter post, bool ready);
void post_phrase(LogWriter post, int phrase);
void post_heartbeat(LogWriter post);
void post_leave(LogWriter post);
/* `tickets` has one for each person in the card. */
void post_start(LogWriter post, int number, const RaceRecord *record, const uint32_t *tickets);
void post_moves(LogWriter post, int number, const Action *actions, size_t count);
void post_give_up(LogWriter post, int number);
/* After race_compute_results. */
void post_end(LogWriter post, int number, const Race *race, const Finish *finishes);

#endif
