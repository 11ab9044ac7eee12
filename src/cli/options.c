/* The table of options. */
#include "args.h"

const OptionInfo OPTIONS[OPTION_COUNT] = {
    {"algorithm", 'a', "NAME", "the generator"},
    {"size", 's', "WxH", "the size in cells, such as 30x15"},
    {"seed", 0, "N", "the same seed gives the same maze"},
    {"bias", 0, "N", "-100 (vertical passages) to 100 (horizontal)"},
    {"river", 0, "N", "for growing-tree: 0 (short dead ends) to 100 (long)"},
    {"braid", 0, "N", "opens this percentage of the dead ends into loops"},
    {"floors", 0, "N", "floors, joined by stairs"},
    {"ends", 0, "WHERE", "corners, or far: the two ends of the longest route"},
    {"shape", 0, "NAME", "the outline, such as circle or heart"},
    {"text", 0, "WORDS", "the outline of these letters"},
    {"rooms", 0, "N", "opens this many rooms among the corridors"},
    {"mask", 0, "FILE", "the outline of a picture's dark or opaque part"},
    {"difficulty", 0, "LEVEL", "easy, medium or hard for its size: picks the seed"},
    {"start", 0, "X,Y", "another start, from 0,0 at the top left"},
    {"goal", 0, "X,Y", "another goal"},
    {"format", 'f', "NAME", "the format; else by the output's extension, else ascii"},
    {"output", 'o', "FILE", "writes to this file"},
    {"solution", 0, NULL, "draws the route in"},
    {"overlay", 0, NULL, "draws the route on the picture that was given, as PNG"},
    {"answers", 0, NULL, "also writes each FILE with its route, as FILE-answer"},
    {"count", 0, "N", "this many mazes, from the seed onward"},
    {"per-page", 0, "N", "1, 2, 4 or 6 mazes on a page (1)"},
    {"paper", 0, "SIZE", "a4 or letter (a4)"},
    {"title", 0, "TEXT", "the title on every page"},
    {"no-answers", 0, NULL, "leaves out the answers at the back"},
    {"seconds", 0, "N", "the longest that a film in a .gif may last (20)"},
    {"solver", 0, "NAME", "the solver; watch races up to four, with commas"},
    {"plain", 0, NULL, "plays in sentences, for a screen reader"},
    {"json", 0, NULL, "answers in JSON, for a program"},
    {"compare", 0, NULL, "all algorithms side by side; or --compare solvers"},
    {"rules", 0, "LIST", "the rules, with commas, such as fog,keys=2"},
    {"ghost", 0, "FILE", "races a recorded run, in its maze"},
    {"level", 0, "N", "opens this level, locked or not"},
    {"levels", 0, "DIR", "a folder of your own levels"},
    {"puzzle", 0, NULL, "the daily puzzle, in place of the daily maze"},
    {"daily", 0, NULL, "the descent that everyone has today; one attempt counts"},
    {"grade", 0, "N", "how hard a descent is, from 1 to 5, locked or not"},
    {"bots", 0, "N", "races this many bots, from 1 to 7 (3)"},
    {"cup", 0, NULL, "five different mazes, for points"},
    {"loop", 0, NULL, "one maze after another, as a screensaver"},
    {"export", 0, "GAME", "prints your best run of this game as a replay"},
    {"port", 0, "N", "the port to listen on (2222)"},
    {"listen", 0, "ADDRESS", "opens the server to others, such as 0.0.0.0 (127.0.0.1)"},
    {"keys", 0, "FILE", "admits only the public keys that this file lists"},
    {"data", 0, "DIR", "where the server keeps its players and scores"},
    {"idle", 0, "SECONDS", "lets a player go after this long without a key (900)"},
    {"quota", 0, "MB", "the most that the server stores, in megabytes (1024)"},
    {"remove", 0, "NAME", "deletes a player with all their games and scores"},
    {"backup", 0, "FILE", "copies the server's database, safely while it is in use"},
    {"view", 0, "WHICH", "first: play from inside the maze; top: from above"},
    {"ascii", 0, NULL, "draws with ASCII only"},
    {"unicode", 0, NULL, "draws with Unicode, whatever the locale"},
    {"help", 'h', NULL, "prints this help"},
    {"version", 0, NULL, "prints the version"},
};

bool command_takes(const CliCommand *command, OptionId option) {
    const OptionId *taken = command->options;
    while (*taken != option && *taken != OPTION_COUNT) taken++;
    return *taken == option;
}

bool view_parse(const char *word, bool *first_person, Error *error) {
    static const char *const views[] = {"top", "first"};
    const int found = FIND_NAME("view", word, views, error);
    *first_person = found > 0;
    return found >= 0;
}

bool args_number(const Args *args, OptionId option, int low, int high, int *value, Error *error) {
    return !args->values[option] ||
           parse_int(OPTIONS[option].name, args->values[option], low, high, value, error);
}
