/* When a race ends, and with what result. */
#include <mazeplay/engine/race.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND };

uint32_t race_time_limit(const Board *board) {
    return MAX(5 * MINUTE, board->par * SECOND);
}

/* About as long again, and never less than the best route takes at an easy pace, so that a winner
 * who was impossibly fast cuts nobody off. No person is waiting behind a bot, so it leaves more. */
static uint32_t grace_after(const Race *race, int slot) {
    enum { EASY_STEP_MS = 250, SHORTEST_GRACE = 20 * SECOND };
    const uint32_t time = runner_time(race, slot),
                   easy = race->runners[slot].game->board.par * EASY_STEP_MS;
    if (race->record->entrants[slot].racer.kind != RACER_PERSON) return MAX(time, MINUTE);
    return MAX(MIN(MAX(MAX(time, easy), SHORTEST_GRACE), MINUTE), time / 4);
}

uint32_t race_deadline(const Race *race) {
    uint32_t deadline = race_time_limit(&race->runners->game->board);
    for (int slot = 0; slot < race->record->count; slot++)
        if (runner_has_finished(race, slot))
            deadline = MIN(deadline, runner_time(race, slot) + grace_after(race, slot));
    return deadline;
}

/* A wait must not hide a route that was pasted. So the pace counts from the first key, and a run is
 * also rushed if most of its keys came all at once. A line that stalls bunches only a few. */
static bool was_rushed(const Game *game) {
    enum { AT_ONCE_MS = 10, FEW = 5 };
    const Journal *journal = &game->journal;
    size_t bunched = 0;
    for (size_t i = 1; i < journal->count; i++)
        bunched += journal->actions[i].time - journal->actions[i - 1].time < AT_ONCE_MS;
    return bunched > MAX(journal->count / 2, FEW) ||
           is_superhuman_pace(journal_count_keys(journal), game->time - journal->actions->time);
}

static Finish finish_of(const Race *race, int slot) {
    const bool finished = runner_has_finished(race, slot);
    return (Finish){.status = !finished                              ? UNFINISHED
                              : was_rushed(race->runners[slot].game) ? RUSHED
                                                                     : FINISHED,
                    .place = race->runners[slot].place,
                    .time = finished ? runner_time(race, slot) : 0};
}

static bool play_again_until(Race *race, uint32_t time, Error *error) {
    race_rewind(race);
    return race_advance(race, time, error) && race_rank(race, error);
}

bool race_compute_results(Race *race, Finish finishes[RACE_SLOTS], Error *error) {
    if (!play_again_until(race, UINT32_MAX, error) ||
        !play_again_until(race, race_deadline(race), error))
        return false;
    RaceRecord judged = *race->record;
    for (int slot = 0; slot < judged.count; slot++)
        judged.entrants[slot].finish = finish_of(race, slot);
    race_record_rate(&judged);
    for (int slot = 0; slot < judged.count; slot++) finishes[slot] = judged.entrants[slot].finish;
    return true;
}

bool race_verify(Race *race, Error *error) {
    if (!play_again_until(race, UINT32_MAX, error)) return false;
    for (int slot = 0; slot < race->record->count; slot++) {
        const Entrant *entrant = &race->record->entrants[slot];
        const Finish claimed = entrant->finish, proved = finish_of(race, slot);
        if (claimed.status != proved.status ||
            (proved.status != UNFINISHED &&
             (claimed.place != proved.place || claimed.time < race->runners[slot].game->time)))
            return fail(error, "the moves of %s do not give the result", entrant->racer.name);
    }
    return true;
}
