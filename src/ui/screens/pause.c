/* The pause menu, and the question before a game is thrown away. */
#include "pane.h"

/* The maze is hidden, for the clock has stopped. */
static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    paint_status(context);
}

typedef struct {
    BoardPane *stage;
    MenuItem *to_title, *to_quit;
} Pause;

/* Saving can fail, and work again, while the menu is open. */
static void paint_pause(Ui *ui, void *context) {
    const Pause *pause = context;
    const PlayerContext *player = pause->stage->screens->player;
    pause->to_quit->note = player_save_note(player);
    pause->to_title->note = player->guest && !unsaved_mark_width(ui)
                                ? "This game is kept until you quit."
                                : pause->to_quit->note;
    paint_status(pause->stage);
}

Next confirm_loss(BoardPane *pane, Next next) {
    const Game *game = pane->match.game;
    Error refusal;
    if (next == NEXT_MAZE && !game_session_has_other_mazes(&pane->match, &refusal)) {
        PRINT(pane->message, "%s", refusal.text);
        return NEXT_STAY;
    }
    if (!game->now.steps || (game->now.outcome != PLAYING && next == NEXT_AGAIN)) return next;
    const bool agreed = next == NEXT_MAZE ? confirm(pane->screens->ui, "A new maze?",
                                                    "Yes, throw it away", paint_backdrop, pane)
                                          : confirm(pane->screens->ui, "Restart?",
                                                    "Yes, back to the start", paint_backdrop, pane);
    return agreed ? next : NEXT_STAY;
}

static MenuItem *add_entry(Menu *menu, const Ui *ui, int command, const char *label,
                           const char *note) {
    MenuItem *item = menu_add(menu, command, label, note);
    item->hotkey = ui_settings(ui)->keys[command][0];
    if (item->hotkey) PRINT(item->value, "%s", name_of_key(item->hotkey).text);
    return item;
}

Next pause_screen(BoardPane *pane, bool by_escape, bool *resumed_by_escape) {
    enum { SETTINGS_ENTRY = COMMAND_COUNT, TITLE_ENTRY, LONGEST_CODE = 400 };
    Ui *ui = pane->screens->ui;
    const Sentence goal = star_target_text(&pane->match, "★");
    ShortCode name;
    Pause pause = {.stage = pane};
    Menu menu = {.title = "Paused",
                 .text = code_to_show(&pane->match.game->board, LONGEST_CODE, &name),
                 .backdrop = paint_pause,
                 .context = &pause,
                 .opened_by_escape = by_escape};
    add_entry(&menu, ui, COMMAND_PAUSE, "Resume", goal.text);
    add_entry(&menu, ui, COMMAND_RESTART, "Restart", "The same maze, from the start.");
    add_entry(&menu, ui, COMMAND_NEW, "New maze", "Another maze of this kind.");
    add_entry(&menu, ui, COMMAND_HELP, "Help", pane->match.source.level.text);
    menu_add(&menu, SETTINGS_ENTRY, "Settings", "Themes, walls and keys.");
    pause.to_title = menu_add(&menu, TITLE_ENTRY, "Title menu", NULL);
    pause.to_quit = add_entry(&menu, ui, COMMAND_QUIT, "Quit", NULL);
    for (;;) {
        const MenuChoice choice = menu_run(ui, &menu);
        *resumed_by_escape = choice.id == MENU_BACK && !choice.change;
        switch (choice.id) {
        case COMMAND_RESTART: return confirm_loss(pane, NEXT_AGAIN);
        case COMMAND_NEW: return confirm_loss(pane, NEXT_MAZE);
        case COMMAND_HELP: help_screen(pane->screens); break;
        case SETTINGS_ENTRY: settings_screen(pane->screens); break;
        case COMMAND_QUIT: ui_quit(ui); return NEXT_LEAVE;
        case TITLE_ENTRY: return NEXT_LEAVE;
        default: return NEXT_STAY;
        }
    }
}
