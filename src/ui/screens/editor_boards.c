/* Which board the editor has open, and the choice among the unsaved ones. */
#include "editor.h"

#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED = MAX_MENU_ITEMS - 1, NEW_BOARD = MAX_LISTED };

/* It is kept again even if it has not changed, since another window may have taken it over. */
void editor_close_board(Editor *editor) {
    if (editor->unsaved) editor->autosave_at = 0;
    editor_autosave(editor);
    editor_board_free(&editor->sketch);
    text_free(&editor->original);
}

static bool open_empty(Editor *editor, Error *error) {
    editor_close_board(editor);
    editor->level = (Level){0};
    editor->autosave = (StoredSketch){.id = random_id()};
    editor->owns_file = editor->unsaved = editor->changed = editor->resumed = false;
    editor->analysed = editor->camera_placed = editor->pen_down = false;
    editor->cursor = (Place){0};
    return editor_board_init(&editor->sketch,
                             editor->visit->player->shared ? HOSTED_SKETCH_CELLS : MAX_EDITOR_CELLS,
                             error);
}

/* The caller frees the text and the draft, also after a failure. */
static bool read_autosave(Store *store, int64_t id, Text *text, Level *level, Draft *draft,
                          Error *error) {
    *level = (Level){0};
    *draft = (Draft){0};
    const bool ok = store_sketch_text(store, id, text, error) &&
                    level_parse("", text_string(text), text->length, level, error) &&
                    (level->drawn || fail(error, "it holds no board")) &&
                    draft_parse(level->drawn, draft, error);
    free(level->drawn);
    level->drawn = NULL;
    return ok || fail_at(error, "your unsaved board");
}

static bool open_autosave(Editor *editor, const StoredSketch *kept, Error *error) {
    Draft draft = {0};
    const bool ok = open_empty(editor, error) &&
                    read_autosave(editor->visit->player->store, kept->id, &editor->original,
                                  &editor->level, &draft, error) &&
                    editor_board_load(&editor->sketch, &draft, false, NULL, error);
    draft_free(&draft);
    if (!ok) return false;
    editor->autosave = *kept;
    editor->unsaved = editor->resumed = true;
    PRINT(editor->message, "This is the board that you were working on.");
    return true;
}

static bool open_requested(Editor *editor, const EditorStart *start, Error *error) {
    if (!open_empty(editor, error)) return false;
    if (start->level) editor->level = *start->level;
    editor->level.drawn = NULL;
    PRINT(editor->message,
          "Arrows move, and Shift with an arrow draws a wall. Letters place pieces.");
    return (!start->file || absolute_path(editor->autosave.file, start->file, error)) &&
           (!start->level_file || editor_read_original(editor, start, error)) &&
           (!start->draft || editor_board_load(&editor->sketch, start->draft, start->any_seed,
                                               player_begin_work(editor->visit->player), error));
}

typedef struct {
    Menu menu;
    StoredSketch boards[MAX_LISTED];
    int count;
    char notes[MAX_LISTED][200];
} BoardList;

static void add_board(BoardList *list, Store *store, int index) {
    const StoredSketch *kept = &list->boards[index];
    char *note = list->notes[index];
    Text text = {0};
    Level level;
    Draft draft;
    Error error;
    const bool ok = read_autosave(store, kept->id, &text, &level, &draft, &error);
    MenuItem *item = menu_add(&list->menu, index,
                              *kept->file   ? file_name_of(kept->file)
                              : *level.name ? level.name
                                            : "No name",
                              note);
    make_printable(item->label);
    PRINT(item->value, "%dx%d, %zu piece%s", draft.maze.width, draft.maze.height,
          draft.pieces.count, plural(draft.pieces.count));
    const size_t size = sizeof *list->notes;
    print_to(note, size, "%.190s", ok ? "" : error.text);
    if (kept->changed_at)
        print_more(note, size, "Changed %s. ", date_label(kept->changed_at, true).text);
    if (rules_any(&draft.rules))
        print_more(note, size, "Rules: %s.", rules_write(&draft.rules).text);
    text_free(&text);
    draft_free(&draft);
}

/* Those for `file`, or with NULL all, but never the one that is open. */
static void find_boards(const Editor *editor, const char *file, BoardList *list) {
    const int all = store_sketches(editor->visit->player->store, list->boards, MAX_LISTED);
    list->count = 0;
    for (const StoredSketch *kept = list->boards; kept < list->boards + all; kept++)
        if ((!editor->unsaved || kept->id != editor->autosave.id) &&
            (!file || strcmp(kept->file, file) == 0))
            list->boards[list->count++] = *kept;
}

static bool can_add_board(const Editor *editor, const BoardList *all) {
    return !editor->visit->player->shared || all->count + editor->unsaved < HOSTED_SKETCHES;
}

static bool confirm_deletion(Ui *ui) {
    Menu menu = {.title = "Delete this board?"};
    menu_add(&menu, false, "No, keep it", NULL)->hotkey = 'n';
    menu_add(&menu, true, "Yes, delete it", NULL)->hotkey = 'y';
    return menu_run(ui, &menu).id == true;
}

/* An index into the list, NEW_BOARD or MENU_BACK. */
static int choose_board(const Editor *editor, const char *file, const char *other,
                        BoardList *list) {
    Ui *ui = editor->visit->ui;
    Store *store = editor->visit->player->store;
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
            menu_add(&list->menu, NEW_BOARD, other, "The others stay kept.");
        const MenuChoice choice = menu_run(ui, &list->menu);
        if (!choice.change) return choice.id;
        if (choice.id != NEW_BOARD && confirm_deletion(ui))
            store_delete_sketch(store, list->boards[choice.id].id);
    }
}

/* With no commission the player has asked for the list. */
static int board_to_open(const Editor *editor, const EditorStart *start, BoardList *list) {
    char path[PATH_SIZE];
    Error ignored;
    const bool particular = start && (start->draft || start->file),
               for_a_file = particular && start->file && absolute_path(path, start->file, &ignored);
    find_boards(editor, for_a_file ? path : NULL, list);
    if (start && (!list->count || (particular && !for_a_file && can_add_board(editor, list))))
        return NEW_BOARD;
    if (start && !particular && list->count == 1) return 0;
    return choose_board(editor, for_a_file ? path : NULL,
                        !particular                  ? "A new board"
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
    if (!ok) screens_report(editor->visit, &error);
    if (!ok || choice == MENU_BACK) return ok ? OPEN_CANCELLED : OPEN_FAILED;
    editor_board_clear_undo(&editor->sketch);
    editor->cursor = maze_place(&editor->sketch.draft.maze, editor->sketch.draft.maze.start);
    return OPEN_OK;
}
