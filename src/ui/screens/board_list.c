#include "board_list.h"

enum { MIN_PREVIEW_COLUMNS = 24, MIN_PREVIEW_ROWS = 6, NARROW_LIST_ROWS = 6 };
enum { HIDDEN_ROWS = 5, HIDDEN_COLUMNS = 27 };

Rect lay_out_board_list(Ui *ui, Menu *menu, int columns) {
    Rect area = play_area(ui_window(ui));
    const bool roomy = area.rows > MIN_PREVIEW_ROWS;
    area = (Rect){area.top + roomy, 1, area.rows - roomy, MAX(1, area.columns - 2)};
    const Rect beside = {area.top, columns + 3, area.rows, area.columns - columns - 2};
    menu->area = (Rect){area.top, area.left, clamp(menu->count, 1, area.rows), area.columns};
    if (roomy && beside.columns >= MIN_PREVIEW_COLUMNS + columns / 4) {
        menu->area.columns = columns;
        return beside;
    }
    const int rows = MIN(menu->count, MAX(NARROW_LIST_ROWS, area.rows / 3));
    if (area.rows - rows <= MIN_PREVIEW_ROWS || area.columns < MIN_PREVIEW_COLUMNS)
        return (Rect){0};
    menu->area.rows = rows;
    return (Rect){area.top + rows + 1, area.left, area.rows - rows - 1, area.columns};
}

static void fill_scene(Scene *scene, const View *view, void *context) {
    const Draft *draft = context;
    if (view_detail(view) >= DETAIL_PIECES) scene_add_pieces(scene, view->maze, &draft->pieces);
    scene_add_ends(scene, view->maze);
}

static void paint_hidden(Ui *ui, Rect area) {
    const int rows = MIN(area.rows, HIDDEN_ROWS), columns = MIN(area.columns, HIDDEN_COLUMNS);
    const Rect box = {area.top + (area.rows - rows) / 2, area.left + (area.columns - columns) / 2,
                      rows, columns};
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            put_glyph(ui, box.top + y, box.left + x, first_character("░"), LOOK(STYLE_FADED));
    put_centred(ui, box.top + rows / 2, box, " This one is hidden. ", LOOK(STYLE_PLAIN));
}

void paint_board_preview(Ui *ui, Draft *draft, Rect area) {
    if (area.rows < 1) return;
    if (rules_have(&draft->rules, RULE_LIMITS_SIGHT)) paint_hidden(ui, area);
    else if (draft->maze.cells)
        overview_paint(&(View){.ui = ui,
                               .maze = &draft->maze,
                               .scenery = scenery_for(0, &draft->rules, draft->maze.floors),
                               .area = area},
                       fill_scene, draft);
}
