/* The pause menu, and the question before a game is thrown away. */
#include "match.h"

/* The maze is hidden, for the clock has stopped. */
static void paint_backdrop(Ui *ui, void *context) {
    (void)ui;
    paint_status(context);
}

const char *game_fate(const Ui *ui) {
    return ui->unsaved          ? "This game is not saved, for now."
           : ui->options->guest ? "A guest's game ends with the visit."
                                : "This game is kept.";
}

typedef struct {
    Match *match;
    Item *to_title, *to_quit;
} Pause;

/* Saving can fail, and work again, while the menu is open. */
static void paint_pause(Ui *ui, void *context) {
    const Pause *pause = context;
    pause->to_title->note =
        ui->options->guest && !ui->unsaved ? "This game is kept until you quit." : game_fate(ui);
    pause->to_quit->note = game_fate(ui);
    paint_status(pause->match);
}

Next confirm_loss(Match *match, Next next) {
    const Game *game = match->game;
    if (next == NEXT_MAZE && (match->level.fixed_seed || match->level.drawn)) {
        PRINT(match->event, "%s",
              match->occasion.mode == MODE_DAILY
                  ? "There is one daily maze. Come back tomorrow for the next."
                  : "This level has only the one maze.");
        return NEXT_STAY;
    }
    if (!game->now.steps || (game->now.outcome != PLAYING && next == NEXT_AGAIN)) return next;
    const bool agreed =
        next == NEXT_MAZE
            ? confirm(match->ui, "A new maze?", "Yes, throw it away", paint_backdrop, match)
            : confirm(match->ui, "Restart?", "Yes, back to the start", paint_backdrop, match);
    return agreed ? next : NEXT_STAY;
}

static Item *add_entry(Menu *menu, const Ui *ui, int command, const char *label, const char *note) {
    Item *item = menu_add(menu, command, label, note);
    item->hotkey = ui->settings->keys[command][0];
    if (item->hotkey) PRINT(item->value, "%s", name_of_key(item->hotkey).text);
    return item;
}

Next pause_screen(Match *match, bool by_escape, bool *resumed_by_escape) {
    enum { SETTINGS_ENTRY = COMMAND_COUNT, TITLE_ENTRY };
    Ui *ui = match->ui;
    const Game *game = match->game;
    const RulesText rules = rules_write(&game->board.rules);
    char about[400], goal[96] = "";
    PRINT(about, "%s", game->board.name.text);
    if (!same_word(rules.text, "none")) PRINT_MORE(about, "\nrules %s", rules.text);
    if (game_hint_ceiling(game) == 1)
        PRINT(goal, "The hints that you have seen here leave one star.");
    else if (game_hint_ceiling(game) == 2)
        PRINT(goal, "With the hints that you have seen, ★★ in %u steps or fewer.",
              (unsigned)game_steps_for_stars(game, 2));
    else if (game->board.par != NO_PAR)
        PRINT(goal, "★★★ in %u steps or fewer, ★★ in %u.", (unsigned)game_steps_for_stars(game, 3),
              (unsigned)game_steps_for_stars(game, 2));
    Pause pause = {.match = match};
    Menu menu = {.title = "Paused",
                 .text = about,
                 .backdrop = paint_pause,
                 .context = &pause,
                 .toggled = by_escape};
    add_entry(&menu, ui, COMMAND_PAUSE, "Resume", goal);
    add_entry(&menu, ui, COMMAND_RESTART, "Restart", "The same maze, from the start.");
    add_entry(&menu, ui, COMMAND_NEW, "New maze", "Another maze of this kind.");
    add_entry(&menu, ui, COMMAND_HELP, "Help", match->level.text);
    menu_add(&menu, SETTINGS_ENTRY, "Settings", "Themes, walls and keys.");
    pause.to_title = menu_add(&menu, TITLE_ENTRY, "Title menu", NULL);
    pause.to_quit = add_entry(&menu, ui, COMMAND_QUIT, "Quit", NULL);
    for (;;) {
        const MenuChoice choice = menu_run(ui, &menu);
        *resumed_by_escape = choice.id == MENU_BACK && !choice.change;
        switch (choice.id) {
        case COMMAND_RESTART: return confirm_loss(match, NEXT_AGAIN);
        case COMMAND_NEW: return confirm_loss(match, NEXT_MAZE);
        case COMMAND_HELP: help_screen(ui); break;
        case SETTINGS_ENTRY: settings_screen(ui); break;
        case COMMAND_QUIT: ui->leaving = true; return NEXT_LEAVE;
        case TITLE_ENTRY: return NEXT_LEAVE;
        default: return NEXT_STAY;
        }
    }
}
