/* Notes each change to the board, and gives the store what is in no file yet. */
#include "editor.h"

enum { KEEP_AFTER_MS = 300 };

bool editor_changed(Editor *editor, bool ok, const Error *error) {
    const Maze *maze = &editor->sketch.draft.maze;
    Place *at = &editor->cursor;
    *at = (Place){MIN(at->x, maze->width - 1), MIN(at->y, maze->height - 1),
                  MIN(at->z, maze->floors - 1)};
    if (!ok) {
        PRINT(editor->remark, "Not done: %s.", error->text);
        return false;
    }
    editor->appraised = false;
    editor->unsaved = editor->changed = true;
    editor->kept.changed_at = unix_seconds();
    editor->keep_due = MIN(editor->keep_due, ui_now(editor->visit->ui) + KEEP_AFTER_MS);
    return true;
}

bool editor_edit(Editor *editor, Edit edit) {
    Error error;
    return editor_changed(editor, sketch_edit(&editor->sketch, edit, &error), &error);
}

bool editor_write(const Editor *editor, Text *text, Error *error) {
    return level_write(text, &editor->level, &editor->sketch.draft, text_string(&editor->original),
                       error);
}

/* Another window may still have the board that was resumed. So the first change moves it to a new
 * id, and neither writes over the other's work. */
void editor_keep(Editor *editor) {
    Store *store = editor->visit->seat->store;
    const int64_t old_id = editor->kept.id;
    const bool moves = editor->resumed && editor->changed;
    Text text = {0};
    Error error;
    if (editor->keep_due == NEVER) return;
    editor->keep_due = NEVER;
    if (!editor->unsaved) store_forget_sketch(store, old_id);
    else if (editor_write(editor, &text, &error)) {
        if (moves) editor->kept.id = fresh_id();
        if (store_keep_sketch(store, &editor->kept, text) && moves)
            store_forget_sketch(store, old_id);
        editor->resumed &= !moves;
    } else {
        text_free(&text);
        ui_report(editor->visit->ui, &error);
    }
}
