/* The hosted commands `boards`, `publish` and `withdraw`. */
#include "host.h"

#include <mazeplay/base/json.h>
#include <mazeplay/modes/published.h>

#include <stdlib.h>

typedef struct {
    PublishedBoard *boards;
    int count;
} BoardList;

static void collect(void *context, const PublishedBoard *board) {
    BoardList *list = context;
    list->boards[list->count++] = *board;
}

static void print_columns(FILE *out, const BoardList *list) {
    int title = text_width("Title"), author = text_width("Author");
    const PublishedBoard *const end = list->boards + list->count;
    for (const PublishedBoard *board = list->boards; board < end; board++) {
        title = MAX(title, text_width(board->title));
        author = MAX(author, text_width(board->author));
    }
    fprintf(out, "Number  %-*s  %-*s  Solved\n", title, "Title", author, "Author");
    for (const PublishedBoard *board = list->boards; board < end; board++)
        fprintf(out, "%6d  %-*s  %-*s  %6d\n", board->number, padded_width(board->title, title),
                board->title, padded_width(board->author, author), board->author, board->solvers);
}

static void print_sentences(FILE *out, const BoardList *list) {
    for (const PublishedBoard *board = list->boards; board < list->boards + list->count; board++)
        fprintf(out, "Board %d, %s, by %s: solved by %d.\n", board->number, board->title,
                board->author, board->solvers);
}

static void print_json(FILE *out, const BoardList *list) {
    for (const PublishedBoard *board = list->boards; board < list->boards + list->count; board++) {
        JsonWriter json = json_begin_line(out);
        json_put_int(&json, "number", board->number);
        json_put_string(&json, "title", board->title);
        json_put_string(&json, "author", board->author);
        json_put_int(&json, "solved", board->solvers);
        json_put_int(&json, "likes", board->likes);
        json_end_line(&json);
    }
}

static void print_list(FILE *out, const BoardList *list, const Args *options) {
    if (options->values[OPT_JSON]) print_json(out, list);
    else if (!list->count) fprintf(out, "%s\n", published_list_empty_text(LIST_NEWEST));
    else if (options->values[OPT_PLAIN]) print_sentences(out, list);
    else print_columns(out, list);
}

/* The boards are read before any is printed. A client that is slow to read would otherwise keep a
 * transaction open, and SQLite's log would grow meanwhile. */
bool host_print_boards(Host *host, FILE *out, Error *error) {
    BoardList list = {.boards = allocate(PUBLISHED_BOARDS, sizeof *list.boards, error)};
    const bool ok = list.boards && store_published(host->visitor.store, LIST_NEWEST, 0,
                                                   PUBLISHED_BOARDS, collect, &list, error);
    if (ok) print_list(out, &list, &host->args.options);
    free(list.boards);
    return ok;
}

bool host_play_board(Host *host, Error *error) {
    PublishedGame game;
    int number;
    if (!parse_board_number(host->args.command.text.bytes, &number, error)) return false;
    const bool ok = published_game_load(&host->app.player, number, &game, error) &&
                    app_play(&host->app, &game.start, error);
    draft_free(&game.draft);
    return ok;
}

/* With no title given, a packed board keeps its own. */
bool host_publish(Host *host, FILE *out, Error *error) {
    const SshCommand *command = &host->args.command;
    Store *store = host->visitor.store;
    PlayerContext player = {.store = store, .shared = store, .guest = !*host->visitor.name};
    Publication publication = {.player = &player};
    const bool ok =
        accept_game_to_publish(&publication, command->game.bytes, error) &&
        accept_title_to_publish(
            &publication, command->text.length ? command->text.bytes : publication.title, error);
    if (ok)
        fprintf(out, "Published as board %d. To play it, use ssh -t and the command: boards %d\n",
                publication.number, publication.number);
    game_free(publication.game);
    return ok;
}

bool host_withdraw(Host *host, FILE *out, Error *error) {
    int number;
    if (!parse_board_number(host->args.command.text.bytes, &number, error) ||
        !store_withdraw(host->visitor.store, number, error))
        return false;
    fprintf(out, "Board %d is withdrawn.\n", number);
    return true;
}
