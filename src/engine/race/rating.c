/* Elo ratings. A race counts as one game against each opponent, and the changes are averaged.
 *
 * Guests and programs race as NO_PLAYER, and so are not rated. results.c decides what is RUSHED,
 * and modes/race/next_race.c whether bots count. store/race_writes.c applies the change. */
#include <mazeplay/engine/race/record.h>

#include <math.h>

/* K_FACTOR is the largest change from one race. A lead of ELO_SCALE makes a win ten times as likely
 * as a loss. */
enum { K_FACTOR = 40, ELO_SCALE = 400 };

bool entrant_is_rated(const Entrant *entrant) {
    return entrant->racer.kind == RACER_PERSON && entrant->racer.player != NO_PLAYER &&
           entrant->finish.status != RUSHED;
}

/* Someone who neither got ready nor moved may not have been at the keyboard. */
static bool is_rated_and_took_part(const Entrant *entrant) {
    return entrant_is_rated(entrant) && (!entrant->was_not_ready || entrant->run.count);
}

static double score_against(Finish own, Finish other) {
    return own.status == UNFINISHED && other.status == UNFINISHED ? 0.5 : own.place < other.place;
}

void race_record_rate(RaceRecord *record) {
    for (Entrant *own = record->entrants; own < record->entrants + record->count; own++) {
        double above_expected = 0;
        int opponents = 0;
        for (const Entrant *other = record->entrants; other < record->entrants + record->count;
             other++) {
            if (other == own || !(is_rated_and_took_part(other) ||
                                  (record->bots_are_rated && other->racer.kind == RACER_BOT)))
                continue;
            const double odds =
                pow(10, (double)(other->racer.rating - own->racer.rating) / ELO_SCALE);
            above_expected += score_against(own->finish, other->finish) - 1 / (1 + odds);
            opponents++;
        }
        own->finish.rating_change = opponents && is_rated_and_took_part(own)
                                        ? (int)lround(K_FACTOR * above_expected / opponents)
                                        : 0;
    }
}
