/* The table of commands, with the options that each takes, in the order of its --help. */
#include "commands.h"

#define TAKES(...) ((const OptionId[]){__VA_ARGS__, OPTION_COUNT})
#define CHARACTER_SET OPT_ASCII, OPT_UNICODE
#define SCREEN OPT_VIEW, CHARACTER_SET, OPT_GRAPHICS
#define NEW_GAME                                                                                   \
    OPT_ALGORITHM, OPT_SIZE, OPT_SEED, OPT_BIAS, OPT_RIVER, OPT_BRAID, OPT_FLOORS, OPT_ENDS,       \
        OPT_SHAPE, OPT_TEXT, OPT_ROOMS, OPT_GRID, OPT_MASK, OPT_DIFFICULTY, OPT_RULES
#define ANY_GAME NEW_GAME, OPT_START, OPT_GOAL, OPT_CROP
#define ANY_FRONT SCREEN, OPT_PLAIN, OPT_JSON
#define PRINTING                                                                                   \
    OPT_OUTPUT, OPT_FORMAT, OPT_SOLUTION, OPT_WALL, OPT_CELL, OPT_INK, OPT_NO_CODE, OPT_PAPER,     \
        OPT_GRAPHICS

const CliCommand TITLE_COMMAND = {"",
                                  run_title,
                                  NULL,
                                  TAKES(SCREEN, OPT_PLAIN),
                                  "A maze game for the terminal. With no command it opens its menu",
                                  NULL};

const CliCommand CLI_COMMANDS[CLI_COMMAND_COUNT] = {
    {"play", run_play, "[GAME]", TAKES(ANY_GAME, ANY_FRONT, OPT_GHOST), "Play one maze",
     "  mazeplay play\n"
     "  mazeplay play --grid hex --rules fog\n"
     "  mazeplay play wilson:30x15:42+keys=2\n"},
    {"campaign", run_campaign, NULL, TAKES(ANY_FRONT, OPT_LEVEL, OPT_LEVELS, OPT_ALGORITHM),
     "Play the next level of the campaign",
     "  mazeplay campaign\n"
     "  mazeplay campaign --level 81\n"},
    {"daily", run_daily, NULL, TAKES(ANY_FRONT, OPT_PUZZLE, OPT_DATE, OPT_CALENDAR),
     "Play the maze or the puzzle that everyone has today",
     "  mazeplay daily\n"
     "  mazeplay daily --puzzle\n"},
    {"descent", run_descent, NULL, TAKES(ANY_FRONT, OPT_SEED, OPT_DAILY, OPT_GRADE),
     "Go down through twelve mazes with three lives and one torch",
     "  mazeplay descent\n"
     "  mazeplay descent --daily\n"},
    {"resume", run_resume, NULL, TAKES(ANY_FRONT), "Continue the game that you played last",
     "  mazeplay resume\n"},
    {"race", run_race, "[GAME]", TAKES(NEW_GAME, ANY_FRONT, OPT_BOTS, OPT_CUP),
     "Race through a maze against computer rivals",
     "  mazeplay race\n"
     "  mazeplay race --bots 7 --cup\n"},
    {"edit", run_edit, "[GAME]", TAKES(NEW_GAME, SCREEN, OPT_OUTPUT),
     "Draw your own maze or puzzle, try it, and share it",
     "  mazeplay edit\n"
     "  mazeplay edit garden.ini\n"},
    {"replay", run_replay, "FILE", TAKES(SCREEN, OPT_RULES, OPT_OUTPUT, OPT_SECONDS),
     "Show a replay file, or your best run of a code",
     "  mazeplay replay friend.replay\n"
     "  mazeplay replay friend.replay -o run.gif\n"},
    {"scores", run_scores, NULL,
     TAKES(OPT_JSON, OPT_PLAIN, OPT_LEVELS, OPT_EXPORT, OPT_RULES, OPT_OUTPUT),
     "Print your best results", "  mazeplay scores\n"},
    {"import", run_import, "FILE", (const OptionId[]){OPTION_COUNT},
     "Add the progress that you exported from a server",
     "  ssh -p 2222 play@example.org export | mazeplay import -\n"},
    {"watch", run_watch, "[GAME]",
     TAKES(ANY_GAME, SCREEN, OPT_SOLVER, OPT_LOOP, OPT_OUTPUT, OPT_SECONDS),
     "See step by step how a maze is generated and solved",
     "  mazeplay watch -a prim\n"
     "  mazeplay watch --solver bfs,astar -o search.gif\n"},
    {"generate", run_generate, "[GAME]", TAKES(NEW_GAME, PRINTING, OPT_ANSWERS, OPT_COUNT),
     "Write new mazes as text, pictures or maps",
     "  mazeplay generate -s 30x15\n"
     "  mazeplay generate --shape heart -o heart.png --answers\n"},
    {"book", run_book, "[GAME...]",
     TAKES(NEW_GAME, OPT_OUTPUT, OPT_STYLE, OPT_COUNT, OPT_PAPER, OPT_PER_PAGE, OPT_TITLE,
           OPT_AUTHOR, OPT_DESIGNED, OPT_NO_COVER, OPT_NO_ANSWERS, OPT_NO_CODE, OPT_NO_NAME,
           OPT_NO_DIFFICULTY),
     "Make a book of mazes with their answers, as a PDF",
     "  mazeplay book -o book.pdf\n"
     "  mazeplay book --style children --count 12 --paper letter -o party.pdf\n"
     "  mazeplay book garden.ini wilson:20x28:7 -o mine.pdf\n"},
    {"convert", run_convert, "[GAME]", TAKES(ANY_GAME, PRINTING), "Write a maze in another format",
     "  mazeplay convert wilson:30x15:42 -o maze.svg\n"
     "  mazeplay convert garden.ini -f code\n"},
    {"solve", run_solve, "[GAME]", TAKES(ANY_GAME, PRINTING, OPT_OVERLAY, OPT_SOLVER, OPT_JSON),
     "Find the route through a maze, also in a photograph",
     "  mazeplay solve wilson:30x15:42\n"
     "  mazeplay solve photo.jpg -o answer.png\n"},
    {"stats", run_stats, "[GAME]",
     TAKES(ANY_GAME, OPT_JSON, OPT_COMPARE, OPT_SOLVER, OPT_COUNT, OPT_OUTPUT, CHARACTER_SET),
     "Measure a maze, or compare algorithms or solvers",
     "  mazeplay stats wilson:30x15:42\n"
     "  mazeplay stats --compare\n"},
    {"list", run_list, "WHAT", TAKES(OPT_LEVELS),
     "List algorithms, solvers, rules, shapes, levels and more",
     "  mazeplay list algorithms\n"
     "  mazeplay list rules\n"},
    {"serve", run_serve, NULL,
     TAKES(OPT_LISTEN, OPT_PORT, OPT_KEYS, OPT_DATA, OPT_IDLE, OPT_QUOTA, OPT_LOG_ADDRESSES),
     "Run a server that friends reach with ssh", "  mazeplay serve --listen 0.0.0.0\n"},
    {"host", run_host, NULL,
     TAKES(OPT_PLAYERS, OPT_LOG, OPT_RENAME, OPT_KICK, OPT_BAN, OPT_UNBAN, OPT_REMOVE, OPT_HIDE,
           OPT_BACKUP, OPT_DATA, OPT_IDLE, OPT_QUOTA, OPT_LOG_ADDRESSES, SCREEN),
     "Manage a server's players, or serve one through sshd",
     "  mazeplay host --players\n"
     "  mazeplay host --kick NAME\n"
     "  mazeplay host --backup copy.db\n"},
};
