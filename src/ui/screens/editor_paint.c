/* Draws the editor: the board, the status row and the message. */
#include "copy.h"
#include "editor.h"

#include <mazeplay/engine/puzzle.h>
#include <mazeplay/store/hosted.h>

enum { ANALYSIS_MS = 60 };

static bool is_before_deadline(void *deadline, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return monotonic_ms() < *(const int64_t *)deadline;
}

/* Finds out whether the board can be won, and its par and grade. This runs in the first frame after
 * a change, and gives up after ANALYSIS_MS so that input does not lag. */
static void analyse(Editor *editor) {
    int64_t deadline = monotonic_ms() + (int64_t)ANALYSIS_MS * (SANITIZED ? 20 : 1);
    const Observer observer = {
        .progress = is_before_deadline, .context = &deadline, .max_bytes = HOSTED_WORK_BYTES};
    uint32_t par = NO_PAR;
    int grade = 0;
    Error error = {.kind = ERROR_OTHER};
    const bool ok = editor_board_grade(&editor->board, &observer, &par, &grade, &error);
    editor->analysed = true;
    editor->winnable = ok && par != NO_PAR;
    if (editor->winnable)
        PRINT(editor->status, "Can be won   Par %u   Difficulty %d of %d", (unsigned)par, grade,
              MAX_PUZZLE_GRADE);
    else if (ok) PRINT(editor->status, "Cannot be won");
    else if (error.kind == ERROR_STOPPED || error.kind == ERROR_OVER_BUDGET)
        PRINT(editor->status, "Too much to search as you draw; play it to see");
    else PRINT(editor->status, "%.190s", error.text);
}

static Rect board_area(const Editor *editor) {
    Rect area = play_area(ui_window(editor->screens->ui));
    /* A palette of one row lies in the row of the message. A taller one gets a row for it above. */
    if (editor_palette_rows(editor) > 1) area.rows -= editor_palette_rows(editor);
    return area;
}

static void update_view(Ui *ui, Editor *editor) {
    View *view = &editor->view;
    const Zoom before = view->zoom;
    *view = (View){.ui = ui,
                   .maze = &editor->board.draft.maze,
                   .floor = editor->cursor.z,
                   .scenery = editor_scenery(editor),
                   .area = board_area(editor),
                   .scroll = view->scroll,
                   .clickable_walls = true,
                   .closest_glyphs = ZOOM_NEAR};
    view->zoom = zoom_for_play(view);
    const bool same = editor->camera_placed && zoom_is_same(view->zoom, before);
    (same ? view_follow : view_centre)(view, cursor_cell(editor));
    editor->camera_placed = true;
}

static void fill_scene(Scene *scene, const View *view, void *context) {
    const Editor *editor = context;
    scene_add_pieces(scene, view->maze, &editor->board.draft.pieces);
    scene_add_ends(scene, view->maze);
    scene_add_feature(scene, view->maze, cursor_cell(editor), FEATURE_CURSOR);
}

static void paint_board(Editor *editor) {
    const View *view = &editor->view;
    const Pieces *pieces = &editor->board.draft.pieces;
    const ScreenPos position = view_position(view, editor->cursor);
    view_paint(view, fill_scene, editor);
    for (size_t i = 0; i < pieces->count; i++) view_point_to_piece(view, pieces->list[i]);
    set_cursor(view->ui, position.y, position.x);
    keep_row_visible(view->ui, position.y);
}

static void paint_status(const Editor *editor) {
    Ui *ui = editor->screens->ui;
    const int floors = editor->board.draft.maze.floors, columns = ui_window(ui).columns;
    char title[128];
    PRINT(title, "%s%s", *editor->level.name ? editor->level.name : "Editor",
          editor->unsaved && !editor->screens->player->shared ? " *" : "");
    if (floors > 1) PRINT_MORE(title, " · Floor %d/%d", editor->cursor.z + 1, floors);
    /* paint_message shows an error that is too long for this row. */
    const bool fits = editor->winnable || text_width(editor->status) < columns;
    put_heading(ui, title, fits ? editor->status : "");
    if (!editor->winnable && fits)
        put_text(ui, 0, MAX(0, columns - text_width(editor->status) - 1), columns, editor->status,
                 LOOK_WITH(STYLE_DANGER, BOLD));
}

/* The message goes above the palette if the board leaves a free row, and otherwise covers it. */
static void paint_message(const Editor *editor) {
    Ui *ui = editor->screens->ui;
    const Rect window = ui_window(ui);
    const char *message =
        editor->awaiting_side ? "The wall on which side? Press an arrow." : editor->message;
    if (!*message && !editor->winnable && text_width(editor->status) >= window.columns)
        message = editor->status;
    const bool above =
        (editor_palette_rows(editor) > 1 || view_size(&editor->view).y < editor->view.area.rows) &&
        text_width(message) < window.columns;
    if (above)
        put_centred(ui, window.rows - 2 - MAX(editor_palette_rows(editor), 1), window, message,
                    LOOK(STYLE_PLAIN));
    put_message(ui, above ? "" : message, LOOK(STYLE_PLAIN));
}

void editor_paint_backdrop(Ui *ui, void *context) {
    Editor *editor = context;
    if (!editor->analysed) analyse(editor);
    update_view(ui, editor);
    paint_board(editor);
    paint_status(editor);
}

void editor_paint(Ui *ui, void *context) {
    Editor *editor = context;
    const bool has_floors = editor->board.draft.maze.floors > 1;
    editor_paint_backdrop(ui, editor);
    editor_paint_palette(editor);
    paint_message(editor);
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "play"},
                            {'w', NULL, "wall"},
                            {' ', NULL, "place"},
                            {has_floors ? 'f' : 'u', NULL, has_floors ? "floor" : "undo"},
                            {'s', NULL, editor->screens->player->shared ? NULL : "save"},
                            {COPY_KEY, NULL, editor->screens->player->shared ? "share" : NULL},
                            {'?', NULL, "help"},
                            {KEY_CODE_ESCAPE, NULL, "menu"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}
