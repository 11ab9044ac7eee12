/* The pause menu, and the question before a game is thrown away. */
#include "copy.h"
#include "game_screen.h"

/* The maze is hidden, since the clock has stopped. */
static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    paint_status(context);
}

typedef struct {
    BoardPane *pane;
    MenuItem *to_title, *to_quit;
} Pause;

/* Saving can fail, and work again, while the menu is open. */
static void paint_pause(Ui *ui, void *context) {
    const Pause *pause = context;
    const PlayerContext *player = pause->pane->screens->player;
    pause->to_quit->note = player_save_note(player);
    pause->to_title->note = player->guest && !unsaved_mark_width(ui)
                                ? "This game is kept until you quit."
                                : pause->to_quit->note;
    paint_status(pause->pane);
}

void confirm_and_do(GameScreen *screen, CommandKind kind) {
    BoardPane *pane = &screen->play.pane;
    const Game *game = pane->board.game;
    const bool restart = kind == DO_RESTART;
    Error refusal;
    if (!restart && !game_session_has_other_mazes(screen->session, &refusal))
        PRINT(pane->message, "%s", refusal.text);
    else if (!game->now.steps || (restart && game->now.outcome != PLAYING) ||
             confirm(pane->screens->ui, restart ? "Restart?" : "A new maze?",
                     restart ? "Yes, back to the start" : "Yes, throw it away", paint_backdrop,
                     pane))
        play_command(&screen->play, (Command){.kind = kind});
}

static MenuItem *with_hotkey(MenuItem *item, int key) {
    item->hotkey = key;
    if (key) PRINT(item->value, "%s", name_of_key(key).text);
    return item;
}

static MenuItem *add_entry(Menu *menu, const Ui *ui, int command, const char *label,
                           const char *note) {
    return with_hotkey(menu_add(menu, command, label, note), ui_settings(ui)->keys[command][0]);
}

void pause_screen(GameScreen *screen, bool by_escape) {
    enum { COPY_ENTRY = COMMAND_COUNT, SETTINGS_ENTRY, TITLE_ENTRY, MAX_CODE_LENGTH = 400 };
    BoardPane *pane = &screen->play.pane;
    Ui *ui = pane->screens->ui;
    const Sentence goal = star_target_text(screen->session, "★");
    ShortCode name;
    const char *code = readable_code(&pane->board.game->board, MAX_CODE_LENGTH, &name);
    char text[MAX_CODE_LENGTH + 24];
    Error ignored;
    Pause pause = {.pane = pane};
    Menu menu = {.title = "Paused",
                 .text = *code ? PRINT(text, "Code to share:\n%s", code) : NULL,
                 .backdrop = paint_pause,
                 .context = &pause,
                 .opened_by_escape = by_escape};
    add_entry(&menu, ui, COMMAND_PAUSE, "Resume", goal.text);
    add_entry(&menu, ui, COMMAND_RESTART, "Restart", "The same maze, from the start.");
    if (game_session_has_other_mazes(screen->session, &ignored))
        add_entry(&menu, ui, COMMAND_NEW, "New maze", "Another maze of this kind.");
    add_entry(&menu, ui, COMMAND_HELP, "Help", screen->session->source.level.text);
    with_hotkey(
        menu_add(&menu, COPY_ENTRY, "Copy the code", "A friend can play this very game with it."),
        copy_key(ui));
    menu_add(&menu, SETTINGS_ENTRY, "Settings", SETTINGS_NOTE);
    pause.to_title = menu_add(&menu, TITLE_ENTRY, "Title menu", NULL);
    pause.to_quit = add_entry(&menu, ui, COMMAND_QUIT, "Quit", NULL);
    MenuChoice choice;
    for (;;) {
        choice = menu_run(ui, &menu);
        if (choice.id == COMMAND_HELP) game_help_screen(screen);
        else if (choice.id == COPY_ENTRY) copy_code(pane->screens, pane->board.game->board.code);
        else if (choice.id == SETTINGS_ENTRY) settings_screen(pane->screens);
        else break;
    }
    screen->resumed_by_escape = choice.id == MENU_BACK && !choice.change;
    screen->play.leaving = pane->screens->wants_title = choice.id == TITLE_ENTRY;
    if (choice.id == COMMAND_QUIT) ui_quit(ui);
    if (choice.id == COMMAND_RESTART) confirm_and_do(screen, DO_RESTART);
    if (choice.id == COMMAND_NEW) confirm_and_do(screen, DO_NEW_MAZE);
}
