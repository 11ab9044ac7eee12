/* The deadline of a race and its results. */
#include <mazeplay/engine/race.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND };

uint32_t race_time_limit(const Board *board) {
    return MAX(5 * MINUTE, board->par * SECOND);
}

/* How long the others may go on after this racer finishes. It is the racer's time again, but at
 * least what par takes at an easy pace, so that an impossibly fast winner cuts nobody off. The
 * winner has to wait, so it is capped at a minute, or a quarter of a long race. A bot does not mind
 * waiting, so after one there is no cap. */
static uint32_t grace_period(const Race *race, int slot) {
    enum { EASY_STEP_MS = 250, MIN_GRACE = 20 * SECOND };
    const uint32_t time = runner_time(race, slot),
                   easy = race->runners[slot].game->board.par * EASY_STEP_MS;
    if (race->record->entrants[slot].racer.kind != RACER_PERSON) return MAX(time, MINUTE);
    return MAX(MIN(MAX(MAX(time, easy), MIN_GRACE), MINUTE), time / 4);
}

/* A program's finish does not hurry the others, since being cut off would change their ratings. */
uint32_t race_deadline(const Race *race) {
    uint32_t deadline = race_time_limit(&race->runners->game->board);
    for (int slot = 0; slot < race->record->count; slot++)
        if (runner_has_finished(race, slot) && !race->record->entrants[slot].racer.program)
            deadline = MIN(deadline, runner_time(race, slot) + grace_period(race, slot));
    return deadline;
}

/* Detects a pasted route, even after a pause. The pace counts from the first key, and a run is also
 * rushed if most of its keys arrived at once. A stalled connection bunches only a few keys. */
static bool was_rushed(const Game *game) {
    enum { BUNCHED_MS = 10, ALLOWED_BUNCHED = 5 };
    const Journal *journal = &game->journal;
    size_t bunched = 0;
    for (size_t i = 1; i < journal->count; i++)
        bunched += journal->actions[i].time - journal->actions[i - 1].time < BUNCHED_MS;
    return bunched > MAX(journal->count / 2, ALLOWED_BUNCHED) ||
           is_superhuman_pace(journal_count_keys(journal), game->time - journal->actions->time);
}

static Finish finish_of(const Race *race, int slot) {
    const Runner *runner = &race->runners[slot];
    if (!runner_has_finished(race, slot))
        return (Finish){.status = UNFINISHED, .place = runner->place};
    return (Finish){.status = was_rushed(runner->game) ? RUSHED : FINISHED,
                    .place = runner->place,
                    .time = runner_time(race, slot)};
}

static bool replay_until(Race *race, uint32_t time, Error *error) {
    race_rewind(race);
    return race_advance(race, time, error) && race_rank(race, error);
}

bool race_compute_results(Race *race, Finish finishes[RACE_SLOTS], Error *error) {
    if (!replay_until(race, UINT32_MAX, error) || !replay_until(race, race_deadline(race), error))
        return false;
    RaceRecord rated = *race->record;
    for (int slot = 0; slot < rated.count; slot++)
        rated.entrants[slot].finish = finish_of(race, slot);
    race_record_rate(&rated);
    for (int slot = 0; slot < rated.count; slot++) finishes[slot] = rated.entrants[slot].finish;
    return true;
}

bool race_verify(Race *race, Error *error) {
    if (!replay_until(race, UINT32_MAX, error)) return false;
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
