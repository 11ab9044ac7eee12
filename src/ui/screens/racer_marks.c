/* The game, colour and letter that are shown for each racer. */
#include "race_screen.h"

Game *race_screen_game(const RaceScreen *screen, int slot) {
    return slot == screen->own_slot && screen->session && screen->session->room.running
               ? screen->session->game
               : screen->race->runners[slot].game;
}

Style slot_style(const RaceScreen *screen, int slot) {
    return slot == screen->own_slot ? STYLE_PLAYER : racer_style(slot);
}

int put_slot_mark(const RaceScreen *screen, int y, int x, int slot) {
    return put_racer_mark(
        screen->play.pane.screens->ui, y, x,
        (char)(slot == screen->own_slot ? '@' : screen->race->runners[slot].letter),
        slot_style(screen, slot));
}
