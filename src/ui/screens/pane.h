/* A match on the screen, and the screens that show one. */
#ifndef UI_SCREENS_PANE_H
#define UI_SCREENS_PANE_H

#include "screen.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/ui/view3d.h>

/* Where the player looks from inside. The game knows nothing of it. */
typedef struct {
    bool known;
    FacingState gaze;
    int64_t began;       /* 0 if the last turn or step is not to be shown happening */
    int64_t last_key_at; /* that turned or stepped */
} Heading;

typedef struct {
    Screens *screens;
    GameSession match;
    View view;
    Heading heading;
    ScreenPos corner_scroll;
    bool map_open, camera_placed, corner_placed, zoom_chosen;
    int64_t moved_at;  /* 0 if the last move is not to be shown happening */
    char message[160]; /* about the last key, if that needs saying */

    /* In a race. */
    RacerMark competitors[RACER_COLOURS];
    int competitor_count;
    int panel_columns;     /* at the right, which the maze leaves free */
    uint64_t backdrop_key; /* is another after each reset */
    bool unfogged;         /* from above, for a spectator */

    const Descent *descent; /* NULL outside one. It has a second row on top, and no clock */
} BoardPane;

typedef enum { NEXT_STAY, NEXT_LEAVE, NEXT_RESULT, NEXT_MAZE, NEXT_AGAIN, NEXT_ONWARD } Next;

/* For a game that begins, or begins again. */
void pane_reset(BoardPane *pane);
Rect pane_area(const BoardPane *pane);
bool pane_has_two_top_rows(const BoardPane *pane);
bool pane_is_first_person(const BoardPane *pane);
/* And the map is not open in its place. */
bool pane_shows_first_person(const BoardPane *pane);
/* From above to inside, or back. */
void pane_toggle_view(BoardPane *pane);
/* With the time that has passed. */
FacingState pane_facing(const BoardPane *pane);
/* Starts to show a turn to `facing`, and with `stepped` the last move too. */
void pane_turn(BoardPane *pane, Direction facing, bool stepped);
/* The same for an order that was given from inside and had these events. */
void pane_follow_move(BoardPane *pane, Command order, Events events);
/* Since the last move, or ANIMATION_DONE. */
int64_t pane_elapsed(const BoardPane *pane);
MoveEffect pane_effect(const BoardPane *pane);
/* For `wake`, while something is in motion; else NEVER. */
int64_t pane_next_frame(const BoardPane *pane);
/* NO_CELL if there is none to show. */
Cell pane_ghost(const BoardPane *pane);
/* Starts to show the last move, or with `moved` false stops that. */
void pane_animate_move(BoardPane *pane, bool moved);

/* What a key or a click orders. False if it orders nothing, though it may have turned the eye. */
bool pane_key_to_command(BoardPane *pane, Input input, int command, Command *order);
/* Before an order is given, and after it has had these events. */
void pane_before_command(BoardPane *pane);
void pane_after_command(BoardPane *pane, Command order, Events events);
/* False unless the command is one for the map, the view or the zoom. */
bool pane_handle_view_key(BoardPane *pane, int command);

Next play_screen(BoardPane *pane);
/* A Painter of a BoardPane. */
void play_paint(Ui *ui, void *context);
/* All but the bottom rows. `plan` is the hint to show, or NULL. */
void play_paint_maze(BoardPane *pane, const Route *plan);
/* Adds to a message, if the hunter can be heard. */
void add_warning(const BoardPane *pane, char *text, size_t size, Look *look);
/* Fills in a message, if the goal is on another floor. */
void add_floor_advice(const Game *game, char *text, size_t size, Look *look);
/* On the bottom row. Returns the column at which the keys can begin. */
int paint_hint_word(const BoardPane *pane, const Route *plan);
KeyHelp running_help(const Ui *ui, bool wanted);
/* The two bottom rows. */
void paint_advice(const BoardPane *pane, const Route *plan);
/* The top row: title, things held, steps, par and time. */
void paint_status(const BoardPane *pane);
Next result_screen(BoardPane *pane);
Next pause_screen(BoardPane *pane, bool by_escape, bool *resumed_by_escape);
/* `next` if there is nothing to lose or the player agrees, else NEXT_STAY. */
Next confirm_loss(BoardPane *pane, Next next);

#endif
