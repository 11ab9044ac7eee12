/* The command line: its options, its commands, and what the commands share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <mazeplay/match/progress.h>
#include <mazeplay/read.h>
#include <mazeplay/screens.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>
#include <mazeplay/term/widgets.h>
#include <mazeplay/write.h>

typedef enum { EXIT_DONE, EXIT_NO_ROUTE, EXIT_TROUBLE } Status;

static inline Status status_of(bool ok) {
    return ok ? EXIT_DONE : EXIT_TROUBLE;
}

/* Those up to OPT_ENDS are the keys of a recipe. */
typedef enum {
    OPT_ALGORITHM,
    OPT_SIZE,
    OPT_SEED,
    OPT_BIAS,
    OPT_RIVER,
    OPT_BRAID,
    OPT_FLOORS,
    OPT_ENDS,
    OPT_START,
    OPT_GOAL,
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SOLUTION,
    OPT_COUNT,
    OPT_SOLVER,
    OPT_JSON,
    OPT_COMPARE,
    OPT_RULES,
    OPT_GHOST,
    OPT_LEVEL,
    OPT_LEVELS,
    OPT_LOOP,
    OPT_EXPORT,
    OPT_DATA,
    OPT_IDLE,
    OPT_QUOTA,
    OPT_REMOVE,
    OPT_BACKUP,
    OPT_ASCII,
    OPT_UNICODE,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} OptionId;
#define TAKES(option) (UINT32_C(1) << (option))
#define RECIPE_OPTIONS (TAKES(OPT_ENDS + 1) - 1)

typedef struct {
    const char *name;
    char letter;
    const char *argument; /* NULL for a flag */
    const char *about;
} OptionInfo;
extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct Request Request;

typedef struct {
    const char *name;
    Status (*run)(const Request *request, Error *error);
    const char *operand; /* in brackets if it may be left out; NULL if there is none */
    uint32_t options;
    const char *about;
} CommandRow;

enum { COMMAND_ROWS = 13 };
extern const CommandRow COMMAND_TABLE[COMMAND_ROWS], TITLE_COMMAND;

struct Request {
    const CommandRow *command;
    const char *operand;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    Recipe recipe;                    /* from the options; its seed is fresh unless given */
    bool has_recipe;
    Ends ends;
    Rules rules;
    const Solver *solvers[MAX_RACERS];
    int solver_count;
};

bool request_parse(int argc, char **argv, Request *request, Error *error);
/* Leaves `*value` alone if the option was not given. */
bool request_number(const Request *request, OptionId option, int low, int high, int *value,
                    Error *error);

/* What MAZE or the options name: a recipe, whose size may still be 0, or else a file. */
bool request_source(const Request *request, Recipe *recipe, const char **file, Error *error);
/* Gives a recipe with no size the one that fits 80 columns. */
void use_print_size(Recipe *recipe);

typedef struct {
    Maze maze;
    Code code; /* empty for a drawn maze */
} Subject;
/* The caller frees the maze, also after a failure. */
bool maze_load(const char *path, const Ends *ends, const Observer *observer, Maze *maze,
               Error *error);
bool subject_load(const Request *request, Subject *subject, Error *error);

/* Shows long work, if standard error is a terminal. */
const Observer *progress_for(const char *activity);
void progress_clear(void);

/* output_open and output_close, and an interrupt in between leaves no half-written file. */
bool print_open(Output *output, const char *path, Error *error);
bool print_close(Output *output, bool ok, Error *error);
/* Refuses a name that promises a picture or a document which the file would not be. */
bool check_output_name(const Request *request, Error *error);
bool choose_format(const Request *request, const Format **format, Error *error);
bool print_to_output(const Output *output, const Format *format, Figure figure, Error *error);
bool print_figure(const char *path, const Format *format, Figure figure, Error *error);
/* One line on standard error. */
void say(const char *message);

/* The terminal with the player's settings and store. */
typedef struct {
    Settings settings;
    Seat seat;
    UiOptions options;
    Visit visit;

    /* For session_progress. */
    const Request *request;
    Observer observer;
    const Observer *shown_by; /* once the work has taken long enough */
    int64_t work_began;
    bool failed;
    Error failure;
} Session;

#define DATABASE_NAME "mazeplay.db"
/* Says what could not be saved. The command did its work, so that changes no exit status. */
void close_store(Store *store);
bool need_terminal(const Request *request, Error *error);
/* Each takes a zeroed session. session_prepare also loads the settings and opens the store. */
void session_begin(Session *session, const Request *request);
bool session_prepare(Session *session, const Request *request, Error *error);
bool session_show(Session *session, Error *error);
/* Both, unless session_progress has done so. */
bool session_open(Session *session, const Request *request, Error *error);
/* For the work before the first screen. If that takes long the session opens early, so that the
 * screen shows progress and Escape stops it. */
const Observer *session_progress(Session *session, const Request *request);
/* Shows the title menu unless the player has quit, and then closes whatever was opened. */
Status session_finish(Session *session, bool ok, Error *error);

Status run_help(const Request *request, Error *error);
Status run_title(const Request *request, Error *error);
Status run_play(const Request *request, Error *error);
Status run_campaign(const Request *request, Error *error);
Status run_daily(const Request *request, Error *error);
Status run_resume(const Request *request, Error *error);
Status run_replay(const Request *request, Error *error);
Status run_scores(const Request *request, Error *error);
Status run_watch(const Request *request, Error *error);
Status run_generate(const Request *request, Error *error);
Status run_convert(const Request *request, Error *error);
Status run_solve(const Request *request, Error *error);
Status run_stats(const Request *request, Error *error);
Status run_compare(const Request *request, Error *error);
Status run_list(const Request *request, Error *error);
Status run_host(const Request *request, Error *error);
/* host with --backup or --remove. */
Status run_upkeep(const Request *request, const char *database, Error *error);

/* For a hosted process: the first before it has a second thread, the second once its database is
 * up to date, which may take more. */
void keep_heap_tight(void);
bool confine(const char *database, int quota_mb, Error *error);

/* Opens and replays a replay file. */
Game *load_replay(const char *path, const Observer *observer, Error *error);
bool print_scores(FILE *out, Store *store, Store *shared, const char *pack, Error *error);
/* With at least one decimal, or null. */
void json_number(FILE *out, const char *name, double value);

#endif
