#include "host_boards.h"

#include <mazeplay/base/json.h>
#include <mazeplay/modes/published.h>

#include <stdlib.h>

enum { TITLE_COLUMNS = 40 };

static void print_row(void *out, const PublishedBoard *board) {
    fprintf(out, "%6d  %-*s  %-*s  %6d\n", board->number, padded_width(board->title, TITLE_COLUMNS),
            board->title, padded_width(board->author, MAX_NAME_COLUMNS), board->author,
            board->solvers);
}

static void print_sentence(void *out, const PublishedBoard *board) {
    fprintf(out, "Board %d, %s, by %s: solved by %d.\n", board->number, board->title, board->author,
            board->solvers);
}

static void print_json(void *out, const PublishedBoard *board) {
    JsonWriter json = json_begin_line(out);
    json_put_int(&json, "number", board->number);
    json_put_string(&json, "title", board->title);
    json_put_string(&json, "author", board->author);
    json_put_int(&json, "solved", board->solvers);
    json_put_int(&json, "likes", board->likes);
    json_end_line(&json);
}

typedef struct {
    PublishedBoard *boards;
    int count;
} BoardList;

static void collect(void *context, const PublishedBoard *board) {
    BoardList *list = context;
    list->boards[list->count++] = *board;
}

/* The boards are read before any is printed. A client that is slow to read would otherwise keep a
 * transaction open, and SQLite's log would grow meanwhile. */
bool host_print_boards(Host *host, FILE *out, Error *error) {
    const Args *options = &host->args.options;
    PublishedVisitor *print = options->values[OPT_JSON]    ? print_json
                              : options->values[OPT_PLAIN] ? print_sentence
                                                           : print_row;
    BoardList list = {.boards = allocate(PUBLISHED_BOARDS, sizeof *list.boards, error)};
    const bool ok = list.boards && store_published(host->visitor.store, LIST_NEWEST, 0,
                                                   PUBLISHED_BOARDS, collect, &list, error);
    if (ok && !list.count && print != print_json)
        fprintf(out, "%s\n", published_list_empty_text(LIST_NEWEST));
    if (ok && list.count && print == print_row)
        fprintf(out, "%6s  %-*s  %-*s  %6s\n", "Number", TITLE_COLUMNS, "Title", MAX_NAME_COLUMNS,
                "Author", "Solved");
    for (int i = 0; ok && i < list.count; i++) print(out, &list.boards[i]);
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
    if (ok) fprintf(out, "Published as board %d.\n", publication.number);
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
