/* The tables of settings and keys, and reading and updating the settings file. */
#include <mazeplay/formats/import.h>
#include <mazeplay/store/files.h>
#include <mazeplay/store/settings.h>

#include <string.h>

enum { MAX_SETTINGS_BYTES = 1 << 20 };

static const Choice THEMES[THEME_COUNT] = {
    {"journey", "Each chapter in its own colour, on your own background"},
    {"classic", "Your terminal's own background, dark or light"},
    {"midnight", "Pale blue on deep blue"},
    {"paper", "Ink on cream"},
    {"forest", "Hedges on dark green"},
    {"amber", "An old monitor"},
    {"contrast", "High contrast: white and yellow on black"},
    {"colourblind", "Safe for colour blindness: blue, orange and yellow"}};
static const Choice WALL_CHOICES[WALL_STYLES] = {
    {"auto", "Solid walls or pictures where the terminal can, else lines"},
    {"rounded", "Thin lines with round corners"},
    {"square", "Thin lines with square corners"},
    {"heavy", "Thick lines"},
    {"double", "Double lines"},
    {"blocks", "Solid blocks"}};
static const Choice CHARACTER_CHOICES[] = {{"auto", "Unicode if the locale is UTF-8, else ASCII"},
                                           {"unicode", "Lines and symbols, whatever the locale"},
                                           {"ascii", "Plain ASCII only"}};
static const Choice ANIMATION_CHOICES[] = {
    {"on", "Steps glide, sparks fly, and the winning path is drawn"},
    {"off", "Everything appears at once"}};
static const Choice MOUSE_CHOICES[] = {{"on", "Click to walk, and to choose in menus"},
                                       {"off", "The mouse selects text, as usual"}};

static const Choice GRAPHICS_CHOICES[GRAPHICS_KINDS] = {
    {"auto", "Pictures if the terminal says it can show them, else text"},
    {"text", "Characters only"},
    {"sixel", "Pictures in sixels, whatever the terminal says"},
    {"kitty", "Pictures in kitty's protocol, whatever the terminal says"}};

static const Choice CLOCK_CHOICES[] = {
    {"on", "The time shows while you play"},
    {"off", "The time shows only after a win, and under a time limit"}};

static const Choice KEYBOARDS[] = {{"qwerty", "w a s d move, and q quits"},
                                   {"azerty", "z q s d move, and a quits"},
                                   {"dvorak", "Comma, a, o and e move, and s is redo"}};
/* For each of those, the pairs of usual keys that change places, so that the four keys that move
 * lie where w, a, s and d do on the first. */
static const char *const SWAPPED_KEYS[COUNT(KEYBOARDS)] = {"", "wzaq", "w,sode"};

static const Choice BELL_CHOICES[] = {
    {"on", "The bell rings for a challenge, and when a race starts"},
    {"off", "The bell never rings"}};
static const Choice WATCHER_CHOICES[] = {{"off", "Nobody can watch you play"},
                                         {"on", "Others on this server can watch you play"}};
static const Choice CHALLENGE_CHOICES[] = {{"on", "Others on this server can ask you to race"},
                                           {"off", "Nobody can ask you to race"}};

const SettingInfo SETTINGS[SETTING_COUNT] = {{"theme", THEMES, THEME_COUNT},
                                             {"walls", WALL_CHOICES, WALL_STYLES},
                                             {"characters", CHARACTER_CHOICES, 3},
                                             {"animation", ANIMATION_CHOICES, 2},
                                             {"mouse", MOUSE_CHOICES, 2},
                                             {"graphics", GRAPHICS_CHOICES, GRAPHICS_KINDS},
                                             {"clock", CLOCK_CHOICES, 2},
                                             {"keyboard", KEYBOARDS, COUNT(KEYBOARDS)},
                                             {"bell", BELL_CHOICES, 2},
                                             {"watchers", WATCHER_CHOICES, 2},
                                             {"challenges", CHALLENGE_CHOICES, 2}};

const KeyCommandInfo COMMANDS[COMMAND_COUNT] = {
    {"north", "move north", {KEY_CODE_UP, 'k', 'w'}},
    {"east", "move east", {KEY_CODE_RIGHT, 'l', 'd'}},
    {"south", "move south", {KEY_CODE_DOWN, 'j', 's'}},
    {"west", "move west", {KEY_CODE_LEFT, 'h', 'a'}},
    {"up", "go up the stairs", {'<'}},
    {"down", "go down the stairs", {'>'}},
    {"wait", "wait a turn", {'.'}},
    {"run", "make the next move a run", {'g', '5'}},
    {"look", "look at pieces, and try moves out", {'x'}},
    {"idea", "tell the idea that solves a puzzle", {'i'}},
    {"hint", "hint: step, junctions, route, off", {KEY_CODE_TAB}},
    {"undo", "undo", {'u', KEY_CODE_BACKSPACE}},
    {"redo", "redo what was undone", {'o'}},
    {"restart", "restart this maze", {'r'}},
    {"new", "a new maze", {'n'}},
    {"map", "map", {'m'}},
    {"view", "first person, or from above", {'v'}},
    {"zoom-in", "zoom in", {'+', '='}},
    {"zoom-out", "zoom out", {'-'}},
    {"flag", "drop or lift a flag", {'f'}},
    {"pause", "pause menu", {'p', KEY_CODE_ESCAPE}},
    {"help", "help", {'?'}},
    {"quit", "leave at once", {'q'}},
    {"northeast", "move northeast", {KEY_CODE_PAGE_UP, '9'}},
    {"southeast", "move southeast", {KEY_CODE_PAGE_DOWN, '3'}},
    {"southwest", "move southwest", {KEY_CODE_END, '1'}},
    {"northwest", "move northwest", {KEY_CODE_HOME, '7'}},
};

/* The last four have names because an INI line cannot hold those characters. */
static const struct {
    const char *name;
    int key;
} NAMED_KEYS[] = {{"up", KEY_CODE_UP},
                  {"right", KEY_CODE_RIGHT},
                  {"down", KEY_CODE_DOWN},
                  {"left", KEY_CODE_LEFT},
                  {"enter", KEY_CODE_ENTER},
                  {"tab", KEY_CODE_TAB},
                  {"esc", KEY_CODE_ESCAPE},
                  {"backspace", KEY_CODE_BACKSPACE},
                  {"delete", KEY_CODE_DELETE},
                  {"home", KEY_CODE_HOME},
                  {"end", KEY_CODE_END},
                  {"pageup", KEY_CODE_PAGE_UP},
                  {"pagedown", KEY_CODE_PAGE_DOWN},
                  {"space", ' '},
                  {"semicolon", ';'},
                  {"hash", '#'},
                  {"comma", ','}};

KeyName name_of_key(int key) {
    KeyName name = {""};
    for (size_t i = 0; i < COUNT(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key) PRINT(name.text, "%s", NAMED_KEYS[i].name);
    if (!*name.text) utf8_put((uint32_t)key, name.text);
    return name;
}

/* A capital letter is the same key with Shift, which makes a move a run. So it binds the small
 * one. */
bool key_of_name(const char *word, int *key, Error *error) {
    const char *at = word, *const end = word + strlen(word);
    const uint32_t c = utf8_next(&at, end);
    *key = (int)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    if (at == end && c > ' ' && (c < 0x7f || c > 0xa0) && c != REPLACEMENT_CHARACTER) return true;
    const int found =
        FIND_NAME("key", equals_nocase(word, "escape") ? "esc" : word, NAMED_KEYS, error);
    if (found < 0) PRINT_MORE(error->text, ", or one character");
    else *key = NAMED_KEYS[found].key;
    return found >= 0;
}

int settings_command(const Settings *settings, int key) {
    for (int command = 0; key && command < COMMAND_COUNT; command++)
        for (size_t i = 0; i < KEYS_PER_COMMAND; i++)
            if (settings->keys[command][i] == key) return command;
    return NO_COMMAND;
}

static void unbind(Settings *settings, int key) {
    const int owner = settings_command(settings, key);
    if (owner == NO_COMMAND) return;
    int *keys = settings->keys[owner];
    size_t kept = 0;
    for (size_t i = 0; i < KEYS_PER_COMMAND; i++)
        if (keys[i] != key) keys[kept++] = keys[i];
    keys[kept] = 0;
}

static void set_usual_keys(Settings *settings) {
    const char *swapped = SWAPPED_KEYS[settings->chosen[KEYBOARD]];
    for (size_t command = 0; command < COMMAND_COUNT; command++)
        for (size_t i = 0; i < KEYS_PER_COMMAND; i++) {
            const int key = COMMANDS[command].keys[i];
            const char *found = key && key < 0x7f ? strchr(swapped, key) : NULL;
            settings->keys[command][i] = found ? swapped[(found - swapped) ^ 1] : key;
        }
}

typedef struct {
    Settings *settings;
    /* If the file has several lines for one command, only the last can conflict over a key. The
     * settings screen rewrites only that line, so an earlier one could clash with what it
     * writes. */
    int lines_left[COMMAND_COUNT];
    bool rebound[COMMAND_COUNT];
} SettingsParser;

static bool preview_line(void *context, const IniLine *line, Error *error) {
    SettingsParser *parser = context;
    const int command = FIND_NAME("action", line->key, COMMANDS, error);
    if (command >= 0) parser->lines_left[command]++;
    if (equals_nocase(line->key, SETTINGS[KEYBOARD].name)) {
        const int keyboard = FIND_NAME(line->key, line->value, KEYBOARDS, error);
        parser->settings->chosen[KEYBOARD] = MAX(keyboard, 0);
    }
    return true;
}

static bool parse_keys_line(SettingsParser *parser, const IniLine *line, Error *error) {
    const int command = FIND_NAME("action", line->key, COMMANDS, error);
    if (command < 0) return false;
    int *keys = memset(parser->settings->keys[command], 0, sizeof *parser->settings->keys),
        count = 0;
    char list[256], *at = PRINT(list, "%s", equals_nocase(line->value, "none") ? "" : line->value),
                    *state;
    parser->rebound[command] = !--parser->lines_left[command];
    for (const char *word; (word = strtok_r(at, strlen(line->value) > 1 ? " \t," : " ", &state));
         at = NULL) {
        int key;
        if (!key_of_name(word, &key, error)) return false;
        const int owner = settings_command(parser->settings, key);
        const bool taken = owner != NO_COMMAND && parser->rebound[owner];
        if (owner == command || (taken && !parser->rebound[command])) continue;
        if (taken) return fail(error, "'%s' is already the key for %s", word, COMMANDS[owner].name);
        if (count == KEYS_PER_COMMAND)
            return fail(error, "an action has at most %d keys", KEYS_PER_COMMAND);
        unbind(parser->settings, key);
        keys[count++] = key;
    }
    return true;
}

/* The index of a setting's choice "on", or -1 if the setting is no switch. */
static int choice_for_on(SettingId id) {
    for (int i = 0; i < SETTINGS[id].count; i++)
        if (strcmp(SETTINGS[id].choices[i].name, "on") == 0) return i;
    return -1;
}

bool settings_is_on(const Settings *settings, SettingId setting) {
    return settings->chosen[setting] == choice_for_on(setting);
}

static bool parse_line(void *context, const IniLine *line, Error *error) {
    static const char *const sections[] = {"display", "keys"};
    SettingsParser *parser = context;
    const int section = *line->section ? FIND_NAME("section", line->section, sections, error) : 0;
    if (section) return section > 0 && parse_keys_line(parser, line, error);
    const int id = FIND_NAME("setting", line->key, SETTINGS, error);
    if (id < 0) return false;
    int *chosen = &parser->settings->chosen[id];
    bool on = true;
    const int on_choice = choice_for_on((SettingId)id);
    if (on_choice < 0)
        return (*chosen = find_name(line->key, line->value, SETTINGS[id].choices,
                                    (size_t)SETTINGS[id].count, sizeof(Choice), error)) >= 0;
    const bool ok = parse_switch(line->key, line->value, &on, error);
    *chosen = on ? on_choice : 1 - on_choice;
    return ok;
}

bool settings_parse(Settings *settings, const char *bytes, size_t length, Error *error) {
    *settings = (Settings){0};
    SettingsParser parser = {.settings = settings};
    /* This first pass only counts lines, and finds the keyboard. The second reports the first error
     * in the file. */
    Error ignored;
    ini_read(bytes, length, preview_line, &parser, &ignored);
    set_usual_keys(settings);
    return ini_read(bytes, length, parse_line, &parser, error) &&
           text_decode(bytes, length, &settings->ini, error);
}

bool settings_load(Settings *settings, Error *error) {
    char path[PATH_SIZE];
    Text content = {0};
    if (!config_path(path, error) || !path_exists(path))
        return settings_parse(settings, "", 0, error);
    *settings = (Settings){0};
    const bool ok = read_file(path, MAX_SETTINGS_BYTES, &content, error) &&
                    (settings_parse(settings, text_string(&content), content.length, error) ||
                     fail_at(error, "%s", path));
    text_free(&content);
    return ok;
}

void settings_choose(Settings *settings, SettingId setting, int choice) {
    settings->chosen[setting] = choice;
    ini_update(&settings->ini, "display", SETTINGS[setting].name,
               SETTINGS[setting].choices[choice].name);
    if (setting != KEYBOARD) return;
    Settings again;
    Error ignored;
    if (settings_parse(&again, text_string(&settings->ini), settings->ini.length, &ignored))
        memcpy(settings->keys, again.keys, sizeof again.keys);
    text_free(&again.ini);
}

KeyName settings_key_list(const Settings *settings, int command) {
    KeyName list = {""};
    for (size_t i = 0; i < KEYS_PER_COMMAND && settings->keys[command][i]; i++)
        PRINT_MORE(list.text, "%s%s", i ? " " : "", name_of_key(settings->keys[command][i]).text);
    if (!*list.text) PRINT(list.text, "none");
    return list;
}

static void write_keys(Settings *settings, int command) {
    ini_update(&settings->ini, "keys", COMMANDS[command].name,
               settings_key_list(settings, command).text);
}

void settings_bind(Settings *settings, int command, int key) {
    int *keys = settings->keys[command];
    Settings usual = *settings;
    set_usual_keys(&usual);
    const int owner = settings_command(settings, key);
    const bool had_usual_keys =
        owner != NO_COMMAND &&
        memcmp(settings->keys[owner], usual.keys[owner], sizeof *usual.keys) == 0;
    unbind(settings, key);
    memmove(keys + 1, keys, (KEYS_PER_COMMAND - 1) * sizeof *keys);
    keys[0] = key;
    /* With no line of its own an action gives up that key anyway, and follows the keyboard. */
    if (had_usual_keys) ini_update(&settings->ini, "keys", COMMANDS[owner].name, NULL);
    else if (owner != NO_COMMAND) write_keys(settings, owner);
    write_keys(settings, command);
}

void settings_reset_keys(Settings *settings) {
    set_usual_keys(settings);
    for (int command = 0; command < COMMAND_COUNT; command++)
        ini_update(&settings->ini, "keys", COMMANDS[command].name, NULL);
}
