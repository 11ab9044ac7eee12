/* Checks a board and its title, and publishes it. */
#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/published.h>

#include <string.h>

bool player_may_publish(const PlayerContext *player, Error *error) {
    return !player->guest ||
           fail(error, "A guest cannot publish. That takes an SSH key and a name.");
}

static bool was_won(const Publication *publication) {
    const Board *board = &publication->game->board;
    Store *store = publication->player->store;
    Score best;
    store_flush(store);
    return (publication->won && strcmp(publication->won->text, board_key(board).text) == 0) ||
           store_best(store, board->name.text, &board->rules, &best);
}

static bool check_winnable(const Publication *publication, Error *error) {
    const Board *board = &publication->game->board;
    if (board_cannot_be_won(board)) return fail(error, "This board cannot be won.");
    if (board->par == NO_PAR)
        return was_won(publication) ||
               fail(error, "This board is too hard to check. Win it yourself, then publish it.");
    if (!board->par) return fail(error, "This board is won before the first step.");
    return player_allows_action(publication->player, board, board->par, error) ||
           fail(error, "This board takes more steps than a game here may have.");
}

/* The preview would show a daily game to those who have yet to play it. One of a later day is known
 * only by the seed in its code. */
static bool check_not_daily(PlayerContext *player, const Board *board, Error *error) {
    Recipe recipe;
    int64_t day;
    Error ignored;
    if (!code_parse(board->name.text, &recipe, &ignored) || !daily_seed_day(recipe.seed, &day) ||
        day < today())
        day = today();
    return (!has_walls_of_daily(player, board, MODE_DAILY, day) &&
            !has_walls_of_daily(player, board, MODE_PUZZLE, day)) ||
           fail(error, "A daily game can be published once its day is over.");
}

bool publication_check(Publication *publication, Draft *draft, Error *error) {
    PlayerContext *player = publication->player;
    game_free(publication->game);
    publication->game = NULL;
    if (!player_may_publish(player, error) || !player_allows_maze(player, draft, error))
        return false;
    PRINT(publication->title, "%s", draft->texts.title);
    if (!(publication->game = game_make(draft, player_begin_work(player), error))) {
        const Error cause = *player_work_error(player, error);
        *error = cause;
        return false;
    }
    return check_winnable(publication, error) &&
           check_not_daily(player, &publication->game->board, error);
}

bool accept_game_to_publish(void *context, const char *code, Error *error) {
    Publication *publication = context;
    Draft draft;
    const bool ok = draft_look_up(publication->player->store, code, &draft, error) &&
                    publication_check(publication, &draft, error);
    draft_free(&draft);
    return ok;
}

static bool is_blank(const char *text) {
    for (const char *const end = text + strlen(text); text < end;) {
        const uint32_t character = utf8_next(&text, end);
        if (character != ' ' && character_width(character)) return false;
    }
    return true;
}

/* With no runs of spaces, a title cannot pass for several columns of a list. */
static bool tidy_title(const char *typed, Text *title, Error *error) {
    for (const char *word = typed + strspn(typed, " "); *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (title->length) text_add(title, " ");
        text_append(title, word, length);
        word += length;
    }
    if (!text_ok(title, error)) return false;
    if (title->length) make_printable(title->bytes);
    const char *text = text_string(title);
    if (is_blank(text)) return fail(error, "A board needs a name.");
    return strlen(text) <= MAX_TITLE_BYTES ||
           fail(error, "That name is too long: the most is %d bytes.", MAX_TITLE_BYTES);
}

bool accept_title_to_publish(void *context, const char *typed, Error *error) {
    Publication *publication = context;
    Text title = {0};
    const bool ok = tidy_title(typed, &title, error) &&
                    store_publish(publication->player->shared, &publication->game->board,
                                  title.bytes, &publication->number, error);
    text_free(&title);
    return ok;
}
