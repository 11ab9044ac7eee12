/* A race written down: its board, who ran, their moves, and how each finished. A room starts a race
 * by posting one, and a store keeps it. mazeplay-formats(5) describes the text. */
#ifndef MAZEPLAY_ENGINE_RACE_CARD_H
#define MAZEPLAY_ENGINE_RACE_CARD_H

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/game/scenery.h>

/* Every racer's process holds a game for each of the others, and these two bound that. */
enum { RACE_SEATS = 8, RACE_ACTIONS = 8000 };
enum { LONGEST_RACE_PAR = RACE_ACTIONS / 2 };

typedef enum { RACER_PERSON, RACER_BOT, RACER_RECORDED, RACER_KINDS } RacerKind;
typedef enum { BOT_EASY, BOT_FAIR, BOT_SHARP, BOT_STRENGTHS } Strength;
extern const char *const STRENGTH_NAMES[BOT_STRENGTHS];

/* In place of a player's number, for a guest or a bot. At home the player is 0. */
enum { NO_PLAYER = -1 };
enum { FIRST_RATING = 1000 };

typedef struct {
    RacerKind kind;
    Strength strength; /* of a bot */
    int64_t player;
    int rating; /* before the race */
    char name[NAME_SIZE];
} Racer;

typedef struct {
    enum { UNFINISHED, FINISHED, RUSHED /* at a pace that no hand could reach */ } how;
    int place; /* from 1; 0 while the race is on */
    uint32_t time;
    int change; /* of the rating */
} Finish;

typedef struct {
    Racer racer;
    Journal run; /* its times are from the start of the race */
    Finish finish;

    /* These two come from a room's log, and are not in the text. */
    bool gave_up;
    uint32_t logged; /* when the last move counts as made: later than all before it in the log */
} Entrant;

typedef struct {
    int64_t id;
    bool open; /* nobody chose the maze or the field, so bots count for the rating */
    char title[48];
    Scenery scenery;
    Text board; /* a replay with no moves */
    Entrant entrants[RACE_SEATS];
    int count;
} Card;

void card_write(Text *text, const Card *card);
/* Cuts up `text`. The caller frees the card, also after a failure. */
bool card_parse(char *text, Card *card, Error *error);
void card_free(Card *card);
/* The same for every race on this board. */
int64_t card_board_mark(const Card *card);

/* Whether it counts in the record of a named player. */
bool entrant_is_rated(const Entrant *entrant);
/* Works out each `change` from the places and the ratings. */
void card_rate(Card *card);

#endif
