/* The sparks after a move, and the fireworks of a win. The game has already made the move, so no
 * key waits for them. */
#include "internal.h"

#include <math.h>

enum { PHASE_MS = 70 };
static const char *const SPARKS_BY_AGE[EFFECT_PHASES] = {"*", "*", "+", "+", "·"};

MoveEffect move_effect_at(const Game *game, int64_t elapsed) {
    if (!game->now.steps || game->displaced || elapsed >= (int64_t)EFFECT_PHASES * PHASE_MS)
        return (MoveEffect){0};
    const PastMove *past = &game->history[game->now.steps - 1];
    const Pieces *pieces = &game->board.pieces;
    const Piece *piece = pieces_at(pieces, game->now.player);
    const unsigned shape = piece ? piece->kind->shape : SHAPES;
    const bool taken = past->before.held != game->now.held;
    Tint tint = {0};
    if (game->now.outcome == CAUGHT) tint = (Tint){STYLE_DANGER, HUE_RED};
    else if (shape == SHAPE_GEM && taken) tint = (Tint){STYLE_GEM, HUE_TEAL};
    else if ((shape == SHAPE_KEY && taken) || (shape == SHAPE_DOOR && past->first_visit))
        tint = KEY_TINTS[piece->id];
    MoveEffect effect = {tint.style, tint.hue, (int)(elapsed / PHASE_MS), game->now.player,
                         NO_CELL};
    for (const Piece *door = pieces->list;
         shape == SHAPE_KEY && door < pieces->list + pieces->count; door++)
        if (door->kind->shape == SHAPE_DOOR && door->id == piece->id) effect.door = door->cell;
    return effect;
}

/* Draws eight sparks, which fly apart and fade as the phase rises. */
static void paint_burst(const View *view, Cell cell, MoveEffect effect) {
    const Place place = maze_place(view->maze, cell);
    const ScreenPos middle = view_position(view, place);
    const int reach = 1 + effect.phase * (view->zoom <= ZOOM_NEAR ? 3 : 1) / 4;
    const char *spark = effect.style == STYLE_DANGER ? "×" : SPARKS_BY_AGE[effect.phase];
    for (int i = 0; place.z == view->floor && i < 9; i++) {
        const int down = i / 3 - 1, across = i % 3 - 1, straight = !down || !across;
        const int y = middle.y + down * (reach - (!straight && reach > 2)),
                  x = middle.x + across * (2 + effect.phase + straight * reach);
        if ((down || across) && rect_contains(view->area, y, x))
            put_glyph(view->ui, y, x, first_character(spark), LOOK_WITH(effect.style, BOLD));
    }
}

void paint_move_effect(const View *view, MoveEffect effect) {
    if (!effect.style) return;
    paint_burst(view, effect.cell, effect);
    if (effect.door != NO_CELL && view_knows(view, effect.door))
        paint_burst(view, effect.door, effect);
}

void paint_fireworks(Ui *ui, Rect area, int thousandths) {
    enum { BURSTS = 5, SPARKS = 16, LIFE = 500 };
    for (int burst = 0; burst < BURSTS; burst++) {
        const int order = burst * 3 % BURSTS, age = thousandths - order * (1000 - LIFE) / BURSTS;
        const float reach = sqrtf((float)MAX(age, 0) / LIFE) * (float)area.rows / 4;
        const ScreenPos middle = {area.top + area.rows * (3 + order % 3) / 10,
                                  area.left + area.columns * (2 * burst + 1) / (2 * BURSTS)};
        for (int spark = 0; age >= 0 && age < LIFE && spark < SPARKS; spark++) {
            const float angle = 6.2832F * (float)spark / SPARKS, far = spark % 2 ? 0.6F : 1;
            const int y = middle.y + (int)lroundf(reach * far * sinf(angle)),
                      x = middle.x + (int)lroundf(2 * reach * far * cosf(angle));
            if (rect_contains(area, y, x))
                put_glyph(ui, y, x, first_character(SPARKS_BY_AGE[age * EFFECT_PHASES / LIFE]),
                          LOOK_WITH(STYLE_RAMP + (burst * 5 + spark % 2) % RAMP_STYLES, BOLD));
        }
    }
}
