/* A player's stay in a room: the lobby, one race after another, and their results. Like a match it
 * has no terminal. All its times are those of monotonic_ms, which every process shares. */
#ifndef MAZEPLAY_MODES_MEET_H
#define MAZEPLAY_MODES_MEET_H

#include <mazeplay/modes/game_session.h>
#include <mazeplay/store/rooms.h>

typedef struct {
    char room[NAME_SIZE]; /* empty for the next open race, and at home */
    bool spectating;
    /* For a room that this player opens. */
    Programme programme;
    char *code; /* of OWN_TRACK, or NULL */
} Invitation;

/* To an open race, or at home against three bots. */
Invitation invitation_for(const Seat *seat);

typedef enum {
    MEET_OUTSIDE, /* a spectator, with no room to watch yet */
    MEET_LOBBY,
    MEET_COUNTDOWN,
    MEET_RACING,
    MEET_WATCHING, /* as a spectator, as a latecomer, or once one's own race is over */
    MEET_RESULT
} Phase;

enum { BOARDS_REMEMBERED = 32 };

/* Read any field; change it only through the functions below. */
typedef struct {
    Seat *seat;
    Invitation invitation;
    Racer racer;
    int64_t boards[BOARDS_REMEMBERED]; /* the marks of the latest, so that none comes again */
    int company;

    uint32_t ticket;
    Log *log;
    Room room;
    Text outbox;
    uint64_t mood; /* sums up what is to be seen */
    int64_t now;
    int64_t read_at, said_at, ranked_at, searched_at, concluded_at;
    int64_t woke_at;      /* from a stop or a stall */
    int64_t due_since;    /* a duty has been waiting; else NEVER */
    int64_t wishes_until; /* the invitation's programme is taken up if the room is free by then */
    Error trouble;
    bool broken; /* by that */

    bool concluded, result_read;
    Race race;  /* has no card unless this player has seen the room's latest race on */
    int number; /* of that race */

    /* The player's own game is ahead of the log, so that a key shows at once. NULL with no seat. */
    int own_seat;
    Game *game;
    size_t actions_sent;
    Trek trek;
    int64_t trek_due;
    Direction next_run; /* WAIT for none */
    Sentence news;
} Meet;

/* The caller closes the meet, also after a failure. It must not be moved in between. */
bool meet_open(Meet *meet, Seat *seat, const Invitation *invitation, Error *error);
/* A named racer's seat is kept while the race is on. */
void meet_close(Meet *meet);

/* A front end calls these two many times a second. The first passes on what the player has done,
 * and belongs after the frame that shows it. The second is true if there is something new to show
 * or to do, and then meet_tend must come before anything else. */
void meet_send(Meet *meet);
bool meet_has_news(Meet *meet);
/* Reads the log, and does what is due, which may be to deal a maze. A failure ends the meet. */
bool meet_tend(Meet *meet, Error *error);

Phase meet_phase(const Meet *meet);
/* Since the countdown ended; negative before that. */
int64_t meet_time(const Meet *meet);
/* NULL for a spectator. */
const Member *meet_member(const Meet *meet);
bool meet_may_choose(const Meet *meet);
/* NULL unless that member has just called one. */
const char *meet_phrase(const Meet *meet, const Member *member);

void meet_set_ready(Meet *meet, bool ready);
void meet_choose(Meet *meet, Programme programme);
/* Refuses a game that cannot be raced. */
bool meet_choose_code(Meet *meet, const char *code, Error *error);
/* With those who are ready, and this player. */
bool meet_start_now(Meet *meet, Error *error);
void meet_call(Meet *meet, int phrase);
void meet_give_up(Meet *meet);
/* From a result, to the room's lobby or the next open race. */
bool meet_move_on(Meet *meet, bool ready, Error *error);

/* A hint does nothing. A run or a walk goes at a runner's pace, for there is no jumping ahead in a
 * race: call meet_stride for its next step once `trek_due` has come. */
bool meet_act(Meet *meet, Order order, Events *events, Error *error);
bool meet_stride(Meet *meet, Events *events, Error *error);

/* "1st". */
Label ordinal(int place);
/* What it is, if that is no named person: "sharp bot", "recorded", or empty. */
Label racer_label(const Racer *racer);
/* Whether its code has a seed, and whether every race is the same game. */
bool programme_has_seed(const Room *room);
bool programme_repeats(const Room *room);
/* The name of what the room races next, and a line about it. Neither gives the maze away. */
Sentence programme_title(const Room *room);
Sentence programme_note(const Room *room);
/* A line about the maze of a race; may be empty. */
const char *track_advice(const Card *card);
/* Who leads the cup, or has won it; empty in no cup. */
Sentence cup_words(const Room *room);

/* Where races are kept. */
Store *race_store(const Seat *seat);
/* The ratings as a table, as scores_describe writes them. Adds nothing if there are none. */
void ratings_describe(Store *store, int window, Text *text);

#endif
