/* Entering a finished game. */
#include "database.h"

Score score_of(const Store *store, const Game *game) {
    const bool rushed =
        store->player && pace_is_rushed(journal_move_keys(&game->journal), game->time);
    return (Score){.steps = game->now.steps,
                   .par = game->board.par,
                   .time = game->time,
                   .stars = game_stars(game),
                   .medal = game_stars(game) == MOST_STARS && game->now.steps == game->board.par,
                   .hinted = game->strongest_hint != HINT_OFF,
                   .hand = game->by_program ? BY_PROGRAM
                           : rushed         ? TOO_FAST
                                            : BY_HAND};
}

void store_finish(Store *store, int64_t id, const Occasion *occasion, Game *game) {
    Error error;
    if (!game_play_again(game, &error) ||
        !(game->now.outcome == WON || fail(&error, "its moves do not reach the goal"))) {
        error_prefix(&error, "a score was refused");
        queue_lose(store, &error);
        return;
    }
    const Score score = score_of(store, game);
    Job job = job_about(JOB_FINISH, id, occasion, game);
    job.stars = score.stars;
    job.hinted = score.hinted;
    job.rushed = score.hand;
    recording_write(&job.text, game);
    queue_submit(store, job);
}
