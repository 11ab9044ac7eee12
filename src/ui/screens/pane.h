/* A board on the screen: the maze from above or in first person, and the status row over it. Play
 * in every mode and the replays all show one.
 *
 * First person is only a view. The game knows no facing: the pane keeps it, and turns a key into a
 * compass move before the session sees it. A move is animated only after the game has made it, from
 * the time that has passed since, so no key waits for an animation. */
#ifndef UI_SCREENS_PANE_H
#define UI_SCREENS_PANE_H

#include "screen.h"

#include <mazeplay/modes/arrow_keys.h>
#include <mazeplay/ui/view3d.h>

/* Which way the player faces in first person. */
typedef struct {
    bool known; /* if not, it follows from the last move */
    FacingState state;
    int64_t began;       /* when the last turn or step began; 0 if it is not animated */
    int64_t last_key_at; /* the last key that turned or stepped */
} Heading;

/* See look.h. The trial is of the game as it stands, so anything that changes that ends a look. */
typedef struct {
    enum {
        LOOK_OFF,
        LOOK_POINTING, /* the arrows move the cursor */
        LOOK_TRYING,   /* they add moves to the trial, and the cursor follows */
        LOOK_MAKING    /* the board shows as in play, while those moves are made */
    } mode;
    Cell cursor;
    Trial trial;
    int made;
    int64_t next_move_at;
} LookState;

typedef struct {
    Screens *screens;
    BoardView board;
    View view;
    Heading heading;
    LookState look;
    ArrowQuestion question;  /* off the square grid */
    ScreenPos corner_scroll; /* of the map in first person */
    bool map_open, camera_placed, corner_placed, zoom_chosen;
    int64_t moved_at;      /* 0 if the last move is not animated */
    int64_t move_interval; /* the time from the move before that */
    uint32_t moves;        /* how many were made at once */
    uint32_t steps_before; /* of the game, before the command that is being carried out */
    char message[160];     /* about the last key, if that needs saying */

    bool wants_second_row; /* under the status row, for its owner to paint */
    int panel_columns;     /* at the right, which the maze leaves free for its owner */
    RacerMark racers[SCENE_RACERS];
    int racer_count;
    bool unfogged;    /* from above, for a spectator */
    bool takes_moves; /* the keys move the player who is shown, so their ways are marked */
} BoardPane;

/* pane.c */

/* For a game that begins, or begins again. */
void pane_reset(BoardPane *pane);
/* The part of the window that the maze has. */
Rect pane_area(const BoardPane *pane);
bool pane_has_two_top_rows(const BoardPane *pane);
/* The player may hide the time, but not a limit to it. */
bool pane_shows_time(const BoardPane *pane);
bool pane_is_first_person(const BoardPane *pane);
/* Offers the key for the other view, if there is a game and it has one. */
KeyHelp view_help(const Ui *ui, const Game *game);
/* The same, and neither the map nor a look is open in its place. */
bool pane_shows_first_person(const BoardPane *pane);
/* Between the view from above and first person. */
void pane_toggle_view(BoardPane *pane);
/* What the camera follows: the player, or a look's cursor. */
Cell pane_focus(const BoardPane *pane);
/* Brings `view` up to date with the game and the window. */
void pane_aim_camera(BoardPane *pane);
FacingState pane_facing(const BoardPane *pane);
/* Starts the animation of a turn to `facing`, and with `stepped` of the last move too. */
void pane_turn(BoardPane *pane, Direction facing, bool stepped);
/* Starts the animation of that many of the last moves, or with 0 stops it. */
void pane_animate_moves(BoardPane *pane, uint32_t moves);
/* How far that has got. */
AnimationTime pane_moment(const BoardPane *pane);
MoveEffect pane_effect(const BoardPane *pane);
/* The time to wake at while something is animated, and otherwise NEVER. */
int64_t pane_next_frame(const BoardPane *pane);

static inline bool pane_is_looking(const BoardPane *pane) {
    return pane->look.mode == LOOK_POINTING || pane->look.mode == LOOK_TRYING;
}
/* The move into the cell that a look points at; WAIT if that is not next to the player. */
Direction pane_pointed_move(const BoardPane *pane);
/* The moves that a look has tried, and that one after them. */
Trial pane_shown_trial(const BoardPane *pane);
/* Whether some moves have been tried, and they do not end in a catch. */
bool pane_can_make_moves(const BoardPane *pane);

/* pane_keys.c. `key_command` is what ui_command makes of the input. */

/* False if the key or click gives no command, though it may have turned the player. */
bool pane_key_to_command(BoardPane *pane, Input input, int key_command, Command *command);
/* The way out of a cell that a key for a move or a diagonal takes. False if there is none, and then
 * the pane's message may ask which way was meant. */
bool pane_key_to_way(BoardPane *pane, Cell cell, int key_command, Direction *way);
/* These go round a command that moves the player, and start its animation. */
void pane_before_move(BoardPane *pane);
void pane_after_move(BoardPane *pane, CommandKind kind, Events events);
/* False unless the key is one for the map, the view or the zoom. */
bool pane_handle_view_key(BoardPane *pane, int key_command);

/* pane_paint.c */

/* All but the two bottom rows. `plan` is the hint to show, or NULL. */
void pane_paint(BoardPane *pane, const Route *plan);
/* Only the top row: the title, things held, steps, par and time. */
void paint_status(const BoardPane *pane);

/* footer.c: parts of the two bottom rows that the modes share. */

/* Appends to a message, if the hunter can be heard in first person. */
void add_hunter_warning(const BoardPane *pane, char *text, size_t size, Look *look);
/* Fills in a message, if the goal is on another floor. */
void add_floor_advice(const Game *game, char *text, size_t size, Look *look);
/* On the bottom row. Returns the column at which the key help can begin. */
int paint_hint_word(const BoardPane *pane, const Route *plan);
KeyHelp running_help(const Ui *ui, bool wanted);

#endif
