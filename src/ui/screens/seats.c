/* How each seat of a race is shown. */
#include "arena.h"

Game *arena_game(const Arena *arena, int seat) {
    return seat == arena->own_seat && arena->meet && arena->meet->room.running
               ? arena->meet->game
               : arena->race->runners[seat].game;
}

Style seat_style(const Arena *arena, int seat) {
    return seat == arena->own_seat ? STYLE_PLAYER : racer_style(seat);
}

int put_seat_mark(const Arena *arena, int y, int x, int seat) {
    return put_racer_mark(arena->stage.visit->ui, y, x,
                          (char)(seat == arena->own_seat ? '@' : arena->race->runners[seat].letter),
                          seat_style(arena, seat));
}
