/* A match on the screen, and the screens that show one. */
#ifndef SCREENS_STAGE_H
#define SCREENS_STAGE_H

#include "screen.h"

#include <mazeplay/engine/descent.h>
#include <mazeplay/ui/view/inside.h>

/* Where the player looks from inside. The game knows nothing of it. */
typedef struct {
    bool known;
    Gaze gaze;
    int64_t began;    /* 0 if the last turn or step is not to be shown happening */
    int64_t last_key; /* that turned or stepped */
} Heading;

typedef struct {
    Visit *visit;
    Match match;
    View view;
    Heading heading;
    Spot corner_scroll;
    bool map, camera_placed, corner_placed, zoom_chosen;
    int64_t moved_at; /* 0 if the last move is not to be shown happening */
    char remark[160]; /* about the last key, if that needs saying */

    /* In a race. */
    Competitor competitors[RACER_COLOURS];
    int competitor_count;
    int panel_columns;      /* at the right, which the maze leaves free */
    uint64_t backdrop_mark; /* is another after each reset */
    bool unfogged;          /* from above, for a spectator */

    const Descent *descent; /* NULL outside one. It has a second row on top, and no clock */
} Stage;

typedef enum { NEXT_STAY, NEXT_LEAVE, NEXT_RESULT, NEXT_MAZE, NEXT_AGAIN, NEXT_ONWARD } Next;

/* For a game that begins, or begins again. */
void stage_reset(Stage *stage);
Rect stage_area(const Stage *stage);
bool stage_has_two_top_rows(const Stage *stage);
bool stage_is_inside(const Stage *stage);
/* And the map is not open in its place. */
bool stage_shows_inside(const Stage *stage);
/* From above to inside, or back. */
void stage_change_view(Stage *stage);
/* With the time that has passed. */
Gaze stage_gaze(const Stage *stage);
/* Starts to show a turn to `facing`, and with `stepped` the last move too. */
void stage_face(Stage *stage, Direction facing, bool stepped);
/* The same for an order that was given from inside and had these events. */
void stage_follow(Stage *stage, Order order, Events events);
/* Since the last move, or AT_REST. */
int64_t stage_elapsed(const Stage *stage);
Flourish stage_flourish(const Stage *stage);
/* For `wake`, while something is in motion; else NEVER. */
int64_t stage_next_frame(const Stage *stage);
/* NO_CELL if there is none to show. */
Cell stage_ghost(const Stage *stage);
/* Starts to show the last move, or with `moved` false stops that. */
void stage_note_move(Stage *stage, bool moved);

/* What a key or a click orders. False if it orders nothing, though it may have turned the eye. */
bool stage_steer(Stage *stage, Input input, int command, Order *order);
/* Before an order is given, and after it has had these events. */
void stage_expect_order(Stage *stage);
void stage_show_order(Stage *stage, Order order, Events events);
/* False unless the command is one for the map, the view or the zoom. */
bool stage_adjust(Stage *stage, int command);

Next play_screen(Stage *stage);
/* A Painter of a Stage. */
void play_paint(Ui *ui, void *context);
/* All but the bottom rows. `plan` is the hint to show, or NULL. */
void play_paint_maze(Stage *stage, const Route *plan);
/* Adds to a message, if the hunter can be heard. */
void add_warning(const Stage *stage, char *text, size_t size, Look *look);
/* Fills in a message, if the goal is on another floor. */
void add_floor_advice(const Game *game, char *text, size_t size, Look *look);
/* On the bottom row. Returns the column at which the keys can begin. */
int paint_hint_word(const Stage *stage, const Route *plan);
KeyHelp running_help(const Ui *ui, bool wanted);
/* The two bottom rows. */
void paint_advice(const Stage *stage, const Route *plan);
/* The top row: title, things held, steps, par and time. */
void paint_status(const Stage *stage);
Next result_screen(Stage *stage);
Next pause_screen(Stage *stage, bool by_escape, bool *resumed_by_escape);
/* `next` if there is nothing to lose or the player agrees, else NEXT_STAY. */
Next confirm_loss(Stage *stage, Next next);

#endif
