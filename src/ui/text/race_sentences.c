/* A race in sentences: the replies, and what is announced between them. */
#include "race.h"

#include <stdio.h>

/* A lead that changes with every ranking would drown out the replies. */
enum { LEADER_NEWS_MS = 4000 };
/* In a larger room, a change is told as a count. The names are read on arrival, and by `look`. */
enum { MAX_NAMED_AT_CHANGE = 4 };

static const char *ready_action(const TextUi *ui) {
    return line_io_has_keys(ui->io) ? "Press Enter" : "Type ready";
}

static const char *name_in_slot(const RaceSession *session, int slot) {
    return slot == session->own_slot ? "You" : session->room.record.entrants[slot].racer.name;
}

static void speak_members(TextPlay *play, const RaceSession *session, bool is_change) {
    const RaceRoom *room = &session->room;
    play->race.present = room_count_present(room, session->now);
    play->race.ready = room_count_ready(room, session->now);
    const bool counts = is_change && play->race.present > MAX_NAMED_AT_CHANGE;
    if (counts) speak("%d here, %d ready.", play->race.present, play->race.ready);
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (!counts && member != race_session_member(session) &&
            member_is_present(member, session->now))
            speak("%s is %s.", member->racer.name,
                  member->ready ? "ready" : "here, and not ready yet");
    speak("%s", lobby_text(session, ready_action(play->ui)).text);
}

static void speak_lobby(TextPlay *play, const RaceSession *session) {
    const RaceRoom *room = &session->room;
    const int bots = room_count_bots(room, room_count_present(room, session->now));
    if (*session->request.room) speak("Room %s.", session->request.room);
    else speak(session->base.player->rooms ? "An open race." : "A race against the bots.");
    if (session->log && !room->is_public) {
        speak("%s. %s", track_title(room).text, track_description(room).text);
        if (bots) speak("With %s.", counted((uint32_t)bots, "bot").text);
    }
    speak("%s", cup_text(room).text);
    speak_members(play, session, false);
}

static void speak_lineup(const RaceSession *session) {
    const RaceRecord *record = &session->room.record;
    char names[RACE_SLOTS * (NAME_SIZE + sizeof(Label))] = "";
    for (int slot = 0; slot < record->count; slot++) {
        const Racer *racer = &record->entrants[slot].racer;
        const Label label = racer_label(racer);
        if (slot != session->own_slot)
            PRINT_MORE(names, "%s%s%s%s", *names ? "; " : "", racer->name, *label.text ? ", " : "",
                       label.text);
    }
    speak("%s.", record->title);
    speak("%s", race_description(record));
    speak("%s %s.", session->game ? "You race against" : "Racing:", names);
}

static void speak_standings(const RaceSession *session) {
    const Race *race = &session->race;
    for (int place = 1; place <= race->record->count; place++) {
        const int slot = race_slot_in_place(race, place);
        const Phrase steps = counted(race->runners[slot].game->now.steps, "step");
        if (runner_has_finished(race, slot))
            speak("%s: %s, in %s and %s.", ordinal(place).text, name_in_slot(session, slot),
                  time_label(runner_time(race, slot), true).text, steps.text);
        else if (!session->room.running || race->record->entrants[slot].gave_up)
            speak("Did not finish: %s, after %s.", name_in_slot(session, slot), steps.text);
        else
            speak("%s: %s, %s so far.", ordinal(place).text, name_in_slot(session, slot),
                  steps.text);
    }
}

static void speak_result(const TextUi *ui, const RaceSession *session) {
    const Entrant *own = session->game ? &session->room.record.entrants[session->own_slot] : NULL;
    speak("The race is over.");
    speak_standings(session);
    if (own && own->finish.status == RUSHED) speak(RUSHED_TEXT);
    else if (own && entrant_is_rated(own)) {
        const int change = own->finish.rating_change;
        if (!change) speak("Your rating stays %d.", own->racer.rating);
        else
            speak("Your rating goes %s by %d, to %d.", change > 0 ? "up" : "down",
                  MAX(change, -change), own->racer.rating + change);
    }
    speak("%s", cup_text(&session->room).text);
    speak_code(&session->race.runners->game->board);
    if (race_session_is_latecomer(session))
        speak("%s", latecomer_text(session, ready_action(ui)).text);
    else speak("%s for the next race.", ready_action(ui));
}

static void speak_own_game(TextPlay *play, const RaceSession *session, const Reply *reply) {
    Game *game = session->game;
    if (game->now.outcome != PLAYING) {
        speak("%s Undo, and race on.", loss_text(game).text);
        return;
    }
    if (tells_hopeless(game, asked_to_look(reply))) speak(HOPELESS_TEXT);
    speak_events(game, reply);
    speak_surroundings(play, game, reply);
    speak_status(game);
    if (race_session_time(session) >= 1000)
        speak("You are %s of %d.", ordinal(session->race.runners[session->own_slot].place).text,
              session->race.record->count);
}

/* All that there is to know in the present phase. */
static void speak_phase(TextPlay *play, const RaceSession *session, bool is_new) {
    switch (race_session_phase(session)) {
    case RACE_COUNTDOWN: speak_lineup(session); break;
    case RACE_RESULT: speak_result(play->ui, session); break;
    case RACE_RUNNING:
        if (is_new) {
            speak("Go!");
            speak_board(&session->game->board);
            explain_keys(play->ui, &session->game->board.maze);
        }
        speak_own_game(play, session,
                       &(Reply){.verb = VERB_LOOK, .change = is_new ? NEW_MAZE : SAME_ATTEMPT});
        break;
    case RACE_WATCHING:
        speak(session->game ? "The others are still racing." : "The race is on.");
        if (race_session_is_latecomer(session)) {
            speak("%s", latecomer_text(session, ready_action(play->ui)).text);
            if (session->room.is_public) speak("To race now instead, type start.");
        }
        if (!is_new) speak_standings(session);
        break;
    default: speak_lobby(play, session);
    }
}

static void announce_phrases(RaceNews *news, const RaceSession *session) {
    const RaceRoom *room = &session->room;
    const int64_t since = news->phrase_at;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (member->phrase_at <= since) continue;
        speak("%s: %s", member->racer.name, PHRASES[member->phrase]);
        news->phrase_at = MAX(news->phrase_at, member->phrase_at);
    }
}

static void announce_progress(RaceNews *news, const RaceSession *session) {
    const Race *race = &session->race;
    const int leader = race_slot_in_place(race, 1);
    const int64_t time = race_session_time(session);
    for (int slot = 0; slot < race->record->count; slot++) {
        if (slot == session->own_slot || news->finished >> slot & 1 ||
            !runner_has_finished(race, slot))
            continue;
        speak("%s has finished %s. The race ends in %s.", name_in_slot(session, slot),
              ordinal(race->runners[slot].place).text,
              counted((uint32_t)MAX((race_deadline(race) - time + 999) / 1000, 0), "second").text);
        news->finished |= 1U << slot;
    }
    /* Until someone has taken a step, the order is only that of the slots. */
    if (leader == news->leader || time < news->leader_at || runner_has_finished(race, leader) ||
        !race->runners[leader].game->now.steps)
        return;
    speak("%s lead%s.", name_in_slot(session, leader), leader == session->own_slot ? "" : "s");
    news->leader = leader;
    news->leader_at = time + LEADER_NEWS_MS;
}

void announce_race(TextPlay *play) {
    RaceSession *session = (RaceSession *)play->session;
    const RacePhase phase = race_session_phase(session);
    RaceNews *news = &play->race;
    if (session->race_number != news->race_number ||
        (phase < RACE_RUNNING && news->phase >= RACE_RUNNING))
        *news = (RaceNews){.phase = -1,
                           .race_number = session->race_number,
                           .leader = NO_SLOT,
                           .leader_at = 1000,
                           .phrase_at = news->phrase_at};
    /* A pipe gets no control character. */
    if (race_session_take_bell(session) && line_io_has_keys(play->ui->io)) putchar('\a');
    announce_phrases(news, session);
    if ((int)phase != news->phase) speak_phase(play, session, true);
    news->phase = (int)phase;
    const int seconds = (int)((999 - race_session_time(session)) / 1000);
    if (phase == RACE_COUNTDOWN && seconds != news->countdown) {
        speak(news->countdown ? "%d." : "Starts in %d.", seconds);
        news->countdown = seconds;
    } else if (phase == RACE_LOBBY &&
               (news->present != room_count_present(&session->room, session->now) ||
                news->ready != room_count_ready(&session->room, session->now)))
        speak_members(play, session, true);
    else if (phase == RACE_RUNNING || phase == RACE_WATCHING) announce_progress(news, session);
}

static void speak_race_help(const TextUi *ui) {
    speak_commands(ui, SESSION_RACE,
                   1U << VERB_HINT | 1U << VERB_RESTART | 1U << VERB_NEXT | 1U << VERB_NEW |
                       1U << VERB_QUIT);
    speak("%squit: leaves the race and quits.\nBe the first at the goal. A race has no hints and "
          "no pause.",
          line_io_has_keys(ui->io) ? "q, or " : "");
}

void speak_race_reply(TextPlay *play, const Reply *reply) {
    const RaceSession *session = (const RaceSession *)play->session;
    const Verb verb = reply->verb;
    const bool running = race_session_phase(session) == RACE_RUNNING,
               gets_ready = verb == VERB_READY || verb == VERB_NEXT;
    /* The session's first reply is what it has to announce. */
    if (play->race.phase < 0) announce_race(play);
    else if (reply->failed) speak_error(&reply->error);
    else if (verb == VERB_HELP) speak_race_help(play->ui);
    else if (verb == VERB_RIVALS && race_has_started(session)) speak_standings(session);
    else if (verb == VERB_LOOK || verb == VERB_RIVALS || (gets_ready && running))
        speak_phase(play, session, false);
    else if (gets_ready)
        speak(session->request.spectating ? "You are watching." : "You are ready.");
    else if (verb == VERB_ABANDON) speak("You give up.");
    else if (reply->events & EV_FLAGGED) speak_flag(session->game);
    else if (reply->events & EV_WON && session->own_slot != NO_SLOT &&
             runner_has_finished(&session->race, session->own_slot))
        speak("Solved! You came %s, in %s.",
              ordinal(session->race.runners[session->own_slot].place).text,
              time_label(runner_time(&session->race, session->own_slot), true).text);
    else if (reply->command.kind <= DO_UNDO && running) speak_own_game(play, session, reply);
}
