/* The editor's palette: a sample of what each tool places, and under it the tool's key. */
#include "editor.h"

#include <mazeplay/ui/view/symbol.h>

enum {
    KEY_COLUMNS = 3,
    SAMPLE_GAP = 2,
    MAX_SAMPLE_ROWS = 3,
    MIN_NAME_COLUMNS = 10,
    NAME_COLUMNS = 15
};

typedef struct {
    Rect area;
    int sample_rows; /* 0 in a small window, and with line walls, where a piece is much like its key
                      */
    int tool_columns;
} PaletteLayout;

/* The samples grow with the window. */
static PaletteLayout lay_out(const Editor *editor) {
    const Ui *ui = editor->screens->ui;
    const Rect window = ui_window(ui);
    const bool narrow = window.columns < editor->tool_count * KEY_COLUMNS + MIN_NAME_COLUMNS;
    PaletteLayout palette = {.tool_columns = narrow ? KEY_COLUMNS - 1 : KEY_COLUMNS};
    for (int rows = 1; rows <= MAX_SAMPLE_ROWS && can_paint_symbols(ui); rows++) {
        const int tool = 2 * rows + SAMPLE_GAP;
        if (window.columns <= editor->tool_count * tool + NAME_COLUMNS ||
            window.rows < 10 + 10 * rows)
            break;
        palette = (PaletteLayout){.sample_rows = rows, .tool_columns = tool};
    }
    const int rows = window.rows >= 10 ? palette.sample_rows + 1 : 0;
    palette.area =
        (Rect){window.rows - 1 - rows, 1, rows, editor->tool_count * palette.tool_columns};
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
    const bool chosen = index == editor->tool;
    const int left = palette->area.left + index * palette->tool_columns,
              rows = palette->sample_rows;
    const Symbol symbol = tool_symbol(tool->edit);
    char key[8];
    put_text(editor->screens->ui, palette->area.top + rows, left + MAX(rows - 1, 0), KEY_COLUMNS,
             PRINT(key,
                   palette->tool_columns < KEY_COLUMNS ? "%c"
                   : chosen                            ? "[%c]"
                                                       : " %c ",
                   tool->key),
             chosen ? LOOK_WITH(STYLE_ACCENT, REVERSE | BOLD) : LOOK(STYLE_PLAIN));
    if (rows)
        paint_symbol(editor->screens->ui, (Rect){palette->area.top, left + 1, rows, 2 * rows},
                     editor_scenery(editor), &symbol);
}

/* After the tools come the chosen one's name, the pen and the cursor's place. */
void editor_paint_palette(const Editor *editor) {
    Ui *ui = editor->screens->ui;
    const PaletteLayout palette = lay_out(editor);
    const Rect area = palette.area;
    const int after = area.left + area.columns + 1, end = ui_window(ui).columns,
              key_row = area.top + palette.sample_rows;
    const Look look = LOOK_WITH(STYLE_ACCENT, BOLD);
    const char *name = editor->tools[editor->tool].name;
    int x = after;
    if (!area.rows) return;
    for (int i = 0; i < editor->tool_count; i++) paint_tool(editor, &palette, i);
    const int name_row = key_row - (palette.sample_rows > 0);
    if (end - after >= NAME_COLUMNS - 1)
        x = put_text(ui, name_row, x, end - x, "Tool: ", LOOK(STYLE_DIM));
    x = put_text(ui, name_row, x, end - x, name, look) + 2;
    if (name_row != key_row) x = after;
    if (editor->pen_down) x = put_text(ui, key_row, x, end - x, "pen down", look) + 1;
    const PlaceText at = place_write(editor->view.maze, cursor_cell(editor));
    if (x + text_width(at.text) < end)
        put_text(ui, key_row, end - 1 - text_width(at.text), end, at.text, LOOK(STYLE_DIM));
}
