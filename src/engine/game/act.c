/* Applies an action to a game. */
#include "internal.h"

#include <string.h>

bool game_has_begun(const Game *game) {
    for (size_t i = 0; i < game->journal.count; i++)
        if (!strchr(HINT_LETTERS, game->journal.actions[i].code)) return true;
    return false;
}

uint32_t game_time_left(const Game *game) {
    return game->time_limit - (game->time - game->refunded);
}

void game_start_clock(Game *game) {
    game->started = true;
}

void game_set_time(Game *game, uint32_t time) {
    if (!game->started || game->now.outcome != PLAYING || time <= game->time) return;
    if (game->time_limit && time - game->time >= game_time_left(game)) {
        time = game->time + game_time_left(game);
        game->now.outcome = OUT_OF_TIME;
        game->events |= EV_OUT_OF_TIME;
    }
    game->time = time;
}

static bool expire_hint(Game *game, Error *error) {
    if (!game->hint_expires || game->hint == HINT_OFF || game->now.outcome != PLAYING) return true;
    game->hint_expires = false;
    game->hint = HINT_OFF;
    return journal_add(&game->journal, (Action){game->time, HINT_LETTERS[HINT_OFF]}, error);
}

static bool move(Game *game, Action action, Direction direction, bool chained, Error *error) {
    Position next = game->now;
    const Events events = board_move(&game->board, &next, direction);
    game->events |= events;
    if (events & EV_BLOCKED) return true;
    PastMove *history =
        reserve(game->history, &game->history_capacity, next.steps, sizeof *history, error);
    if (!history) return false;
    game->history = history;
    if (!journal_add(&game->journal, action, error)) return false;
    const bool redoes = game->redoable && history[game->now.steps].direction == direction;
    game->redoable = redoes ? game->redoable - 1 : 0;
    history[game->now.steps] = (PastMove){game->now, game->clock_on_arrival, (uint8_t)direction,
                                          chained, !game_has_visited(game, next.player)};
    fog_update(game, false);
    game->now = next;
    game->displaced = false;
    game->notes[next.player] |= NOTE_VISITED;
    game->clock_on_arrival = game->time - game->refunded;
    game->started = true;
    game->hinted_steps += game->hint != HINT_OFF;
    plan_follow(game, direction, false);
    const bool ok = board_set_turn(&game->board, next.steps, error);
    fog_update(game, true);
    return ok && expire_hint(game, error);
}

/* Takes back the last move, and those chained before it. The time limit gets back what those moves
 * took, but the time of the run does not. */
static void undo(Game *game) {
    const PastMove *past;
    fog_update(game, false);
    do {
        past = &game->history[game->now.steps - 1];
        if (past->first_visit) game->notes[game->now.player] &= (uint8_t)~NOTE_VISITED;
        game->now = past->before;
        game->undone++;
        game->redoable++;
        plan_follow(game, opposite(past->direction), true);
    } while (past->chained && game->now.steps);
    game->clock_on_arrival = past->clock_before;
    game->refunded = game->time - game->clock_on_arrival;
    board_rewind(&game->board, game->now.steps);
    fog_update(game, true);
}

bool game_redo(Game *game, Error *error) {
    if (!game->redoable || game->now.outcome != PLAYING) {
        game->events |= EV_BLOCKED;
        return true;
    }
    bool chained = false;
    do {
        const Direction way = game->history[game->now.steps].direction;
        const Action action = {game->time, (chained ? CHAINED_LETTERS : DIRECTION_LETTERS)[way]};
        if (!move(game, action, way, chained, error)) return false;
        chained = game->redoable && game->history[game->now.steps].chained;
    } while (chained);
    return true;
}

static int index_in(const char *letters, char code) {
    const char *found = code ? strchr(letters, code) : NULL;
    return found ? (int)(found - letters) : -1;
}

int action_direction(Action action) {
    return MAX(index_in(DIRECTION_LETTERS, action.code), index_in(CHAINED_LETTERS, action.code));
}

bool game_act(Game *game, Action action, Error *error) {
    game_set_time(game, action.time);
    action.time = game->time;
    const int way = action_direction(action), hint = index_in(HINT_LETTERS, action.code);
    if (way >= 0)
        return move(game, action, (Direction)way, action.code == CHAINED_LETTERS[way], error);
    const bool playing = game->now.outcome == PLAYING;
    const bool undoes =
        action.code == ACTION_UNDO && game->now.outcome != WON && (game->now.steps || !playing);
    if (!undoes && !(playing && (hint >= 0 || action.code == ACTION_FLAG))) {
        game->events |= EV_BLOCKED;
        return true;
    }
    if (!journal_add(&game->journal, action, error)) return false;
    game->events |= undoes ? EV_UNDONE : hint > HINT_OFF ? EV_HINT : hint < 0 ? EV_FLAGGED : 0;
    if (undoes && game->now.steps) undo(game);
    else if (undoes) {
        /* Time ran out at the very start, after everything had been undone. */
        game->now.outcome = PLAYING;
        game->refunded = game->time;
    } else if (hint >= 0) {
        game->hint = (HintMode)hint;
        game->strongest_hint = MAX(game->strongest_hint, game->hint);
    } else game->notes[game->now.player] ^= NOTE_FLAG;
    return true;
}
