/* A race on the screen, live or watched again. */
#ifndef UI_SCREENS_RACE_SCREEN_H
#define UI_SCREENS_RACE_SCREEN_H

#include "play.h"

#include <mazeplay/modes/race.h>

typedef struct {
    PlayScreen play; /* a race that is watched again has only its pane */
    const Race *race;
    RaceSession *session; /* NULL for a race that is watched again */
    int64_t time;         /* since its start */
    int own_slot;         /* or NO_SLOT */
    int followed;         /* by a spectator; NO_SLOT for the whole maze */
    enum { ASKING_NOTHING, ASKING_PHRASE, ASKING_TO_GIVE_UP } asking;
    Menu lobby;
    int phrase; /* the one that the lobby offers */
    RacePhase shown_phase;
    uint32_t gave_up;   /* a bit for each slot that is known to have given up */
    Sentence news;      /* names the latest rival to give up */
    int64_t news_until; /* by ui_now */
} RaceScreen;

enum { CHAT_KEY = 't' };

/* For a race that begins, or that this player now only watches. */
void race_screen_reset(RaceScreen *screen);
/* A racer's game. For the player, while the race is on, that is the one ahead of the log. */
Game *race_screen_game(const RaceScreen *screen, int slot);
/* A racer's letter and colour. The player has the same as in any game. */
int put_slot_mark(const RaceScreen *screen, int y, int x, int slot);
SceneColour slot_colour(const RaceScreen *screen, int slot);

/* The two bottom rows. */
typedef struct {
    const char *message;
    Look look;
    const KeyHelp *keys;
    size_t key_count;
} Footer;
/* Paints the top row, the maze, the standings and the footer. */
void paint_race_as_spectator(RaceScreen *screen, Footer footer);
/* False unless the key is one for following a racer or changing the view. */
bool spectator_handle_key(RaceScreen *screen, Input input, int command);

/* The width of the standings beside the maze; 0 if they go in a row under it. */
int standings_columns(const RaceScreen *screen);
void paint_standings_beside(const RaceScreen *screen);
void paint_standings_row(const RaceScreen *screen);

/* Painters of a RaceScreen, for a player who is racing and for one who is watching. */
void paint_racing(Ui *ui, void *context);
void paint_watching(Ui *ui, void *context);

/* Each shows its phase until there is an input or the room changes. */
void show_lobby(RaceScreen *screen);
void show_countdown(RaceScreen *screen);

/* Saying a phrase. The first is false unless it has dealt with the input. The second replaces the
 * key help while a phrase is being chosen. */
bool chat_handle_key(RaceScreen *screen, Input input);
void chat_paint(const RaceScreen *screen);
KeyHelp chat_key_help(const RaceScreen *screen);
/* The latest phrase said in the room, as a message; empty if there is none. */
Sentence chat_latest(const RaceSession *session);

/* The result of a finished race, with the keys under it. */
void paint_result(RaceScreen *screen, const KeyHelp *keys, size_t key_count);
/* Shows a finished race from its start. `session` is NULL for a stored one. A room frees the
 * record when its next race starts, and so the replay ends then. */
void race_replay_screen(Screens *screens, const RaceRecord *record, int own_slot,
                        RaceSession *session);

#endif
