/* What is kept on disk: settings, level packs, unfinished games and scores. */
#ifndef MAZEPLAY_STORE_H
#define MAZEPLAY_STORE_H

#include <mazeplay/game/level.h>
#include <mazeplay/game/recording.h>
#include <mazeplay/read.h>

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

/* From a file, or standard input for "-". `ends` may be NULL. The observer is told no total. */
bool draft_load(const char *path, const Ends *ends, const Observer *observer, Draft *draft,
                Error *error);
/* The same for what has been read already. It may take the text over, and leave it empty. */
bool draft_digest(Text *content, const Ends *ends, const Observer *observer, Draft *draft,
                  Error *error);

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
    COMMAND_RUN = WAIT + 1,
    COMMAND_HINT,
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

/* Reads happen at once. Writes are queued for a thread, so that no key waits for the disk. One
 * that fails is tried again, and is meanwhile kept in a file beside the database, which the next
 * start takes in. Saved games and hints can be read back at once; scores once they are written. */
typedef struct Store Store;

/* Never touches a file that is damaged, newer or someone else's. One that can be read but not
 * written opens, with a problem. */
Store *store_open(const char *path, Error *error);
/* The same, and bounds what each player keeps, and the whole to `quota_mb`. */
Store *store_open_server(const char *path, int quota_mb, Error *error);
/* An empty store for a database that did not open, for `cause`. It goes on trying `path`, unless
 * that is empty. */
Store *store_open_instead(const char *path, Error cause, Error *error);
/* Keeps little, and nothing after it is closed. */
Store *store_open_in_memory(Error *error);
/* Waits briefly for queued writes, so that a read sees them. */
void store_settle(Store *store);
/* True for as long as the database lacks something that it was given, or can take nothing. */
bool store_problem(Store *store, Error *error);
/* `on_change` is called, from any thread, when the answer of store_problem has changed. */
void store_watch(Store *store, void (*on_change)(void));
/* Takes little over a second at most. False, with what became of them, if writes are left. */
bool store_close(Store *store, Error *error);

typedef struct {
    int64_t id;
    int64_t left_at; /* in Unix seconds; 0 if version 1 saved it */
    Origin origin;
    Code maze; /* may be empty in a game that version 1 saved */
    RulesText rules;
    uint32_t steps, time;
    bool lost; /* caught, or out of time */
} SavedGame;

/* False if it could not even be queued, which store_problem then tells. */
bool store_save(Store *store, int64_t id, const Origin *origin, const Game *game);
void store_discard(Store *store, int64_t id);
/* The latest first. Returns how many. */
int store_saved_games(Store *store, SavedGame *games, int most);
/* The latest attempt at the daily maze of that date. */
bool store_saved_daily(Store *store, const char *date, SavedGame *game);
Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error);

/* Hints stay with the player and the maze, whatever its rules. */
void store_note_hints(Store *store, const Origin *origin, const Game *game);
/* The most stars that the hints seen in this game's maze leave. */
int store_hint_ceiling(Store *store, const Game *game);

/* Plays the game's journal again and, only if that wins, enters the score that it gives and
 * drops the saved game. */
void store_finish(Store *store, int64_t id, const Origin *origin, Game *game);

typedef struct {
    int64_t id;
    Mode mode;
    char player[32], level[64], title[128], maze[128], rules[96], date[12];
    uint32_t steps, par, time;
    int stars;
    int levels; /* in TABLE_STANDINGS, how many levels the other figures add up */
    int place;  /* in its table, from 1; past PLACES_COUNTED it says only that */
    bool hinted, mine;
    bool rushed; /* on a server: at a pace that no hand could reach */
} Score;

/* The figures of a game that was won, and whether they rank above others. */
Score score_of(const Store *store, const Game *game);
bool score_beats(const Score *score, const Score *other);

/* A shared table has this many rows, and after them the player's own if it is not among them. */
enum { TABLE_ROWS = 40, PLACES_COUNTED = 9999 };

typedef enum {
    TABLE_LEVELS,    /* the player's best run of each level in the pack `subject` */
    TABLE_ENDLESS,   /* of each depth, the deepest first */
    TABLE_DAYS,      /* of each day, the latest first */
    TABLE_CODES,     /* of each maze with its rules, the latest first */
    TABLE_OTHERS,    /* the same, without the runs that the first three tables hold */
    TABLE_DAY,       /* everyone's best on the date `subject`, the best first */
    TABLE_STANDINGS, /* everyone's totals in the built-in campaign, the best first */
} Table;

/* Calls `visit` for each row until it returns false. */
typedef bool ScoreVisitor(void *context, const Score *score);
bool store_scores(Store *store, Table table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error);
/* The first row, if there is one. */
bool store_leader(Store *store, Table table, const char *subject, Score *score);
/* The player's best run in a maze with these rules. */
bool store_best(Store *store, const char *maze, const Rules *rules, Score *score);
/* Empty if a server had no room for it. */
bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error);
/* How many days in a row have a finished daily maze, counting back from `day`. */
int store_streak(Store *store, int64_t day);

/* On a server, each player is known by a public key. */
enum { NAME_SIZE = 17 };
/* Leaves `name` empty if the key is new. From here on the store serves this player. */
bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error);
/* `address` is the client's, as text: only so many new players may come from one in an hour. */
bool store_register(Store *store, const char *key, const char *name, const char *address,
                    Error *error);
void store_keep_settings(Store *store, const Text *settings);
bool store_remove_player(Store *store, const char *name, Error *error);
/* Copies the database at `path` into a file that exists, safely while others write to it. */
bool store_backup(const char *path, const char *empty_file, Error *error);

#endif
