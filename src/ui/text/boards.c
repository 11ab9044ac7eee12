#include "boards.h"
#include "published.h"
#include "text_ui.h"

/* A page is short, since it may be read aloud. */
enum { PAGE_BOARDS = 20, NEXT_PAGE = PAGE_BOARDS, PREVIOUS_PAGE, OTHER_LIST, PUBLISH };
enum { PLAY, LIKE, TABLE, WITHDRAW };

/* It starts with a word of ours, because a list takes an entry's first word as its name. */
static void add_board(List *list, int id, const PublishedBoard *board) {
    char solved[32] = "";
    if (board->stars) PRINT(solved, " You have %s.", stars_in(board->stars, NULL).text);
    list_add(list, id, "Board %d, %s, by %s: %s.%s", board->number, board->title,
             board->mine ? "you" : board->author, published_counts_text(board).text, solved);
}

static int choose_board(TextUi *ui, PublishedPage *page) {
    char title[128];
    List list = {.title = title};
    Error error;
    if (!published_page_load(ui->player, page, &error)) speak_error(&error);
    PRINT(title, "Published boards: %s.", PUBLISHED_LIST_NAMES[page->list]);
    if (page->pages > 1) PRINT_MORE(title, " Page %d of %d.", page->number + 1, page->pages);
    if (!page->count) PRINT_MORE(title, " %s", published_list_empty_text(page->list));
    for (int i = 0; i < page->count; i++) add_board(&list, i, &page->boards[i]);
    if (page->pages > 1) list_add(&list, NEXT_PAGE, "Next page.");
    if (page->pages > 2) list_add(&list, PREVIOUS_PAGE, "Previous page.");
    list_add(&list, OTHER_LIST, "Show %s.",
             PUBLISHED_LIST_NAMES[published_list_after(ui->player, page->list)]);
    if (!ui->player->guest) list_add(&list, PUBLISH, "Publish a board.");
    return list_choose(ui, &list);
}

static void speak_preview(const TextUi *ui, const PublishedBoard *board) {
    char rules[sizeof(Sentence)] = "";
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (board->rules.strength[id])
            PRINT_MORE(rules, "%s%s", *rules ? ", " : ", with ", RULES[id]->name);
    speak("Board %d, %s, by %s.", board->number, board->title, board->author);
    if (published_grid(ui->player, board->number) == GRID_POLAR)
        speak("%s%s.", counted((uint32_t)board->size.x, "ring").text, rules);
    else
        speak("%d by %d cells%s%s%s.", board->size.x, board->size.y,
              board->size.z > 1 ? ", on " : "",
              board->size.z > 1 ? counted((uint32_t)board->size.z, "floor").text : "", rules);
    if (*board->note) speak("Its note: %s", board->note);
}

static int choose_action(TextUi *ui, const PublishedBoard *board) {
    Sentence counts = published_counts_text(board);
    List list = {.title = PRINT_MORE(counts.text, ".")};
    list_add(&list, PLAY, "Play.");
    if (player_may_like(ui->player, board))
        list_add(&list, LIKE, board->liked ? "Take your like back." : "Like.");
    list_add(&list, TABLE, "Table of the best runs.");
    if (board->mine) list_add(&list, WITHDRAW, "Withdraw.");
    return list_choose(ui, &list);
}

static void play_board(TextUi *ui, int number) {
    PublishedGame game;
    Error error;
    if (published_game_load(ui->player, number, &game, &error)) play_from_menu(ui, &game.start);
    else speak_error(&error);
    draft_free(&game.draft);
    store_flush(ui->player->shared);
}

static void toggle_like(const PlayerContext *player, PublishedBoard *board) {
    Error error;
    if (published_toggle_like(player, board, &error)) speak("%s", published_like_text(board));
    else speak_error(&error);
}

/* True if the board is gone. */
static bool withdraw(TextUi *ui, int number) {
    List list = {.title = "Withdraw this board? " WITHDRAW_WARNING};
    Error error;
    list_add(&list, false, "No, keep it.");
    list_add(&list, true, "Yes, withdraw it.");
    if (list_choose(ui, &list) != true) return false;
    const bool ok = store_withdraw(ui->player->shared, number, &error);
    if (ok) speak("Board %d is withdrawn.", number);
    else speak_error(&error);
    return ok;
}

static void open_board(TextUi *ui, PublishedBoard board) {
    Error error;
    speak_preview(ui, &board);
    while (store_published_board(ui->player->shared, board.number, &board, &error)) {
        const int id = choose_action(ui, &board);
        if (id == NO_CHOICE || (id == WITHDRAW && withdraw(ui, board.number))) return;
        if (id == PLAY) play_board(ui, board.number);
        if (id == LIKE) toggle_like(ui->player, &board);
        if (id == TABLE) speak_published_table(ui->player, board.number);
    }
    speak_error(&error);
}

static void publish(TextUi *ui) {
    Publication publication = {.player = ui->player};
    if (text_prompt(ui, PUBLISH_GAME_QUESTION, accept_game_to_publish, &publication) &&
        text_prompt(ui, PUBLISH_TITLE_QUESTION, accept_title_to_publish, &publication))
        speak("Published as board %d.", publication.number);
    game_free(publication.game);
}

void boards_list(TextUi *ui) {
    PublishedPage page = {.size = PAGE_BOARDS};
    for (int id; !ui->quitting && (id = choose_board(ui, &page)) != NO_CHOICE;) {
        if (id == NEXT_PAGE) page.number++;
        else if (id == PREVIOUS_PAGE) page.number--;
        else if (id == OTHER_LIST) {
            page.list = published_list_after(ui->player, page.list);
            page.number = 0;
        } else if (id == PUBLISH) publish(ui);
        else open_board(ui, page.boards[id]);
    }
}
