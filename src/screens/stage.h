/* A match on the screen, and the screens that show one. */
#ifndef SCREENS_STAGE_H
#define SCREENS_STAGE_H

#include "screen.h"

typedef struct {
    Visit *visit;
    Match match;
    View view;
    bool map, camera_placed, zoom_chosen;
    int64_t moved_at; /* 0 if the last move is not to be shown happening */
    bool in_motion;   /* the last frame showed it on its way */
    char remark[160]; /* about the last key, if that needs saying */
} Stage;

typedef enum { NEXT_STAY, NEXT_LEAVE, NEXT_RESULT, NEXT_MAZE, NEXT_AGAIN, NEXT_ONWARD } Next;

Next play_screen(Stage *stage);
/* A Painter of a Stage. */
void play_paint(Ui *ui, void *context);
/* All but the bottom rows. `plan` is the hint to show, or NULL. */
void play_paint_maze(Stage *stage, const Route *plan);
/* Starts to show the last move, or with `moved` false stops that. */
void stage_note_move(Stage *stage, bool moved);
/* The top row: title, things held, steps, par and time. */
void paint_status(const Stage *stage);
Next result_screen(Stage *stage);
Next pause_screen(Stage *stage, bool by_escape, bool *resumed_by_escape);
/* `next` if there is nothing to lose or the player agrees, else NEXT_STAY. */
Next confirm_loss(Stage *stage, Next next);

#endif
