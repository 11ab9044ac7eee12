/* Choosing a tool, beside the maze that it is to be used in. */
#include "delve.h"

enum { LIST_COLUMNS = 20 };

typedef struct {
    Delve *delve;
    Menu menu;
} Belt;

/* On the side where the player is not. */
static void paint_backdrop(Ui *ui, void *context) {
    Belt *belt = context;
    const Stage *stage = &belt->delve->stage;
    const Game *game = stage->match.game;
    const Rect area = stage_area(stage);
    delve_paint_maze(belt->delve);
    if (area.rows < 4 || area.columns < 2 * LIST_COLUMNS) return;
    const bool on_the_left =
        !stage_is_inside(stage) && !stage->map &&
        view_spot(&stage->view, maze_place(&game->board.maze, game->now.player)).x >
            area.columns / 2;
    const Rect list = {area.top + 1, on_the_left ? 2 : area.columns - LIST_COLUMNS - 2,
                       MIN(belt->menu.count, area.rows - 2), LIST_COLUMNS};
    put_box(ui, (Rect){list.top - 1, list.left - 2, list.rows + 2, list.columns + 4}, "Tools",
            STYLE_DIM, true);
    belt->menu.place = list;
}

static void paint_aim(Ui *ui, void *context) {
    const KeyHelp keys[] = {{0, "arrows", "strike"}, {KEY_CODE_ESCAPE, NULL, "back"}};
    delve_paint_maze(context);
    put_message(ui, "Which wall?", LOOK_WITH(STYLE_ACCENT, BOLD));
    put_keys(ui, 1, keys, COUNT(keys));
}

/* WAIT if the player thinks better of it. */
static Direction aim(Delve *delve) {
    Ui *ui = delve->stage.visit->ui;
    Input input = {.kind = INPUT_TIME};
    while (input.kind == INPUT_TIME) input = ui_next(ui, paint_aim, delve, NEVER);
    const Arrow arrow = ui_arrow(ui, input);
    if (ui_command(ui, &input) == COMMAND_QUIT) ui_leave(ui);
    return arrow == NO_ARROW                ? WAIT
           : stage_is_inside(&delve->stage) ? turned(stage_gaze(&delve->stage).facing, (int)arrow)
                                            : (Direction)arrow;
}

void tools_screen(Delve *delve) {
    const Descent *descent = &delve->venture.descent;
    Belt belt = {
        delve,
        {.title = "Tools", .backdrop = paint_backdrop, .context = &belt, .enter_action = "use"}};
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        char label[32];
        if (!descent->uses[tool]) continue;
        const int digit = '0' + (belt.menu.count + 1) % 10;
        Item *item =
            menu_add(&belt.menu, (int)tool, PRINT(label, "%c %s", digit, BOON_TABLE[tool].name),
                     BOON_TABLE[tool].about);
        item->hotkey = digit;
        PRINT(item->value, "×%d", descent->uses[tool]);
    }
    if (!belt.menu.count) {
        PRINT(delve->stage.remark,
              "You have no tool, and no hint is free. Tools are offered at the stairs.");
        return;
    }
    Ui *ui = delve->stage.visit->ui;
    ui_take_keys_literally(ui, true);
    Deed deed = {.kind = DEED_USE, .choice = menu_run(ui, &belt.menu).id};
    ui_take_keys_literally(ui, false);
    if (deed.choice != MENU_BACK &&
        (!BOON_TABLE[deed.choice].aims || (deed.way = aim(delve)) != WAIT))
        delve_do(delve, deed);
}
