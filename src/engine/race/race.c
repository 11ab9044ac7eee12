/* The games of a race, and who stands where. */
#include "gauge.h"

#include <string.h>

bool race_allows(const Board *board, Error *error) {
    if (board_par_is_unknown(board)) return fail(error, "a race needs par, and that is unknown");
    if (!board->par || board->par == NO_PAR) return fail(error, "that maze has no route to race");
    return board->par <= LONGEST_RACE_PAR ||
           fail(error, "that maze is too long to race: its par is %u, and at most %d is allowed",
                (unsigned)board->par, LONGEST_RACE_PAR);
}

Game *race_game(const Card *card, const Game *twin, const Observer *observer, Error *error) {
    Recording recording;
    Game *game = recording_parse(text_string(&card->board), &recording, error)
                     ? game_from_recording(&recording, FROM_THE_STORE, twin, observer, error)
                     : NULL;
    recording_free(&recording);
    if (game) game_start_clock(game);
    return game;
}

/* The first letter of the name that nobody has yet, or else the number of the seat. */
static void give_letters(Race *race) {
    char taken[RACE_SEATS + 1] = "";
    for (int seat = 0; seat < race->card->count; seat++) {
        taken[seat] = '\0';
        for (const char *c = race->card->entrants[seat].racer.name; *c && !taken[seat]; c++) {
            const char capital = (char)(*c & ~0x20);
            if (capital >= 'A' && capital <= 'Z' && !strchr(taken, capital)) taken[seat] = capital;
        }
        if (!taken[seat]) taken[seat] = (char)('1' + seat);
        race->runners[seat].letter = taken[seat];
    }
}

bool race_open(Race *race, const Card *card, const Observer *observer, Error *error) {
    *race = (Race){.card = card};
    for (int seat = 0; seat < card->count; seat++)
        if (!(race->runners[seat].game = race_game(card, race->runners->game, observer, error)))
            return false;
    give_letters(race);
    return (race->gauge = gauge_new(&race->runners->game->board, observer, error)) &&
           race_rank(race, error);
}

void race_close(Race *race) {
    for (int seat = 0; seat < RACE_SEATS; seat++) game_free(race->runners[seat].game);
    gauge_free(race->gauge);
    *race = (Race){0};
}

bool runner_has_finished(const Race *race, int seat) {
    return race->runners[seat].game->now.outcome == WON;
}

uint32_t runner_time(const Race *race, int seat) {
    const Entrant *entrant = &race->card->entrants[seat];
    return entrant->finish.place ? entrant->finish.time
                                 : MAX(race->runners[seat].game->time, entrant->logged);
}

/* The lower, the better. A seat's number settles a tie. */
static uint64_t standing(const Race *race, int seat) {
    const uint64_t class = runner_has_finished(race, seat)      ? 0
                           : race->card->entrants[seat].gave_up ? 2
                                                                : 1;
    const uint64_t figure = class ? race->runners[seat].to_go : runner_time(race, seat);
    return class << 40 | figure << 8 | (uint64_t)seat;
}

bool race_rank(Race *race, Error *error) {
    for (int seat = 0; seat < race->card->count; seat++) {
        const Game *game = race->runners[seat].game;
        /* Walls that shift do so for each racer apart. */
        if (game->board.rules.of[RULE_SHIFT]) {
            gauge_free(race->gauge);
            if (!(race->gauge = gauge_new(&game->board, NULL, error))) return false;
        }
        race->runners[seat].to_go =
            runner_has_finished(race, seat) ? 0 : gauge_read(race->gauge, &game->board, &game->now);
    }
    for (int seat = 0; seat < race->card->count; seat++) {
        race->runners[seat].place = 1;
        for (int other = 0; other < race->card->count; other++)
            race->runners[seat].place += standing(race, other) < standing(race, seat);
    }
    return true;
}

int race_seat_in(const Race *race, int place) {
    int seat = 0;
    while (seat + 1 < race->card->count && race->runners[seat].place != place) seat++;
    return seat;
}

bool race_advance(Race *race, uint32_t time, Error *error) {
    bool finish = false;
    for (int seat = 0; seat < race->card->count; seat++) {
        Runner *runner = &race->runners[seat];
        const Journal *run = &race->card->entrants[seat].run;
        while (runner->played < run->count && run->actions[runner->played].time <= time) {
            if (!game_act(runner->game, run->actions[runner->played++], error)) return false;
            finish |= runner_has_finished(race, seat);
        }
    }
    return !finish || race_rank(race, error);
}

void race_rewind(Race *race) {
    for (Runner *runner = race->runners; runner < race->runners + race->card->count; runner++) {
        game_restart(runner->game);
        game_start_clock(runner->game);
        runner->played = 0;
    }
}
