#include "commands.h"

#include <mazeplay/engine/game/editor_board.h>

static bool choose_board(const Args *args, const Observer *observer, GameSource *source,
                         EditorStart *start, Error *error) {
    const char *operand = args->operand;
    *start = (EditorStart){.file = args->values[OPT_OUTPUT]};
    if (start->file && !is_level_file(start->file))
        return fail(error, "the editor saves a level file, whose name ends in .ini");
    /* A level file that does not exist yet names a new level. */
    if (operand && is_level_file(operand) && !path_exists(operand) && !start->file) {
        start->file = operand;
        return check_no_recipe(args, error);
    }
    if (!operand && !args->has_recipe && !args->values[OPT_RULES]) return true;
    if (!source_find(args, observer, source, error)) return false;
    if (!editor_board_check_grid(&source->draft, error)) return false;
    start->draft = &source->draft;
    start->any_seed = source->any_seed;
    if (source->is_level) {
        start->level = &source->level;
        start->level_file = operand;
    }
    if (source->is_level && !start->file) {
        start->file = operand;
        start->own_file = source->level.drawn && !*source->level.file;
    }
    return source_complete(args, NULL, observer, source, error);
}

ExitStatus run_edit(const Args *args, Error *error) {
    App app;
    GameSource source = {0};
    EditorStart start;
    app_init(&app, args);
    const bool ok =
        choose_board(args, app_progress(&app), &source, &start, error) && app_open(&app, error);
    if (ok) editor_screen(&app.screens, &start);
    source_free(&source);
    return app_finish(&app, ok, error);
}
