/* Adds a server's settings to those of the settings file. What the file sets already stands. */
#include "transfer_records.h"

#include <mazeplay/formats/import.h>
#include <mazeplay/store/settings.h>

#include <string.h>

/* What an INI text sets. */
typedef struct {
    bool settings[SETTING_COUNT], commands[COMMAND_COUNT];
    bool any_key; /* it binds a key, or names a keyboard */
} Named;

static bool note_line(void *context, const IniLine *line, Error *error) {
    Named *named = context;
    const bool is_key = strcmp(line->section, "keys") == 0;
    const int found = is_key ? FIND_NAME("action", line->key, COMMANDS, error)
                             : FIND_NAME("setting", line->key, SETTINGS, error);
    if (found < 0) return false;
    (is_key ? named->commands : named->settings)[found] = true;
    named->any_key |= is_key || found == KEYBOARD;
    return true;
}

static bool find_named(const Settings *settings, Named *named, Error *error) {
    return ini_read(text_string(&settings->ini), settings->ini.length, note_line, named, error);
}

bool settings_merge(const char *theirs, Text *merged, int *count, Error *error) {
    Settings home, server = {0}, result = {0};
    Named at_home = {0}, on_server = {0};
    bool ok = settings_load(&home, error) && find_named(&home, &at_home, error) &&
              settings_parse(&server, theirs, strlen(theirs), error) &&
              find_named(&server, &on_server, error);
    *count = 0;
    /* Two sets of keys could clash, so the keys are taken all together or not at all. */
    at_home.settings[KEYBOARD] = at_home.any_key;
    for (SettingId id = 0; ok && id < HOME_SETTING_COUNT; id++) {
        if (at_home.settings[id] || server.chosen[id] == home.chosen[id]) continue;
        settings_choose(&home, id, server.chosen[id]);
        ++*count;
    }
    for (int command = 0; ok && !at_home.any_key && command < COMMAND_COUNT; command++) {
        if (!on_server.commands[command]) continue;
        ini_update(&home.ini, "keys", COMMANDS[command].name,
                   settings_key_list(&server, command).text);
        ++*count;
    }
    /* A settings file that does not parse would keep the game from starting. */
    ok = ok && text_ok(&home.ini, error) &&
         settings_parse(&result, text_string(&home.ini), home.ini.length, error);
    *merged = result.ini;
    text_free(&home.ini);
    text_free(&server.ini);
    return ok;
}
