#include "commands.h"
#include "contents.h"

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

/* Before any maze is made, since a thousand of that size would take long and fill the memory. */
static bool check_size(const Recipe *recipe, Error *error) {
    enum { MOST_CELLS_ON_A_PAGE = 100000 };
    const int64_t cells = (int64_t)recipe->width * recipe->height * recipe->floors;
    return cells <=
               (recipe->algorithm->traits & TRAIT_TILES ? 4 : 1) * (int64_t)MOST_CELLS_ON_A_PAGE ||
           fail(error, "%dx%d is too fine to print in a book; give a smaller size", recipe->width,
                recipe->height);
}

static bool read_book_options(const Args *request, BookSettings *edition, Error *error) {
    const char *per_page = request->values[OPT_PER_PAGE], *title = request->values[OPT_TITLE];
    const int grid = per_page ? FIND_NAME("per-page", per_page, PAGE_GRIDS, error) : 0;
    *edition = (BookSettings){title ? title : "Mazes", request->paper, &PAGE_GRIDS[MAX(0, grid)],
                              DEFAULT_COUNT, !request->values[OPT_NO_ANSWERS]};
    return grid >= 0 &&
           args_number(request, OPT_COUNT, 1, MAX_BOOK_MAZES, &edition->count, error) &&
           check_rules(&request->rules, error) && check_size(&request->recipe, error) &&
           (request->values[OPT_OUTPUT] ||
            fail(error, "book needs a file to write: give -o book.pdf"));
}

static const BookMaze *easiest_after(const BookMaze *puzzles, int count, const BookMaze *last) {
    const BookMaze *next = NULL;
    for (const BookMaze *puzzle = puzzles; puzzle < puzzles + count; puzzle++) {
        const bool later =
            !last || puzzle->rank > last->rank || (puzzle->rank == last->rank && puzzle > last);
        if (later && (!next || puzzle->rank < next->rank)) next = puzzle;
    }
    return next;
}

static bool fill_book(Book *book, const BookMaze *puzzles, int count, Error *error) {
    bool ok = true;
    for (const BookMaze *puzzle = NULL; ok && (puzzle = easiest_after(puzzles, count, puzzle));) {
        Solution solution = {0};
        MazeDocument figure = puzzle->loaded.figure;
        figure.route = &solution.route;
        ok = loaded_game_solve(&puzzle->loaded, SHORTEST_ROUTE, &solution, error) &&
             book_add(book, &figure, puzzle->rating, error);
        route_free(&solution.route);
    }
    return ok;
}

static bool make_book(const Args *request, const BookSettings *edition, FILE *out, Error *error) {
    Book *book = book_open(edition, error);
    if (!book) return false;
    BookMaze *puzzles = allocate((size_t)edition->count, sizeof *puzzles, error);
    const bool ok = puzzles && choose_book_mazes(request, edition, puzzles, error) &&
                    fill_book(book, puzzles, edition->count, error);
    for (int i = 0; puzzles && i < edition->count; i++) loaded_game_free(&puzzles[i].loaded);
    free(puzzles);
    return book_close(book, ok ? out : NULL, error);
}

static void add_shell_word(Text *line, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_,./=:+-";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    text_addf(line, " %s", quote);
    for (; *word; word++) text_addf(line, *word == '\'' ? "%c\\''" : "%c", *word);
    text_add(line, quote);
}

/* With a fresh seed, a book that someone likes could never be had again. */
static bool print_repeat_command(const Args *request, Error *error) {
    Text line = {0};
    text_addf(&line, "the same book again: mazeplay book --seed %" PRIu64, request->recipe.seed);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!request->values[id]) continue;
        text_addf(&line, " --%s", OPTIONS[id].name);
        if (OPTIONS[id].argument) add_shell_word(&line, request->values[id]);
    }
    const bool ok = text_ok(&line, error);
    if (ok) make_printable(line.bytes);
    if (ok) print_message(line.bytes);
    text_free(&line);
    return ok;
}

ExitStatus run_book(const Args *request, Error *error) {
    BookSettings edition;
    Output output;
    if (!read_book_options(request, &edition, error) ||
        !print_open(&output, request->values[OPT_OUTPUT], error))
        return EXIT_ERROR;
    const bool ok = check_no_terminal(&output, "a book", error) &&
                    make_book(request, &edition, output.stream, error);
    return exit_status(print_close(&output, ok, error) && outputs_commit(error) &&
                       (request->values[OPT_SEED] || print_repeat_command(request, error)));
}
