#include <mazeplay/engine/game/checkpoint.h>

#include <string.h>

/* A seek saves the checkpoint at the last multiple of this that it passes, or after a long jump at
 * the multiple before. So copying the game, and replaying the whole run for a step back, each
 * happen only once in this many steps. */
enum { INTERVAL = 1024 };

static void *duplicate(const void *bytes, size_t size, bool *ok, Error *error) {
    void *copy = bytes ? allocate(size, 1, error) : NULL;
    *ok &= copy || !bytes;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

/* Makes a deep copy of everything except the board and the actions. NULL on failure. */
static Game *clone_state(const Game *game, size_t cells, Error *error) {
    Game *copy = allocate(1, sizeof *copy, error);
    if (!copy) return NULL;
    bool ok = true;
    *copy = *game;
    copy->board = (Board){0};
    copy->journal = (Journal){.count = game->journal.count};
    copy->history_capacity = game->now.steps + game->redoable;
    copy->history =
        duplicate(game->history, copy->history_capacity * sizeof *game->history, &ok, error);
    copy->notes = duplicate(game->notes, cells, &ok, error);
    copy->remembered = duplicate(game->remembered, cells, &ok, error);
    copy->plan.capacity = game->plan.length;
    copy->plan.moves = duplicate(game->plan.moves, game->plan.length, &ok, error);
    if (ok) return copy;
    game_free(copy);
    return NULL;
}

static bool restore(Game *game, const Game *saved, Error *error) {
    Game *other = clone_state(saved, game->board.maze.size, error);
    if (!other) return false;
    Game now = *game;
    other->board = now.board;
    other->journal = (Journal){now.journal.actions, saved->journal.count, now.journal.capacity};
    *game = *other;
    now.board = (Board){0};
    now.journal = (Journal){0};
    *other = now;
    game_free(other);
    return board_set_turn(&game->board, game->now.steps, error);
}

bool game_seek(Game *game, const Journal *run, size_t position, ReplayCheckpoint *checkpoint,
               Error *error) {
    position = MIN(position, run->count);
    if (position < game->journal.count) {
        if (!checkpoint->state || checkpoint->state->journal.count > position) {
            checkpoint_free(checkpoint);
            game_restart(game);
        } else if (!restore(game, checkpoint->state, error)) return false;
    }
    size_t save_at = position ? (position - 1) / INTERVAL * INTERVAL : 0;
    if (save_at > game->journal.count + INTERVAL) save_at -= INTERVAL;
    for (size_t i = game->journal.count; i < position; i++) {
        if (i && i == save_at &&
            (!checkpoint->state || checkpoint->state->journal.count != save_at)) {
            checkpoint_free(checkpoint);
            if (!(checkpoint->state = clone_state(game, game->board.maze.size, error)))
                return false;
        }
        if (!game_act(game, run->actions[i], error)) return false;
    }
    return true;
}

void checkpoint_free(ReplayCheckpoint *checkpoint) {
    game_free(checkpoint->state);
    checkpoint->state = NULL;
}
