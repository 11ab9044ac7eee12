/* The name of a drawn maze is only a hash, but a stored run of it holds the maze. */
#include <mazeplay/formats/replay.h>
#include <mazeplay/modes/player.h>
#include <mazeplay/store/scores.h>

#include <string.h>

bool is_drawn_name(const char *code) {
    return has_prefix(code, DRAWN_PREFIX);
}

bool draft_look_up(Store *store, const char *code, Draft *draft, Error *error) {
    if (!is_drawn_name(code)) return draft_parse(code, draft, error);
    const size_t length = strcspn(code, "+ ");
    Code name;
    Rules rules = {0};
    Text run = {0};
    *draft = (Draft){0};
    PRINT(name.text, "%.*s", (int)length, code);
    if (code[length] && !rules_parse(code + length + 1, &rules, error))
        return fail_at(error, "bad code '%.80s'", code);
    if (store) store_flush(store);
    const bool ok = ((store && store_any_run(store, name.text, &run, error)) ||
                     fail(error,
                          "%.80s only names a maze, and none of your games is in it; "
                          "ask for its code that starts with board:",
                          name.text)) &&
                    replay_draft(run.bytes, run.length, draft, error);
    text_free(&run);
    draft->unpacked = false;
    /* The name of a board made by hand stands for its pieces too, and they need their rules. */
    if (rules_any(&rules) || !draft->placed) draft->rules = rules;
    draft->has_rules = rules_any(&draft->rules);
    return ok;
}
