/* The editor's palette: each tool's key, and beside it what the tool places. */
#include "editor.h"

#include <mazeplay/ui/view/symbol.h>

enum { KEY_COLUMNS = 3, MAX_SAMPLE_ROWS = 3, NAME_COLUMNS = 10 };

typedef struct {
    Rect area;
    int sample_rows; /* 0 with line walls, where a piece looks much like its key */
    int key_columns, tool_columns;
} PaletteLayout;

/* The samples grow with the window. In one row a key has no brackets, so that all fit in 80
 * columns. */
static PaletteLayout lay_out(const Editor *editor) {
    const Ui *ui = editor->screens->ui;
    const Rect window = ui_window(ui);
    PaletteLayout palette = {.key_columns = KEY_COLUMNS, .tool_columns = KEY_COLUMNS};
    for (int rows = 1; rows <= MAX_SAMPLE_ROWS && can_paint_symbols(ui); rows++) {
        const int key = rows > 1 ? KEY_COLUMNS : 2, tool = key + 2 * rows;
        if (window.columns <= editor->tool_count * tool + NAME_COLUMNS || window.rows < 14 * rows)
            break;
        palette = (PaletteLayout){.sample_rows = rows, .key_columns = key, .tool_columns = tool};
    }
    const int rows = window.rows >= 10 ? MAX(palette.sample_rows, 1) : 0;
    palette.area = (Rect){window.rows - 1 - rows, palette.key_columns == KEY_COLUMNS, rows,
                          editor->tool_count * palette.tool_columns};
    return palette;
}

int editor_palette_rows(const Editor *editor) {
    return lay_out(editor).area.rows;
}

int editor_tool_at(const Editor *editor, int y, int x) {
    const PaletteLayout palette = lay_out(editor);
    return rect_contains(palette.area, y, x) ? (x - palette.area.left) / palette.tool_columns : -1;
}

static Symbol tool_symbol(Edit edit) {
    if (edit.piece) return piece_symbol(&(Piece){.kind = edit.piece});
    Symbol symbol = feature_symbol(edit.kind == EDIT_START    ? FEATURE_START
                                   : edit.kind == EDIT_GOAL   ? FEATURE_GOAL
                                   : edit.kind == EDIT_STAIRS ? FEATURE_UP
                                                              : 0);
    if (edit.kind == EDIT_WALL) symbol.cell.ground = GROUND_SOLID;
    return symbol;
}

static void paint_tool(const Editor *editor, const PaletteLayout *palette, int index) {
    const Tool *tool = &editor->tools[index];
    const bool chosen = index == editor->tool, brackets = palette->key_columns == KEY_COLUMNS;
    const int left = palette->area.left + index * palette->tool_columns,
              rows = palette->sample_rows;
    char key[8];
    put_text(editor->screens->ui, palette->area.top + rows / 2, left + !brackets, KEY_COLUMNS,
             PRINT(key,
                   !brackets ? "%c"
                   : chosen  ? "[%c]"
                             : " %c ",
                   tool->key),
             chosen ? LOOK_WITH(STYLE_ACCENT, REVERSE | BOLD) : LOOK(STYLE_PLAIN));
    const Symbol symbol = tool_symbol(tool->edit);
    if (rows)
        paint_symbol(editor->screens->ui,
                     (Rect){palette->area.top, left + palette->key_columns, rows, 2 * rows},
                     editor_scenery(editor), &symbol);
}

void editor_paint_palette(const Editor *editor) {
    Ui *ui = editor->screens->ui;
    const PaletteLayout palette = lay_out(editor);
    const Rect area = palette.area;
    const int after = area.left + area.columns + 2, room = ui_window(ui).columns - after;
    const Look look = LOOK_WITH(STYLE_ACCENT, BOLD);
    const char *name = editor->tools[editor->tool].name;
    char text[64];
    if (!area.rows) return;
    for (int i = 0; i < editor->tool_count; i++) paint_tool(editor, &palette, i);
    PRINT(text, "%s%s", name, editor->pen_down ? ", pen down" : "");
    if (editor->pen_down && palette.sample_rows && text_width(text) > room) PRINT(text, "pen down");
    put_text(ui, area.top + palette.sample_rows / 2, after, room, text, look);
    const PlaceText at = place_write(editor->view.maze, cursor_cell(editor));
    const int x = ui_window(ui).columns - 1 - text_width(at.text);
    if (area.rows > 1 || x > after + text_width(text))
        put_text(ui, area.top, x, 20, at.text, LOOK(STYLE_DIM));
}
