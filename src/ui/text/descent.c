/* A descent, played by commands. */
#include "descent.h"

#include <stdlib.h>

typedef struct {
    Dialogue *dialogue;
    Venture venture;
    Narrator narrator;
    int doubted_key; /* would cost a life, and has been pressed once */
} Delve;

static bool note_deed(Delve *delve, Report *report, bool ok) {
    report->reply.events = delve->venture.events;
    report->tidings |= delve->venture.descent.tidings;
    return ok;
}

static bool do_deed(Delve *delve, Deed deed, Report *report) {
    return note_deed(delve, report, venture_do(&delve->venture, deed, &report->reply.error));
}

static bool give_order(Delve *delve, Order order, Report *report) {
    return note_deed(delve, report, venture_order(&delve->venture, order, &report->reply.error));
}

static bool go_next(Delve *delve, Report *report) {
    Descent *descent = &delve->venture.descent;
    if (descent_has_ended(descent))
        return report->arrived = venture_again(&delve->venture, &report->reply.error);
    if (descent_is_hopeless(descent)) return do_deed(delve, (Deed){.kind = DEED_YIELD}, report);
    return do_deed(delve, (Deed){.kind = DEED_RISE}, report);
}

static bool obey_common(Delve *delve, Report *report) {
    const Descent *descent = &delve->venture.descent;
    Reply *reply = &report->reply;
    Order order = {.kind = ORDER_MOVE, .direction = reply->bidding.direction};
    switch (reply->bidding.verb) {
    case VERB_MOVE: break;
    case VERB_RUN: order.kind = ORDER_RUN; break;
    case VERB_UNDO: order.kind = ORDER_UNDO; break;
    case VERB_FLAG: order.kind = ORDER_FLAG; break;
    case VERB_HINT:
        if (descent->guided && descent->phase == DELVING) return true;
        order.kind = ORDER_HINT;
        break;
    case VERB_BACK:
        if (descent->phase == DELVING && !order_to_go_back(descent->game, &order, &reply->error))
            return false;
        break;
    case VERB_NEXT: return go_next(delve, report);
    case VERB_RESTART:
        return do_deed(delve, (Deed){.kind = descent->phase == FALLEN ? DEED_RISE : DEED_YIELD},
                       report);
    case VERB_NEW:
        return descent_has_ended(descent)
                   ? go_next(delve, report)
                   : fail(&reply->error, "abandon ends this run, and next then starts another");
    case VERB_EXPORT: return fail(&reply->error, "a descent is shared by its seed, at its end");
    case VERB_MENU:
        return !delve->dialogue->json || fail(&reply->error, "there is no menu in JSON");
    default: return true;
    }
    return give_order(delve, order, report);
}

static bool obey(Delve *delve, Report *report) {
    const DescentVerb verb = report->bidding.verb;
    return verb == COMMON_VERB ? obey_common(delve, report)
                               : verb == VERB_TOOLS || verb == VERB_FEATS ||
                                     do_deed(delve, report->bidding.deed, report);
}

static bool ask_for_stairs(Delve *delve, Deed *deed, Error *error) {
    List list = {.title = "Which stairs?"};
    list_add(&list, false, "Safe.");
    list_add(&list, true, "Rich. %s", rich_stairs_words(&delve->venture.descent).text);
    const int choice = list_choose(delve->dialogue, &list);
    deed->rich = choice == true;
    return choice != NO_CHOICE || fail(error, "you are still at the stairs");
}

static bool ask_for_tool(Delve *delve, Deed *deed, Error *error) {
    const Descent *descent = &delve->venture.descent;
    List list = {.title = "Which tool?"};
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool])
            list_add(&list, (int)tool, "%s, %d left. %s", BOON_TABLE[tool].name,
                     descent->uses[tool], BOON_TABLE[tool].about);
    if (!list.count) return fail(error, "you have no tool");
    *deed = (Deed){DEED_USE, WAIT, list_choose(delve->dialogue, &list), false};
    int way = WAIT;
    if (deed->choice != NO_CHOICE && BOON_TABLE[deed->choice].aims) {
        list = (List){.title = "Which wall?"};
        for (int side = NORTH; side < UP; side++)
            list_add(&list, side, "%s.", DIRECTION_NAMES[side]);
        way = list_choose(delve->dialogue, &list);
    }
    deed->way = (Direction)MAX(way, 0);
    return (deed->choice != NO_CHOICE && way != NO_CHOICE) || fail(error, "no tool was used");
}

static bool understand_all(Delve *delve, Typed typed, Report *report, int *key) {
    const Descent *descent = &delve->venture.descent;
    DescentBidding *bidding = &report->bidding;
    Error *error = &report->reply.error;
    const int pressed = delve->dialogue->json ? 0 : key_of(typed);
    *key = 0;
    if (pressed == 't') {
        bidding->verb = VERB_USE;
        return ask_for_tool(delve, &bidding->deed, error);
    }
    if (pressed >= '1' && pressed < '1' + OFFERS && descent->phase == CHOOSING) {
        *bidding = (DescentBidding){VERB_TAKE, {.kind = DEED_TAKE, .choice = pressed - '1'}};
        return !descent_forks(descent) || ask_for_stairs(delve, &bidding->deed, error);
    }
    if (typed.kind == TYPED_LINE &&
        !descent_bidding_of_line(typed.line, descent->offer, bidding, error))
        return false;
    return bidding->verb != COMMON_VERB ||
           understand(delve->dialogue, typed, descent->phase >= FALLEN, &report->reply, key);
}

/* One slip of a finger must not cost a life. */
static bool is_meant(Delve *delve, int key, Verb verb) {
    const bool costly = verb == VERB_RESTART && delve->venture.descent.phase == DELVING;
    return key_is_meant(&delve->doubted_key, costly ? key : 0, "a life");
}

static void tell(Delve *delve, Report *report) {
    report->reply.plan = venture_oracle(&delve->venture);
    report->arrived |= (report->tidings & (DESCENDED | ROSE)) != 0;
    tell_of_the_store(delve->dialogue);
    if (delve->dialogue->json) tell_descent_json(delve->dialogue, &delve->venture, report);
    else tell_descent_sentences(delve->dialogue, &delve->narrator, &delve->venture, report);
}

/* False once the player has left the run. */
static bool take_turn(Delve *delve) {
    Dialogue *dialogue = delve->dialogue;
    Typed typed = {.kind = TYPED_STOP};
    for (bool keys = true; typed.kind == TYPED_STOP;) typed = hear_command(dialogue, &keys, NEVER);
    Report report = {.reply.steps_before = delve->venture.descent.game->now.steps,
                     .bidding.verb = COMMON_VERB};
    Reply *reply = &report.reply;
    if (typed.kind == TYPED_END) return false;
    int key;
    reply->failed = !understand_all(delve, typed, &report, &key);
    if (dialogue->leaving) return false;
    if (!is_meant(delve, reply->failed ? 0 : key, reply->bidding.verb)) return true;
    if (!reply->failed && (reply->failed = !obey(delve, &report)))
        reply->error = *seat_blame(dialogue->seat, &reply->error);
    tell(delve, &report);
    if (reply->failed || report.bidding.verb != COMMON_VERB) return true;
    dialogue->leaving = reply->bidding.verb == VERB_QUIT;
    return !dialogue->leaving && reply->bidding.verb != VERB_MENU;
}

bool lines_descend(Dialogue *dialogue, const Wish *wish, Error *error) {
    Delve delve = {.dialogue = dialogue};
    const bool opened = venture_open(&delve.venture, dialogue->seat, wish, error);
    if (opened) {
        tell(&delve, &(Report){.reply.bidding.verb = VERB_NEXT,
                               .bidding.verb = COMMON_VERB,
                               .arrived = true});
        while (take_turn(&delve)) continue;
    } else *error = *seat_blame(dialogue->seat, error);
    venture_close(&delve.venture);
    free(delve.narrator.shown);
    dialogue->leaving |= teletype_is_ending(dialogue->teletype);
    return opened;
}
