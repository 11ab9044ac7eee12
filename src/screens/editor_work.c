/* Where the editor's board comes from, and where it goes: the store, a file, a string, a trial. */
#include "editor.h"

#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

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
    editor->unsaved = true;
    editor->keep_due = MIN(editor->keep_due, ui_now(editor->visit->ui) + KEEP_AFTER_MS);
    return true;
}

bool editor_edit(Editor *editor, Edit edit) {
    Error error;
    return editor_changed(editor, sketch_edit(&editor->sketch, edit, &error), &error);
}

void editor_keep(Editor *editor) {
    Text text = {0};
    Error error;
    if (editor->keep_due == NEVER) return;
    editor->keep_due = NEVER;
    if (!editor->unsaved || level_write(&text, &editor->level, &editor->sketch.draft, &error))
        store_keep_sketch(editor->visit->seat->store, editor->file, text);
    else {
        text_free(&text);
        ui_report(editor->visit->ui, &error);
    }
}

static bool take_up(Editor *editor, const Text *kept, Error *error) {
    Draft draft = {0};
    const bool ok = level_parse("", kept->bytes, kept->length, &editor->level, error) &&
                    (editor->level.drawn || fail(error, "it holds no board")) &&
                    draft_parse(editor->level.drawn, &draft, error) &&
                    sketch_take(&editor->sketch, &draft, false, NULL, error);
    free(editor->level.drawn);
    editor->level.drawn = NULL;
    draft_free(&draft);
    editor->unsaved = ok;
    if (ok) PRINT(editor->remark, "This is the board that you were working on.");
    return ok || fail_at(error, "your unsaved board");
}

static bool take_commission(Editor *editor, const Commission *commission, Error *error) {
    editor->file[0] = '\0';
    editor->own_file = commission->own_file;
    if (commission->level) editor->level = *commission->level;
    editor->level.drawn = NULL;
    PRINT(editor->remark,
          "Arrows move, and Shift with an arrow draws a wall. Letters place pieces.");
    return (!commission->file || absolute_path(editor->file, commission->file, error)) &&
           (!commission->draft ||
            sketch_take(&editor->sketch, commission->draft, commission->any_seed,
                        seat_work(editor->visit->seat), error));
}

/* MENU_BACK, or whether to go on with the board that is not saved. */
static int ask_which(Ui *ui) {
    Menu menu = {.title = "Unsaved work", .text = "You were working on a board that is not saved."};
    menu_add(&menu, true, "Go on with that board", NULL);
    menu_add(&menu, false, "Open the other one",
             "The unsaved board is lost once you change this one.");
    return menu_run(ui, &menu).id;
}

bool editor_begin(Editor *editor, const Commission *commission) {
    Seat *seat = editor->visit->seat;
    Text kept = {0};
    Error error;
    int resumes = store_sketch(seat->store, editor->file, &kept);
    if (resumes && (commission->draft || commission->file)) resumes = ask_which(editor->visit->ui);
    bool ok = resumes != MENU_BACK;
    if (ok && !(ok = sketch_open(&editor->sketch,
                                 seat->shared ? HOSTED_SKETCH_CELLS : MAX_SKETCH_CELLS, &error) &&
                     (resumes ? take_up(editor, &kept, &error)
                              : take_commission(editor, commission, &error))))
        visit_report(editor->visit, &error);
    text_free(&kept);
    if (!ok) return false;
    sketch_forget(&editor->sketch);
    editor->cursor = maze_place(&editor->sketch.draft.maze, editor->sketch.draft.maze.start);
    return true;
}

static bool take_file_name(void *context, const char *answer, Error *error) {
    char name[PATH_SIZE];
    return (*answer || fail(error, "Type a name, or press Esc.")) &&
           typed_path(context, PRINT(name, "%s%s", answer, is_level_file(answer) ? "" : ".ini"),
                      error);
}

static bool may_replace(Editor *editor, const char *path) {
    char name[PATH_SIZE];
    make_printable(PRINT(name, "%s", path));
    Menu menu = {.title = "Replace this file?",
                 .text = name,
                 .backdrop = editor_paint_behind,
                 .context = editor};
    menu_add(&menu, false, "No, leave it", NULL)->hotkey = 'n';
    menu_add(&menu, true, "Yes, replace it", NULL)->hotkey = 'y';
    return menu_run(editor->visit->ui, &menu).id == true;
}

void editor_save(Editor *editor, bool ask_for_name) {
    char path[PATH_SIZE];
    Text text = {0};
    Error error;
    if (editor->visit->seat->shared) {
        PRINT(editor->remark,
              "A server keeps this one board for you, and writes no files. Press e to share it.");
        return;
    }
    editor_keep(editor);
    PRINT(path, "%s", editor->file);
    if ((ask_for_name || !*path) &&
        !ui_ask(editor->visit->ui,
                (Question){.title = "Save",
                           .text = "The name of the level file, such as garden.ini",
                           .longest = PATH_SIZE / 2},
                take_file_name, path))
        return;
    if (path_exists(path) && !(editor->own_file && strcmp(path, editor->file) == 0) &&
        !may_replace(editor, path))
        return;
    if (level_write(&text, &editor->level, &editor->sketch.draft, &error) &&
        write_file(path, &text, &error)) {
        PRINT(editor->file, "%s", path);
        make_printable(PRINT(editor->remark, "Saved to %s", path));
        editor->own_file = true;
        editor->unsaved = false;
        editor->keep_due = 0;
    } else PRINT(editor->remark, "Not saved: %s", error.text);
    text_free(&text);
}

static Game *make_game(Editor *editor) {
    Seat *seat = editor->visit->seat;
    Error error;
    editor_keep(editor);
    Game *game = game_new(sketch_code(&editor->sketch), &(Rules){0}, seat_work(seat), &error);
    if (!game) PRINT(editor->remark, "It cannot be played yet: %s", seat_blame(seat, &error)->text);
    return game;
}

void editor_share(Editor *editor) {
    Ui *ui = editor->visit->ui;
    const char *code = sketch_code(&editor->sketch);
    const int width = clamp(ui_window(ui).columns - 4, 1, 76);
    Game *game = make_game(editor);
    Text page = {0};
    Error error;
    if (!game) return;
    text_addf(&page, "A friend plays it with: %splay STRING\n",
              editor->visit->seat->shared ? "ssh -t ... " : "mazeplay ");
    text_add(&page, "It is printed again, on one line, when you quit.\n\n");
    if (board_cannot_be_won(&game->board))
        text_add(&page, "#As it is, this board cannot be won.\n\n");
    game_free(game);
    for (size_t at = 0, length = strlen(code); at < length; at += (size_t)width)
        text_addf(&page, "%.*s\n", width, code + at);
    free(editor->shared);
    if (!(editor->shared = copy_string(code, &error))) ui_report(ui, &error);
    page_through(ui, "Share", &page);
    text_free(&page);
}

/* In a store of its own, so that it leaves no score, no saved game and no hint behind. */
void editor_try(Editor *editor) {
    Seat seat = *editor->visit->seat;
    Visit trial = {.ui = editor->visit->ui,
                   .seat = &seat,
                   .outlook = editor->visit->outlook,
                   .on_trial = true};
    Level level = editor->level;
    Error error;
    Game *game = make_game(editor);
    if (!game) return;
    level.fixed_seed = true;
    if (!*level.name) PRINT(level.name, "Your board");
    if ((seat.store = store_open_in_memory(&error)))
        play_screens(&trial, &(Wish){.game = game, .level = &level});
    else game_free(game);
    if (!seat.store || !store_close(seat.store, &error)) ui_report(trial.ui, &error);
}
