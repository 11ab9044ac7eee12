/* A player's stay in a room: the lobby, one race after another, and their results. Like a match it
 * has no terminal. All its times are those of monotonic_ms, which every process shares. */
#ifndef MAZEPLAY_MODES_RACE_H
#define MAZEPLAY_MODES_RACE_H

#include <mazeplay/modes/game.h>
#include <mazeplay/store/rooms.h>

typedef struct {
    char room[NAME_SIZE]; /* empty for the next open race, and at home */
    bool spectating;
    /* For a room that this player opens. */
    RaceSettings settings;
    char *code; /* of CUSTOM_TRACK, or NULL */
} RaceRequest;

/* To an open race, or at home against three bots. */
RaceRequest race_request_default(const PlayerContext *player);

typedef enum {
    RACE_NO_ROOM, /* a spectator, with no room to watch yet */
    RACE_LOBBY,
    RACE_COUNTDOWN,
    RACE_RUNNING,
    RACE_WATCHING, /* as a spectator, as a latecomer, or once one's own race is over */
    RACE_RESULT
} RacePhase;

enum { BOARDS_REMEMBERED = 32 };

/* Read any field; change it only through the functions below. */
typedef struct {
    PlayerContext *player;
    RaceRequest request;
    Racer racer;
    int64_t
        recent_boards[BOARDS_REMEMBERED]; /* the marks of the latest, so that none comes again */
    int expected_people;

    uint32_t connection;
    RoomLog *log;
    RaceRoom room;
    Text outbox;
    uint64_t shown_hash; /* sums up what is to be seen */
    int64_t now;
    int64_t read_at, sent_at, ranked_at, searched_at, finished_at;
    int64_t woke_at;        /* from a stop or a stall */
    int64_t task_due_since; /* a duty has been waiting; else NEVER */
    int64_t
        request_expires; /* the invitation's programme is taken up if the room is free by then */
    Error failure;
    bool failed; /* by that */

    bool finished, result_dismissed;
    Race race;       /* has no card unless this player has seen the room's latest race on */
    int race_number; /* of that race */

    /* The player's own game is ahead of the log, so that a key shows at once. NULL with no seat. */
    int own_slot;
    Game *game;
    size_t actions_sent;
    AutoWalk walk;
    int64_t next_step_at;
    Direction next_run; /* WAIT for none */
    Sentence message;
} RaceSession;

/* The caller closes the meet, also after a failure. It must not be moved in between. */
bool race_session_open(RaceSession *session, PlayerContext *player, const RaceRequest *request,
                       Error *error);
/* A named racer's seat is kept while the race is on. */
void race_session_close(RaceSession *session);

/* A front end calls these two many times a second. The first passes on what the player has done,
 * and belongs after the frame that shows it. The second is true if there is something new to show
 * or to do, and then race_session_update must come before anything else. */
void race_session_send(RaceSession *session);
bool race_session_has_changed(RaceSession *session);
/* Reads the log, and does what is due, which may be to deal a maze. A failure ends the meet. */
bool race_session_update(RaceSession *session, Error *error);

RacePhase race_session_phase(const RaceSession *session);
/* Since the countdown ended; negative before that. */
int64_t race_session_time(const RaceSession *session);
/* NULL for a spectator. */
const RoomMember *race_session_member(const RaceSession *session);
bool race_session_owns_room(const RaceSession *session);
/* NULL unless that member has just called one. */
const char *race_session_phrase(const RaceSession *session, const RoomMember *member);

void race_session_set_ready(RaceSession *session, bool ready);
void race_session_choose(RaceSession *session, RaceSettings race_settings);
/* Refuses a game that cannot be raced. */
bool race_session_choose_code(RaceSession *session, const char *code, Error *error);
/* With those who are ready, and this player. */
bool race_session_start_now(RaceSession *session, Error *error);
void race_session_say(RaceSession *session, int phrase);
void race_session_give_up(RaceSession *session);
/* From a result, to the room's lobby or the next open race. */
bool race_session_next(RaceSession *session, bool ready, Error *error);

/* A hint does nothing. A run or a walk goes at a runner's pace, for there is no jumping ahead in a
 * race: call race_session_step for its next step once `trek_due` has come. */
bool race_session_act(RaceSession *session, Command order, Events *events, Error *error);
bool race_session_step(RaceSession *session, Events *events, Error *error);

/* "1st". */
Label ordinal(int place);
/* What it is, if that is no named person: "sharp bot", "recorded", or empty. */
Label racer_label(const Racer *racer);
/* Whether its code has a seed, and whether every race is the same game. */
bool track_has_seed(const RaceRoom *room);
bool track_repeats(const RaceRoom *room);
/* The name of what the room races next, and a line about it. Neither gives the maze away. */
Sentence track_title(const RaceRoom *room);
Sentence track_note(const RaceRoom *room);
/* A line about the maze of a race; may be empty. */
const char *track_advice(const RaceRecord *record);
/* Who leads the cup, or has won it; empty in no cup. */
Sentence cup_text(const RaceRoom *room);

/* Where races are kept. */
Store *race_store(const PlayerContext *player);
/* The ratings as a table, as scores_describe writes them. Adds nothing if there are none. */
void ratings_describe(Store *store, int window, Text *text);

#endif
