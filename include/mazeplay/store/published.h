/* The boards that a server's players have published, and their likes.
 *
 * A board is known by its number, which is never used again. Its table is TABLE_BOARD of scores.h,
 * which any win of that maze and those rules in free play enters. The boards of a banned player are
 * left out, and their likes are not counted, for as long as the ban lasts.
 *
 * A player waits for the answer to each of these writes, so they bypass the queue. */
#ifndef MAZEPLAY_STORE_PUBLISHED_H
#define MAZEPLAY_STORE_PUBLISHED_H

#include <mazeplay/engine/rules/draft.h>
#include <mazeplay/store.h>

/* The most boards on a server, of one author, and that one author may publish in 24 hours. */
enum { PUBLISHED_BOARDS = 1000, PUBLISHED_PER_AUTHOR = 10, PUBLISHED_PER_DAY = 12 };
/* This many of an author's withdrawn boards are remembered. If one of them is published again it
 * returns to its old place in the list. */
enum { REMEMBERED_WITHDRAWALS = 20 };
enum { MAX_TITLE_BYTES = sizeof((BoardTexts){0}.title) - 1 };

typedef struct {
    int number;
    char title[MAX_TITLE_BYTES + 1], note[sizeof((BoardTexts){0}.note)];
    char author[NAME_SIZE]; /* the present name of the player who published it */
    Place size;             /* the width, the height and the floors */
    Rules rules;
    int solvers, likes;
    /* These three are of the store's player. */
    int stars; /* 0 if it is not solved */
    bool mine, liked;
} PublishedBoard;

/* Publishes a board as the store's player, unless a limit forbids it or it is there already. The
 * caller has checked that it can be won. Its note and idea are those in its code. */
bool store_publish(Store *store, const Board *board, const char *title, int *number, Error *error);
/* Only its author can. The board's likes and its table go with it. */
bool store_withdraw(Store *store, int number, Error *error);
/* Gives or takes back the player's like. */
bool store_like(Store *store, int number, bool liked, Error *error);
/* For the organiser. Nobody can publish those walls and pieces again, under any rules. */
bool store_hide_board(Store *store, int number, Error *error);

typedef enum { LIST_NEWEST, LIST_MOST_LIKED, LIST_OWN, PUBLISHED_LISTS } PublishedList;

typedef void PublishedVisitor(void *context, const PublishedBoard *board);
/* Visits up to `max` boards of a list, leaving out the first `skipped`. */
bool store_published(Store *store, PublishedList list, int skipped, int max,
                     PublishedVisitor *visit, void *context, Error *error);
bool store_count_published(Store *store, PublishedList list, int *count, Error *error);
/* Fails if no such board is listed. */
bool store_published_board(Store *store, int number, PublishedBoard *board, Error *error);
/* The number under which this board is listed, or 0. */
int store_published_number(Store *store, const Board *board);

/* Appends the code of a board. If it is packed, it holds the title, the note and the idea. */
bool store_published_code(Store *store, int number, Text *code, Error *error);
/* The board with its pieces in place, which takes no dealing. It has no maze if its rules limit the
 * player's sight. The caller frees the draft, also after a failure. */
bool store_published_preview(Store *store, int number, Draft *draft, Error *error);

#endif
