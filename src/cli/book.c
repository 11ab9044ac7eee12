#include "commands.h"
#include "contents.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_COUNT = 20 };

static bool check_rules(const Rules *rules, Error *error) {
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules->of[id] &&
            (RULES[id]->traits & (RULE_LIVELY | RULE_TIMED | RULE_HIDES) || id == RULE_BULL))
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

static bool plan_edition(const Request *request, Edition *edition, Error *error) {
    const char *per_page = request->values[OPT_PER_PAGE], *title = request->values[OPT_TITLE];
    const int imposition = per_page ? FIND_NAME("per-page", per_page, IMPOSITIONS, error) : 0;
    *edition = (Edition){title ? title : "Mazes", request->paper, &IMPOSITIONS[MAX(0, imposition)],
                         USUAL_COUNT, !request->values[OPT_NO_ANSWERS]};
    return imposition >= 0 &&
           request_number(request, OPT_COUNT, 1, MOST_PUZZLES, &edition->count, error) &&
           check_rules(&request->rules, error) && check_size(&request->recipe, error) &&
           (request->values[OPT_OUTPUT] ||
            fail(error, "book needs a file to write: give -o book.pdf"));
}

static const Puzzle *easiest_after(const Puzzle *puzzles, int count, const Puzzle *last) {
    const Puzzle *next = NULL;
    for (const Puzzle *puzzle = puzzles; puzzle < puzzles + count; puzzle++) {
        const bool later =
            !last || puzzle->rank > last->rank || (puzzle->rank == last->rank && puzzle > last);
        if (later && (!next || puzzle->rank < next->rank)) next = puzzle;
    }
    return next;
}

static bool fill_book(Book *book, const Puzzle *puzzles, int count, Error *error) {
    bool ok = true;
    for (const Puzzle *puzzle = NULL; ok && (puzzle = easiest_after(puzzles, count, puzzle));) {
        Solution solution = {0};
        Figure figure = puzzle->subject.figure;
        figure.route = &solution.route;
        ok = subject_solve(&puzzle->subject, SHORTEST_ROUTE, &solution, error) &&
             book_add(book, &figure, puzzle->rating, error);
        route_free(&solution.route);
    }
    return ok;
}

static bool make_book(const Request *request, const Edition *edition, FILE *out, Error *error) {
    Book *book = book_open(edition, error);
    if (!book) return false;
    Puzzle *puzzles = allocate((size_t)edition->count, sizeof *puzzles, error);
    const bool ok = puzzles && choose_contents(request, edition, puzzles, error) &&
                    fill_book(book, puzzles, edition->count, error);
    for (int i = 0; puzzles && i < edition->count; i++) subject_free(&puzzles[i].subject);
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
static bool tell_command(const Request *request, Error *error) {
    Text line = {0};
    text_addf(&line, "the same book again: mazeplay book --seed %" PRIu64, request->recipe.seed);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!request->values[id]) continue;
        text_addf(&line, " --%s", OPTIONS[id].name);
        if (OPTIONS[id].argument) add_shell_word(&line, request->values[id]);
    }
    const bool ok = text_ok(&line, error);
    if (ok) make_printable(line.bytes);
    if (ok) say(line.bytes);
    text_free(&line);
    return ok;
}

Status run_book(const Request *request, Error *error) {
    Edition edition;
    Output output;
    if (!plan_edition(request, &edition, error) ||
        !print_open(&output, request->values[OPT_OUTPUT], error))
        return EXIT_TROUBLE;
    const bool ok = check_no_terminal(&output, "a book", error) &&
                    make_book(request, &edition, output.stream, error);
    return status_of(print_close(&output, ok, error) && outputs_commit(error) &&
                     (request->values[OPT_SEED] || tell_command(request, error)));
}
