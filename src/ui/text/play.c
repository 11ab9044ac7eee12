/* A match, played by commands. */
#include "descent.h"

#include <mazeplay/modes/progress.h>

#include <stdlib.h>

typedef struct {
    TextUi *dialogue;
    GameSession match;
    Narrator narrator;
    int64_t now, heard_at; /* the match's time, and the teletype's when that was set */
    int doubted_key;       /* would throw the game away, and has been pressed once */
    char path[PATH_SIZE];
} Play;

/* Listening takes longer than looking. Against the clock, a person's command therefore takes no
 * more than the rule allows for a step. */
static void let_time_pass(Play *play) {
    const int64_t now = line_io_now(play->dialogue->io), passed = now - play->heard_at;
    const int allowance = play->match.game->board.rules.strength[RULE_CLOCK];
    play->now += allowance && !play->dialogue->json ? MIN(passed, allowance) : passed;
    play->heard_at = now;
}

static bool give_order(Play *play, Command order, Reply *reply) {
    Events events = 0;
    const bool ok = game_session_act(&play->match, order, play->now, &events, &reply->error);
    reply->events |= events;
    return ok;
}

static bool check_playing(const Game *game, Error *error) {
    return game->now.outcome == PLAYING ||
           fail(error, "the game is over; %s",
                game->now.outcome == WON ? "next goes on" : "undo or restart");
}

static bool give_hint(Play *play, Reply *reply) {
    return check_playing(play->match.game, &reply->error) &&
           give_order(play, (Command){.kind = DO_HINT, .hint = HINT_STEP, .once = true}, reply) &&
           (reply->plan = game_session_hint(&play->match, &reply->error));
}

static bool go_back(Play *play, Reply *reply) {
    Command order;
    return check_playing(play->match.game, &reply->error) &&
           order_to_go_back(play->match.game, &order, &reply->error) &&
           give_order(play, order, reply);
}

static bool deal_anew(Play *play, Reply *reply) {
    reply->novelty = NEW_MAZE;
    return game_session_has_other_mazes(&play->match, &reply->error) &&
           game_session_new_maze(&play->match, &reply->error);
}

static bool go_onward(Play *play, Reply *reply) {
    GameSession *session = &play->match;
    const Outcome outcome = session->game->now.outcome;
    if (outcome != WON && outcome != PLAYING && session->mode_info.mode == MODE_FREE)
        return deal_anew(play, reply);
    if (outcome != WON)
        return fail(&reply->error, "next comes after a win; new deals another maze");
    if (game_session_after_win(session) == THEN_ENDING && !play->dialogue->json)
        speak("The end.\n%s\nBeyond it lies the endless maze.",
              campaign_ending(session->player, session->source.pack).text);
    reply->novelty = NEW_MAZE;
    return game_session_next(session, &reply->error);
}

static bool obey(Play *play, Reply *reply) {
    GameSession *session = &play->match;
    const Direction direction = reply->bidding.direction;
    switch (reply->bidding.verb) {
    case VERB_MOVE:
        return give_order(play, (Command){.kind = DO_MOVE, .direction = direction}, reply);
    case VERB_RUN:
        return give_order(play, (Command){.kind = DO_RUN, .direction = direction}, reply);
    case VERB_UNDO: return give_order(play, (Command){.kind = DO_UNDO}, reply);
    case VERB_FLAG: return give_order(play, (Command){.kind = DO_FLAG}, reply);
    case VERB_BACK: return go_back(play, reply);
    case VERB_HINT: return give_hint(play, reply);
    case VERB_NEW: return deal_anew(play, reply);
    case VERB_NEXT: return go_onward(play, reply);
    case VERB_RESTART:
        game_session_restart(session);
        reply->novelty = NEW_ATTEMPT;
        return true;
    case VERB_EXPORT:
        reply->path = play->path;
        return (session->game->now.outcome == WON ||
                fail(&reply->error, "export comes after a win")) &&
               game_session_export(session, play->path, &reply->error);
    case VERB_MENU: return !play->dialogue->json || fail(&reply->error, "there is no menu in JSON");
    default: return true;
    }
}

static void tell(Play *play, Reply *reply) {
    reply->hopeless = game_is_hopeless(play->match.game);
    tell_of_the_store(play->dialogue);
    if (play->dialogue->json) tell_json(play->dialogue, &play->match, reply);
    else tell_sentences(play->dialogue, &play->narrator, &play->match, reply);
}

/* One slip of a finger must not lose a game. */
static bool is_meant(Play *play, int key, Verb verb) {
    const Game *game = play->match.game;
    const bool costly = (verb == VERB_RESTART || verb == VERB_NEW) &&
                        game->now.outcome == PLAYING && game_has_begun(game);
    return key_is_meant(&play->doubted_key, costly ? key : 0, "this attempt");
}

/* Saves meanwhile, when that is due. */
static LineInput await_command(Play *play) {
    GameSession *session = &play->match;
    for (bool keys = true;;) {
        const int64_t due = session->timing.save_due;
        const LineInput typed = hear_command(
            play->dialogue, &keys, due == NEVER ? NEVER : play->heard_at + due - play->now);
        if (typed.kind != LINE_INPUT_TIMEOUT && typed.kind != LINE_INPUT_SUSPEND) return typed;
        game_session_save(session);
        if (typed.kind == LINE_INPUT_SUSPEND) store_flush(session->player->store);
    }
}

/* False once the player has left the match. */
static bool take_turn(Play *play) {
    const LineInput typed = await_command(play);
    Reply reply = {.steps_before = play->match.game->now.steps};
    if (typed.kind == LINE_INPUT_END) return false;
    let_time_pass(play);
    int key;
    reply.failed =
        !understand(play->dialogue, typed, play->match.game->now.outcome == WON, &reply, &key);
    if (!is_meant(play, reply.failed ? 0 : key, reply.bidding.verb)) return true;
    reply.events = game_session_tick(&play->match, play->now);
    if (!reply.failed && (reply.failed = !obey(play, &reply)))
        reply.error = *player_work_error(play->match.player, &reply.error);
    if (reply.failed) reply.novelty = SAME_ATTEMPT;
    tell(play, &reply);
    if (reply.failed) return true;
    play->dialogue->quitting = reply.bidding.verb == VERB_QUIT;
    return !play->dialogue->quitting && reply.bidding.verb != VERB_MENU;
}

bool text_play(TextUi *ui, const StartRequest *start, Error *error) {
    if (start_is_descent(start)) return lines_descend(ui, start, error);
    Play play = {.dialogue = ui, .heard_at = line_io_now(ui->io)};
    GameSession *session = &play.match;
    const bool opened = game_session_open(session, ui->player, start, error);
    if (opened) {
        /* Hints left on at a screen are not shown here, and must not go on counting. */
        session->game->hint_expires = session->game->hint != HINT_OFF;
        tell(&play, &(Reply){.bidding = {VERB_LOOK, NORTH}, .novelty = NEW_MAZE});
        while (take_turn(&play)) continue;
    } else *error = *player_work_error(ui->player, error);
    game_session_close(session);
    free(play.narrator.shown);
    ui->quitting |= line_io_is_ending(ui->io);
    return opened;
}

bool play_or_say_why(TextUi *ui, const StartRequest *start) {
    Error error;
    const bool played = text_play(ui, start, &error);
    if (!played && !ui->quitting) speak_error(&error);
    return played;
}
