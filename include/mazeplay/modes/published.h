/* A server's published boards, for any front end: publishing, browsing and playing them. All of
 * this needs a hosted player. */
#ifndef MAZEPLAY_MODES_PUBLISHED_H
#define MAZEPLAY_MODES_PUBLISHED_H

#include <mazeplay/modes/scores.h>
#include <mazeplay/modes/session.h>
#include <mazeplay/store/published.h>

#define BOARDS_NOTE "Play what others have made, or publish your own."
#define PUBLISH_GAME_QUESTION "The game's code, such as wilson:12x8:42 or board:..."
#define PUBLISH_TITLE_QUESTION "The board's name. Everyone here will see it, and who published it."
#define WITHDRAW_WARNING "Its likes and its table go with it."

/* A board on its way to being published. The caller frees the game, also after a failure. */
typedef struct {
    PlayerContext *player;
    /* A board that the player has won where no score is kept, as board_key gives it; or NULL. */
    const ShortCode *won;
    Game *game;
    char title[MAX_TITLE_BYTES + 1]; /* the one that it came with; may be empty */
    int number;                      /* once it is published */
} Publication;

static inline ShortCode board_key(const Board *board) {
    return code_with_rules(board->name.text, rules_write(&board->rules).text);
}

/* Refuses a guest. */
bool player_may_publish(const PlayerContext *player, Error *error);
/* The first step makes the game, and checks that the planner or the player has won it. The second
 * form takes the answer to PUBLISH_GAME_QUESTION. */
bool publication_check(Publication *publication, Draft *draft, Error *error);
bool accept_game_to_publish(void *publication, const char *code, Error *error);
/* The second step publishes it under this title. */
bool accept_title_to_publish(void *publication, const char *title, Error *error);

bool parse_board_number(const char *word, int *number, Error *error);

/* What a published board is played from. The caller frees the draft, also after a failure. */
typedef struct {
    Draft draft;
    Level level;
    StartRequest start; /* points to the other two */
} PublishedGame;
bool published_game_load(const PlayerContext *player, int number, PublishedGame *game,
                         Error *error);
/* Squares, if the board cannot be read. */
Grid published_grid(const PlayerContext *player, int number);
/* Finds a game's board among the published ones. False if it is not there, as at home. */
bool published_find(const PlayerContext *player, const Board *board, PublishedBoard *found);

static inline bool player_may_like(const PlayerContext *player, const PublishedBoard *board) {
    return !player->guest && !board->mine;
}
/* Gives the player's like or takes it back, and reads `board` again. */
bool published_toggle_like(const PlayerContext *player, PublishedBoard *board, Error *error);
/* What to say after that. */
const char *published_like_text(const PublishedBoard *board);

enum { PUBLISHED_PAGE_BOARDS = 50 };
typedef struct {
    PublishedList list;
    int size;   /* set by the caller: the most boards on a page, up to PUBLISHED_PAGE_BOARDS */
    int number; /* from 0; one beyond either end is the page at the other end */
    int pages, total;
    int count;
    PublishedBoard boards[PUBLISHED_PAGE_BOARDS];
} PublishedPage;
bool published_page_load(const PlayerContext *player, PublishedPage *page, Error *error);
/* The list that follows this one, when the player asks for another. */
PublishedList published_list_after(const PlayerContext *player, PublishedList list);
/* "newest", "most liked" and "yours". */
extern const char *const PUBLISHED_LIST_NAMES[PUBLISHED_LISTS];
/* What to say in place of an empty list. */
const char *published_list_empty_text(PublishedList list);

/* "3 solved · 2 likes, yours too". */
Sentence published_counts_text(const PublishedBoard *board);
bool published_table_describe(const PlayerContext *player, int number, TableLayout layout,
                              Text *text, Error *error);

#endif
