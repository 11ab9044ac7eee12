/* Solves a picture, and judges the answer by points that the right route passes. */
#ifndef TESTS_ANSWERS_H
#define TESTS_ANSWERS_H

#include "cards.h"

/* After ASKED, `error` holds the question. */
typedef enum { RIGHT, ASKED, WRONG, SAID_NO_ROUTE, ANSWERS } Answer;

/* The points and the tolerance are in pixels. `ends` may be NULL. */
Answer answer_of(const Text *file, const Ends *ends, const Polyline *points, double tolerance);
/* Saves the card's image as a JPEG. */
Answer card_answer(const Card *card, const Ends *ends);

/* `text` lists the points, as "X,Y X,Y ...". They and the tolerance are fractions of the picture's
 * size. */
Answer sample_answer(const char *path, char *text, double tolerance);

#define REAL_PHOTOS "../shared/mazes/photos"
/* Counts the answers of the pictures in REAL_PHOTOS, and names on stderr those that are not right.
 * Returns false if the folder is absent. */
bool try_real_photos(int counts[ANSWERS]);

#endif
