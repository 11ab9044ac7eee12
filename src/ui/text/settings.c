/* The settings, as lists. They are for the screens: play in lines has its own fixed keys. */
#include "text_ui.h"

enum { CONTROLS_ENTRY = SETTING_COUNT, RESET_ENTRY = COMMAND_COUNT };

typedef struct {
    Settings *settings;
    int command;
} Binding;

static bool accept_key(void *context, const char *answer, Error *error) {
    const Binding *binding = context;
    int key;
    if (!key_of_name(answer, &key, error)) return false;
    settings_bind(binding->settings, binding->command, key);
    return true;
}

static bool change_controls(TextUi *ui, Settings *settings) {
    List list = {.title =
                     "Controls of the full-screen game. Choose an action to give it another key."};
    for (int command = 0; command < COMMAND_COUNT; command++)
        list_add(&list, command, "%s: %s.", COMMANDS[command].name,
                 settings_key_list(settings, command).text);
    list_add(&list, RESET_ENTRY, "reset: put back the usual keys.");
    Binding binding = {settings, list_choose(ui, &list)};
    if (binding.command == RESET_ENTRY) {
        settings_reset_keys(settings);
        speak("The usual keys are back.");
        return true;
    }
    if (binding.command == NO_CHOICE ||
        !text_prompt(ui, "Type a character, or a name such as space or tab.", accept_key, &binding))
        return false;
    speak("The keys for %s are %s.", COMMANDS[binding.command].name,
          settings_key_list(settings, binding.command).text);
    return true;
}

static bool change_setting(TextUi *ui, Settings *settings, SettingId id) {
    const SettingInfo *setting = &SETTINGS[id];
    char title[64];
    List list = {.title = PRINT(title, "Choices for %s.", setting->name)};
    for (int i = 0; i < setting->count; i++) {
        const Choice *choice = &setting->choices[i];
        list_add(&list, i, "%s%s. %s", choice->name,
                 i == settings->chosen[id] ? ", the current choice" : "",
                 choice->about ? choice->about : "");
    }
    const int chosen = list_choose(ui, &list);
    if (chosen != NO_CHOICE) settings_choose(settings, id, chosen);
    return chosen != NO_CHOICE;
}

static int choose_setting(TextUi *ui, const Settings *settings) {
    List list = {.title = "Settings."};
    const int shown = ui->player->shared ? SETTING_COUNT : HOME_SETTING_COUNT;
    for (int id = 0; id < shown; id++) {
        char name[32];
        capitalise(PRINT(name, "%s", SETTINGS[id].name));
        list_add(&list, id, "%s: %s.", name, SETTINGS[id].choices[settings->chosen[id]].name);
    }
    list_add(&list, CONTROLS_ENTRY, "Controls.");
    return list_choose(ui, &list);
}

void settings_list(TextUi *ui) {
    Settings own = {0}, *settings = ui->player->shared ? ui->player->settings : &own;
    Error error;
    const bool loaded = ui->player->shared || settings_load(&own, &error);
    if (!loaded) speak_error(&error);
    for (int id; loaded && (id = choose_setting(ui, settings)) != NO_CHOICE;)
        if (id == CONTROLS_ENTRY ? change_controls(ui, settings)
                                 : change_setting(ui, settings, (SettingId)id))
            player_save_settings(ui->player, settings);
    text_free(&own.ini);
}
