/* `mazeplay book`: a PDF of mazes, sorted from easy to hard. */
#include "book_mazes.h"
#include "commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_COUNT = 20 };

static bool check_rules(const Rules *rules, Error *error) {
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] &&
            (RULES[id]->traits & (RULE_DYNAMIC | RULE_TIMED | RULE_LIMITS_SIGHT) ||
             id == RULE_BULL))
            return fail(error, "the rule %s needs a screen, and cannot be played on paper",
                        RULES[id]->name);
    return true;
}

/* This is checked before any maze is made, since a thousand huge ones would take long and fill the
 * memory. */
static bool check_size(const Recipe *recipe, Error *error) {
    enum { MAX_CELLS_PER_PAGE = 100000 };
    const int64_t cells = recipe_cell_count(recipe);
    return cells <=
               (recipe->algorithm->traits & TRAIT_TILES ? 4 : 1) * (int64_t)MAX_CELLS_PER_PAGE ||
           fail(error, "%s is too fine to print in a book; give a smaller size",
                grid_size_text(recipe->grid, recipe->width, recipe->height).text);
}

static bool read_book_options(const Args *args, BookSettings *settings, Error *error) {
    const char *per_page = args->values[OPT_PER_PAGE], *title = args->values[OPT_TITLE];
    const int grid = per_page ? FIND_NAME("per-page", per_page, PAGE_GRIDS, error) : 0;
    *settings = (BookSettings){title ? title : "Mazes", args->paper, &PAGE_GRIDS[MAX(0, grid)],
                               DEFAULT_COUNT, !args->values[OPT_NO_ANSWERS]};
    return grid >= 0 && args_number(args, OPT_COUNT, 1, MAX_BOOK_MAZES, &settings->count, error) &&
           check_rules(&args->rules, error) && check_size(&args->recipe, error) &&
           (args->values[OPT_OUTPUT] ||
            fail(error, "book needs a file to write: give -o book.pdf"));
}

/* Returns the maze that follows `last` in order of rank, or NULL at the end. Ties keep
 * their order. */
static const BookMaze *easiest_after(const BookMaze *mazes, int count, const BookMaze *last) {
    const BookMaze *next = NULL;
    for (const BookMaze *entry = mazes; entry < mazes + count; entry++) {
        const bool later =
            !last || entry->rank > last->rank || (entry->rank == last->rank && entry > last);
        if (later && (!next || entry->rank < next->rank)) next = entry;
    }
    return next;
}

static bool add_answer(Book *book, const LoadedGame *loaded, Error *error) {
    Solution solution = {0};
    MazeDocument document = loaded->document;
    document.route = &solution.route;
    const bool ok = loaded_game_solve(loaded, SHORTEST_ROUTE, &solution, error) &&
                    book_add_answer(book, &document, error);
    route_free(&solution.route);
    return ok;
}

static bool fill_book(Book *book, const BookSettings *settings, const BookMaze *mazes,
                      Error *error) {
    const BookMaze *entry = NULL;
    while ((entry = easiest_after(mazes, settings->count, entry)))
        if (!book_add_maze(book, &entry->loaded.document, entry->rating, error)) return false;
    while (settings->answers && (entry = easiest_after(mazes, settings->count, entry)))
        if (!add_answer(book, &entry->loaded, error)) return false;
    return true;
}

static bool make_book(const Args *args, const BookSettings *settings, FILE *out, Error *error) {
    Book *book = book_open(settings, out, error);
    if (!book) return false;
    BookMaze *mazes = allocate((size_t)settings->count, sizeof *mazes, error);
    const bool ok = mazes && choose_book_mazes(args, settings, mazes, error) &&
                    fill_book(book, settings, mazes, error);
    for (int i = 0; mazes && i < settings->count; i++) loaded_game_free(&mazes[i].loaded);
    free(mazes);
    return book_close(book, ok, error);
}

static void add_shell_word(Text *line, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_,./=:+-";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    text_addf(line, " %s", quote);
    for (; *word; word++) text_addf(line, *word == '\'' ? "%c\\''" : "%c", *word);
    text_add(line, quote);
}

/* Prints the command with its random seed filled in, so that the book can be made again. */
static bool print_repeat_command(const Args *args, Error *error) {
    Text line = {0};
    text_addf(&line, "the same book again: mazeplay book --seed %" PRIu64, args->recipe.seed);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!args->values[id]) continue;
        text_addf(&line, " --%s", OPTIONS[id].name);
        if (OPTIONS[id].argument) add_shell_word(&line, args->values[id]);
    }
    const bool ok = text_ok(&line, error);
    if (ok) make_printable(line.bytes);
    if (ok) print_message(line.bytes);
    text_free(&line);
    return ok;
}

ExitStatus run_book(const Args *args, Error *error) {
    BookSettings settings;
    Output output;
    if (!read_book_options(args, &settings, error) ||
        !result_open(&output, args->values[OPT_OUTPUT], error))
        return EXIT_ERROR;
    const bool ok = check_not_terminal(&output, "a book", error) &&
                    make_book(args, &settings, output.stream, error);
    return exit_status(result_close(&output, ok, error) && outputs_commit(error) &&
                       (args->values[OPT_SEED] || print_repeat_command(args, error)));
}
