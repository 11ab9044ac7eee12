#include <mazeplay/engine/game/checkpoint.h>

#include <stdlib.h>
#include <string.h>

/* The bookmark is put at the last multiple of this that a seek passes, or after a leap at the one
 * before. So the game is copied, and a step back plays the whole run, only once in so many steps.
 */
enum { STRIDE = 1024 };

static void *duplicate(const void *bytes, size_t size, bool *ok, Error *error) {
    void *copy = bytes ? allocate(size, 1, error) : NULL;
    *ok &= copy || !bytes;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

/* Gives `copy` all of an attempt but the actions, in memory of its own. It may be freed either way.
 */
static bool copy_attempt(Game *copy, const Game *game, size_t cells, Error *error) {
    bool ok = true;
    *copy = *game;
    copy->board = (Board){0};
    copy->journal = (Journal){.count = game->journal.count};
    copy->history_capacity = game->now.steps;
    copy->history = duplicate(game->history, game->now.steps * sizeof *game->history, &ok, error);
    copy->notes = duplicate(game->notes, cells, &ok, error);
    copy->remembered = duplicate(game->remembered, cells, &ok, error);
    copy->plan.capacity = game->plan.length;
    copy->plan.moves = duplicate(game->plan.moves, game->plan.length, &ok, error);
    return ok;
}

static Game *attempt_of(const Game *game, size_t cells, Error *error) {
    Game *copy = allocate(1, sizeof *copy, error);
    if (!copy || copy_attempt(copy, game, cells, error)) return copy;
    game_free(copy);
    return NULL;
}

static bool go_back(Game *game, const Game *was, Error *error) {
    Game *other = attempt_of(was, game->board.maze.size, error);
    if (!other) return false;
    Game now = *game;
    other->board = now.board;
    other->journal = (Journal){now.journal.actions, was->journal.count, now.journal.capacity};
    *game = *other;
    now.board = (Board){0};
    now.journal = (Journal){0};
    *other = now;
    game_free(other);
    return board_set_turn(&game->board, game->now.steps, error);
}

bool game_seek(Game *game, const Journal *run, size_t position, ReplayCheckpoint *bookmark,
               Error *error) {
    position = MIN(position, run->count);
    if (position < game->journal.count) {
        if (!bookmark->state || bookmark->state->journal.count > position) {
            checkpoint_free(bookmark);
            game_restart(game);
        } else if (!go_back(game, bookmark->state, error)) return false;
    }
    size_t place = position ? (position - 1) / STRIDE * STRIDE : 0;
    if (place > game->journal.count + STRIDE) place -= STRIDE;
    for (size_t i = game->journal.count; i < position; i++) {
        if (i && i == place && (!bookmark->state || bookmark->state->journal.count != place)) {
            checkpoint_free(bookmark);
            if (!(bookmark->state = attempt_of(game, game->board.maze.size, error))) return false;
        }
        if (!game_act(game, run->actions[i], error)) return false;
    }
    return true;
}

void checkpoint_free(ReplayCheckpoint *bookmark) {
    game_free(bookmark->state);
    bookmark->state = NULL;
}
