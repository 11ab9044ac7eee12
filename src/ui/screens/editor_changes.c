/* Notes each change to the board, and gives the store what is in no file yet. */
#include "editor.h"

enum { AUTOSAVE_DELAY_MS = 300 };

bool editor_changed(Editor *editor, bool ok, const Error *error) {
    const Maze *maze = &editor->sketch.draft.maze;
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
    editor->autosave_at = MIN(editor->autosave_at, ui_now(editor->visit->ui) + AUTOSAVE_DELAY_MS);
    return true;
}

bool editor_edit(Editor *editor, Edit edit) {
    Error error;
    return editor_changed(editor, editor_board_edit(&editor->sketch, edit, &error), &error);
}

bool editor_write(const Editor *editor, Text *text, Error *error) {
    return level_write(text, &editor->level, &editor->sketch.draft, text_string(&editor->original),
                       error);
}

/* Another window may still have the board that was resumed. So the first change moves it to a new
 * id, and neither writes over the other's work. */
void editor_autosave(Editor *editor) {
    Store *store = editor->visit->player->store;
    const int64_t old_id = editor->autosave.id;
    const bool moves = editor->resumed && editor->changed;
    Text text = {0};
    Error error;
    if (editor->autosave_at == NEVER) return;
    editor->autosave_at = NEVER;
    if (!editor->unsaved) store_delete_sketch(store, old_id);
    else if (editor_write(editor, &text, &error)) {
        if (moves) editor->autosave.id = random_id();
        if (store_save_sketch(store, &editor->autosave, text) && moves)
            store_delete_sketch(store, old_id);
        editor->resumed &= !moves;
    } else {
        text_free(&text);
        ui_report_error(editor->visit->ui, &error);
    }
}
