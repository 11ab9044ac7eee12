/* The sparks after a move, and the fireworks of a win. The game has already made the move, so no
 * key waits for them. */
#include "internal.h"

#include <math.h>

const char *const SPARKS_BY_AGE[EFFECT_PHASES] = {"*", "*", "+", "+", "·"};

MoveEffect move_effect_at(const Game *game, int64_t elapsed) {
    const Sparks sparks = game_sparks(game, (AnimationTime){.elapsed = elapsed});
    if (!sparks.colour) return (MoveEffect){0};
    const Hue hue = sparks.colour == COLOUR_DANGER ? HUE_RED
                    : sparks.colour == COLOUR_GEM  ? HUE_TEAL
                                                   : KEY_TINTS[sparks.colour - COLOUR_KEY].hue;
    return (MoveEffect){scene_style(sparks.colour), hue, spark_phase(sparks.age)};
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
