/* A room is a log that only grows. Everyone in it adds entries and reads them all, in the one
 * order, and so all see the same room. There is no referee: whoever finds that a race should start
 * or end says so, and the first such entry counts. Times are those of one clock for all. */
#ifndef MAZEPLAY_ENGINE_RACE_ROOM_H
#define MAZEPLAY_ENGINE_RACE_ROOM_H

#include <mazeplay/engine/race.h>
#include <mazeplay/engine/race/track.h>

enum {
    BEAT_MS = 1500,    /* a member with nothing to say says so this often */
    SILENCE_MS = 5000, /* and is away after this long without a word */
    GATHERING_MS = 10000,
    PATIENCE_FOR_THE_UNREADY_MS = 30000,
    LONGEST_WAIT_OF_THE_READY_MS = 60000,
    COUNTDOWN_MS = 3000,
    CALL_MS = 3000 /* for which a phrase shows, and before the next may be called */
};

enum { PHRASE_COUNT = 6 };
extern const char *const PHRASES[PHRASE_COUNT];

enum { OWN_TRACK = -3, ANY_TRACK = -2, CUP_TRACKS = -1, MIXED_STRENGTHS = BOT_STRENGTHS };
/* What the opener has chosen. */
typedef struct {
    int track; /* one of TRACKS, or of the three above */
    int bots, strength;
    bool reseeds; /* OWN_TRACK is a new maze of its kind each time */
} Programme;

typedef struct {
    uint32_t ticket; /* of the connection; a player who comes back gets a new one */
    Racer racer;
    int company; /* how many people this one expects, after a race with them */
    int seat;    /* in the latest race, or NO_SEAT */
    int joins;   /* since that race started */
    bool ready, left;
    int64_t heard, ready_at, called_at;
    int phrase;
} Member;
enum { NO_SEAT = -1 };

typedef struct {
    RacerKind kind;
    char name[NAME_SIZE];
    int points;
} Tally;

/* {0} is a room before its first entry. */
typedef struct {
    uint64_t seed;
    bool open;       /* to strangers, for one race */
    bool hurried;    /* it starts by itself, GATHERING_MS after it was opened */
    int64_t stirred; /* when it was opened, or its programme changed */
    Programme programme;
    Text code; /* of OWN_TRACK */
    Member members[RACE_SEATS];
    int member_count;

    int number; /* of the latest race, from 1 */
    bool running;
    int64_t go; /* when its countdown ends */
    Card card;  /* empty in a log that has had no race */
    uint32_t latest_move;

    int cup_races; /* that have been run */
    Tally tallies[2 * RACE_SEATS];
    int tally_count;

    uint32_t version;  /* goes up with every entry but moves and beats */
    size_t chat_bytes; /* of those entries, since the latest race started */
} Room;

/* Cuts up one line of the log. One that is torn, or out of date, changes nothing. It fails when
 * memory runs out, or on moves or a card that nothing of ours wrote. */
bool room_apply(Room *room, char *line, Error *error);
void room_free(Room *room);
/* The time of the last entry in the tail of a log. False if it has none. */
bool log_last_heard(const char *tail, int64_t *time);

bool member_is_present(const Member *member, int64_t now);
/* Each is NULL if there is none. */
const Member *room_member(const Room *room, uint32_t ticket);
const Member *room_player(const Room *room, int64_t player);
const Member *room_member_in(const Room *room, int seat);
/* The first who came, of those who are still there. */
const Member *room_opener(const Room *room, int64_t now);
int room_count_present(const Room *room, int64_t now);
int room_count_ready(const Room *room, int64_t now);
/* Those who would be in a race that began now. */
bool member_would_race(const Room *room, const Member *member, int64_t now);
int room_count_bots(const Room *room, int others);
Strength room_bot_strength(const Room *room, int number);

/* Whether its log has had so much besides racing that the rest is kept for the race. A private room
 * between races never has, for it gets a new log. */
bool room_is_flooded(const Room *room);
/* A flooded one takes only its own racers back, and only so often. */
bool room_admits(const Room *room, int64_t player);
bool room_takes_strangers(const Room *room, int64_t now);
/* Whether those who are ready make a race, and whether it should start without more ado. */
bool room_can_start(const Room *room, int64_t now);
bool room_should_start(const Room *room, int64_t now);
bool room_should_end(const Room *room, const Race *race, int64_t now);

int cup_points(Finish finish);
int room_points(const Room *room, const Racer *racer);

/* Entries, each added to `post->text`. */
typedef struct {
    Text *text;
    uint32_t ticket;
    int64_t time;
} Post;

/* The first entries of a log: those that give `room` again, but for its last race. */
void post_room(Post post, const Room *room);
void post_join(Post post, const Racer *racer, int company);
void post_programme(Post post, Programme programme);
void post_code(Post post, const char *code);
void post_ready(Post post, bool ready);
void post_call(Post post, int phrase);
void post_beat(Post post);
void post_leave(Post post);
/* `tickets` has one for each person in the card. */
void post_start(Post post, int number, const Card *card, const uint32_t *tickets);
void post_moves(Post post, int number, const Action *actions, size_t count);
void post_giving_up(Post post, int number);
/* After race_judge. */
void post_end(Post post, int number, const Race *race, const Finish *finishes);

#endif
