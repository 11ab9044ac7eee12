#include "race_records.h"

Game *game_on(const Track *track, uint64_t seed) {
    Draft draft;
    MUST(draft_parse(track->code, &draft, &error));
    draft.recipe.seed = seed;
    Game *game = draft_deal(&draft, true, (DealFilter){0}, NULL, &error);
    MUST(game);
    draft_free(&draft);
    return game;
}

RaceRecord race_record_of(const char *code) {
    static int64_t made;
    RaceRecord record = {.id = ++made, .title = "A race"};
    Game *game = game_of(code, "none");
    recording_write(&record.board, game);
    game_free(game);
    return record;
}

Entrant *add_entrant(RaceRecord *record, Racer racer, const char *moves, uint32_t begin,
                     uint32_t pace) {
    Entrant *entrant = &record->entrants[record->count++];
    entrant->racer = racer;
    for (; *moves; moves++, begin += pace)
        MUST(journal_add(&entrant->run, (Action){begin, *moves}, &error));
    return entrant;
}

Racer person(const char *name, int64_t player) {
    Racer racer = {.player = player, .rating = INITIAL_RATING};
    PRINT(racer.name, "%s", name);
    return racer;
}

void fill_results(RaceRecord *record) {
    Race race;
    Finish finishes[RACE_SLOTS];
    MUST(race_open(&race, record, NULL, &error) && race_compute_results(&race, finishes, &error));
    for (int slot = 0; slot < record->count; slot++) {
        record->entrants[slot].finish = finishes[slot];
        record->entrants[slot].run.count = race.runners[slot].played;
    }
    race_close(&race);
}
