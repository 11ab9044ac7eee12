/* Runs the racers' games and ranks them. */
#include "distance_table.h"

#include <string.h>

bool race_allows(const Board *board, Error *error) {
    if (board_par_is_unknown(board))
        return fail(error, "that maze cannot be raced, because its par is unknown");
    if (!board->par || board->par == NO_PAR) return fail(error, "that maze has no route to race");
    return board->par <= MAX_RACE_PAR ||
           fail(error, "that maze is too long to race: its par is %u, and at most %d is allowed",
                (unsigned)board->par, MAX_RACE_PAR);
}

Game *race_game(const RaceRecord *record, const Game *share_with, const Observer *observer,
                Error *error) {
    Recording recording;
    Game *game = recording_parse(text_string(&record->board), &recording, error)
                     ? game_from_recording(&recording, FROM_STORE, share_with, observer, error)
                     : NULL;
    recording_free(&recording);
    if (game) game_start_clock(game);
    return game;
}

/* Gives each racer the first letter of their name that is still free, or else their slot's
 * number, or past the digits the last free letter. */
static void assign_letters(Race *race) {
    char taken[RACE_SLOTS + 1] = "";
    for (int slot = 0; slot < race->record->count; slot++) {
        taken[slot] = '\0';
        for (const char *c = race->record->entrants[slot].racer.name; *c && !taken[slot]; c++) {
            const char capital = (char)(*c & ~0x20);
            if (capital >= 'A' && capital <= 'Z' && !strchr(taken, capital)) taken[slot] = capital;
        }
        if (!taken[slot] && slot < 9) taken[slot] = (char)('1' + slot);
        for (char spare = 'Z'; !taken[slot]; spare--)
            if (!strchr(taken, spare)) taken[slot] = spare;
        race->runners[slot].letter = taken[slot];
    }
}

bool race_open(Race *race, const RaceRecord *record, const Observer *observer, Error *error) {
    *race = (Race){.record = record};
    for (int slot = 0; slot < record->count; slot++)
        if (!(race->runners[slot].game = race_game(record, race->runners->game, observer, error)))
            return false;
    assign_letters(race);
    return (race->distances = distance_table_new(&race->runners->game->board, observer, error)) &&
           race_rank(race, error);
}

void race_close(Race *race) {
    for (int slot = 0; slot < RACE_SLOTS; slot++) game_free(race->runners[slot].game);
    distance_table_free(race->distances);
    *race = (Race){0};
}

bool runner_has_finished(const Race *race, int slot) {
    return race->runners[slot].game->now.outcome == WON;
}

uint32_t runner_time(const Race *race, int slot) {
    const Entrant *entrant = &race->record->entrants[slot];
    return entrant->finish.place ? entrant->finish.time
                                 : MAX(race->runners[slot].game->time, entrant->last_move_time);
}

/* A sort key; the lower, the better. Finishers rank by time, then the others by steps left, and
 * last those who gave up. The slot breaks ties. */
static uint64_t rank_key(const Race *race, int slot) {
    if (runner_has_finished(race, slot))
        return (uint64_t)runner_time(race, slot) << 8 | (uint64_t)slot;
    const uint64_t group = race->record->entrants[slot].gave_up ? 2 : 1;
    return group << 40 | (uint64_t)race->runners[slot].steps_left << 8 | (uint64_t)slot;
}

bool race_rank(Race *race, Error *error) {
    for (int slot = 0; slot < race->record->count; slot++) {
        const Game *game = race->runners[slot].game;
        /* Walls shift separately in each racer's game, so each needs a new table. */
        if (game->board.rules.strength[RULE_SHIFT]) {
            distance_table_free(race->distances);
            if (!(race->distances = distance_table_new(&game->board, NULL, error))) return false;
        }
        race->runners[slot].steps_left =
            runner_has_finished(race, slot)
                ? 0
                : distance_table_steps_left(race->distances, &game->board, &game->now);
    }
    for (int slot = 0; slot < race->record->count; slot++) {
        race->runners[slot].place = 1;
        for (int other = 0; other < race->record->count; other++)
            race->runners[slot].place += rank_key(race, other) < rank_key(race, slot);
    }
    return true;
}

int race_slot_in_place(const Race *race, int place) {
    int slot = 0;
    while (slot + 1 < race->record->count && race->runners[slot].place != place) slot++;
    return slot;
}

bool race_advance(Race *race, uint32_t time, Error *error) {
    bool anyone_finished = false;
    for (int slot = 0; slot < race->record->count; slot++) {
        Runner *runner = &race->runners[slot];
        const Journal *run = &race->record->entrants[slot].run;
        while (runner->played < run->count && run->actions[runner->played].time <= time) {
            if (!game_act(runner->game, run->actions[runner->played++], error)) return false;
            anyone_finished |= runner_has_finished(race, slot);
        }
    }
    return !anyone_finished || race_rank(race, error);
}

void race_rewind(Race *race) {
    for (Runner *runner = race->runners; runner < race->runners + race->record->count; runner++) {
        game_restart(runner->game);
        game_start_clock(runner->game);
        runner->played = 0;
    }
}
