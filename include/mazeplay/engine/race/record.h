/* The record of a race: its board, its racers, their moves and their results. A room starts a race
 * by posting a record, and the store saves the finished one. mazeplay-formats(5) describes the
 * text. */
#ifndef MAZEPLAY_ENGINE_RACE_RECORD_H
#define MAZEPLAY_ENGINE_RACE_RECORD_H

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/game/scenery.h>

/* Each racer's process holds a game for every other racer. These two limits bound that memory. */
enum { RACE_SLOTS = 16, MAX_RACE_ACTIONS = 8000 };
enum { MAX_RACE_PAR = MAX_RACE_ACTIONS / 2 };

typedef enum { RACER_PERSON, RACER_BOT, RACER_RECORDED, RACER_KINDS } RacerKind;
typedef enum { BOT_EASY, BOT_FAIR, BOT_SHARP, BOT_STRENGTHS } BotStrength;
extern const char *const STRENGTH_NAMES[BOT_STRENGTHS];

/* The player id of a guest or a bot. On a player's own machine the id is 0. */
enum { NO_PLAYER = -1 };
/* A guest's name is this and a number. No player's name contains a space, so they cannot clash. */
#define GUEST_PREFIX "guest "
enum { INITIAL_RATING = 1000 };

typedef struct {
    RacerKind kind;
    BotStrength strength; /* only for a bot */
    int64_t player;
    int rating;           /* before the race */
    char name[NAME_SIZE]; /* empty in a stored race, if the player has been removed */
    bool program; /* a RACER_PERSON whose commands come from a program; it has no player number */
} Racer;

typedef struct {
    enum { UNFINISHED, FINISHED, RUSHED /* faster than a person can type */ } status;
    int place; /* from 1; 0 while the race is on */
    uint32_t time;
    int rating_change;
} Finish;

typedef struct {
    Racer racer;
    Journal run; /* its times count from the start of the race */
    Finish finish;

    /* These three come from a room's log, and are not in the record's text. */
    bool gave_up;
    bool was_not_ready; /* a public race started without the racer's asking */
    /* The time at which the last move counts as made. It is later than that of every move before
     * it in the log. */
    uint32_t last_move_time;
} Entrant;

typedef struct {
    int64_t id;
    bool bots_are_rated; /* they count for the rating; stored as "open", or else "private" */
    char title[48];
    Scenery scenery;
    Text board; /* a replay with no moves */
    Entrant entrants[RACE_SLOTS];
    int count;
} RaceRecord;

void race_record_write(Text *text, const RaceRecord *record);
/* Modifies `text`. The caller frees the record, also after a failure. */
bool race_record_parse(char *text, RaceRecord *record, Error *error);
void race_record_free(RaceRecord *record);
/* A hash that is the same for every race on this board. */
int64_t race_record_board_hash(const RaceRecord *record);

/* Whether the race counts for this entrant's rating: a named person whose run was not rushed. */
bool entrant_is_rated(const Entrant *entrant);
/* Sets each entrant's `rating_change` from the places and the ratings. */
void race_record_rate(RaceRecord *record);

#endif
