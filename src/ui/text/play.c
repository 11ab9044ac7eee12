/* A match, played by commands. */
#include "descent.h"

#include <mazeplay/modes/progress.h>

#include <stdlib.h>

typedef struct {
    Dialogue *dialogue;
    Match match;
    Narrator narrator;
    int64_t now, heard_at; /* the match's time, and the teletype's when that was set */
    int doubted_key;       /* would throw the game away, and has been pressed once */
    char path[PATH_SIZE];
} Play;

/* Listening takes longer than looking. Against the clock, a person's command therefore takes no
 * more than the rule allows for a step. */
static void let_time_pass(Play *play) {
    const int64_t now = teletype_now(play->dialogue->teletype), passed = now - play->heard_at;
    const int allowance = play->match.game->board.rules.of[RULE_CLOCK];
    play->now += allowance && !play->dialogue->json ? MIN(passed, allowance) : passed;
    play->heard_at = now;
}

static bool give_order(Play *play, Order order, Reply *reply) {
    Events events = 0;
    const bool ok = match_act(&play->match, order, play->now, &events, &reply->error);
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
           give_order(play, (Order){.kind = ORDER_HINT, .hint = HINT_STEP, .once = true}, reply) &&
           (reply->plan = match_hint(&play->match, &reply->error));
}

static bool go_back(Play *play, Reply *reply) {
    Order order;
    return check_playing(play->match.game, &reply->error) &&
           order_to_go_back(play->match.game, &order, &reply->error) &&
           give_order(play, order, reply);
}

static bool deal_anew(Play *play, Reply *reply) {
    reply->novelty = NEW_MAZE;
    return match_has_other_mazes(&play->match, &reply->error) &&
           match_new_maze(&play->match, &reply->error);
}

static bool go_onward(Play *play, Reply *reply) {
    Match *match = &play->match;
    const Outcome outcome = match->game->now.outcome;
    if (outcome != WON && outcome != PLAYING && match->occasion.mode == MODE_FREE)
        return deal_anew(play, reply);
    if (outcome != WON)
        return fail(&reply->error, "next comes after a win; new deals another maze");
    if (match_onward(match) == ONWARD_ENDING && !play->dialogue->json)
        speak("The end.\n%s\nBeyond it lies the endless maze.",
              campaign_ending(match->seat, match->course.pack).text);
    reply->novelty = NEW_MAZE;
    return match_go_onward(match, &reply->error);
}

static bool obey(Play *play, Reply *reply) {
    Match *match = &play->match;
    const Direction direction = reply->bidding.direction;
    switch (reply->bidding.verb) {
    case VERB_MOVE:
        return give_order(play, (Order){.kind = ORDER_MOVE, .direction = direction}, reply);
    case VERB_RUN:
        return give_order(play, (Order){.kind = ORDER_RUN, .direction = direction}, reply);
    case VERB_UNDO: return give_order(play, (Order){.kind = ORDER_UNDO}, reply);
    case VERB_FLAG: return give_order(play, (Order){.kind = ORDER_FLAG}, reply);
    case VERB_BACK: return go_back(play, reply);
    case VERB_HINT: return give_hint(play, reply);
    case VERB_NEW: return deal_anew(play, reply);
    case VERB_NEXT: return go_onward(play, reply);
    case VERB_RESTART:
        match_restart(match);
        reply->novelty = NEW_ATTEMPT;
        return true;
    case VERB_EXPORT:
        reply->path = play->path;
        return (match->game->now.outcome == WON ||
                fail(&reply->error, "export comes after a win")) &&
               match_export(match, play->path, &reply->error);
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
                        game->now.outcome == PLAYING && game_is_begun(game);
    return key_is_meant(&play->doubted_key, costly ? key : 0, "this attempt");
}

/* Saves meanwhile, when that is due. */
static Typed await_command(Play *play) {
    Match *match = &play->match;
    for (bool keys = true;;) {
        const int64_t due = match->timing.save_due;
        const Typed typed = hear_command(play->dialogue, &keys,
                                         due == NEVER ? NEVER : play->heard_at + due - play->now);
        if (typed.kind != TYPED_TIME && typed.kind != TYPED_STOP) return typed;
        match_save(match);
        if (typed.kind == TYPED_STOP) store_settle(match->seat->store);
    }
}

/* False once the player has left the match. */
static bool take_turn(Play *play) {
    const Typed typed = await_command(play);
    Reply reply = {.steps_before = play->match.game->now.steps};
    if (typed.kind == TYPED_END) return false;
    let_time_pass(play);
    int key;
    reply.failed =
        !understand(play->dialogue, typed, play->match.game->now.outcome == WON, &reply, &key);
    if (!is_meant(play, reply.failed ? 0 : key, reply.bidding.verb)) return true;
    reply.events = match_tick(&play->match, play->now);
    if (!reply.failed && (reply.failed = !obey(play, &reply)))
        reply.error = *seat_blame(play->match.seat, &reply.error);
    if (reply.failed) reply.novelty = SAME_ATTEMPT;
    tell(play, &reply);
    if (reply.failed) return true;
    play->dialogue->leaving = reply.bidding.verb == VERB_QUIT;
    return !play->dialogue->leaving && reply.bidding.verb != VERB_MENU;
}

bool lines_play(Dialogue *dialogue, const Wish *wish, Error *error) {
    if (wish_is_descent(wish)) return lines_descend(dialogue, wish, error);
    Play play = {.dialogue = dialogue, .heard_at = teletype_now(dialogue->teletype)};
    Match *match = &play.match;
    const bool opened = match_open(match, dialogue->seat, wish, error);
    if (opened) {
        /* Hints left on at a screen are not shown here, and must not go on counting. */
        match->game->hint_lapses = match->game->hint != HINT_OFF;
        tell(&play, &(Reply){.bidding = {VERB_LOOK, NORTH}, .novelty = NEW_MAZE});
        while (take_turn(&play)) continue;
    } else *error = *seat_blame(dialogue->seat, error);
    match_close(match);
    free(play.narrator.shown);
    dialogue->leaving |= teletype_is_ending(dialogue->teletype);
    return opened;
}

bool play_or_say_why(Dialogue *dialogue, const Wish *wish) {
    Error error;
    const bool played = lines_play(dialogue, wish, &error);
    if (!played && !dialogue->leaving) speak_error(&error);
    return played;
}
