/* `mazeplay book`: a PDF of new mazes from easy to hard, or of games that exist already. */
#include "book_mazes.h"
#include "commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

static bool makes_new_mazes(const Args *args) {
    return !args->operand_count && !args->values[OPT_DESIGNED];
}

static bool find_mazes(BookMazes *list, const Args *args, const BookSettings *settings,
                       Error *error) {
    int count = DEFAULT_COUNT;
    if (makes_new_mazes(args))
        return args_number(args, OPT_COUNT, 1, MAX_BOOK_MAZES, &count, error) &&
               add_new_mazes(list, args, settings, count, error);
    if (args->values[OPT_COUNT])
        return fail(error, "--count is for new mazes; this book has all the games that are named");
    if (!args->values[OPT_DESIGNED]) return add_named_games(list, args, error);
    if (args->operand_count || args->has_recipe || args->values[OPT_RULES])
        return fail(error, "--designed brings its own boards and rules");
    return add_designed_boards(list, args, error);
}

/* Returns the maze that follows `last` in order of rank. Ties keep their order. */
static const BookMaze *easiest_after(const BookMazes *list, const BookMaze *last) {
    const BookMaze *next = NULL;
    for (const BookMaze *maze = list->mazes; maze < list->mazes + list->count; maze++) {
        const bool later =
            !last || maze->rank > last->rank || (maze->rank == last->rank && maze > last);
        if (later && (!next || maze->rank < next->rank)) next = maze;
    }
    return next;
}

/* Games that were named keep their order. */
static bool write_book(FILE *out, const Args *args, const BookSettings *settings,
                       const BookMazes *list, Error *error) {
    if (!list->count) return fail(error, "there is no maze to put in the book");
    BookEntry *entries = allocate((size_t)list->count, sizeof *entries, error);
    const BookMaze *maze = NULL;
    for (int i = 0; entries && i < list->count; i++) {
        maze = args->operand_count ? &list->mazes[i] : easiest_after(list, maze);
        entries[i] = maze->entry;
    }
    const bool ok =
        entries && book_write(out, settings, entries, list->count, progress_for("Drawing"), error);
    free(entries);
    return ok;
}

static bool make_book(FILE *out, const Args *args, const BookSettings *settings, Error *error) {
    BookMazes list = {allocate(MAX_BOOK_MAZES, sizeof(BookMaze), error), 0};
    const bool ok = list.mazes && find_mazes(&list, args, settings, error) &&
                    write_book(out, args, settings, &list, error);
    book_mazes_free(&list);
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
    if (!read_settings(args, &settings, error) ||
        !result_open(&output, args->values[OPT_OUTPUT], error))
        return EXIT_ERROR;
    const bool ok = check_not_terminal(&output, "a book", error) &&
                    make_book(output.stream, args, &settings, error);
    return exit_status(
        result_close(&output, ok, error) && outputs_commit(error) &&
        (args->values[OPT_SEED] || !makes_new_mazes(args) || print_repeat_command(args, error)));
}
