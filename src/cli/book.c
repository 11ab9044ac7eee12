/* `mazeplay book`: a PDF of new mazes from easy to hard, of games that exist already, or of both.
 */
#include "book_mazes.h"
#include "commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_COUNT = 20 };

static const char *value_or(const Args *args, OptionId id, const char *usual) {
    return args->values[id] ? args->values[id] : usual;
}

static bool read_settings(const Args *args, BookSettings *settings, Error *error) {
    const int grid = FIND_NAME("per-page", value_or(args, OPT_PER_PAGE, "1"), PAGE_GRIDS, error),
              style = FIND_NAME("style", value_or(args, OPT_STYLE, "classic"), BOOK_STYLES, error);
    if (grid < 0 || style < 0) return false;
    *settings =
        (BookSettings){.title = value_or(args, OPT_TITLE, "Mazes"),
                       .author = value_or(args, OPT_AUTHOR, ""),
                       .paper = args->paper,
                       .grid = &PAGE_GRIDS[grid],
                       .style = &BOOK_STYLES[style],
                       .cover = !args->values[OPT_NO_COVER],
                       .answers = !args->values[OPT_NO_ANSWERS],
                       .codes = !args->values[OPT_NO_CODE],
                       .name_line = !args->values[OPT_NO_NAME] && BOOK_STYLES[style].has_name_line,
                       .difficulty = !args->values[OPT_NO_DIFFICULTY]};
    return book_check_settings(settings, error) &&
           (args->values[OPT_OUTPUT] ||
            fail(error, "book needs a file to write: give -o book.pdf"));
}

typedef struct {
    BookMazes list;
    int named; /* this many at the start of the list were named, and keep their order */
    int count; /* of the mazes that are printed; fewer than the list has if a selection is wanted */
    int pages;
} BookJob;

static bool find_designed(BookJob *job, const Args *args, Error *error) {
    if (args->operand_count || args->has_recipe || args->values[OPT_RULES])
        return fail(error, "--designed brings its own puzzles, so it takes no game, no --rules and "
                           "no option for new mazes");
    if (!add_designed_boards(&job->list, args, error)) return false;
    job->count = job->list.count;
    return args_number(args, OPT_COUNT, 1, job->list.count, &job->count, error);
}

static bool find_mazes(BookJob *job, const Args *args, const BookSettings *settings, Error *error) {
    if (args->values[OPT_DESIGNED]) return find_designed(job, args, error);
    job->count = DEFAULT_COUNT;
    if (!args_number(args, OPT_COUNT, 1, MAX_BOOK_MAZES, &job->count, error) ||
        !add_named_games(&job->list, args, error))
        return false;
    job->named = job->list.count;
    if (args->operand_count && !args->values[OPT_COUNT]) job->count = job->named;
    if (job->count < job->named)
        return fail(error, "--count is %d, but %d games were named", job->count, job->named);
    return add_new_mazes(&job->list, args, settings, job->count - job->named, error);
}

/* Ties keep their order. */
static int compare_ranks(const void *first, const void *second) {
    const BookMaze *a = *(const BookMaze *const *)first, *b = *(const BookMaze *const *)second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : (a > b) - (a < b);
}

/* A selection is spread evenly from the easiest to the hardest. */
static void arrange_entries(const BookJob *job, BookEntry *entries) {
    const BookMaze *order[MAX_BOOK_MAZES];
    const int total = job->list.count;
    for (int i = 0; i < total; i++) order[i] = &job->list.mazes[i];
    qsort((void *)(order + job->named), (size_t)(total - job->named), sizeof(BookMaze *),
          compare_ranks);
    for (int i = 0; i < job->count; i++)
        entries[i] = order[i * (total - 1) / MAX(1, job->count - 1)]->entry;
}

static bool write_book(FILE *out, const BookSettings *settings, BookJob *job, Error *error) {
    if (!job->count) return fail(error, "there is no maze to put in the book");
    BookEntry *entries = allocate((size_t)job->count, sizeof *entries, error);
    if (!entries) return false;
    arrange_entries(job, entries);
    const bool ok =
        book_write(out, settings, entries, job->count, progress_for("Drawing"), &job->pages, error);
    free(entries);
    return ok;
}

static bool make_book(FILE *out, const Args *args, const BookSettings *settings, BookJob *job,
                      Error *error) {
    job->list.mazes = allocate(MAX_BOOK_MAZES, sizeof(BookMaze), error);
    const bool ok = job->list.mazes && find_mazes(job, args, settings, error) &&
                    write_book(out, settings, job, error);
    book_mazes_free(&job->list);
    return ok;
}

static void add_shell_word(Text *line, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_,./=:+-";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    text_addf(line, " %s", quote);
    for (; *word; word++) text_addf(line, *word == '\'' ? "%c\\''" : "%c", *word);
    text_add(line, quote);
}

/* Prints the line on standard error, and frees it. */
static bool print_line(Text *line, Error *error) {
    const bool ok = text_ok(line, error);
    progress_clear();
    if (ok) make_printable(line->bytes);
    if (ok) fprintf(stderr, "%s\n", line->bytes);
    text_free(line);
    return ok;
}

static bool print_summary(const Args *args, const BookJob *job, Error *error) {
    const char *path = args->values[OPT_OUTPUT];
    Text line = {0};
    text_addf(&line, "Wrote %s: %d %s%s on %d page%s.", strcmp(path, "-") == 0 ? "the book" : path,
              job->count, args->values[OPT_DESIGNED] ? "puzzle" : "maze",
              plural((uint64_t)job->count), job->pages, plural((uint64_t)job->pages));
    return print_line(&line, error);
}

/* Prints the command with its random seed filled in. */
static bool print_repeat_command(const Args *args, Error *error) {
    Text line = {0};
    bool has_dash = false;
    text_addf(&line, "To make the same book again: mazeplay book --seed %" PRIu64,
              args->recipe.seed);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!args->values[id]) continue;
        text_addf(&line, " --%s", OPTIONS[id].name);
        if (OPTIONS[id].argument) add_shell_word(&line, args->values[id]);
    }
    for (int i = 0; i < args->operand_count; i++) has_dash |= *args->operands[i] == '-';
    if (has_dash) text_add(&line, " --");
    for (int i = 0; i < args->operand_count; i++) add_shell_word(&line, args->operands[i]);
    return print_line(&line, error);
}

/* A script hears nothing, unless it would otherwise lose the seed. */
static bool report_success(const Args *args, const BookJob *job, Error *error) {
    const bool is_random =
        !args->values[OPT_SEED] && !args->values[OPT_DESIGNED] && job->count > job->named;
    if (!is_random && !isatty(STDERR_FILENO)) return true;
    return print_summary(args, job, error) && (!is_random || print_repeat_command(args, error));
}

ExitStatus run_book(const Args *args, Error *error) {
    BookSettings settings;
    BookJob job = {0};
    Output output;
    if (!read_settings(args, &settings, error) ||
        !result_open(&output, args->values[OPT_OUTPUT], error))
        return EXIT_ERROR;
    const bool ok = check_not_terminal(&output, "a book", error) &&
                    make_book(output.stream, args, &settings, &job, error);
    return exit_status(result_close(&output, ok, error) && outputs_commit(error) &&
                       report_success(args, &job, error));
}
