/* Words about a board that every mode and every front end uses alike. */
#ifndef MAZEPLAY_MODES_TEXTS_H
#define MAZEPLAY_MODES_TEXTS_H

#include <mazeplay/engine/game.h>
#include <mazeplay/engine/game/labels.h>
#include <mazeplay/store/saves.h>

typedef struct {
    char text[sizeof(ShortCode)];
} Sentence;

/* "1st". */
Label ordinal(int place);
/* That many of `star`, or in words if it is NULL. */
Label stars_in(int count, const char *star);

/* The title of a saved or running game. In free play that is its code. */
Sentence mode_title(const ModeInfo *mode_info, const char *maze, const char *rules);
/* What a hint says: a direction, "undo", "unknown" or "no route". */
const char *hint_word(const Game *game, const Route *plan, bool has_undo);
/* Why a hint gives no direction, or NULL if it gives one. With no plan, this tells only whether the
 * maze has no route at all. */
const char *no_hint_reason(const Game *game, const Route *plan);

/* What the next hint would cost; empty if nothing. */
const char *hint_cost_text(const Game *game);
/* Tells a designed board's idea, or that there is none. `idea` may be NULL. */
Sentence idea_text(const char *idea);

/* "Caught by the bull!", or "Out of time!". */
Sentence loss_text(const Game *game);
#define HOPELESS_TEXT "You can no longer win from here. Undo until you can."
/* Whether to say that. A player who has `looked` is told at once, unless fog hides the reason. */
bool tells_hopeless(Game *game, bool looked);

#endif
