/* The keys and the mouse of the screen that asks where a maze and its ends are in a picture. */
#include "pointing.h"

#include <stdlib.h>
#include <string.h>

/* In rows: how near the edge of the view keys can take the pointer before the view pans. */
enum { PAN_MARGIN = 3 };

static void take_reason(Pointing *pointing, const char *opening, const Unclear *unclear) {
    error_set(&pointing->reason, "%s%s.", opening, unclear->reason);
    capitalise(pointing->reason.text + strlen(opening));
    choices_ask_for(&pointing->choices, unclear->kind);
}

static void move_pointer(Pointing *pointing, Arrow arrow, bool far) {
    const Rect at = photo_view_cell_of(&pointing->view, pointing->pointer);
    const int down = (arrow == ARROW_DOWN) - (arrow == ARROW_UP),
              right = (arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT);
    pointing->pointer = photo_view_place_at(&pointing->view, at.top + down * (far ? 4 : 1),
                                            at.left + right * (far ? 8 : 1));
    photo_view_follow(&pointing->view, pointing->pointer, PAN_MARGIN);
}

static void zoom_by_key(Pointing *pointing, int steps) {
    photo_view_zoom(&pointing->view, steps, pointing->pointer);
    photo_view_follow(&pointing->view, pointing->pointer, PAN_MARGIN);
}

/* A hand that slips by one cell still means a click. */
static bool has_dragged(const Pointing *pointing, Input input) {
    const Rect from = photo_view_cell_of(&pointing->view, pointing->pressed_at);
    return abs(input.y - from.top) > 1 || abs(input.x - from.left) > 1;
}

static void handle_mouse(Pointing *pointing, Input input) {
    const bool held = input.kind == INPUT_DRAG || input.kind == INPUT_RELEASE;
    if (held ? pointing->button == BUTTON_UP
             : !rect_contains(pointing->view.area, input.y, input.x))
        return;
    if (held && has_dragged(pointing, input)) pointing->button = BUTTON_DRAGGING;
    if (!held || pointing->button == BUTTON_DRAGGING)
        pointing->pointer = photo_view_place_at(&pointing->view, input.y, input.x);
    if (input.kind == INPUT_CLICK) {
        pointing->button = BUTTON_DOWN;
        pointing->pressed_at = pointing->pointer;
    } else if (input.kind == INPUT_RELEASE) {
        if (pointing->button == BUTTON_DOWN) choices_mark(&pointing->choices, pointing->pressed_at);
        else choices_set_box(&pointing->choices, pointing->pressed_at, pointing->pointer);
        pointing->button = BUTTON_UP;
    } else if (!held)
        photo_view_zoom(&pointing->view, input.kind == INPUT_WHEEL_UP ? 1 : -1, pointing->pointer);
}

typedef enum { GO_ON, READ_AGAIN, GIVE_UP } Request;

static Request handle_key(Pointing *pointing, Input input) {
    PointingChoices *choices = &pointing->choices;
    const Arrow arrow = ui_arrow(pointing->ui, input);
    const int command = ui_command(pointing->ui, &input), key = input.key;
    if (key == KEY_CODE_ESCAPE || command == COMMAND_QUIT) return GIVE_UP;
    if (key == KEY_CODE_ENTER && pointing_choice(pointing)->step == STEP_READ) return READ_AGAIN;
    if (key == KEY_CODE_ENTER || key == ' ') choices_mark(choices, pointing->pointer);
    else if (key == KEY_CODE_TAB) choices_skip_step(choices);
    else if (key == 'b') choices_begin_box(choices);
    else if (key == 'c') choices_clear(choices);
    else if (arrow != NO_ARROW) move_pointer(pointing, arrow, input.run);
    else if (command == COMMAND_ZOOM_IN) zoom_by_key(pointing, 2);
    else if (command == COMMAND_ZOOM_OUT) zoom_by_key(pointing, -2);
    else if (command == COMMAND_UNDO) choices->now = MAX(choices->now - 1, 0);
    else if (command == COMMAND_REDO) choices->now = MIN(choices->now + 1, choices->last);
    return GO_ON;
}

/* False if the person gives up. */
static bool let_choose(Pointing *pointing) {
    Request request = GO_ON;
    while (request == GO_ON) {
        const Input input = ui_next_input(pointing->ui, pointing_paint, pointing, NEVER);
        pointing_lay_out(pointing);
        if (input.kind == INPUT_QUIT) request = GIVE_UP;
        else if (input.kind == INPUT_KEY) request = handle_key(pointing, input);
        else if (input.kind != INPUT_TIMEOUT) handle_mouse(pointing, input);
    }
    return request == READ_AGAIN;
}

static bool show_progress(void *ui, uint64_t done, uint64_t total) {
    return ui_show_progress(ui, done, total);
}

bool pointing_ask(Ui *ui, const PointingQuestion *question, Error *error) {
    const RgbImage *image = question->image;
    const Observer observer = {.progress = show_progress, .context = ui};
    Pointing pointing = {.ui = ui,
                         .title = question->title,
                         .choices.list[0].ends = question->ends,
                         .view.image = image,
                         .pointer = pixel_centre((Place){image->width / 2, image->height / 2, 0})};
    take_reason(&pointing, "", &question->unclear);
    ui_set_dragging(ui, true);
    bool ok = false;
    while (!ok && let_choose(&pointing)) {
        Unclear unclear;
        Error failure;
        ok = question->read(question->context, &pointing_choice(&pointing)->ends, &observer,
                            &unclear, &failure);
        if (ok || failure.kind == ERROR_STOPPED) continue;
        if (failure.kind != ERROR_UNCLEAR) {
            *error = failure;
            break;
        }
        take_reason(&pointing, "That did not work. ", &unclear);
    }
    ui_set_dragging(ui, false);
    photo_view_free(&pointing.view);
    return ok;
}
