/* Opens and closes the editor's board, and lists the autosaved boards to choose from. */
#include "editor.h"

#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED = MAX_MENU_ITEMS - 1, NEW_BOARD = MAX_LISTED };

/* An unsaved board is autosaved even if it has not changed, because another window may have resumed
 * the same autosave and deleted it. */
void editor_close_board(Editor *editor) {
    if (editor->unsaved) editor->autosave_at = 0;
    editor_autosave(editor);
    editor_board_free(&editor->board);
    text_free(&editor->original);
}

static bool open_empty(Editor *editor, Error *error) {
    editor_close_board(editor);
    editor->level = (Level){0};
    editor->autosave = (StoredEditorBoard){.id = random_id()};
    editor->owns_file = editor->unsaved = editor->changed = editor->resumed = false;
    editor->analysed = editor->camera_placed = editor->pen_down = false;
    editor->cursor = (Place){0};
    return editor_board_init(
        &editor->board, editor->screens->player->shared ? HOSTED_EDITOR_CELLS : MAX_EDITOR_CELLS,
        error);
}

/* The caller frees the text and the draft, also after a failure. */
static bool read_autosave(Store *store, int64_t id, Text *text, Level *level, Draft *draft,
                          Error *error) {
    *level = (Level){0};
    *draft = (Draft){0};
    const bool ok = store_editor_board_text(store, id, text, error) &&
                    level_parse("", text_string(text), text->length, level, error) &&
                    (level->drawn || fail(error, "it holds no board")) &&
                    draft_parse(level->drawn, draft, error);
    free(level->drawn);
    level->drawn = NULL;
    return ok || fail_at(error, "your unsaved board");
}

static bool open_autosave(Editor *editor, const StoredEditorBoard *stored, Error *error) {
    Draft draft = {0};
    const bool ok = open_empty(editor, error) &&
                    read_autosave(editor->screens->player->store, stored->id, &editor->original,
                                  &editor->level, &draft, error) &&
                    editor_board_load(&editor->board, &draft, false, NULL, error);
    draft_free(&draft);
    if (!ok) return false;
    editor->autosave = *stored;
    editor->unsaved = editor->resumed = true;
    PRINT(editor->message, "This is the board that you were working on.");
    return true;
}

static bool open_requested(Editor *editor, const EditorStart *start, Error *error) {
    if (!open_empty(editor, error)) return false;
    if (start->level) editor->level = *start->level;
    else if (start->draft) level_set_texts(&editor->level, &start->draft->texts);
    editor->level.drawn = NULL;
    PRINT(editor->message,
          "Arrows move, and Shift with an arrow draws a wall. Letters place pieces.");
    return (!start->file || absolute_path(editor->autosave.file, start->file, error)) &&
           (!start->level_file || editor_read_original(editor, start, error)) &&
           (!start->draft || editor_board_load(&editor->board, start->draft, start->any_seed,
                                               player_begin_work(editor->screens->player), error));
}

typedef struct {
    Menu menu;
    StoredEditorBoard boards[MAX_LISTED];
    int count;
    char notes[MAX_LISTED][200];
} BoardList;

static void add_board(BoardList *list, Store *store, int index) {
    const StoredEditorBoard *stored = &list->boards[index];
    char *note = list->notes[index];
    Text text = {0};
    Level level;
    Draft draft;
    Error error;
    const bool ok = read_autosave(store, stored->id, &text, &level, &draft, &error);
    MenuItem *item = menu_add(&list->menu, index,
                              *stored->file ? file_name_of(stored->file)
                              : *level.name ? level.name
                                            : "No name",
                              note);
    make_printable(item->label);
    PRINT(item->value, "%dx%d, %zu piece%s", draft.maze.width, draft.maze.height,
          draft.pieces.count, plural(draft.pieces.count));
    const size_t size = sizeof *list->notes;
    print_to(note, size, "%.190s", ok ? "" : error.text);
    if (stored->changed_at)
        print_more(note, size, "Changed %s. ", date_label(stored->changed_at, true).text);
    if (rules_any(&draft.rules))
        print_more(note, size, "Rules: %s.", rules_write(&draft.rules).text);
    text_free(&text);
    draft_free(&draft);
}

/* Lists the autosaves of `file`, or all of them if it is NULL. Leaves out the open board. */
static void find_boards(const Editor *editor, const char *file, BoardList *list) {
    const int all = store_editor_boards(editor->screens->player->store, list->boards, MAX_LISTED);
    list->count = 0;
    for (const StoredEditorBoard *stored = list->boards; stored < list->boards + all; stored++)
        if ((!editor->unsaved || stored->id != editor->autosave.id) &&
            (!file || strcmp(stored->file, file) == 0))
            list->boards[list->count++] = *stored;
}

static bool can_add_board(const Editor *editor, const BoardList *all) {
    return !editor->screens->player->shared || all->count + editor->unsaved < HOSTED_EDITOR_BOARDS;
}

/* Shows the list. Returns an index into it, NEW_BOARD or MENU_BACK. */
static int choose_board(const Editor *editor, const char *file, const char *new_label,
                        BoardList *list) {
    Ui *ui = editor->screens->ui;
    Store *store = editor->screens->player->store;
    for (;; find_boards(editor, file, list)) {
        list->menu =
            (Menu){.title = "Unsaved work",
                   .text = !can_add_board(editor, list)
                               ? "This server keeps no more boards. Delete one to open a new one."
                           : list->count ? "These boards are kept, and are in no file."
                                         : "No other board is kept.",
                   .enter_action = "open",
                   .extra_key = 'x',
                   .extra_action = list->count ? "delete" : NULL};
        for (int i = 0; i < list->count; i++) add_board(list, store, i);
        if (can_add_board(editor, list))
            menu_add(&list->menu, NEW_BOARD, new_label, "The others stay kept.");
        const MenuChoice choice = menu_run(ui, &list->menu);
        if (!choice.change) return choice.id;
        if (choice.id != NEW_BOARD && ask_yes_or_no(ui, &(Menu){.title = "Delete this board?"},
                                                    "No, keep it", "Yes, delete it"))
            store_delete_editor_board(store, list->boards[choice.id].id);
    }
}

/* Returns the same as choose_board, but shows the list only if there is a choice to make or `start`
 * is NULL. */
static int board_to_open(const Editor *editor, const EditorStart *start, BoardList *list) {
    char path[PATH_SIZE];
    Error ignored;
    const bool specific = start && (start->draft || start->file),
               for_a_file = specific && start->file && absolute_path(path, start->file, &ignored);
    find_boards(editor, for_a_file ? path : NULL, list);
    if (start && (!list->count || (specific && !for_a_file && can_add_board(editor, list))))
        return NEW_BOARD;
    if (start && !specific && list->count == 1) return 0;
    return choose_board(editor, for_a_file ? path : NULL,
                        !specific                    ? "A new board"
                        : for_a_file && start->draft ? "Start from the file"
                                                     : "Open the other one",
                        list);
}

OpenResult editor_open_board(Editor *editor, const EditorStart *start) {
    Error error;
    BoardList *list = allocate(1, sizeof *list, &error);
    const int choice = list ? board_to_open(editor, start, list) : NEW_BOARD;
    const bool ok =
        list &&
        (choice == MENU_BACK ||
         (choice == NEW_BOARD ? open_requested(editor, start ? start : &(EditorStart){0}, &error)
                              : open_autosave(editor, &list->boards[choice], &error)));
    free(list);
    if (!ok) screens_report(editor->screens, &error);
    if (!ok || choice == MENU_BACK) return ok ? OPEN_CANCELLED : OPEN_FAILED;
    editor_board_clear_undo(&editor->board);
    editor->cursor = maze_place(&editor->board.draft.maze, editor->board.draft.maze.start);
    return OPEN_OK;
}
