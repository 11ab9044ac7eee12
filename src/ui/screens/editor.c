/* The editor's keys and clicks. */
#include "editor.h"

#include <stdlib.h>
#include <string.h>

enum { WALL_TOOL = 0 };

static void lay_out_tools(Editor *editor) {
    static const Tool fixed[] = {{'#', "wall", {.kind = EDIT_WALL}},
                                 {'x', "erase", {.kind = EDIT_ERASE}},
                                 {'S', "start", {.kind = EDIT_START}},
                                 {'G', "goal", {.kind = EDIT_GOAL}},
                                 {'<', "stairs", {.kind = EDIT_STAIRS}}};
    const Legend legend = rules_legend();
    memcpy(editor->tools, fixed, sizeof fixed);
    editor->tool_count = COUNT(fixed);
    for (size_t i = 0; i < legend.count; i++) {
        const PieceKind *kind = legend.kinds[i];
        editor->tools[editor->tool_count++] =
            (Tool){*kind->letters, kind->name, {.kind = EDIT_PIECE, .piece = kind, .id = ANY_ID}};
    }
}

static void use_tool(Editor *editor, int id) {
    Edit edit = editor->tools[editor->tool].edit;
    edit.cell = cursor_cell(editor);
    edit.id = id;
    editor->asks_side = edit.kind == EDIT_WALL && !editor->sketch.draft.maze.tiles;
    if (!editor->asks_side) editor_edit(editor, edit);
}

/* A letter picks its tool, and uses it. */
static void take_letter(Editor *editor, int key) {
    for (int i = 0; key > ' ' && key < 0x7f && i < editor->tool_count; i++) {
        const PieceKind *kind = editor->tools[i].edit.piece;
        const char *found = kind ? strchr(kind->letters, key) : NULL;
        if (!found && editor->tools[i].key != key) continue;
        editor->tool = i;
        use_tool(editor, found ? (int)(found - kind->letters) : ANY_ID);
    }
}

static void go(Editor *editor, Direction side, bool wall) {
    const Maze *maze = &editor->sketch.draft.maze;
    const Cell from = cursor_cell(editor), to = from + maze->step[side];
    const bool inside = maze_holds(maze, maze_place(maze, to));
    if (wall && (inside || !maze->tiles))
        editor_edit(editor,
                    (Edit){.kind = EDIT_WALL, .cell = maze->tiles ? to : from, .side = side});
    if (wall || !inside) return;
    editor->cursor = maze_place(maze, to);
    if (editor->pen_down && editor->tool == WALL_TOOL)
        editor_edit(editor, (Edit){.kind = EDIT_DIG, .cell = from, .side = side});
    else if (editor->pen_down) use_tool(editor, ANY_ID);
}

/* Between two cells it is the wall, whatever the tool. */
static void take_click(Editor *editor, Input input) {
    const View *view = &editor->view;
    const Maze *maze = &editor->sketch.draft.maze;
    const int tool = editor_tool_at(editor, input.y, input.x), scale = maze->tiles ? 1 : 2;
    if (tool >= 0) editor->tool = tool;
    if (tool >= 0 || !rect_holds(view->area, input.y, input.x)) return;
    const Spot dot = view_dot_at(view, input.y, input.x);
    const Place place = {dot.x / scale, dot.y / scale, editor->cursor.z};
    if (dot.x < 0 || dot.y < 0 || !maze_holds(maze, place) ||
        (!maze->tiles && !((dot.x | dot.y) & 1)))
        return;
    editor->cursor = place;
    if (!maze->tiles && !(dot.x & dot.y & 1))
        editor_edit(editor, (Edit){.kind = EDIT_WALL,
                                   .cell = cursor_cell(editor),
                                   .side = dot.x % 2 ? NORTH : WEST});
    else if (maze->tiles || editor->tool != WALL_TOOL) use_tool(editor, ANY_ID);
}

static void toggle_pen(Editor *editor) {
    editor->pen_down = !editor->pen_down;
    if (editor->pen_down && editor->tool != WALL_TOOL) use_tool(editor, ANY_ID);
}

/* False if the player leaves the editor. */
static bool take_key(Editor *editor, int key) {
    const int floors = editor->sketch.draft.maze.floors;
    Error error;
    switch (key) {
    case ' ': use_tool(editor, ANY_ID); break;
    case 'w': editor->asks_side = true; break;
    case 'p': toggle_pen(editor); break;
    case KEY_CODE_TAB:
    case ']': editor->tool = (editor->tool + 1) % editor->tool_count; break;
    case '[': editor->tool = (editor->tool + editor->tool_count - 1) % editor->tool_count; break;
    case KEY_CODE_BACKSPACE:
    case KEY_CODE_DELETE:
        editor_edit(editor, (Edit){.kind = EDIT_ERASE, .cell = cursor_cell(editor)});
        break;
    case 'f':
    case KEY_CODE_PAGE_UP: editor->cursor.z = (editor->cursor.z + 1) % floors; break;
    case KEY_CODE_PAGE_DOWN: editor->cursor.z = (editor->cursor.z + floors - 1) % floors; break;
    case 'u':
    case 'r':
        editor_changed(editor, sketch_travel(&editor->sketch, key == 'u' ? -1 : 1, &error), &error);
        break;
    case KEY_CODE_ENTER: editor_try(editor); break;
    case 's': editor_save(editor, false); break;
    case 'e': editor_share(editor); break;
    case '?':
        editor_keep(editor);
        editor_help(editor);
        break;
    case 'q': ui_leave(editor->visit->ui); break;
    case 'm':
    case KEY_CODE_ESCAPE: return editor_menu(editor);
    default: take_letter(editor, key);
    }
    return true;
}

static bool respond(Editor *editor, Input input) {
    static const char vi_keys[] = "kljh";
    const char *vi_key = input.key > 0 && input.key < 0x7f ? strchr(vi_keys, input.key) : NULL;
    const bool asked = editor->asks_side;
    editor->asks_side = false;
    editor->remark[0] = '\0';
    if (input.kind == INPUT_CLICK) take_click(editor, input);
    else if (is_arrow(input.key) || vi_key)
        go(editor, (Direction)(vi_key ? vi_key - vi_keys : input.key - KEY_CODE_UP),
           asked || input.run);
    else if (!asked || input.key != KEY_CODE_ESCAPE) return take_key(editor, input.key);
    return true;
}

void editor_screen(Visit *visit, const Commission *commission) {
    Ui *ui = visit->ui;
    Editor editor = {.visit = visit, .keep_due = NEVER};
    lay_out_tools(&editor);
    for (bool staying = !ui_is_leaving(ui) && editor_open_board(&editor, commission) == OPENED;
         staying && !ui_is_leaving(ui);) {
        ui_take_keys_literally(ui, true);
        const Input input = ui_next(ui, editor_paint, &editor, editor.keep_due);
        ui_take_keys_literally(ui, false);
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) staying = respond(&editor, input);
        if (ui_now(ui) >= editor.keep_due || ui_is_stopping(ui)) editor_keep(&editor);
    }
    editor_close_board(&editor);
    if (editor.shared) ui_add_farewell(ui, editor.shared);
    if (editor.unsaved && !visit->seat->guest && !unsaved_mark_width(ui) && ui_is_leaving(ui))
        ui_add_farewell(ui, "Your board is kept, and the editor will open it again.");
    free(editor.shared);
}
