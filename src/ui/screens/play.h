/* The play loop on the screen, and what each mode adds to it. */
#ifndef UI_SCREENS_PLAY_H
#define UI_SCREENS_PLAY_H

#include "pane.h"

#include <mazeplay/modes/broadcast.h>

typedef struct ScreenMode ScreenMode;

/* The start of each mode's own struct. */
typedef struct {
    BoardPane pane;
    Session *session;
    const ScreenMode *mode;
    Broadcast broadcast;
    Viewer *viewer;     /* of the StartRequest */
    bool mark_is_stale; /* the frame does not yet say who is watching */
    bool leaving;       /* a mode sets this to end the session */
    bool runs_next;     /* the last key was the one that makes the next move a run */
    bool told_idea;     /* the last key asked for the idea, which shows as a notice */
} PlayScreen;

struct ScreenMode {
    size_t size; /* of the mode's struct, which starts out zeroed but for its PlayScreen */
    void (*begin)(PlayScreen *play);
    /* If the session is at a point where the board is not played, such as a result or a lobby,
     * shows that until the session should tick, and returns true. */
    bool (*show_other_screen)(PlayScreen *play);
    Painter *paint; /* the board in play; the context is the PlayScreen */
    /* True if the mode has dealt with the key itself. */
    bool (*handle_key)(PlayScreen *play, Input input, int key_command);

    /* The rest may be NULL. */
    /* Takes the place of showing the session's message, or `error` as a notice. */
    void (*after_command)(PlayScreen *play, const Error *error);
    /* When the picture changes with no input, besides the pane's animations; or NEVER. */
    int64_t (*next_redraw)(const PlayScreen *play);
};

/* Gives the session a command, and shows what came of it. */
bool play_command(PlayScreen *play, Command command);
/* The route that the hints show now, or NULL. */
const Route *play_hint(PlayScreen *play);
/* Writes a finished run to a file, and says where. */
void play_export(const PlayScreen *play);

extern const ScreenMode GAME_SCREEN, DESCENT_SCREEN, RACE_SCREEN;

#endif
