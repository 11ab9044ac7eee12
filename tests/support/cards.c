#include "cards.h"

Game *game_on(const Track *track, uint64_t seed) {
    Draft draft;
    MUST(draft_parse(track->code, &draft, &error));
    draft.recipe.seed = seed;
    Game *game = draft_deal(&draft, true, (Wanted){0}, NULL, &error);
    MUST(game);
    draft_free(&draft);
    return game;
}

Card card_of(const char *code) {
    static int64_t made;
    Card card = {.id = ++made, .title = "A race"};
    Game *game = game_of(code, "none");
    recording_write(&card.board, game);
    game_free(game);
    return card;
}

Entrant *enter(Card *card, Racer racer, const char *moves, uint32_t begin, uint32_t pace) {
    Entrant *entrant = &card->entrants[card->count++];
    entrant->racer = racer;
    for (; *moves; moves++, begin += pace)
        MUST(journal_add(&entrant->run, (Action){begin, *moves}, &error));
    return entrant;
}

Racer person(const char *name, int64_t player) {
    Racer racer = {.player = player, .rating = FIRST_RATING};
    PRINT(racer.name, "%s", name);
    return racer;
}

void judge(Card *card) {
    Race race;
    Finish finishes[RACE_SEATS];
    MUST(race_open(&race, card, NULL, &error) && race_judge(&race, finishes, &error));
    for (int seat = 0; seat < card->count; seat++) {
        card->entrants[seat].finish = finishes[seat];
        card->entrants[seat].run.count = race.runners[seat].played;
    }
    race_close(&race);
}
