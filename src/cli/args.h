/* The options, and the one parser for them. It reads both the local command line (command_line.c)
 * and the command of an SSH visitor (ssh_args.c), so an option means the same in both. Nothing
 * declared here opens a file that an argument names. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include <mazeplay/engine/solve/difficulty.h>
#include <mazeplay/formats/export.h>
#include <mazeplay/ui/screens.h>

typedef enum { EXIT_OK, EXIT_NO_ROUTE, EXIT_ERROR } ExitStatus;

static inline ExitStatus exit_status(bool ok) {
    return ok ? EXIT_OK : EXIT_ERROR;
}

typedef enum {
    OPT_ALGORITHM,
    OPT_SIZE,
    OPT_SEED,
    OPT_BIAS,
    OPT_RIVER,
    OPT_BRAID,
    OPT_FLOORS,
    OPT_ENDS,
    OPT_SHAPE,
    OPT_TEXT,
    OPT_ROOMS,
    OPT_GRID, /* the options up to here are keys of a recipe */
    OPT_MASK,
    OPT_DIFFICULTY, /* the options up to here describe a new maze */
    OPT_START,
    OPT_GOAL,
    OPT_CROP,
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SOLUTION,
    OPT_OVERLAY,
    OPT_ANSWERS,
    OPT_WALL,
    OPT_CELL,
    OPT_INK,
    OPT_COUNT,
    OPT_PER_PAGE,
    OPT_PAPER,
    OPT_TITLE,
    OPT_AUTHOR,
    OPT_STYLE,
    OPT_DESIGNED,
    OPT_NO_COVER,
    OPT_NO_ANSWERS,
    OPT_NO_CODE,
    OPT_NO_NAME,
    OPT_NO_DIFFICULTY,
    OPT_SECONDS,
    OPT_SOLVER,
    OPT_PLAIN,
    OPT_JSON,
    OPT_COMPARE,
    OPT_RULES,
    OPT_GHOST,
    OPT_LEVEL,
    OPT_LEVELS,
    OPT_PUZZLE,
    OPT_DATE,
    OPT_CALENDAR,
    OPT_DAILY,
    OPT_GRADE,
    OPT_BOTS,
    OPT_CUP,
    OPT_LOOP,
    OPT_EXPORT,
    OPT_PORT,
    OPT_LISTEN,
    OPT_KEYS,
    OPT_DATA,
    OPT_IDLE,
    OPT_QUOTA,
    OPT_LOG_ADDRESSES,
    OPT_BACKUP,
    OPT_RENAME,
    OPT_KICK,
    OPT_BAN,
    OPT_UNBAN,
    OPT_REMOVE,
    OPT_HIDE,
    OPT_PLAYERS,
    OPT_LOG,
    OPT_VIEW,
    OPT_ASCII,
    OPT_UNICODE,
    OPT_GRAPHICS,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    char letter;
    const char *argument; /* NULL for a flag */
    const char *help;
} OptionInfo;
extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct Args Args;

typedef struct {
    const char *name;
    ExitStatus (*run)(const Args *args, Error *error);
    const char *operand; /* its name in --help, in brackets if optional, with ... for several; NULL
                            for none */
    const OptionId *options; /* ends with OPTION_COUNT */
    const char *help;
    const char *examples; /* whole lines, as --help prints them */
} CliCommand;

bool command_takes(const CliCommand *command, OptionId option);

struct Args {
    const char *program; /* argv[0] */
    const CliCommand *command;
    const char *operand;
    const char **operands; /* all of them, if the command takes several; freed as `mask` is */
    int operand_count;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    Recipe recipe;                    /* from the options; the seed is random unless given */
    bool has_recipe;
    Bitmap mask; /* the recipe points to it; the caller of args_parse frees it */
    Difficulty difficulty;
    const PaperSize *paper;
    PictureOptions picture;
    Ends ends;
    Rules rules;
    const Solver *solvers[MAX_RACING_SOLVERS];
    int solver_count;
    bool first_person; /* --view first */
    Graphics graphics;
};

typedef struct {
    /* Sees each option first, and may refuse it. `word` is the option as typed, which may be
     * shortened, and `id` is -1 if it is unknown. It must refuse an unknown one. */
    bool (*check)(void *context, int id, const char *word, Error *error);
    bool (*option)(void *context, OptionId id, const char *value, Error *error); /* "" for a flag */
    bool (*operand)(void *context, const char *word, Error *error);
    void *context;
} ArgHandlers;

/* Passes each option and operand of `argv` to its handler, in order. It checks only the syntax. */
bool args_scan(int argc, char **argv, const ArgHandlers *handlers, Error *error);

/* Arguments with no command and no option. */
Args args_default(void);
/* Stores an option's value, and parses it if Args has a field for it. */
bool args_set_option(Args *args, OptionId id, const char *value, Error *error);
/* Refuses options that contradict each other in every command. */
bool args_check_conflicts(const Args *args, Error *error);
/* Refuses first person for a game that is known not to be square. */
bool args_check_view(const Args *args, Grid grid, Error *error);

/* Parses an option as an integer in a range. Leaves `*value` alone if the option was not given. */
bool args_number(const Args *args, OptionId option, int low, int high, int *value, Error *error);

/* These read the options of `daily`, `descent` and `race`. */
bool args_daily(const Args *args, StartRequest *start, Error *error);
bool args_descent(const Args *args, StartRequest *start, Error *error);
/* Changes only the settings that an option or a named game decides. `min_bots` is 1 at home, where
 * bots are the only rivals, and 0 on a server. */
bool args_race(const Args *args, bool has_game, int min_bots, RaceSettings *settings, Error *error);

#endif
