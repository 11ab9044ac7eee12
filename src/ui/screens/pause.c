/* The pause menu, and the question before a game is thrown away. */
#include "stage.h"

/* The maze is hidden, for the clock has stopped. */
static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    paint_status(context);
}

typedef struct {
    Stage *stage;
    Item *to_title, *to_quit;
} Pause;

/* Saving can fail, and work again, while the menu is open. */
static void paint_pause(Ui *ui, void *context) {
    const Pause *pause = context;
    const Seat *seat = pause->stage->visit->seat;
    pause->to_quit->note = seat_fate(seat);
    pause->to_title->note = seat->guest && !unsaved_mark_width(ui)
                                ? "This game is kept until you quit."
                                : pause->to_quit->note;
    paint_status(pause->stage);
}

Next confirm_loss(Stage *stage, Next next) {
    const Game *game = stage->match.game;
    Error refusal;
    if (next == NEXT_MAZE && !match_has_other_mazes(&stage->match, &refusal)) {
        PRINT(stage->remark, "%s", refusal.text);
        return NEXT_STAY;
    }
    if (!game->now.steps || (game->now.outcome != PLAYING && next == NEXT_AGAIN)) return next;
    const bool agreed =
        next == NEXT_MAZE
            ? confirm(stage->visit->ui, "A new maze?", "Yes, throw it away", paint_backdrop, stage)
            : confirm(stage->visit->ui, "Restart?", "Yes, back to the start", paint_backdrop,
                      stage);
    return agreed ? next : NEXT_STAY;
}

static Item *add_entry(Menu *menu, const Ui *ui, int command, const char *label, const char *note) {
    Item *item = menu_add(menu, command, label, note);
    item->hotkey = ui_settings(ui)->keys[command][0];
    if (item->hotkey) PRINT(item->value, "%s", name_of_key(item->hotkey).text);
    return item;
}

Next pause_screen(Stage *stage, bool by_escape, bool *resumed_by_escape) {
    enum { SETTINGS_ENTRY = COMMAND_COUNT, TITLE_ENTRY, LONGEST_CODE = 400 };
    Ui *ui = stage->visit->ui;
    const Sentence goal = match_target(&stage->match, "★");
    ShortCode name;
    Pause pause = {.stage = stage};
    Menu menu = {.title = "Paused",
                 .text = code_to_show(&stage->match.game->board, LONGEST_CODE, &name),
                 .backdrop = paint_pause,
                 .context = &pause,
                 .toggled = by_escape};
    add_entry(&menu, ui, COMMAND_PAUSE, "Resume", goal.text);
    add_entry(&menu, ui, COMMAND_RESTART, "Restart", "The same maze, from the start.");
    add_entry(&menu, ui, COMMAND_NEW, "New maze", "Another maze of this kind.");
    add_entry(&menu, ui, COMMAND_HELP, "Help", stage->match.course.level.text);
    menu_add(&menu, SETTINGS_ENTRY, "Settings", "Themes, walls and keys.");
    pause.to_title = menu_add(&menu, TITLE_ENTRY, "Title menu", NULL);
    pause.to_quit = add_entry(&menu, ui, COMMAND_QUIT, "Quit", NULL);
    for (;;) {
        const MenuChoice choice = menu_run(ui, &menu);
        *resumed_by_escape = choice.id == MENU_BACK && !choice.change;
        switch (choice.id) {
        case COMMAND_RESTART: return confirm_loss(stage, NEXT_AGAIN);
        case COMMAND_NEW: return confirm_loss(stage, NEXT_MAZE);
        case COMMAND_HELP: help_screen(stage->visit); break;
        case SETTINGS_ENTRY: settings_screen(stage->visit); break;
        case COMMAND_QUIT: ui_leave(ui); return NEXT_LEAVE;
        case TITLE_ENTRY: return NEXT_LEAVE;
        default: return NEXT_STAY;
        }
    }
}
