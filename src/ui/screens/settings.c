/* The Settings menu, with a sample maze that shows their effect, and the Controls menu. */
#include "preview.h"

enum { CONTROLS_ENTRY = SETTING_COUNT, RESET_ENTRY = COMMAND_COUNT, MENU_COLUMNS = 34 };

typedef struct {
    Menu menu;
    Game *sample;
} SettingsScreen;

static void paint_question(Ui *ui, void *context) {
    const int *command = context;
    char text[96];
    put_sentence(ui, ui_window(ui).rows / 2,
                 PRINT(text, "Press the key for: %s", COMMANDS[*command].about),
                 LOOK_WITH(STYLE_PLAIN, BOLD));
    put_key_help(ui, 1, &(KeyHelp){KEY_CODE_ESCAPE, NULL, "cancel"}, 1);
}

static void rebind(Screens *screens, int command) {
    Ui *ui = screens->ui;
    Input input;
    ui_set_literal_keys(ui, true);
    do input = ui_next_input(ui, paint_question, &command, NEVER);
    while (!input.key && !ui_is_quitting(ui));
    ui_set_literal_keys(ui, false);
    /* A settings file cannot hold some non-ASCII characters, such as Unicode line breaks. */
    const bool writable =
        input.key < 0x7f || (input.key > 0xa0 && input.key < 0x2000) || input.key >= KEY_CODE_UP;
    if (!input.key || input.key == KEY_CODE_ESCAPE || !writable) return;
    settings_bind(ui_settings(ui), command,
                  input.key >= 'A' && input.key <= 'Z' ? input.key - 'A' + 'a' : input.key);
    player_save_settings(screens->player, ui_settings(ui));
}

static void controls_screen(Screens *screens) {
    Ui *ui = screens->ui;
    Menu menu = {.title = "Controls", .enter_action = "add a key"};
    for (;;) {
        menu.count = 0;
        for (int command = 0; command < COMMAND_COUNT; command++) {
            MenuItem *item = menu_add(&menu, command, COMMANDS[command].about, NULL);
            PRINT(item->value, "%s", settings_key_list(ui_settings(ui), command).text);
        }
        menu_add(&menu, RESET_ENTRY, "Put back the usual keys", NULL);
        const int id = menu_run(ui, &menu).id;
        if (id == MENU_BACK) return;
        if (id != RESET_ENTRY) rebind(screens, id);
        else {
            settings_reset_keys(ui_settings(ui));
            player_save_settings(screens->player, ui_settings(ui));
        }
    }
}

static void paint_backdrop(Ui *ui, void *context) {
    SettingsScreen *screen = context;
    const Rect window = ui_window(ui);
    const bool sample = screen->sample && window.columns >= 72 && window.rows >= 16;
    const int columns = MIN(MENU_COLUMNS, window.columns - 2),
              left = (window.columns - columns - (sample ? 36 : 0)) / 2;
    const int top = MAX(window.rows > 1, (window.rows - screen->menu.count) / 2 - 1);
    put_heading(ui, "Settings", "");
    screen->menu.area =
        (Rect){top, left, MIN(screen->menu.count, window.rows - top - 1), MAX(1, columns)};
    if (sample)
        overview_paint(&(View){.ui = ui,
                               .maze = &screen->sample->board.maze,
                               .closest_glyphs = ZOOM_NEAR,
                               .area = {top - 2, left + columns + 2, 11, 34},
                               .scenery = SCENERY_HEDGE},
                       fill_with_game, screen->sample);
}

/* Returns NULL if memory runs out. The menu then shows no sample. */
static Game *make_sample(void) {
    Error ignored;
    Game *game = game_new("wilson:8x5:3+keys=1,gems=2", &(Rules){0}, NULL, &ignored);
    if (game) play_hinted_steps(game, 4);
    return game;
}

void settings_screen(Screens *screens) {
    Ui *ui = screens->ui;
    const int shown = screens->player->shared ? SETTING_COUNT : HOME_SETTING_COUNT;
    SettingsScreen screen = {.menu = {.title = "", .backdrop = paint_backdrop, .context = &screen},
                             .sample = make_sample()};
    for (;;) {
        screen.menu.count = 0;
        for (int id = 0; id < shown; id++) {
            char label[32];
            /* In Free play, "Clock" is the rule that limits the time. */
            capitalise(PRINT(label, "%s", id == CLOCK ? "show time" : SETTINGS[id].name));
            const Choice *choice = &SETTINGS[id].choices[ui_settings(ui)->chosen[id]];
            add_adjustable(&screen.menu, id, label, choice->about, "%s", choice->name);
        }
        menu_add(&screen.menu, CONTROLS_ENTRY, "Controls", "Give any action another key.");
        const MenuChoice choice = menu_run(ui, &screen.menu);
        if (choice.id == MENU_BACK) break;
        if (choice.id == CONTROLS_ENTRY) controls_screen(screens);
        else {
            const int count = SETTINGS[choice.id].count;
            settings_choose(
                ui_settings(ui), (SettingId)choice.id,
                cycle(ui_settings(ui)->chosen[choice.id], choice.change < 0 ? -1 : 1, count));
            ui_apply_settings(ui);
            player_save_settings(screens->player, ui_settings(ui));
        }
    }
    game_free(screen.sample);
}
