/* Choosing a tool, beside the maze that it is to be used in. */
#include "descent_screen.h"

enum { LIST_COLUMNS = 20 };

typedef struct {
    DescentScreen *screen;
    Menu menu;
} ToolMenu;

/* The list goes on the side where the player is not. */
static void paint_backdrop(Ui *ui, void *context) {
    ToolMenu *tools = context;
    const BoardPane *pane = &tools->screen->play.pane;
    const Game *game = pane->board.game;
    const Rect area = pane_area(pane);
    paint_depth(ui, tools->screen);
    if (area.rows < 4 || area.columns < 2 * LIST_COLUMNS) return;
    const bool on_the_left =
        !pane_is_first_person(pane) && !pane->map_open &&
        view_position(&pane->view, maze_place(&game->board.maze, game->now.player)).x >
            area.columns / 2;
    const Rect list = {area.top + 1, on_the_left ? 2 : area.columns - LIST_COLUMNS - 2,
                       MIN(tools->menu.count, area.rows - 2), LIST_COLUMNS};
    put_box(ui, (Rect){list.top - 1, list.left - 2, list.rows + 2, list.columns + 4}, "Tools",
            STYLE_DIM, true);
    tools->menu.area = list;
}

static void paint_direction_question(Ui *ui, void *context) {
    const KeyHelp keys[] = {{0, "arrows", "strike"}, {KEY_CODE_ESCAPE, NULL, "back"}};
    paint_depth(ui, context);
    put_message(ui, "Which wall?", LOOK_WITH(STYLE_ACCENT, BOLD));
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* WAIT if the player cancels. */
static Direction ask_direction(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    Input input = {.kind = INPUT_TIMEOUT};
    while (input.kind == INPUT_TIMEOUT)
        input = ui_next_input(ui, paint_direction_question, screen, NEVER);
    const Arrow arrow = ui_arrow(ui, input);
    if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
    return arrow == NO_ARROW ? WAIT
           : pane_is_first_person(&screen->play.pane)
               ? rotate_direction(pane_facing(&screen->play.pane).facing, (int)arrow)
               : (Direction)arrow;
}

void tools_screen(DescentScreen *screen) {
    const Descent *descent = &screen->session->descent;
    ToolMenu tools = {
        screen,
        {.title = "Tools", .backdrop = paint_backdrop, .context = &tools, .enter_action = "use"}};
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        char label[32];
        if (!descent->uses[tool]) continue;
        const int digit = '0' + (tools.menu.count + 1) % 10;
        MenuItem *item =
            menu_add(&tools.menu, (int)tool, PRINT(label, "%c %s", digit, BOON_TABLE[tool].name),
                     BOON_TABLE[tool].about);
        item->hotkey = digit;
        PRINT(item->value, "×%d", descent->uses[tool]);
    }
    if (!tools.menu.count) {
        PRINT(screen->play.pane.message, "You have no tool. You can take one after each depth.");
        return;
    }
    Ui *ui = screen->play.pane.screens->ui;
    ui_set_literal_keys(ui, true);
    const int tool = menu_run(ui, &tools.menu).id;
    ui_set_literal_keys(ui, false);
    if (tool == MENU_BACK) return;
    Command command = {DO_USE_TOOL, .boon = (BoonId)tool};
    if (!BOON_TABLE[tool].needs_direction || (command.direction = ask_direction(screen)) != WAIT)
        play_command(&screen->play, command);
}
