/* The session for a player's stay in a race room: the lobby, one race after another, and their
 * results. engine/race/room.h explains the log that a room is. The times here are those of
 * monotonic_ms, which every process on the machine shares, and not the front end's.
 *
 * A key moves the player's own game at once, and is posted to the log after the frame. A rival's
 * moves are read from the log, and played on that rival's game. A run along a corridor goes a step
 * at a time, one in each tick that is due, so that nobody jumps ahead.
 *
 * A program races with no player number, as a guest does, so it changes nobody's rating. */
#ifndef MAZEPLAY_MODES_RACE_H
#define MAZEPLAY_MODES_RACE_H

#include <mazeplay/modes/session.h>
#include <mazeplay/store/rooms.h>

/* For the next public race, or at home for a race against three bots. */
RaceRequest race_request_default(const PlayerContext *player);

typedef enum {
    RACE_NO_ROOM, /* a spectator, with no room to watch yet */
    RACE_LOBBY,
    RACE_COUNTDOWN,
    RACE_RUNNING,
    RACE_WATCHING, /* as a spectator, as a latecomer, or after finishing or giving up */
    RACE_RESULT
} RacePhase;

enum { BOARDS_REMEMBERED = 32 };

/* Read any field, but change it only through session.h and the functions below. */
typedef struct {
    Session base;
    RaceRequest request;
    Racer racer;
    int64_t recent_boards[BOARDS_REMEMBERED]; /* their hashes, so that none comes again */
    int expected_people; /* how many were in the last public race, and may come to the next */
    bool may_watch;      /* a public race that is on will do, if there is no lobby to join */
    bool wants_race;     /* DO_READY holds until this player is in a race */

    uint32_t connection; /* this process's id in the log */
    RoomLog *log;        /* NULL until a room has been joined */
    RaceRoom room;
    Text outbox;         /* entries that are still to be appended to the log */
    uint64_t shown_hash; /* of all that a front end shows, as of the last tick */
    int64_t now;
    int64_t read_at, sent_at, ranked_at, searched_at, finished_at;
    int64_t woke_at;         /* when this process last came back from being stopped or stalled */
    int64_t task_due_since;  /* NEVER while the room needs nothing done */
    int64_t request_expires; /* the request's settings apply if the player owns the room by then */
    bool failed;             /* the log cannot be used, and the next tick ends the session */
    Error failure;

    Race race;       /* its record is NULL unless this player has seen the latest race running */
    int race_number; /* of that race */
    bool finished, result_dismissed;
    bool bell_due;

    int own_slot;
    Game *game; /* the player's own, which is ahead of the log; NULL with no slot */
    size_t actions_sent;
    AutoWalk walk;
    int64_t next_step_at; /* of that walk, or NEVER */
    Direction next_run;   /* a run that waits for the walk to end; WAIT for none */
} RaceSession;

extern const SessionType RACE_SESSION;

/* One racer's game in any race, also in one that is watched again. */
BoardView race_board_view(const RaceRecord *record, Game *game);

RacePhase race_session_phase(const RaceSession *session);
/* The milliseconds since the countdown ended; negative before that. */
int64_t race_session_time(const RaceSession *session);
/* NULL for a spectator. */
const RoomMember *race_session_member(const RaceSession *session);
bool race_session_owns_room(const RaceSession *session);
/* Whether the player is in the room, but not in the race that it has shown. */
bool race_session_is_latecomer(const RaceSession *session);
/* True once in the countdown of each race that the player is in, if the setting allows a bell. */
bool race_session_take_bell(RaceSession *session);
/* NULL unless that member has just said one. */
const char *race_session_phrase(const RaceSession *session, const RoomMember *member);

/* For the lobby's menu. Only the room's owner can choose. */
void race_session_set_ready(RaceSession *session, bool ready);
void race_session_choose(RaceSession *session, RaceSettings settings);
/* Refuses a game that cannot be raced. */
bool race_session_choose_code(RaceSession *session, const char *code, Error *error);
/* Leaves a result for the room's lobby, or for the next public room. */
bool race_session_dismiss_result(RaceSession *session, Error *error);

/* What a racer is: "sharp bot", "recorded", "program" or "removed". Empty for a person. */
Label racer_label(const Racer *racer);
/* Whether the room's own code has a seed, and whether every race is the same game. */
bool track_has_seed(const RaceRoom *room);
bool track_repeats(const RaceRoom *room);
/* The name of what the room races next, and a line about it. Neither gives the maze away. */
Sentence track_title(const RaceRoom *room);
Sentence track_description(const RaceRoom *room);
/* A line about the maze of a race; may be empty. */
const char *race_description(const RaceRecord *record);
/* Who leads the cup, or has won it; empty if there is no cup. */
Sentence cup_text(const RaceRoom *room);
/* What the lobby is waiting for. `ready_action` is how to get ready, such as "Press Enter". */
Sentence lobby_text(const RaceSession *session, const char *ready_action);
/* What becomes of a latecomer. */
Sentence latecomer_text(const RaceSession *session, const char *ready_action);
#define NO_RACE_HINTS_TEXT "A race has no hints."
#define NO_RACE_RESTART_TEXT "A race has one maze and one start. Undo takes a step back."
#define RUSHED_TEXT "Too fast for a hand, so this race is not rated for you."

/* The store that races are kept in. */
Store *race_store(const PlayerContext *player);

#endif
