/* A descent, played by commands. */
#include "descent.h"

#include <stdlib.h>

typedef struct {
    TextUi *dialogue;
    DescentSession venture;
    Narrator narrator;
    int doubted_key; /* would cost a life, and has been pressed once */
} Delve;

static bool note_deed(Delve *screen, Report *report, bool ok) {
    report->reply.events = screen->venture.events;
    report->tidings |= screen->venture.descent.events;
    return ok;
}

static bool do_deed(Delve *screen, DescentAction action, Report *report) {
    return note_deed(screen, report,
                     descent_session_do(&screen->venture, action, &report->reply.error));
}

static bool give_order(Delve *screen, Command order, Report *report) {
    return note_deed(screen, report,
                     descent_session_act(&screen->venture, order, &report->reply.error));
}

static bool go_next(Delve *screen, Report *report) {
    Descent *descent = &screen->venture.descent;
    if (descent_has_ended(descent))
        return report->arrived = descent_session_next(&screen->venture, &report->reply.error);
    if (descent_is_unwinnable(descent))
        return do_deed(screen, (DescentAction){.kind = DESCENT_RESTART}, report);
    return do_deed(screen, (DescentAction){.kind = DESCENT_RESPAWN}, report);
}

static bool obey_common(Delve *screen, Report *report) {
    const Descent *descent = &screen->venture.descent;
    Reply *reply = &report->reply;
    Command order = {.kind = DO_MOVE, .direction = reply->bidding.direction};
    switch (reply->bidding.verb) {
    case VERB_MOVE: break;
    case VERB_RUN: order.kind = DO_RUN; break;
    case VERB_UNDO: order.kind = DO_UNDO; break;
    case VERB_FLAG: order.kind = DO_FLAG; break;
    case VERB_HINT:
        if (descent->oracle_steps && descent->phase == PHASE_EXPLORING) return true;
        order.kind = DO_HINT;
        break;
    case VERB_BACK:
        if (descent->phase == PHASE_EXPLORING &&
            !order_to_go_back(descent->game, &order, &reply->error))
            return false;
        break;
    case VERB_NEXT: return go_next(screen, report);
    case VERB_RESTART:
        return do_deed(screen,
                       (DescentAction){.kind = descent->phase == PHASE_LIFE_LOST ? DESCENT_RESPAWN
                                                                                 : DESCENT_RESTART},
                       report);
    case VERB_NEW:
        return descent_has_ended(descent)
                   ? go_next(screen, report)
                   : fail(&reply->error, "abandon ends this run, and next then starts another");
    case VERB_EXPORT: return fail(&reply->error, "a descent is shared by its seed, at its end");
    case VERB_MENU:
        return !screen->dialogue->json || fail(&reply->error, "there is no menu in JSON");
    default: return true;
    }
    return give_order(screen, order, report);
}

static bool obey(Delve *screen, Report *report) {
    const DescentVerb verb = report->bidding.verb;
    return verb == COMMON_VERB ? obey_common(screen, report)
                               : verb == VERB_TOOLS || verb == VERB_FEATS ||
                                     do_deed(screen, report->bidding.deed, report);
}

static bool ask_for_stairs(Delve *screen, DescentAction *action, Error *error) {
    List list = {.title = "Which stairs?"};
    list_add(&list, false, "Safe.");
    list_add(&list, true, "Rich. %s", rich_stairs_text(&screen->venture.descent).text);
    const int choice = list_choose(screen->dialogue, &list);
    action->rich = choice == true;
    return choice != NO_CHOICE || fail(error, "you are still at the stairs");
}

static bool ask_for_tool(Delve *screen, DescentAction *action, Error *error) {
    const Descent *descent = &screen->venture.descent;
    List list = {.title = "Which tool?"};
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool])
            list_add(&list, (int)tool, "%s, %d left. %s", BOON_TABLE[tool].name,
                     descent->uses[tool], BOON_TABLE[tool].about);
    if (!list.count) return fail(error, "you have no tool");
    *action = (DescentAction){DESCENT_USE_TOOL, WAIT, list_choose(screen->dialogue, &list), false};
    int way = WAIT;
    if (action->choice != NO_CHOICE && BOON_TABLE[action->choice].needs_direction) {
        list = (List){.title = "Which wall?"};
        for (int side = NORTH; side < UP; side++)
            list_add(&list, side, "%s.", DIRECTION_NAMES[side]);
        way = list_choose(screen->dialogue, &list);
    }
    action->direction = (Direction)MAX(way, 0);
    return (action->choice != NO_CHOICE && way != NO_CHOICE) || fail(error, "no tool was used");
}

static bool understand_all(Delve *screen, LineInput typed, Report *report, int *key) {
    const Descent *descent = &screen->venture.descent;
    DescentBidding *bidding = &report->bidding;
    Error *error = &report->reply.error;
    const int pressed = screen->dialogue->json ? 0 : key_of(typed);
    *key = 0;
    if (pressed == 't') {
        bidding->verb = VERB_USE;
        return ask_for_tool(screen, &bidding->deed, error);
    }
    if (pressed >= '1' && pressed < '1' + OFFERS && descent->phase == PHASE_CHOOSING) {
        *bidding =
            (DescentBidding){VERB_TAKE, {.kind = DESCENT_TAKE_BOON, .choice = pressed - '1'}};
        return !descent_forks(descent) || ask_for_stairs(screen, &bidding->deed, error);
    }
    if (typed.kind == LINE_INPUT_LINE &&
        !descent_bidding_of_line(typed.line, descent->offer, bidding, error))
        return false;
    return bidding->verb != COMMON_VERB ||
           understand(screen->dialogue, typed, descent->phase >= PHASE_LIFE_LOST, &report->reply,
                      key);
}

/* One slip of a finger must not cost a life. */
static bool is_meant(Delve *screen, int key, Verb verb) {
    const bool costly = verb == VERB_RESTART && screen->venture.descent.phase == PHASE_EXPLORING;
    return key_is_meant(&screen->doubted_key, costly ? key : 0, "a life");
}

static void tell(Delve *screen, Report *report) {
    report->reply.plan = descent_session_oracle(&screen->venture);
    report->arrived |= (report->tidings & (DESCENDED | RESPAWNED)) != 0;
    tell_of_the_store(screen->dialogue);
    if (screen->dialogue->json) tell_descent_json(screen->dialogue, &screen->venture, report);
    else tell_descent_sentences(screen->dialogue, &screen->narrator, &screen->venture, report);
}

/* False once the player has left the run. */
static bool take_turn(Delve *screen) {
    TextUi *ui = screen->dialogue;
    LineInput typed = {.kind = LINE_INPUT_SUSPEND};
    for (bool keys = true; typed.kind == LINE_INPUT_SUSPEND;)
        typed = hear_command(ui, &keys, NEVER);
    Report report = {.reply.steps_before = screen->venture.descent.game->now.steps,
                     .bidding.verb = COMMON_VERB};
    Reply *reply = &report.reply;
    if (typed.kind == LINE_INPUT_END) return false;
    int key;
    reply->failed = !understand_all(screen, typed, &report, &key);
    if (ui->quitting) return false;
    if (!is_meant(screen, reply->failed ? 0 : key, reply->bidding.verb)) return true;
    if (!reply->failed && (reply->failed = !obey(screen, &report)))
        reply->error = *player_work_error(ui->player, &reply->error);
    tell(screen, &report);
    if (reply->failed || report.bidding.verb != COMMON_VERB) return true;
    ui->quitting = reply->bidding.verb == VERB_QUIT;
    return !ui->quitting && reply->bidding.verb != VERB_MENU;
}

bool lines_descend(TextUi *ui, const StartRequest *start, Error *error) {
    Delve screen = {.dialogue = ui};
    const bool opened = descent_session_open(&screen.venture, ui->player, start, error);
    if (opened) {
        tell(&screen, &(Report){.reply.bidding.verb = VERB_NEXT,
                                .bidding.verb = COMMON_VERB,
                                .arrived = true});
        while (take_turn(&screen)) continue;
    } else *error = *player_work_error(ui->player, error);
    descent_session_close(&screen.venture);
    free(screen.narrator.shown);
    ui->quitting |= line_io_is_ending(ui->io);
    return opened;
}
