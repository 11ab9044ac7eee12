/* What is said of races. */
#include "flow.h"

#include <mazeplay/modes/race.h>
#include <mazeplay/store/races.h>

#include <string.h>

Label ordinal(int place) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    Label label;
    PRINT(label.text, "%d%s", place, endings[place > 0 && place < 4 ? place : 0]);
    return label;
}

Label racer_label(const Racer *racer) {
    Label label = {""};
    if (racer->kind == RACER_BOT) PRINT(label.text, "%s bot", STRENGTH_NAMES[racer->strength]);
    if (racer->kind == RACER_RECORDED) PRINT(label.text, "recorded");
    return label;
}

/* Where it begins; NULL in a packed board. */
static const char *seed_in(const RaceRoom *room) {
    const char *size = strchr(text_string(&room->code), ':');
    return size && room->settings.track == CUSTOM_TRACK ? strchr(size + 1, ':') : NULL;
}

bool track_has_seed(const RaceRoom *room) {
    return seed_in(room);
}

bool track_repeats(const RaceRoom *room) {
    return room->settings.track == CUSTOM_TRACK && !(seed_in(room) && room->settings.reseeds);
}

Sentence track_title(const RaceRoom *room) {
    const int track = room->settings.track;
    const char *code = text_string(&room->code);
    Sentence title;
    PRINT(title.text, "%s",
          track >= 0            ? TRACKS[track].name
          : track == ANY_TRACK  ? "A surprise"
          : track == CUP_TRACKS ? "A cup of five"
                                : "A drawn maze");
    if (seed_in(room))
        *strchr(PRINT(title.text, "%.*s", (int)(seed_in(room) - code), code), ':') = ' ';
    return title;
}

Sentence track_note(const RaceRoom *room) {
    const int track = room->settings.track;
    const char *rules = strchr(text_string(&room->code), '+');
    Sentence note;
    PRINT(note.text, "%s",
          track >= 0            ? TRACKS[track].about
          : track == ANY_TRACK  ? "A fresh maze, of another kind each time."
          : track == CUP_TRACKS ? "Five different mazes, with points for each place."
          : track_repeats(room) ? "The game of a code, the same each time."
                                : "A fresh maze of this kind each time.");
    if (track == CUSTOM_TRACK && rules) PRINT_MORE(note.text, " Rules: %s.", rules + 1);
    return note;
}

const char *track_advice(const RaceRecord *record) {
    Error ignored;
    const int track = FIND_NAME("", record->title, TRACKS, &ignored);
    return track < 0 ? "" : TRACKS[track].about;
}

Sentence cup_text(const RaceRoom *room) {
    Sentence words = {""};
    int most = 0, leaders = 0;
    if (room->settings.track != CUP_TRACKS || !room->cup_races) return words;
    for (int i = 0; i < room->cup_score_count; i++) most = MAX(most, room->cup_scores[i].points);
    const bool over = room->cup_races == CUP_RACES;
    if (!over) PRINT(words.text, "After %d of %d: ", room->cup_races, CUP_RACES);
    const char *last = "";
    for (const CupScore *tally = room->cup_scores; tally < room->cup_scores + room->cup_score_count;
         tally++)
        if (tally->points == most)
            PRINT_MORE(words.text, "%s%s", leaders++ ? " and " : "", last = tally->name);
    PRINT_MORE(words.text, " %s%s the cup with %d point%s%s", over ? "win" : "lead",
               leaders > 1 || equals_nocase(last, "you") ? "" : "s", most, plural((uint64_t)most),
               over ? "!" : ".");
    return words;
}

void ratings_describe(Store *store, int window, Text *text) {
    Rating ratings[TABLE_ROWS + 1];
    const int count = store_ratings(store, ratings);
    const int columns = stacks_names(window) ? 0 : 28;
    const char *gap = stacks_names(window) ? "\n " : " ";
    if (count)
        text_addf(text, "%s%s%-*s%s%6s %6s %6s\n", text->length ? "\n" : "", window ? "#" : "",
                  columns, *ratings->name ? "Everyone: races" : "Races", gap, "Rating", "Races",
                  "Wins");
    for (const Rating *row = ratings; row < ratings + count; row++) {
        char name[48] = "Against the bots";
        if (*row->name) PRINT(name, "%s", placed_name(row->place, row->name).text);
        if (*row->name && row->mine) PRINT_MORE(name, " (you)");
        text_addf(text, "%-*s%s%6d %6d %6d\n", columns, name, gap, row->rating, row->races,
                  row->wins);
    }
}
