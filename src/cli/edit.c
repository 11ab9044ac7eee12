#include "commands.h"

static bool choose_board(const Request *request, const Observer *observer, Source *source,
                         Commission *commission, Error *error) {
    const char *operand = request->operand;
    Draft *draft = &source->draft;
    *commission = (Commission){.file = request->values[OPT_OUTPUT]};
    if (commission->file && !is_level_file(commission->file))
        return fail(error, "the editor saves a level file, whose name ends in .ini");
    /* A level that does not exist yet is one to make. */
    if (operand && is_level_file(operand) && !path_exists(operand) && !commission->file) {
        commission->file = operand;
        return check_no_recipe(request, error);
    }
    if (!operand && !request->has_recipe && !request->values[OPT_RULES]) return true;
    if (!source_find(request, observer, source, error)) return false;
    if (draft->generated && !draft->recipe.width) fit_recipe(&draft->recipe, &draft->rules, 0);
    commission->draft = draft;
    commission->any_seed = source->any_seed;
    if (source->is_level) {
        commission->level = &source->level;
        commission->level_file = operand;
    }
    if (source->is_level && !commission->file) {
        commission->file = operand;
        commission->own_file = source->level.drawn && !*source->level.file;
    }
    return source_complete(request, observer, source, error);
}

Status run_edit(const Request *request, Error *error) {
    Session session;
    Source source = {0};
    Commission commission;
    session_begin(&session, request);
    const bool ok =
        choose_board(request, session_progress(&session), &source, &commission, error) &&
        session_open(&session, error);
    if (ok) editor_screen(&session.visit, &commission);
    source_free(&source);
    return session_finish(&session, ok, error);
}
