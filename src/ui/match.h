/* A game on the screen, and the screens around it. */
#ifndef UI_MATCH_H
#define UI_MATCH_H

#include "view.h"

typedef struct {
    Ui *ui;
    Game *game;
    Occasion occasion;
    int64_t id;  /* of its saved game */
    Level level; /* what a new maze is dealt from */
    const Pack *pack;
    const Algorithm *algorithm;
    int64_t day; /* of a daily maze */

    Ghost ghost;
    char rival[96]; /* who the ghost is */

    View view;
    bool map, camera_placed, zoom_chosen;
    int64_t clock_zero; /* ui_now when the game's time was 0, pauses aside */
    char event[160];    /* what the last key did, if that needs saying */
} Match;

typedef enum { NEXT_STAY, NEXT_LEAVE, NEXT_RESULT, NEXT_MAZE, NEXT_AGAIN, NEXT_ONWARD } Next;

Next play_screen(Match *match);
/* A Painter of a Match. */
void play_paint(Ui *ui, void *context);
/* All but the bottom rows. `plan` is the hint to show, or NULL. */
void play_paint_maze(Match *match, const Route *plan);
/* The top row: title, things held, steps, par and time. */
void paint_status(const Match *match);
/* The window without the top row and the bottom two. */
Rect play_area(Rect window);
/* Also enters the score. */
Next result_screen(Match *match);
Next pause_screen(Match *match, bool by_escape, bool *resumed_by_escape);
/* `next` if there is nothing to lose or the player agrees, else NEXT_STAY. */
Next confirm_loss(Match *match, Next next);

/* What becomes of a game that is left now, in a sentence. */
const char *game_fate(const Ui *ui);

void match_restart(Match *match);
/* Tells the store of the hints that the game has seen, and the game of those that the store has. */
void match_share_hints(Match *match);
/* The best stars for each level, or NULL after reporting why not. The caller frees them. */
uint8_t *campaign_stars(Ui *ui, const Pack *pack);
int total_stars(const Pack *pack, const uint8_t *stars);
int first_unwon(const Pack *pack, const uint8_t *stars);

/* True if the player goes on into the endless mode. */
bool ending_screen(Ui *ui, const Pack *pack);
void free_play_screen(Ui *ui);
void watch_menu_screen(Ui *ui);
void saved_games_screen(Ui *ui);
void settings_screen(Ui *ui);
void help_screen(Ui *ui);
void scores_screen(Ui *ui);
/* Returns the row under it. */
int paint_logo(Ui *ui, int y);

#endif
