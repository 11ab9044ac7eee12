/* A race written down: its board, who ran, their moves, and how each finished. A room starts a race
 * by posting one, and a store keeps it. mazeplay-formats(5) describes the text. */
#ifndef MAZEPLAY_ENGINE_RACE_RECORD_H
#define MAZEPLAY_ENGINE_RACE_RECORD_H

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/game/scenery.h>

/* Every racer's process holds a game for each of the others, and these two bound that. */
enum { RACE_SLOTS = 8, MAX_RACE_ACTIONS = 8000 };
enum { MAX_RACE_PAR = MAX_RACE_ACTIONS / 2 };

typedef enum { RACER_PERSON, RACER_BOT, RACER_RECORDED, RACER_KINDS } RacerKind;
typedef enum { BOT_EASY, BOT_FAIR, BOT_SHARP, BOT_STRENGTHS } BotStrength;
extern const char *const STRENGTH_NAMES[BOT_STRENGTHS];

/* In place of a player's number, for a guest or a bot. At home the player is 0. */
enum { NO_PLAYER = -1 };
enum { INITIAL_RATING = 1000 };

typedef struct {
    RacerKind kind;
    BotStrength strength; /* of a bot */
    int64_t player;
    int rating; /* before the race */
    char name[NAME_SIZE];
} Racer;

typedef struct {
    enum { UNFINISHED, FINISHED, RUSHED /* at a pace that no hand could reach */ } status;
    int place; /* from 1; 0 while the race is on */
    uint32_t time;
    int rating_change; /* of the rating */
} Finish;

typedef struct {
    Racer racer;
    Journal run; /* its times are from the start of the race */
    Finish finish;

    /* These two come from a room's log, and are not in the text. */
    bool gave_up;
    uint32_t
        last_move_time; /* when the last move counts as made: later than all before it in the log */
} Entrant;

typedef struct {
    int64_t id;
    bool is_public; /* nobody chose the maze or the field, so bots count for the rating */
    char title[48];
    Scenery scenery;
    Text board; /* a replay with no moves */
    Entrant entrants[RACE_SLOTS];
    int count;
} RaceRecord;

void race_record_write(Text *text, const RaceRecord *record);
/* Cuts up `text`. The caller frees the card, also after a failure. */
bool race_record_parse(char *text, RaceRecord *record, Error *error);
void race_record_free(RaceRecord *record);
/* The same for every race on this board. */
int64_t race_record_board_hash(const RaceRecord *record);

/* Whether it counts in the record of a named player. */
bool entrant_is_rated(const Entrant *entrant);
/* Works out each `change` from the places and the ratings. */
void race_record_rate(RaceRecord *record);

#endif
