/* A race on the screen, live or watched again. */
#ifndef SCREENS_ARENA_H
#define SCREENS_ARENA_H

#include "stage.h"

typedef struct {
    Stage stage;
    const Race *race;
    Meet *meet;   /* NULL for a race that is watched again */
    int64_t time; /* since its start */
    int own_seat; /* or NO_SEAT */
    int followed; /* by a spectator; NO_SEAT for the whole maze */
    enum { ASKING_NOTHING, ASKING_PHRASE, ASKING_TO_GIVE_UP, ASKING_WAY } asking;
    Menu lobby;
    int phrase; /* that the lobby offers */
} Arena;

enum { TALK_KEY = 't' };

/* For a race that begins, or that this player now only watches. */
void arena_reset(Arena *arena);
/* The player's own game while that is ahead of the log. */
Game *arena_game(const Arena *arena, int seat);
/* The player has the usual mark and colour. */
int put_seat_mark(const Arena *arena, int y, int x, int seat);
Style seat_style(const Arena *arena, int seat);

/* Each paints the top row, the maze and the standings, and then the message and the keys. */
typedef struct {
    const char *message;
    Look look;
    const KeyHelp *keys;
    size_t key_count;
} Footer;
void arena_paint_racing(Arena *arena, Footer footer);
void arena_paint_watching(Arena *arena, Footer footer);
/* False unless the key is one that a spectator looks about with. */
bool arena_look_about(Arena *arena, Input input, int command);

/* Beside the maze; 0 if they go in a row under it. */
int standings_columns(const Arena *arena);
void paint_standings_beside(const Arena *arena);
void paint_standings_row(const Arena *arena);

/* Each of these shows a phase of a meet until one input or piece of news has come. False if the
 * player leaves the room. */
bool lobby_turn(Arena *arena);
bool countdown_turn(Arena *arena);
bool racing_turn(Arena *arena);
bool watching_turn(Arena *arena);

/* Calling out. The first is false unless it has dealt with the input. The second replaces the keys
 * while a phrase is being chosen. */
bool talk_respond(Arena *arena, Input input);
void talk_paint(const Arena *arena);
KeyHelp talk_help(const Arena *arena);
/* The latest phrase of the room's, as a message; empty if there is none. */
Sentence talk_heard(const Meet *meet);

/* The result of a finished race, with the keys under it. */
void paint_result(Arena *arena, const KeyHelp *keys, size_t key_count);
/* Shows a finished race from its start. `meet` is NULL for a stored one. A room's card goes when
 * its next race starts, and so the replay ends then. */
void race_replay_screen(Visit *visit, const Card *card, int own_seat, const Meet *meet);

#endif
