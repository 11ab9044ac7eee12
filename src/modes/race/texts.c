/* Describes races, tracks and lobbies for every front end. */
#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/modes/race.h>
#include <mazeplay/modes/transfer.h>

#include <string.h>

Label racer_label(const Racer *racer) {
    Label label = {""};
    if (racer->kind == RACER_BOT) PRINT(label.text, "%s bot", STRENGTH_NAMES[racer->strength]);
    if (racer->kind == RACER_RECORDED) PRINT(label.text, "recorded");
    if (racer->program) PRINT(label.text, "program");
    if (!*racer->name) PRINT(label.text, "removed");
    return label;
}

/* NULL unless the room races a code of its own, and that is not a packed board. */
static const char *colon_before_seed(const RaceRoom *room) {
    const char *first_colon = strchr(text_string(&room->code), ':');
    return first_colon && room->settings.track == CUSTOM_TRACK ? strchr(first_colon + 1, ':')
                                                               : NULL;
}

bool track_has_seed(const RaceRoom *room) {
    return colon_before_seed(room);
}

bool track_repeats(const RaceRoom *room) {
    return room->settings.track == CUSTOM_TRACK &&
           !(colon_before_seed(room) && room->settings.reseeds);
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
    /* A code is shown without its seed, as "wilson 9x9" or "8 rings". */
    Code maze;
    Recipe recipe;
    Error ignored;
    if (!colon_before_seed(room) ||
        !code_parse(PRINT(maze.text, "%.*s", (int)strcspn(code, "+"), code), &recipe, &ignored))
        return title;
    const SizeText size = grid_size_text(recipe.grid, recipe.width, recipe.height);
    if (recipe.grid == GRID_SQUARE) PRINT(title.text, "%s %s", recipe.algorithm->name, size.text);
    else PRINT(title.text, "%s", size.text);
    return title;
}

Sentence track_description(const RaceRoom *room) {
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

const char *race_description(const RaceRecord *record) {
    Error ignored;
    const int track = FIND_NAME("", record->title, TRACKS, &ignored);
    return track < 0 ? "" : TRACKS[track].about;
}

Sentence cup_text(const RaceRoom *room) {
    Sentence words = {""};
    int best = 0, leaders = 0;
    if (room->settings.track != CUP_TRACKS || !room->cup_races) return words;
    for (int i = 0; i < room->cup_score_count; i++) best = MAX(best, room->cup_scores[i].points);
    const bool over = room->cup_races == CUP_RACES;
    if (!over) PRINT(words.text, "After %d of %d: ", room->cup_races, CUP_RACES);
    const char *first = "", *last = "";
    for (const CupScore *score = room->cup_scores; score < room->cup_scores + room->cup_score_count;
         score++)
        if (score->points == best) *(leaders++ ? &last : &first) = score->name;
    if (leaders > 2) PRINT_MORE(words.text, "%d racers", leaders);
    else PRINT_MORE(words.text, "%s%s%s", first, *last ? " and " : "", last);
    PRINT_MORE(words.text, " %s%s the cup with %d point%s%s", over ? "win" : "lead",
               leaders > 1 || equals_nocase(first, "you") ? "" : "s", best, plural((uint64_t)best),
               over ? "!" : ".");
    return words;
}

Sentence lobby_text(const RaceSession *session, const char *ready_action) {
    const RaceRoom *room = &session->room;
    const RoomMember *own = race_session_member(session);
    const int present = room_count_present(room, session->now),
              unready = MIN(present, RACE_SLOTS) - room_count_ready(room, session->now);
    Sentence words;
    if (!session->log && *session->request.room)
        PRINT(words.text, "Waiting for room %s to open.", session->request.room);
    else if (!session->log) PRINT(words.text, "Waiting for an open race.");
    else if (room->is_public)
        PRINT(words.text,
              "Waiting a few seconds for others. Bots and replays take the empty places.");
    else if (present + room_count_bots(room, present) < 2 && session->base.player->rooms)
        PRINT(words.text, "Waiting for a friend. They join with:\n%s race %s",
              connect_command(true).text, session->request.room);
    else if (own && !own->ready)
        PRINT(words.text, "Waiting for you. %s when you are ready.", ready_action);
    else if (unready > 0 && room_can_start(room, session->now))
        PRINT(words.text, "Waiting for %d more to be ready, but for %d seconds at most.", unready,
              UNREADY_TIMEOUT_MS / 1000);
    else PRINT(words.text, "Waiting for %s to be ready.", own ? "the others" : "the racers");
    return words;
}

Sentence latecomer_text(const RaceSession *session, const char *ready_action) {
    const RoomMember *own = race_session_member(session);
    Sentence words;
    if (own && (own->ready || session->room.is_public))
        PRINT(words.text, "Waiting for the next race. You are in it.");
    else PRINT(words.text, "Waiting for the next race. %s to be in it.", ready_action);
    return words;
}
