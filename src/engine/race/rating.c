/* Elo's rating, with a race as a game against each of the others. */
#include <mazeplay/engine/race/record.h>

#include <math.h>

/* The most that one race can bring, and the lead that makes a win ten times as likely as a loss. */
enum { STAKE = 40, TENFOLD = 400 };

bool entrant_is_rated(const Entrant *entrant) {
    return entrant->racer.kind == RACER_PERSON && entrant->racer.player != NO_PLAYER &&
           entrant->finish.status != RUSHED;
}

static double score_against(Finish own, Finish other) {
    return own.status == UNFINISHED && other.status == UNFINISHED ? 0.5 : own.place < other.place;
}

void race_record_rate(RaceRecord *record) {
    for (Entrant *own = record->entrants; own < record->entrants + record->count; own++) {
        double surprise = 0;
        int opponents = 0;
        for (const Entrant *other = record->entrants; other < record->entrants + record->count;
             other++) {
            if (other == own ||
                !(entrant_is_rated(other) || (record->is_public && other->racer.kind == RACER_BOT)))
                continue;
            const double odds =
                pow(10, (double)(other->racer.rating - own->racer.rating) / TENFOLD);
            surprise += score_against(own->finish, other->finish) - 1 / (1 + odds);
            opponents++;
        }
        own->finish.rating_change =
            opponents && entrant_is_rated(own) ? (int)lround(STAKE * surprise / opponents) : 0;
    }
}
