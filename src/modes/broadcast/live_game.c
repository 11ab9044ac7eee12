/* Builds a game from the lines of a broadcast. */
#include <mazeplay/base/record.h>
#include <mazeplay/engine/game/recording.h>
#include <mazeplay/modes/live_game.h>

#include <string.h>

static void note_action(LiveNews *news, char code) {
    if (news->action_count < sizeof news->actions) news->actions[news->action_count] = code;
    news->action_count++;
}

static bool begin(LiveGame *live, RecordReader *line, Error *error) {
    static const char *const kinds[] = {"game", "descent"};
    const bool is_descent = record_choice(line, "word", kinds, COUNT(kinds));
    live->begun = true;
    live->attempt = record_u64(line);
    if (is_descent) {
        if (!record_ok(line, error) || !descent_read(&live->descent, record_rest(line), error))
            return false;
        live->descent.events = live->descent.game->events = 0;
        return true;
    }
    live->scenery = (Scenery)record_int(line, 0, SCENERY_COUNT - 1);
    record_label(line, live->title.text, sizeof live->title.text);
    return record_ok(line, error);
}

static bool add_to_replay(LiveGame *live, const char *line, const Observer *observer,
                          Error *error) {
    Recording recording;
    text_addf(&live->replay, "%s\n", line);
    if (!text_ok(&live->replay, error)) return false;
    if (strcmp(line, "end") != 0) return true;
    if (recording_parse(live->replay.bytes, &recording, error))
        live->game = game_from_recording(&recording, FROM_STORE, NULL, observer, error);
    recording_free(&recording);
    text_free(&live->replay);
    if (live->game) live->game->events = 0;
    return live->game != NULL;
}

/* The first delay counts from the game's last action. */
static bool make_moves(LiveGame *live, const char *words, Error *error) {
    Game *game = live->game;
    const size_t before = game->journal.count;
    Journal moves = {0};
    bool ok =
        journal_add(&moves, before ? game->journal.actions[before - 1] : (Action){0}, error) &&
        journal_parse(words, &moves, error);
    for (size_t i = 1; ok && i < moves.count; i++) {
        ok = game_act(game, moves.actions[i], error) &&
             (game->journal.count == before + i ||
              fail(error, "the action '%c' is not possible here", moves.actions[i].code));
        note_action(&live->news, moves.actions[i].code);
    }
    journal_free(&moves);
    return ok;
}

static bool continue_game(LiveGame *live, RecordReader *line, Error *error) {
    static const char *const words[] = {"moves", "time"}, *const clocks[] = {"running", "paused"};
    bool ok;
    if (record_choice(line, "word", words, COUNT(words))) {
        game_set_time(live->game, (uint32_t)record_int(line, 0, INT32_MAX));
        live->paused = record_choice(line, "clock", clocks, COUNT(clocks));
        ok = record_end(line, error);
    } else ok = record_ok(line, error) && make_moves(live, record_rest(line), error);
    live->news.events |= live->game->events;
    live->game->events = 0;
    return ok;
}

static bool continue_descent(LiveGame *live, RecordReader *line, Error *error) {
    static const char *const words[] = {"deeds"};
    Descent *descent = &live->descent;
    record_choice(line, "word", words, COUNT(words));
    for (const char *at = record_rest(line); *at;) {
        DescentAction action;
        descent->message[0] = '\0';
        descent->events = descent->game->events = 0;
        if (!descent_action_read(&at, &action))
            return fail(error, "that is not an action of a descent");
        if (!descent_act(descent, action, error)) return false;
        if (action.kind == DESCENT_MOVE)
            note_action(&live->news, DIRECTION_LETTERS[action.direction]);
        if (action.kind == DESCENT_USE_TOOL) live->news.tool = (BoonId)action.choice;
        live->news.events |= descent->game->events;
        live->news.descent_events |= descent->events;
    }
    return record_ok(line, error);
}

bool live_game_apply(LiveGame *live, char *line, const Observer *observer, Error *error) {
    RecordReader reader = {.rest = line};
    if (!live->begun) return begin(live, &reader, error);
    if (live_descent(live)) return continue_descent(live, &reader, error);
    return live->game ? continue_game(live, &reader, error)
                      : add_to_replay(live, line, observer, error);
}

BoardView live_game_view(const LiveGame *live) {
    if (live_descent(live)) return descent_board_view(&live->descent);
    return (BoardView){
        .game = live->game, .title = live->title, .scenery = live->scenery, .has_undo = true};
}

void live_game_free(LiveGame *live) {
    game_free(live->game);
    descent_close(&live->descent);
    text_free(&live->replay);
    *live = (LiveGame){0};
}
