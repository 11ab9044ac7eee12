/* A sketch and its past. Each state is kept as its code, which is a few bits for a cell. */
#include "edits.h"

#include <mazeplay/engine/puzzle.h>

#include <stdlib.h>
#include <string.h>

enum { FIRST_WIDTH = 12, FIRST_HEIGHT = 7, MOST_STATES = 1000, MOST_BYTES = 512 << 10 };

static void drop_oldest(EditorBoard *sketch) {
    free(sketch->codes[0]);
    memmove(sketch->codes, sketch->codes + 1, --sketch->count * sizeof *sketch->codes);
    sketch->current--;
}

void editor_board_clear_undo(EditorBoard *sketch) {
    while (sketch->current) drop_oldest(sketch);
}

static bool outgrown(const EditorBoard *sketch) {
    size_t bytes = 0;
    for (size_t i = 0; i < sketch->count; i++) bytes += strlen(sketch->codes[i]);
    return sketch->current > 1 && (sketch->count > MOST_STATES || bytes > MOST_BYTES);
}

static bool record(EditorBoard *sketch, Error *error) {
    Draft *draft = &sketch->draft;
    /* A strength only tells a dealer what to make, and a level file would not keep it. */
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (RULES[id]->traits & RULE_PUZZLE) draft->rules.strength[id] = 0;
    draft_infer_rules(draft, true);
    draft->placed = draft->pieces.count;
    char *code = draft_code(draft, error);
    char **codes =
        code ? reserve(sketch->codes, &sketch->capacity, sketch->current + 2, sizeof *codes, error)
             : NULL;
    if (codes) sketch->codes = codes;
    if (!codes || (sketch->count && strcmp(code, editor_board_code(sketch)) == 0)) {
        free(code);
        return codes;
    }
    while (sketch->count > sketch->current + 1) free(codes[--sketch->count]);
    codes[sketch->current = sketch->count++] = code;
    while (outgrown(sketch)) drop_oldest(sketch);
    return true;
}

static bool go_to(EditorBoard *sketch, size_t state, Error *error) {
    Draft draft;
    if (!draft_parse(sketch->codes[state], &draft, error)) {
        draft_free(&draft);
        return false;
    }
    draft_free(&sketch->draft);
    sketch->draft = draft;
    sketch->current = state;
    return true;
}

static bool settle(EditorBoard *sketch, bool ok, Error *error) {
    Error also;
    if (ok && record(sketch, error)) return true;
    go_to(sketch, sketch->current, &also);
    return false;
}

bool editor_board_init(EditorBoard *sketch, uint32_t most_cells, Error *error) {
    Maze *maze = &sketch->draft.maze;
    *sketch = (EditorBoard){.max_cells = most_cells};
    if (!maze_init(maze, FIRST_WIDTH, FIRST_HEIGHT, 1, error)) return false;
    maze->start = maze_first_open(maze);
    return maze_add_goal(maze, maze_last_open(maze), error) &&
           editor_board_apply(sketch, (Edit){.kind = EDIT_NO_WALLS}, error) &&
           record(sketch, error);
}

void editor_board_free(EditorBoard *sketch) {
    draft_free(&sketch->draft);
    while (sketch->count) free(sketch->codes[--sketch->count]);
    free(sketch->codes);
    *sketch = (EditorBoard){0};
}

bool editor_board_edit(EditorBoard *sketch, Edit edit, Error *error) {
    return settle(sketch, editor_board_apply(sketch, edit, error), error);
}

static bool copy_in(EditorBoard *sketch, const Maze *maze, const Pieces *pieces, const Rules *rules,
                    Error *error) {
    Draft copy = {.rules = *rules};
    if (!maze_copy(&copy.maze, maze, error) || !pieces_copy(&copy.pieces, pieces, maze, error)) {
        draft_free(&copy);
        return false;
    }
    draft_free(&sketch->draft);
    sketch->draft = copy;
    return settle(sketch, true, error);
}

static bool rules_place_pieces(const Rules *rules) {
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->pieces[0]) return true;
    return false;
}

bool editor_board_load(EditorBoard *sketch, Draft *draft, bool any_seed, const Observer *observer,
                       Error *error) {
    const Recipe *recipe = &draft->recipe;
    const Maze *maze = &draft->maze;
    if (!editor_board_check_size(sketch,
                                 draft->generated
                                     ? (Place){recipe->width, recipe->height, recipe->floors}
                                     : (Place){maze->width, maze->height, maze->floors},
                                 error))
        return false;
    /* A drawing that needs no dealer is taken even if it cannot be played, so as to be mended.
     * But a level file has no way to show a piece on an end. */
    if (draft->placed ||
        (!draft->generated && !draft->claimed_code && !rules_place_pieces(&draft->rules)))
        return pieces_check_ends(&draft->pieces, maze, error) &&
               copy_in(sketch, maze, &draft->pieces, &draft->rules, error);
    Game *game = draft_deal(draft, any_seed, (DealFilter){0}, observer, error);
    const bool ok =
        game && copy_in(sketch, &game->board.maze, &game->board.pieces, &game->board.rules, error);
    game_free(game);
    return ok;
}

bool editor_board_undo_redo(EditorBoard *sketch, int by, Error *error) {
    if (by < 0)
        return sketch->current ? go_to(sketch, sketch->current - 1, error)
                               : fail(error, "there is nothing to undo");
    return sketch->current + 1 < sketch->count ? go_to(sketch, sketch->current + 1, error)
                                               : fail(error, "there is nothing to redo");
}

bool editor_board_grade(const EditorBoard *sketch, const Observer *observer, uint32_t *par,
                        int *grade, Error *error) {
    Game *game = game_new(editor_board_code(sketch), &(Rules){0}, observer, error);
    const bool ok = game &&
                    (!board_par_is_unknown(&game->board) ||
                     fail_as(ERROR_OVER_BUDGET, error, "par unknown: the search gave up")) &&
                    ((*par = game->board.par) == NO_PAR || board_grade(&game->board, grade, error));
    game_free(game);
    return ok;
}
