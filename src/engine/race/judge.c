/* When a race ends, and with what result. */
#include <mazeplay/engine/race.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND };

uint32_t race_time_limit(const Board *board) {
    return MAX(5 * MINUTE, board->par * SECOND);
}

/* About as long again, and never less than the best route takes at an easy pace, so that a winner
 * who was impossibly fast cuts nobody off. No person is waiting behind a bot, so it leaves more. */
static uint32_t grace_after(const Race *race, int seat) {
    enum { EASY_STEP_MS = 250, SHORTEST_GRACE = 20 * SECOND };
    const uint32_t time = runner_time(race, seat),
                   easy = race->runners[seat].game->board.par * EASY_STEP_MS;
    if (race->card->entrants[seat].racer.kind != RACER_PERSON) return MAX(time, MINUTE);
    return MAX(MIN(MAX(MAX(time, easy), SHORTEST_GRACE), MINUTE), time / 4);
}

uint32_t race_deadline(const Race *race) {
    uint32_t deadline = race_time_limit(&race->runners->game->board);
    for (int seat = 0; seat < race->card->count; seat++)
        if (runner_has_finished(race, seat))
            deadline = MIN(deadline, runner_time(race, seat) + grace_after(race, seat));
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
           pace_is_rushed(journal_move_keys(journal), game->time - journal->actions->time);
}

static Finish finish_of(const Race *race, int seat) {
    const bool finished = runner_has_finished(race, seat);
    return (Finish){.how = !finished                              ? UNFINISHED
                           : was_rushed(race->runners[seat].game) ? RUSHED
                                                                  : FINISHED,
                    .place = race->runners[seat].place,
                    .time = finished ? runner_time(race, seat) : 0};
}

static bool play_again_until(Race *race, uint32_t time, Error *error) {
    race_rewind(race);
    return race_advance(race, time, error) && race_rank(race, error);
}

bool race_judge(Race *race, Finish finishes[RACE_SEATS], Error *error) {
    if (!play_again_until(race, UINT32_MAX, error) ||
        !play_again_until(race, race_deadline(race), error))
        return false;
    Card judged = *race->card;
    for (int seat = 0; seat < judged.count; seat++)
        judged.entrants[seat].finish = finish_of(race, seat);
    card_rate(&judged);
    for (int seat = 0; seat < judged.count; seat++) finishes[seat] = judged.entrants[seat].finish;
    return true;
}

bool race_check(Race *race, Error *error) {
    if (!play_again_until(race, UINT32_MAX, error)) return false;
    for (int seat = 0; seat < race->card->count; seat++) {
        const Entrant *entrant = &race->card->entrants[seat];
        const Finish claimed = entrant->finish, proved = finish_of(race, seat);
        if (claimed.how != proved.how ||
            (proved.how != UNFINISHED &&
             (claimed.place != proved.place || claimed.time < race->runners[seat].game->time)))
            return fail(error, "the moves of %s do not give the result", entrant->racer.name);
    }
    return true;
}
