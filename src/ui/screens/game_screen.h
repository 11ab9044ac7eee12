/* The screens of a plain game. */
#ifndef UI_SCREENS_GAME_SCREEN_H
#define UI_SCREENS_GAME_SCREEN_H

#include "play.h"

#include <mazeplay/modes/game.h>

typedef struct {
    PlayScreen play;
    const GameSession *session;
    bool resumed_by_escape; /* the last key closed the pause menu, and looked like Escape */
} GameScreen;

/* A Painter of a GameScreen. */
void paint_game(Ui *ui, void *context);
/* These return once the player has chosen what follows, and that has been done. */
void result_screen(GameScreen *game);
void pause_screen(GameScreen *screen, bool by_escape);
void game_help_screen(const GameScreen *screen);
/* DO_RESTART or DO_NEW_MAZE, which asks first if there is progress to lose. */
void confirm_and_do(GameScreen *screen, CommandKind kind);

#endif
