/* Choosing a tool, beside the maze that it is to be used in. */
#include "descent_screen.h"

enum { LIST_COLUMNS = 20 };

typedef struct {
    DescentScreen *delve;
    Menu menu;
} Belt;

/* On the side where the player is not. */
static void paint_backdrop(Ui *ui, void *context) {
    Belt *belt = context;
    const BoardPane *pane = &belt->delve->pane;
    const Game *game = pane->match.game;
    const Rect area = pane_area(pane);
    paint_depth(belt->delve);
    if (area.rows < 4 || area.columns < 2 * LIST_COLUMNS) return;
    const bool on_the_left =
        !pane_is_first_person(pane) && !pane->map_open &&
        view_position(&pane->view, maze_place(&game->board.maze, game->now.player)).x >
            area.columns / 2;
    const Rect list = {area.top + 1, on_the_left ? 2 : area.columns - LIST_COLUMNS - 2,
                       MIN(belt->menu.count, area.rows - 2), LIST_COLUMNS};
    put_box(ui, (Rect){list.top - 1, list.left - 2, list.rows + 2, list.columns + 4}, "Tools",
            STYLE_DIM, true);
    belt->menu.area = list;
}

static void paint_aim(Ui *ui, void *context) {
    const KeyHelp keys[] = {{0, "arrows", "strike"}, {KEY_CODE_ESCAPE, NULL, "back"}};
    paint_depth(context);
    put_message(ui, "Which wall?", LOOK_WITH(STYLE_ACCENT, BOLD));
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* WAIT if the player thinks better of it. */
static Direction aim(DescentScreen *screen) {
    Ui *ui = screen->pane.screens->ui;
    Input input = {.kind = INPUT_TIMEOUT};
    while (input.kind == INPUT_TIMEOUT) input = ui_next_input(ui, paint_aim, screen, NEVER);
    const Arrow arrow = ui_arrow(ui, input);
    if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
    return arrow == NO_ARROW ? WAIT
           : pane_is_first_person(&screen->pane)
               ? rotate_direction(pane_facing(&screen->pane).facing, (int)arrow)
               : (Direction)arrow;
}

void tools_screen(DescentScreen *screen) {
    const Descent *descent = &screen->session.descent;
    Belt belt = {
        screen,
        {.title = "Tools", .backdrop = paint_backdrop, .context = &belt, .enter_action = "use"}};
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        char label[32];
        if (!descent->uses[tool]) continue;
        const int digit = '0' + (belt.menu.count + 1) % 10;
        MenuItem *item =
            menu_add(&belt.menu, (int)tool, PRINT(label, "%c %s", digit, BOON_TABLE[tool].name),
                     BOON_TABLE[tool].about);
        item->hotkey = digit;
        PRINT(item->value, "×%d", descent->uses[tool]);
    }
    if (!belt.menu.count) {
        PRINT(screen->pane.message,
              "You have no tool, and no hint is free. Tools are offered at the stairs.");
        return;
    }
    Ui *ui = screen->pane.screens->ui;
    ui_set_literal_keys(ui, true);
    DescentAction action = {.kind = DESCENT_USE_TOOL, .choice = menu_run(ui, &belt.menu).id};
    ui_set_literal_keys(ui, false);
    if (action.choice != MENU_BACK &&
        (!BOON_TABLE[action.choice].needs_direction || (action.direction = aim(screen)) != WAIT))
        descent_screen_do(screen, action);
}
