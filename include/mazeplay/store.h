/* What is kept on disk: settings, level packs, unfinished games and scores. */
#ifndef MAZEPLAY_STORE_H
#define MAZEPLAY_STORE_H

#include <mazeplay/game.h>

#include <stdio.h>

int64_t monotonic_ms(void);
int64_t unix_seconds(void);
/* Days since 1970-01-01, in UTC. */
int64_t today(void);
uint64_t fresh_bits(void);
/* Short enough to read out to a friend. */
uint64_t fresh_seed(void);

enum { PATH_SIZE = 1024 };

/* A file of ours under $XDG_CONFIG_HOME or $XDG_DATA_HOME, or their defaults. */
bool config_path(char path[PATH_SIZE], Error *error);
bool data_path(char path[PATH_SIZE], const char *name, Error *error);
/* Makes the folders above a file. */
bool make_folders_for(const char *path, Error *error);

/* Writes a regular file under another name and moves it into place when it is whole. A device or
 * a pipe is written in place, and a NULL path or "-" is standard output. */
typedef struct {
    FILE *stream;
    const char *name;
    char *target, *scratch;
    bool terminal;
} Output;

bool output_open(Output *output, const char *path, Error *error);
/* With `keep` false an old file stays as it was. Reports any write that failed. */
bool output_close(Output *output, bool keep, Error *error);
bool write_file(const char *path, const Text *content, Error *error);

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

typedef struct {
    char text[48];
} KeyName;
KeyName name_of_key(int key);

/* What a key can do in play. The first seven are the Directions. */
typedef enum {
    COMMAND_HINT = WAIT + 1,
    COMMAND_UNDO,
    COMMAND_RESTART,
    COMMAND_NEW,
    COMMAND_MAP,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FLAG,
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_COUNT
} Command;

enum { KEYS_PER_COMMAND = 4, NO_COMMAND = -1 };

typedef struct {
    const char *name, *about;
    int keys[KEYS_PER_COMMAND];
} CommandInfo;
extern const CommandInfo COMMANDS[COMMAND_COUNT];

typedef struct {
    const char *name, *about;
} Choice;

typedef enum { THEME, WALLS, CHARACTERS, ANIMATION, MOUSE, SETTING_COUNT } SettingId;
typedef enum {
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
    WALLS_ROUNDED,
    WALLS_SQUARE,
    WALLS_HEAVY,
    WALLS_DOUBLE,
    WALLS_BLOCKS,
    WALL_STYLES
} WallStyle;
typedef enum { CHARACTERS_AUTO, CHARACTERS_UNICODE, CHARACTERS_ASCII } Characters;
enum { SWITCH_ON, SWITCH_OFF };

typedef struct {
    const char *name;
    const Choice *choices; /* the first is the default */
    int count;
} SettingInfo;
extern const SettingInfo SETTINGS[SETTING_COUNT];

typedef struct {
    int chosen[SETTING_COUNT];
    int keys[COMMAND_COUNT][KEYS_PER_COMMAND]; /* 0 where there is none */
    Text ini;                                  /* the file, with the user's own comments */
} Settings;

/* Empty text gives the defaults. The caller frees `settings->ini`, also after a failure. */
bool settings_parse(Settings *settings, const char *bytes, size_t length, Error *error);
/* A missing file gives the defaults. */
bool settings_load(Settings *settings, Error *error);
/* These three change `settings->ini` to match. */
void settings_choose(Settings *settings, SettingId setting, int choice);
/* Makes `key` the first key of a command, and takes it from any other. */
void settings_bind(Settings *settings, int command, int key);
void settings_reset_keys(Settings *settings);
KeyName settings_key_list(const Settings *settings, int command);
int settings_command(const Settings *settings, int key);

typedef struct {
    char folder[PATH_SIZE]; /* absolute; empty for the built-in campaign */
    Level *levels;
    int count;
} Pack;

/* Every *.ini of a folder, in natural order of name; the built-in levels for NULL or "". The
 * caller frees the pack, also after a failure. */
bool pack_load(Pack *pack, const char *folder, Error *error);
/* Tries a deal of each level of a folder, and names the file of the first that fails. */
bool pack_check(const Pack *pack, const Observer *observer, Error *error);
int pack_find(const Pack *pack, const char *id);
void pack_free(Pack *pack);

typedef enum { MODE_FREE, MODE_CAMPAIGN, MODE_DAILY, MODE_ENDLESS, MODE_COUNT } Mode;
extern const char *const MODE_NAMES[MODE_COUNT];

/* Where a game came from, and so what follows it. */
typedef struct {
    Mode mode;
    char pack[PATH_SIZE];
    char level[64]; /* a level's id */
    char title[128];
} Origin;

/* Reads happen at once. Writes are queued for a thread, so that no key waits for the disk. */
typedef struct Store Store;

/* Never touches a file that is damaged, newer or someone else's. */
Store *store_open(const char *path, Error *error);
/* Keeps nothing after it is closed. */
Store *store_open_in_memory(Error *error);
/* Waits briefly for queued writes, so that a read sees them. */
void store_settle(Store *store);
/* True once, for the first write that failed. */
bool store_take_problem(Store *store, Error *error);
/* Finishes the queued writes. False if one failed and store_take_problem has not said so. */
bool store_close(Store *store, Error *error);

typedef struct {
    int64_t id;
    Origin origin;
    uint32_t steps, time;
} SavedGame;

void store_save(Store *store, int64_t id, const Origin *origin, const Game *game);
void store_discard(Store *store, int64_t id);
/* Moves a saved game to a new id. Another process that still plays it then keeps its own. */
void store_claim(Store *store, int64_t id, int64_t new_id);
/* The latest first. Returns how many. */
int store_saved_games(Store *store, SavedGame *games, int most);
Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error);

/* Plays the game's journal again and, only if that wins, enters the score that it gives and
 * drops the saved game. */
void store_finish(Store *store, int64_t id, const Origin *origin, const Game *game);

typedef struct {
    int64_t id;
    Mode mode;
    char player[32], level[64], title[128], maze[128], rules[96], date[12];
    uint32_t steps, par, time;
    int stars;
    int levels; /* in TABLE_STANDINGS, how many levels the other figures add up */
    bool hinted, mine;
} Score;

typedef enum {
    TABLE_LEVELS,    /* the player's best run of each level in the pack `subject` */
    TABLE_ENDLESS,   /* of each depth, the deepest first */
    TABLE_DAYS,      /* of each day, the latest first */
    TABLE_CODES,     /* of each maze with its rules, the latest first */
    TABLE_DAY,       /* everyone's best on the date `subject`, the best first */
    TABLE_STANDINGS, /* everyone's totals in the built-in campaign, the best first */
} Table;

/* Calls `visit` for each row until it returns false. */
typedef bool ScoreVisitor(void *context, const Score *score);
bool store_scores(Store *store, Table table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error);
/* The best run in a maze with these rules: the player's own, or with `anyone` everyone's. */
bool store_best(Store *store, const char *maze, const Rules *rules, bool anyone, Score *score);
bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error);
/* How many days in a row have a finished daily maze, counting back from `day`. */
int store_streak(Store *store, int64_t day);

/* On a server, each player is known by a public key. */
enum { NAME_SIZE = 17 };
/* Leaves `name` empty if the key is new. From here on the store serves this player. */
bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error);
bool store_register(Store *store, const char *key, const char *name, Error *error);
void store_keep_settings(Store *store, const Text *settings);
bool store_remove_player(Store *store, const char *name, Error *error);
bool store_backup(Store *store, const char *path, Error *error);

#endif
