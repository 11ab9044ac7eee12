/* The player's settings and key bindings. */
#ifndef MAZEPLAY_STORE_SETTINGS_H
#define MAZEPLAY_STORE_SETTINGS_H

#include <mazeplay/base.h>

/* A key is its character, or one of these. */
enum {
    KEY_CODE_UP = 0x110000, /* the four arrows are in the order of Direction */
    KEY_CODE_RIGHT,
    KEY_CODE_DOWN,
    KEY_CODE_LEFT,
    KEY_CODE_ENTER,
    KEY_CODE_TAB,
    KEY_CODE_ESCAPE,
    KEY_CODE_BACKSPACE,
    KEY_CODE_DELETE,
    KEY_CODE_HOME,
    KEY_CODE_END,
    KEY_CODE_PAGE_UP,
    KEY_CODE_PAGE_DOWN,
};

static inline bool is_arrow(int key) {
    return key >= KEY_CODE_UP && key <= KEY_CODE_LEFT;
}

typedef struct {
    char text[48];
} KeyName;
KeyName name_of_key(int key);
bool key_of_name(const char *word, int *key, Error *error);

/* What a key can do in play. The first seven are in the order of Direction. */
typedef enum {
    COMMAND_NORTH,
    COMMAND_EAST,
    COMMAND_SOUTH,
    COMMAND_WEST,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_WAIT,
    COMMAND_RUN,
    COMMAND_LOOK,
    COMMAND_IDEA,
    COMMAND_HINT,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_RESTART,
    COMMAND_NEW,
    COMMAND_MAP,
    COMMAND_VIEW,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FLAG,
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_NORTHEAST, /* the diagonals are in clockwise order, and do nothing on a square grid */
    COMMAND_SOUTHEAST,
    COMMAND_SOUTHWEST,
    COMMAND_NORTHWEST,
    COMMAND_COUNT
} KeyCommand;

static inline bool is_diagonal(int command) {
    return command >= COMMAND_NORTHEAST;
}

enum { KEYS_PER_COMMAND = 4, NO_COMMAND = -1 };

typedef struct {
    const char *name, *about;
    int keys[KEYS_PER_COMMAND]; /* the usual ones, on a QWERTY keyboard */
} KeyCommandInfo;
extern const KeyCommandInfo COMMANDS[COMMAND_COUNT];

typedef struct {
    const char *name, *about;
} Choice;

typedef enum {
    THEME,
    WALLS,
    CHARACTERS,
    ANIMATION,
    MOUSE,
    GRAPHICS,
    CLOCK,
    KEYBOARD,
    BELL,
    WATCHERS,
    CHALLENGES,
    SETTING_COUNT,
    HOME_SETTING_COUNT = WATCHERS /* those from here on matter only on a server */
} SettingId;
typedef enum {
    THEME_JOURNEY,
    THEME_CLASSIC,
    THEME_MIDNIGHT,
    THEME_PAPER,
    THEME_FOREST,
    THEME_AMBER,
    THEME_CONTRAST,
    THEME_COLOURBLIND,
    THEME_COUNT
} ThemeId;
typedef enum {
    WALLS_AUTO,
    WALLS_ROUNDED,
    WALLS_SQUARE,
    WALLS_HEAVY,
    WALLS_DOUBLE,
    WALLS_BLOCKS,
    WALL_STYLES
} WallStyle;
typedef enum { CHARACTERS_AUTO, CHARACTERS_UNICODE, CHARACTERS_ASCII } Characters;
typedef enum {
    GRAPHICS_AUTO,
    GRAPHICS_TEXT,
    GRAPHICS_SIXEL,
    GRAPHICS_KITTY,
    GRAPHICS_KINDS
} Graphics;

typedef struct {
    const char *name;
    const Choice *choices; /* the first is the default */
    int count;
} SettingInfo;
extern const SettingInfo SETTINGS[SETTING_COUNT];

typedef struct {
    int chosen[SETTING_COUNT];
    int keys[COMMAND_COUNT][KEYS_PER_COMMAND]; /* unused entries are 0 */
    Text ini;                                  /* the file's text, with the user's own comments */
} Settings;

/* Empty text gives the defaults. The caller frees `settings->ini`, also after a failure. */
bool settings_parse(Settings *settings, const char *bytes, size_t length, Error *error);
/* A missing file gives the defaults. */
bool settings_load(Settings *settings, Error *error);
/* For a setting whose choices are on and off. */
bool settings_is_on(const Settings *settings, SettingId setting);
/* These three also update `settings->ini`. Choosing a keyboard moves the keys that are not named
 * there. */
void settings_choose(Settings *settings, SettingId setting, int choice);
/* Makes `key` the first key of a command, and unbinds it from any other command. */
void settings_bind(Settings *settings, int command, int key);
void settings_reset_keys(Settings *settings);
/* The names of a command's keys, or "none". */
KeyName settings_key_list(const Settings *settings, int command);
/* The command that a key is bound to, or NO_COMMAND. */
int settings_command(const Settings *settings, int key);

#endif
