/* Lists published boards, and finds what to play and to say of each. */
#include <mazeplay/modes/published.h>

#include <string.h>

bool parse_board_number(const char *word, int *number, Error *error) {
    return parse_int("", word, 1, INT32_MAX, number, error) ||
           fail(error, "'%.20s' is not the number of a board; the command boards lists them", word);
}

/* A name can have more bytes than a board's texts allow. It is then cut between characters. */
static void set_author(BoardTexts *texts, const char *name) {
    size_t length = MIN(strlen(name), sizeof texts->author - 1);
    while ((name[length] & 0xc0) == 0x80) length--;
    PRINT(texts->author, "%.*s", (int)length, name);
}

bool published_game_load(const PlayerContext *player, int number, PublishedGame *game,
                         Error *error) {
    PublishedBoard board;
    Text code = {0};
    *game = (PublishedGame){
        .level.fixed_seed = true,
        .start = {.kind = START_DRAFT, .draft = &game->draft, .level = &game->level}};
    const bool ok = store_published_board(player->shared, number, &board, error) &&
                    store_published_code(player->shared, number, &code, error) &&
                    draft_parse(text_string(&code), &game->draft, error);
    text_free(&code);
    if (!ok) return false;
    PRINT(game->draft.texts.title, "%s", board.title);
    set_author(&game->draft.texts, board.author);
    level_set_texts(&game->level, &game->draft.texts);
    return true;
}

Grid published_grid(const PlayerContext *player, int number) {
    Text code = {0};
    Draft draft = {0};
    Error ignored;
    const Grid grid = store_published_code(player->shared, number, &code, &ignored) &&
                              draft_parse(text_string(&code), &draft, &ignored)
                          ? draft_grid(&draft)
                          : GRID_SQUARE;
    draft_free(&draft);
    text_free(&code);
    return grid;
}

bool published_find(const PlayerContext *player, const Board *board, PublishedBoard *found) {
    const int number = player->shared ? store_published_number(player->shared, board) : 0;
    Error ignored;
    return number && store_published_board(player->shared, number, found, &ignored);
}

bool published_toggle_like(const PlayerContext *player, PublishedBoard *board, Error *error) {
    return store_like(player->shared, board->number, !board->liked, error) &&
           store_published_board(player->shared, board->number, board, error);
}

const char *published_like_text(const PublishedBoard *board) {
    return board->liked ? "You like this board." : "Your like is taken back.";
}

static void add_to_page(void *context, const PublishedBoard *board) {
    PublishedPage *page = context;
    page->boards[page->count++] = *board;
}

bool published_page_load(const PlayerContext *player, PublishedPage *page, Error *error) {
    page->count = 0;
    store_flush(player->shared);
    const bool counted = store_count_published(player->shared, page->list, &page->total, error);
    page->pages = MAX(1, (page->total + page->size - 1) / page->size);
    page->number = (page->number + page->pages) % page->pages;
    return counted && store_published(player->shared, page->list, page->number * page->size,
                                      page->size, add_to_page, page, error);
}

const char *const PUBLISHED_LIST_NAMES[PUBLISHED_LISTS] = {
    [LIST_NEWEST] = "newest", [LIST_MOST_LIKED] = "most liked", [LIST_OWN] = "yours"};

PublishedList published_list_after(const PlayerContext *player, PublishedList list) {
    return list == LIST_NEWEST                         ? LIST_MOST_LIKED
           : list == LIST_MOST_LIKED && !player->guest ? LIST_OWN
                                                       : LIST_NEWEST;
}

const char *published_list_empty_text(PublishedList list) {
    return list == LIST_OWN ? "You have no board here." : "Nobody has published a board yet.";
}

Sentence published_counts_text(const PublishedBoard *board) {
    Sentence text;
    PRINT(text.text, "%d solved · %d like%s%s", board->solvers, board->likes,
          plural((uint64_t)board->likes),
          !board->liked       ? ""
          : board->likes == 1 ? ", yours"
                              : ", yours too");
    return text;
}

bool published_table_describe(const PlayerContext *player, int number, TableLayout layout,
                              Text *text, Error *error) {
    char subject[16], title[32];
    store_flush(player->shared);
    if (!shared_table_describe(player->shared, TABLE_BOARD, PRINT(subject, "%d", number),
                               PRINT(title, "Everyone: board %d", number), layout, text, error))
        return false;
    if (!text->length) text_add(text, "Nobody has solved this board yet.\n");
    return text_ok(text, error);
}
