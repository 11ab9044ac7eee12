/* The game in lines: short sentences for people and their screen readers, or JSON for programs. */
#ifndef MAZEPLAY_UI_TEXT_H
#define MAZEPLAY_UI_TEXT_H

#include <mazeplay/modes/game_session.h>
#include <mazeplay/ui/term/teletype.h>

typedef struct {
    Teletype *teletype;
    Seat *seat;
    bool json;
    bool leaving;        /* the player has quit, and the functions below do nothing more */
    bool unsaved;        /* the store has a problem, which has been told */
    bool keys_explained; /* once is enough */
    int64_t work_told;   /* when the long work began that has been told of */
    Error notice;        /* for the next JSON object */
} Dialogue;

/* Becomes the seat's front end: in sentences if the options are for people, else in JSON. */
bool dialogue_open(Dialogue *dialogue, Seat *seat, const TeletypeOptions *options, Error *error);
/* As teletype_close. */
bool dialogue_close(Dialogue *dialogue, int *ended_by, Error *error);

/* One game after another, until the player quits or asks for the menu. False if there was none. */
bool lines_play(Dialogue *dialogue, const Wish *wish, Error *error);

/* These are for people. */
void lines_title(Dialogue *dialogue);
/* True if the player chose a level, and has now left it. */
bool lines_levels(Dialogue *dialogue, const Pack *pack);
/* Asks until an answer is accepted. False if the player gives an empty one instead. */
bool lines_ask(Dialogue *dialogue, const char *question,
               bool (*accept)(void *context, const char *answer, Error *error), void *context);

#endif
