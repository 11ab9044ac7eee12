/* Draws the screen that asks about a picture: its rows of text, and the marks in characters. */
#include "pointing.h"

enum { MAX_REASON_ROWS = 4 };

static Rect reason_area(const Pointing *pointing) {
    const Rect window = ui_window(pointing->ui);
    Rect area = {1, 1, 0, MAX(window.columns - 2, 1)};
    area.rows = MIN(put_paragraph(pointing->ui, area, pointing->reason.text, LOOK(STYLE_PLAIN)),
                    MIN(window.rows / 6, MAX_REASON_ROWS));
    return area;
}

void pointing_lay_out(Pointing *pointing) {
    const Rect window = ui_window(pointing->ui);
    const int top = 1 + reason_area(pointing).rows;
    photo_view_place(&pointing->view,
                     (Rect){top, 0, MAX(window.rows - top - 2, 1), MAX(window.columns, 1)},
                     ui_cell_size(pointing->ui));
    photo_view_follow(&pointing->view, pointing->pointer, 0);
}

/* The start is green and the goal red, as on the picture that `solve` draws. */
static PointingMarks find_marks(const Pointing *pointing) {
    const PointingChoice *choice = pointing_choice(pointing);
    const Ends *ends = &choice->ends;
    const bool dragging = pointing->button == BUTTON_DRAGGING,
               making_box = dragging || choice->step == STEP_OTHER_CORNER;
    const Point a = dragging     ? pointing->pressed_at
                    : making_box ? choice->corner
                                 : pixel_centre(ends->crop[0]),
                b = making_box ? pointing->pointer : pixel_centre(ends->crop[1]);
    return (PointingMarks){{{ends->has_start, 'S', STYLE_HINT, pixel_centre(ends->start)},
                            {ends->has_goal, 'G', STYLE_DANGER, pixel_centre(ends->goal)}},
                           making_box || ends->has_crop,
                           {fmin(a.x, b.x), fmin(a.y, b.y)},
                           {fmax(a.x, b.x), fmax(a.y, b.y)}};
}

/* A side that is out of view is put just outside the area, where the rows of text erase it. */
static Rect box_in_cells(const PhotoView *view, const PointingMarks *marks) {
    const Rect area = view->area, low = photo_view_cell_of(view, marks->low),
               high = photo_view_cell_of(view, marks->high);
    const int top = clamp(low.top, area.top - 1, area.top + area.rows),
              left = clamp(low.left, -1, area.columns);
    return (Rect){top, left, clamp(high.top, top, area.top + area.rows) - top + 1,
                  clamp(high.left, left, area.columns) - left + 1};
}

static void put_at_place(const Pointing *pointing, Point place, int right, char glyph, Look look) {
    const Rect cell = photo_view_cell_of(&pointing->view, place);
    if (rect_contains(pointing->view.area, cell.top, cell.left))
        put_glyph(pointing->ui, cell.top, cell.left + right, (uint32_t)glyph, look);
}

static void paint_in_text(const Pointing *pointing, const PointingMarks *marks) {
    Ui *ui = pointing->ui;
    const PhotoView *view = &pointing->view;
    const Rect area = view->area, box = marks->has_box ? box_in_cells(view, marks) : area;
    const Look pointer = LOOK_WITH(STYLE_ACCENT, BOLD | REVERSE);
    photo_view_put_text(view, ui, box);
    if (marks->has_box) put_box(ui, box, NULL, STYLE_ACCENT, false);
    put_blanks(ui, (Rect){area.top - 1, 0, 1, area.columns});
    put_blanks(ui, (Rect){area.top + area.rows, 0, 1, area.columns});
    /* The brackets still show where the pointer is when an end covers it. */
    for (int i = -1; i <= 1; i++)
        put_at_place(pointing, pointing->pointer, i, "[+]"[i + 1], pointer);
    for (size_t i = 0; i < COUNT(marks->ends); i++)
        if (marks->ends[i].shown)
            put_at_place(pointing, marks->ends[i].place, 0, marks->ends[i].letter,
                         LOOK_WITH(marks->ends[i].style, BOLD | REVERSE));
}

static void paint_heading(const Pointing *pointing) {
    const Ends *ends = &pointing_choice(pointing)->ends;
    char fields[200] = "";
    if (ends->has_start) PRINT_MORE(fields, "Start %d,%d  ", ends->start.x, ends->start.y);
    if (ends->has_goal) PRINT_MORE(fields, "Goal %d,%d  ", ends->goal.x, ends->goal.y);
    if (ends->has_crop)
        PRINT_MORE(fields, "Box %.0fx%.0f  ", 1.0 + ends->crop[1].x - ends->crop[0].x,
                   1.0 + ends->crop[1].y - ends->crop[0].y);
    PRINT_MORE(fields, "At %d,%d", (int)pointing->pointer.x, (int)pointing->pointer.y);
    if (pointing->view.zoom)
        PRINT_MORE(fields, "  Zoom %gx",
                   round(10 * photo_view_magnification(&pointing->view)) / 10);
    put_heading(pointing->ui, pointing->title, fields);
}

static void paint_instruction(const Pointing *pointing) {
    static const struct {
        Style style;
        const char *what, *how;
    } steps[] = {[STEP_START] = {STYLE_HINT, "Where is the start?",
                                 "Click it, or use the arrows and Enter."},
                 [STEP_GOAL] = {STYLE_DANGER, "Where is the goal?",
                                "Click it, or use the arrows and Enter."},
                 [STEP_CORNER] = {STYLE_ACCENT, "Where is the maze?",
                                  "Drag a box round it, or press Enter on one corner."},
                 [STEP_OTHER_CORNER] = {STYLE_ACCENT, "Where is the opposite corner?",
                                        "Click it, or use the arrows and Enter."},
                 [STEP_READ] = {STYLE_ACCENT, "Ready.",
                                "Enter reads the maze. A click or Space moves an end."}};
    Ui *ui = pointing->ui;
    const Rect window = ui_window(ui);
    const PointingStep step = pointing_choice(pointing)->step;
    const int y = window.rows - 2,
              width = text_width(steps[step].what) + 1 + text_width(steps[step].how),
              x = put_text(ui, y, MAX(window.columns - width, 0) / 2, window.columns,
                           steps[step].what, LOOK_WITH(steps[step].style, BOLD));
    put_field(ui, y, x + 1, window.columns, steps[step].how, LOOK(STYLE_PLAIN));
    put_message(ui, NULL, LOOK(STYLE_PLAIN));
}

static void paint_key_help(const Pointing *pointing) {
    Ui *ui = pointing->ui;
    const PointingChoices *choices = &pointing->choices;
    const Ends *ends = &pointing_choice(pointing)->ends;
    const bool ready = pointing_choice(pointing)->step == STEP_READ,
               can_redo = choices->now < choices->last;
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, ready ? "read" : "mark"},
        {'+', "+-", "zoom"},
        {'b', NULL, "box"},
        command_help(ui, COMMAND_UNDO, choices->now ? "undo" : NULL),
        command_help(ui, COMMAND_REDO, can_redo ? "redo" : NULL),
        {KEY_CODE_TAB, NULL, ready ? "new ends" : "skip"},
        {'c', NULL, ends->has_start || ends->has_goal || ends->has_crop ? "clear" : NULL},
        {0, "shift", ui_capabilities(ui)->shifted_arrows ? "faster" : NULL},
        {KEY_CODE_ESCAPE, NULL, "give up"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}

void pointing_paint(Ui *ui, void *context) {
    Pointing *pointing = context;
    Error error;
    pointing_lay_out(pointing);
    const PointingMarks marks = find_marks(pointing);
    if (!photo_view_scale(&pointing->view, &error)) ui_notify(ui, "%s", error.text);
    else if (!pointing_paint_picture(pointing, &marks)) paint_in_text(pointing, &marks);
    const Rect pointer = photo_view_cell_of(&pointing->view, pointing->pointer);
    set_cursor(ui, pointer.top, pointer.left);
    paint_heading(pointing);
    put_paragraph(ui, reason_area(pointing), pointing->reason.text, LOOK(STYLE_PLAIN));
    paint_instruction(pointing);
    paint_key_help(pointing);
}
