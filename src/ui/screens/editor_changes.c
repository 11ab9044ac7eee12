/* Records changes to the editor's board, and autosaves it to the store. */
#include "editor.h"

enum { AUTOSAVE_DELAY_MS = 300 };

bool editor_changed(Editor *editor, bool ok, const Error *error) {
    const Maze *maze = &editor->board.draft.maze;
    Place *at = &editor->cursor;
    *at = (Place){MIN(at->x, maze->width - 1), MIN(at->y, maze->height - 1),
                  MIN(at->z, maze->floors - 1)};
    if (!ok) {
        PRINT(editor->message, "Not done: %s.", error->text);
        return false;
    }
    editor->analysed = false;
    editor->unsaved = editor->changed = true;
    editor->autosave.changed_at = unix_seconds();
    editor->autosave_at = MIN(editor->autosave_at, ui_now(editor->screens->ui) + AUTOSAVE_DELAY_MS);
    return true;
}

static const PieceKind *find_hunter(const Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++)
        if (piece_is(&pieces->list[i], PIECE_HUNTER)) return pieces->list[i].kind;
    return NULL;
}

void editor_edit(Editor *editor, Edit edit) {
    const PieceKind *before = find_hunter(&editor->board.draft.pieces);
    Error error;
    editor_changed(editor, editor_board_edit(&editor->board, edit, &error), &error);
    const PieceKind *after = find_hunter(&editor->board.draft.pieces);
    if (before && after && before != after)
        PRINT(editor->message, "A board has only one hunter, so the %s replaces the %s.",
              after->name, before->name);
}

bool editor_write(const Editor *editor, Text *text, Error *error) {
    return level_write(text, &editor->level, &editor->board.draft, text_string(&editor->original),
                       error);
}

/* Another window may have resumed the same autosave. So the first change moves the board to a new
 * id, and neither window overwrites the other's work. */
void editor_autosave(Editor *editor) {
    Store *store = editor->screens->player->store;
    const int64_t old_id = editor->autosave.id;
    const bool needs_new_id = editor->resumed && editor->changed;
    Text text = {0};
    Error error;
    if (editor->autosave_at == NEVER) return;
    editor->autosave_at = NEVER;
    if (!editor->unsaved) store_delete_editor_board(store, old_id);
    else if (editor_write(editor, &text, &error)) {
        if (needs_new_id) editor->autosave.id = random_id();
        if (store_save_editor_board(store, &editor->autosave, text) && needs_new_id)
            store_delete_editor_board(store, old_id);
        editor->resumed &= !needs_new_id;
    } else {
        text_free(&text);
        ui_report_error(editor->screens->ui, &error);
    }
}
