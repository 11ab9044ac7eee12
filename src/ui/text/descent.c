/* What a descent adds to the play loop: keys that choose a tool or a boon. */
#include "descent.h"

static bool ask_for_stairs(TextUi *ui, const Descent *descent, Reply *reply) {
    List list = {.title = "Which way down?"};
    list_add(&list, false, "Safe.");
    list_add(&list, true, "Rich. %s", rich_stairs_text(descent).text);
    const int choice = list_choose(ui, &list);
    reply->command.rich = choice == true;
    return choice != NO_CHOICE || fail(&reply->error, "you have not gone down yet");
}

static bool ask_for_tool(TextUi *ui, const Descent *descent, Reply *reply) {
    List list = {.title = "Which tool?"};
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent->uses[tool])
            list_add(&list, (int)tool, "%s, %d left. %s", BOON_TABLE[tool].name,
                     descent->uses[tool], BOON_TABLE[tool].about);
    if (!list.count) return fail(&reply->error, "you have no tool");
    const int tool = list_choose(ui, &list);
    int way = WAIT;
    if (tool != NO_CHOICE && BOON_TABLE[tool].needs_direction) {
        list = (List){.title = "Which wall?"};
        for (int side = NORTH; side < UP; side++) list_add(&list, side, "%s.", WAYS[side].name);
        way = list_choose(ui, &list);
    }
    if (tool == NO_CHOICE || way == NO_CHOICE) return fail(&reply->error, "no tool was used");
    reply->command = (Command){DO_USE_TOOL, (Direction)way, .boon = (BoonId)tool};
    return true;
}

static bool read_key(TextPlay *play, int key, Reply *reply) {
    const Descent *descent = &((const DescentSession *)play->session)->descent;
    if (key == 't') {
        reply->verb = VERB_USE;
        reply->failed = !ask_for_tool(play->ui, descent, reply);
    } else if (key >= '1' && key < '1' + OFFERS && descent->phase == PHASE_CHOOSING) {
        reply->verb = VERB_TAKE;
        reply->command = (Command){DO_TAKE_BOON, .number = key - '0'};
        reply->failed = descent_forks(descent) && !ask_for_stairs(play->ui, descent, reply);
    } else if (key == KEY_CODE_ENTER && descent->phase >= PHASE_LIFE_LOST) {
        reply->verb = VERB_NEXT;
        reply->command.kind = DO_NEXT;
    } else return false;
    return true;
}

static bool before_command(TextPlay *play, int key, Reply *reply) {
    const Descent *descent = &((const DescentSession *)play->session)->descent;
    const bool costly = reply->verb == VERB_RESTART && descent->phase == PHASE_EXPLORING;
    return confirm_key(&play->pending_key, costly ? key : 0, "a life");
}

const TextMode DESCENT_TEXT = {.read_key = read_key,
                               .before_command = before_command,
                               .speak_reply = speak_descent_reply,
                               .write_reply = write_descent_reply};
