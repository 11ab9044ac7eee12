/* The text of a card. */
#include "fields.h"

#include <inttypes.h>
#include <string.h>

static const char HEADING[] = "mazeplay race 1";

void card_write(Text *text, const Card *card) {
    text_addf(text, "%s\nrace %" PRId64 " %s %s %s", HEADING, card->id,
              card->open ? "open" : "private", SCENERY_NAMES[card->scenery], card->title);
    for (const Entrant *entrant = card->entrants; entrant < card->entrants + card->count;
         entrant++) {
        text_add(text, "\nracer");
        racer_write(text, &entrant->racer);
        text_add(text, "\nmoves");
        journal_write(text, entrant->run.actions, entrant->run.count, 0);
        if (!entrant->finish.place) continue;
        text_add(text, "\nfinish");
        finish_write(text, entrant->finish);
    }
    text_addf(text, "\nboard\n%s", text_string(&card->board));
}

static void take_race(RecordReader *fields, Card *card) {
    static const char *const kinds[] = {"private", "open"};
    card->id = record_int64(fields, 0, INT64_MAX);
    card->open = record_choice(fields, "race", kinds, COUNT(kinds));
    card->scenery = (Scenery)record_choice(fields, "scenery", SCENERY_NAMES, SCENERIES);
    record_label(fields, card->title, sizeof card->title);
}

static bool parse_line(char *line, Card *card, Error *error) {
    enum { RACE, RACER, MOVES, FINISH };
    static const char *const words[] = {"race", "racer", "moves", "finish"};
    RecordReader fields = {0};
    fields.rest = line;
    const int word = record_choice(&fields, "word", words, COUNT(words));
    if (word == RACER && card->count == RACE_SEATS)
        return fail(error, "a race has at most %d racers", RACE_SEATS);
    if (word > RACER && !card->count) return fail(error, "no racer comes before this");
    Entrant *last = &card->entrants[MAX(card->count - 1, 0)];
    switch (word) {
    case RACE: take_race(&fields, card); break;
    case RACER: card->entrants[card->count++].racer = take_racer(&fields); break;
    case FINISH: last->finish = take_finish(&fields); break;
    default:
        return journal_parse(fields.rest ? fields.rest : "", &last->run, error) &&
               (last->run.count <= RACE_ACTIONS || fail(error, "the run is too long"));
    }
    if (fields.failed) *error = fields.error;
    return !fields.failed;
}

bool card_parse(char *text, Card *card, Error *error) {
    *card = (Card){0};
    if (strcmp(next_piece(&text, '\n'), HEADING) != 0)
        return fail(error, "the race is damaged, or from a newer mazeplay");
    for (int number = 2; text; number++) {
        char *line = next_piece(&text, '\n');
        if (text && card->count && strcmp(line, "board") == 0) {
            text_add(&card->board, text);
            return text_ok(&card->board, error);
        }
        if (!parse_line(line, card, error)) return fail_at(error, "line %d of the race", number);
    }
    return fail(error, "the race has no board");
}

void card_free(Card *card) {
    for (int i = 0; i < card->count; i++) journal_free(&card->entrants[i].run);
    text_free(&card->board);
    *card = (Card){0};
}

int64_t card_board_mark(const Card *card) {
    return (int64_t)(scramble_text(text_string(&card->board)) >> 1);
}
