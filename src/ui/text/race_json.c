/* A race's reply as one JSON object. */
#include "json.h"
#include "race.h"

static void put_finish(JsonWriter *json, const Race *race, int slot) {
    if (!runner_has_finished(race, slot)) return;
    json_put_int(json, "place", race->runners[slot].place);
    json_put_int(json, "time_ms", runner_time(race, slot));
}

/* Before the start these are the other people in the room. */
static void put_rivals(JsonWriter *json, const RaceSession *session) {
    const RaceRoom *room = &session->room;
    const bool started = race_has_started(session);
    json_begin_array(json, "rivals");
    for (int i = 0; i < (started ? room->record.count : room->member_count); i++) {
        const RoomMember *member = &room->members[i];
        if (started ? i == session->own_slot
                    : member == race_session_member(session) ||
                          !member_is_present(member, session->now))
            continue;
        json_begin_object(json, NULL);
        json_put_string(json, "name",
                        started ? room->record.entrants[i].racer.name : member->racer.name);
        json_put_int(json, "steps", started ? session->race.runners[i].game->now.steps : 0);
        if (started) put_finish(json, &session->race, i);
        else json_put_bool(json, "ready", member->ready);
        json_end_object(json);
    }
    json_end_array(json);
}

static const char *outcome_of(const RaceSession *session) {
    if (race_session_phase(session) == RACE_RUNNING)
        return OUTCOME_NAMES[session->game->now.outcome];
    return runner_has_finished(&session->race, session->own_slot) ? OUTCOME_NAMES[WON] : "over";
}

/* The board comes with the first reply of each race, whichever command that answers. */
static void put_own_race(JsonWriter *json, TextPlay *play, const Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    Game *game = session->game;
    put_state(json, game, outcome_of(session));
    put_finish(json, &session->race, session->own_slot);
    if (game_is_hopeless(game)) json_put_bool(json, "hopeless", true);
    if (reply->events & EV_WON) json_put_string(json, "code", game->board.code);
    if (play->race.board_sent == session->room.record.id &&
        (reply->failed || (reply->verb != VERB_LOOK && reply->verb != VERB_READY)))
        return;
    play->race.board_sent = session->room.record.id;
    json_put_string(json, "title", session->room.record.title);
    put_board(json, play->ui, game, game->board.foggy && game->now.outcome != WON);
}

void write_race_reply(TextPlay *play, const Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    JsonWriter json = begin_reply(reply);
    if (session->game && race_has_started(session)) put_own_race(&json, play, reply);
    else {
        json_end_array(&json);
        json_put_string(&json, "outcome", "waiting");
    }
    put_rivals(&json, session);
    put_error_or_answer(&json, play, reply);
    end_reply(&json, play->ui);
}
