/* A race on the screen, live or watched again. */
#ifndef UI_SCREENS_RACE_SCREEN_H
#define UI_SCREENS_RACE_SCREEN_H

#include "pane.h"

typedef struct {
    BoardPane pane;
    const Race *race;
    RaceSession *session; /* NULL for a race that is watched again */
    int64_t time;         /* since its start */
    int own_slot;         /* or NO_SLOT */
    int followed;         /* by a spectator; NO_SLOT for the whole maze */
    enum { ASKING_NOTHING, ASKING_PHRASE, ASKING_TO_GIVE_UP, ASKING_WAY } asking;
    Menu lobby;
    int phrase; /* that the lobby offers */
} RaceScreen;

enum { CHAT_KEY = 't' };

/* For a race that begins, or that this player now only watches. */
void race_screen_reset(RaceScreen *screen);
/* The player's own game while that is ahead of the log. */
Game *race_screen_game(const RaceScreen *screen, int slot);
/* The player has the usual mark and colour. */
int put_slot_mark(const RaceScreen *screen, int y, int x, int slot);
Style slot_style(const RaceScreen *screen, int slot);

/* Each paints the top row, the maze and the standings, and then the message and the keys. */
typedef struct {
    const char *message;
    Look look;
    const KeyHelp *keys;
    size_t key_count;
} Footer;
void paint_race_as_racer(RaceScreen *screen, Footer footer);
void paint_race_as_spectator(RaceScreen *screen, Footer footer);
/* False unless the key is one that a spectator looks about with. */
bool spectator_handle_key(RaceScreen *screen, Input input, int command);

/* Beside the maze; 0 if they go in a row under it. */
int standings_columns(const RaceScreen *screen);
void paint_standings_beside(const RaceScreen *screen);
void paint_standings_row(const RaceScreen *screen);

/* Each of these shows a phase of a meet until one input or piece of news has come. False if the
 * player leaves the room. */
bool lobby_turn(RaceScreen *screen);
bool countdown_turn(RaceScreen *screen);
bool racing_turn(RaceScreen *screen);
bool watching_turn(RaceScreen *screen);

/* Calling out. The first is false unless it has dealt with the input. The second replaces the keys
 * while a phrase is being chosen. */
bool chat_handle_key(RaceScreen *screen, Input input);
void chat_paint(const RaceScreen *screen);
KeyHelp chat_key_help(const RaceScreen *screen);
/* The latest phrase of the room's, as a message; empty if there is none. */
Sentence chat_latest(const RaceSession *session);

/* The result of a finished race, with the keys under it. */
void paint_result(RaceScreen *screen, const KeyHelp *keys, size_t key_count);
/* Shows a finished race from its start. `meet` is NULL for a stored one. A room's card goes when
 * its next race starts, and so the replay ends then. */
void race_replay_screen(Screens *screens, const RaceRecord *record, int own_slot,
                        const RaceSession *session);

#endif
