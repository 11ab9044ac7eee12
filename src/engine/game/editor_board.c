/* The editor's board and its undo history. Each state is stored as its code, which takes a few bits
 * for a cell. */
#include "internal.h"

#include <mazeplay/engine/puzzle.h>

#include <stdlib.h>
#include <string.h>

bool editor_board_check_grid(const Draft *draft, Error *error) {
    return draft_grid(draft) == GRID_SQUARE ||
           fail(error, "the editor needs squares, and cannot open a maze on the %s grid",
                GRIDS[draft_grid(draft)].name);
}

enum { FIRST_WIDTH = 12, FIRST_HEIGHT = 7, MAX_STATES = 1000, MAX_BYTES = 512 << 10 };

static void drop_oldest(EditorBoard *editor) {
    free(editor->codes[0]);
    memmove(editor->codes, editor->codes + 1, --editor->count * sizeof *editor->codes);
    editor->current--;
}

void editor_board_clear_undo(EditorBoard *editor) {
    while (editor->current) drop_oldest(editor);
}

static bool history_is_too_large(const EditorBoard *editor) {
    size_t bytes = 0;
    for (size_t i = 0; i < editor->count; i++) bytes += strlen(editor->codes[i]);
    return editor->current > 1 && (editor->count > MAX_STATES || bytes > MAX_BYTES);
}

static bool push_state(EditorBoard *editor, Error *error) {
    Draft *draft = &editor->draft;
    /* A puzzle rule's strength matters only to the dealer, and a level file would not keep it. So
     * it is reset to the default. */
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (RULES[id]->traits & RULE_PUZZLE) draft->rules.strength[id] = 0;
    draft_infer_rules(draft, true);
    draft->placed = draft->pieces.count;
    char *code = draft_code(draft, error);
    char **codes =
        code ? reserve(editor->codes, &editor->capacity, editor->current + 2, sizeof *codes, error)
             : NULL;
    if (codes) editor->codes = codes;
    if (!codes || (editor->count && strcmp(code, editor_board_code(editor)) == 0)) {
        free(code);
        return codes;
    }
    while (editor->count > editor->current + 1) free(codes[--editor->count]);
    codes[editor->current = editor->count++] = code;
    while (history_is_too_large(editor)) drop_oldest(editor);
    return true;
}

static bool restore_state(EditorBoard *editor, size_t state, Error *error) {
    Draft draft;
    if (!draft_parse(editor->codes[state], &draft, error)) {
        draft_free(&draft);
        return false;
    }
    draft_free(&editor->draft);
    editor->draft = draft;
    editor->current = state;
    return true;
}

static bool commit_or_revert(EditorBoard *editor, bool ok, Error *error) {
    Error ignored;
    if (ok && push_state(editor, error)) return true;
    restore_state(editor, editor->current, &ignored);
    return false;
}

bool editor_board_init(EditorBoard *editor, uint32_t max_cells, Error *error) {
    Maze *maze = &editor->draft.maze;
    *editor = (EditorBoard){.max_cells = max_cells};
    if (!maze_init(maze, FIRST_WIDTH, FIRST_HEIGHT, 1, error)) return false;
    maze->start = maze_first_open(maze);
    return maze_add_goal(maze, maze_last_open(maze), error) &&
           editor_board_apply(editor, (Edit){.kind = EDIT_NO_WALLS}, error) &&
           push_state(editor, error);
}

void editor_board_free(EditorBoard *editor) {
    draft_free(&editor->draft);
    while (editor->count) free(editor->codes[--editor->count]);
    free(editor->codes);
    *editor = (EditorBoard){0};
}

bool editor_board_edit(EditorBoard *editor, Edit edit, Error *error) {
    return commit_or_revert(editor, editor_board_apply(editor, edit, error), error);
}

static bool replace_board(EditorBoard *editor, const Maze *maze, const Pieces *pieces,
                          const Rules *rules, Error *error) {
    Draft copy = {.rules = *rules};
    if (!maze_copy(&copy.maze, maze, error) || !pieces_copy(&copy.pieces, pieces, maze, error)) {
        draft_free(&copy);
        return false;
    }
    draft_free(&editor->draft);
    editor->draft = copy;
    return commit_or_revert(editor, true, error);
}

bool editor_board_load(EditorBoard *editor, Draft *draft, bool any_seed, const Observer *observer,
                       Error *error) {
    const Recipe *recipe = &draft->recipe;
    const Maze *maze = &draft->maze;
    const Place size = draft->generated ? (Place){recipe->width, recipe->height, recipe->floors}
                                        : (Place){maze->width, maze->height, maze->floors};
    if (!editor_board_check_grid(draft, error) || !editor_board_check_size(editor, size, error))
        return false;
    /* A drawing that needs no dealer is loaded even if it cannot be played, so that the user can
     * fix it. But a level file cannot show a piece on the start or a goal. */
    if (draft->placed ||
        (!draft->generated && !draft->claimed_code && !rules_have(&draft->rules, RULE_NEEDS_SPACE)))
        return pieces_check_ends(&draft->pieces, maze, error) &&
               replace_board(editor, maze, &draft->pieces, &draft->rules, error);
    Game *game = draft_deal(draft, any_seed, (DealFilter){0}, observer, error);
    const bool ok = game && replace_board(editor, &game->board.maze, &game->board.pieces,
                                          &game->board.rules, error);
    game_free(game);
    return ok;
}

bool editor_board_undo_redo(EditorBoard *editor, int by, Error *error) {
    if (by < 0 && !editor->current) return fail(error, "there is nothing to undo");
    if (by > 0 && editor->current + 1 == editor->count)
        return fail(error, "there is nothing to redo");
    return restore_state(editor, editor->current + (size_t)by, error);
}

bool editor_board_grade(const EditorBoard *editor, const Observer *observer, uint32_t *par,
                        int *grade, Error *error) {
    Game *game = game_new(editor_board_code(editor), &(Rules){0}, observer, error);
    const bool ok = game &&
                    (!board_par_is_unknown(&game->board) ||
                     fail_as(ERROR_OVER_BUDGET, error, "par unknown: the search gave up")) &&
                    ((*par = game->board.par) == NO_PAR || board_grade(&game->board, grade, error));
    game_free(game);
    return ok;
}
