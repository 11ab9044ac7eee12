/* Remembers the hints seen in each maze, as the most stars that the player can still earn there. */
#include "database.h"

#include <string.h>

void store_save_hints(Store *store, const ModeInfo *mode_info, const Game *game) {
    Job job = job_for_game(JOB_HINTS, 0, mode_info, game);
    job.stars = game_max_stars(game);
    queue_submit(store, job);
}

int store_max_stars(Store *store, const Game *game) {
    const Job *job = queue_lock(store);
    int64_t stars;
    Error ignored;
    if (!database_number(store->reader, &stars,
                         "SELECT stars FROM hints WHERE player = ?1 AND maze = ?2",
                         VALUES(NUMBER(store->player), STRING(game->board.name.text)), &ignored))
        stars = MAX_STARS;
    for (; job; job = job->next)
        if (job->kind == JOB_HINTS && strcmp(job->maze.text, game->board.name.text) == 0)
            stars = MIN(stars, job->stars);
    queue_unlock(store);
    return (int)MAX(1, MIN(stars, MAX_STARS));
}
