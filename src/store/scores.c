/* Verifies a finished game and queues its score. */
#include "database.h"

Score score_of(Store *store, const Game *game) {
    const bool rushed =
        store->player && is_superhuman_pace(journal_count_keys(&game->journal), game->time);
    return (Score){.steps = game->now.steps,
                   .par = game->board.par,
                   .time = game->time,
                   .stars = game_stars(game),
                   .medal = game_stars(game) == MAX_STARS && game->now.steps == game->board.par,
                   .hinted = game->strongest_hint != HINT_OFF ||
                             (store->player && has_seen_hints(store, game)),
                   .origin = game->by_program ? BY_PROGRAM
                             : rushed         ? TOO_FAST
                                              : BY_HAND};
}

static bool make_win(Store *store, int64_t id, const ModeInfo *mode_info, Game *game, Job *job) {
    Error error;
    if (!game_play_again(game, &error) ||
        !(game->now.outcome == WON || fail(&error, "its moves do not reach the goal"))) {
        error_prefix(&error, "a score was refused");
        queue_report_loss(store, &error);
        return false;
    }
    const Score score = score_of(store, game);
    *job = job_for_game(JOB_FINISH, id, mode_info, game);
    job->stars = score.stars;
    job->hinted = score.hinted;
    job->rushed = score.origin;
    recording_write(&job->text, game);
    return true;
}

void store_finish(Store *store, int64_t id, const ModeInfo *mode_info, Game *game) {
    Job job;
    if (make_win(store, id, mode_info, game, &job)) queue_submit(store, job);
}

void store_finish_daily(Store *store, int64_t id, const ModeInfo *mode_info, Game *game,
                        DailyStanding standing, DailyMarks marks) {
    Job job;
    if (!make_win(store, id, mode_info, game, &job)) return;
    job.standing = standing;
    job.undone = game->undone;
    PRINT(job.mode_info.pack, "%s", marks.text);
    queue_submit(store, job);
}
