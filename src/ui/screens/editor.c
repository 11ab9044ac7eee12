/* The editor's keys and clicks. */
#include "editor.h"
#include "copy.h"

#include <mazeplay/modes/club.h>

#include <string.h>

enum { WALL_TOOL = 0 };

static void init_tools(Editor *editor) {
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
    editor->awaiting_side = edit.kind == EDIT_WALL && !editor->board.draft.maze.tiles;
    if (!editor->awaiting_side) editor_edit(editor, edit);
}

/* Selects the tool that has this letter, and applies it. */
static void handle_letter(Editor *editor, int key) {
    for (int i = 0; key > ' ' && key < 0x7f && i < editor->tool_count; i++) {
        const PieceKind *kind = editor->tools[i].edit.piece;
        const char *found = kind ? strchr(kind->letters, key) : NULL;
        if (!found && editor->tools[i].key != key) continue;
        editor->tool = i;
        use_tool(editor, found ? (int)(found - kind->letters) : ANY_ID);
    }
}

/* Toggles the wall on that side if `wall` is set, and otherwise moves the cursor. */
static void handle_arrow(Editor *editor, Direction side, bool wall) {
    const Maze *maze = &editor->board.draft.maze;
    const Cell from = cursor_cell(editor), to = from + maze->step[side];
    const bool inside = maze_contains(maze, maze_place(maze, to));
    if (wall && (inside || !maze->tiles))
        editor_edit(editor,
                    (Edit){.kind = EDIT_WALL, .cell = maze->tiles ? to : from, .side = side});
    if (wall || !inside) return;
    editor->cursor = maze_place(maze, to);
    if (editor->pen_down && editor->tool == WALL_TOOL)
        editor_edit(editor, (Edit){.kind = EDIT_DIG, .cell = from, .side = side});
    else if (editor->pen_down) use_tool(editor, ANY_ID);
}

/* A click selects a tool from the palette, or applies the tool to a cell. A click between two cells
 * toggles the wall there, whatever the tool. In a maze with thin walls, a dot whose coordinates are
 * both odd is a cell, and one whose coordinates are both even is a corner. */
static void handle_click(Editor *editor, Input input) {
    const View *view = &editor->view;
    const Maze *maze = &editor->board.draft.maze;
    const int tool = editor_tool_at(editor, input.y, input.x), scale = maze->tiles ? 1 : 2;
    if (tool >= 0) editor->tool = tool;
    if (tool >= 0 || !rect_contains(view->area, input.y, input.x)) return;
    const ScreenPos dot = view_dot_at(view, input.y, input.x);
    const Place place = {dot.x / scale, dot.y / scale, editor->cursor.z};
    if (dot.x < 0 || dot.y < 0 || !maze_contains(maze, place) ||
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

/* Returns false if the player leaves the editor. */
static bool handle_key(Editor *editor, int key) {
    const int floors = editor->board.draft.maze.floors;
    Error error;
    switch (key) {
    case ' ': use_tool(editor, ANY_ID); break;
    case 'w': editor->awaiting_side = true; break;
    case 'p': toggle_pen(editor); break;
    case KEY_CODE_TAB:
    case ']': editor->tool = cycle(editor->tool, 1, editor->tool_count); break;
    case '[': editor->tool = cycle(editor->tool, -1, editor->tool_count); break;
    case KEY_CODE_BACKSPACE:
    case KEY_CODE_DELETE:
        editor_edit(editor, (Edit){.kind = EDIT_ERASE, .cell = cursor_cell(editor)});
        break;
    case 'f':
    case KEY_CODE_PAGE_UP: editor->cursor.z = cycle(editor->cursor.z, 1, floors); break;
    case KEY_CODE_PAGE_DOWN: editor->cursor.z = cycle(editor->cursor.z, -1, floors); break;
    case 'u':
    case 'o':
        editor_changed(editor, editor_board_undo_redo(&editor->board, key == 'u' ? -1 : 1, &error),
                       &error);
        break;
    case KEY_CODE_ENTER: editor_playtest(editor); break;
    case 's': editor_save(editor, false); break;
    case COPY_KEY: editor_share(editor); break;
    case '?':
        editor_autosave(editor);
        editor_help(editor);
        break;
    case 'q': ui_quit(editor->screens->ui); break;
    case 'm':
    case KEY_CODE_ESCAPE: return editor_menu(editor);
    default: handle_letter(editor, key);
    }
    return true;
}

static bool handle_input(Editor *editor, Input input) {
    static const char vi_keys[] = "kljh";
    const char *vi_key = input.key > 0 && input.key < 0x7f ? strchr(vi_keys, input.key) : NULL;
    const bool was_awaiting_side = editor->awaiting_side;
    editor->awaiting_side = false;
    editor->message[0] = '\0';
    if (input.kind == INPUT_CLICK) handle_click(editor, input);
    else if (is_arrow(input.key) || vi_key)
        handle_arrow(editor, (Direction)(vi_key ? vi_key - vi_keys : input.key - KEY_CODE_UP),
                     was_awaiting_side || input.run);
    else if (!was_awaiting_side || input.key != KEY_CODE_ESCAPE)
        return handle_key(editor, input.key);
    return true;
}

void editor_screen(Screens *screens, const EditorStart *start) {
    Ui *ui = screens->ui;
    Editor editor = {.screens = screens, .autosave_at = NEVER};
    const Activity before = club_set_activity(screens->player, EDITING);
    init_tools(&editor);
    for (bool staying = !ui_is_quitting(ui) && editor_open_board(&editor, start) == OPEN_OK;
         staying && !ui_is_quitting(ui);) {
        ui_set_literal_keys(ui, true);
        const Input input = ui_next_input(ui, editor_paint, &editor, editor.autosave_at);
        ui_set_literal_keys(ui, false);
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK)
            staying = handle_input(&editor, input);
        if (ui_now(ui) >= editor.autosave_at || ui_is_suspending(ui)) editor_autosave(&editor);
    }
    editor_close_board(&editor);
    club_set_activity(screens->player, before);
    if (editor.unsaved && !screens->player->guest && !unsaved_mark_width(ui) && ui_is_quitting(ui))
        ui_add_exit_message(ui, "Your board is kept, and the editor will open it again.");
}
