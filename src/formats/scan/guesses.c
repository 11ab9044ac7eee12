/* Tries each guess at the light and at the walls' colour, the likeliest first. */
#include "polarity.h"
#include "ruling.h"
#include "scanner.h"

#include <stdlib.h>

static bool goes_on(const Scanner *scanner) {
    return scanner->best.grade < WHOLLY_READ && has_work_left(scanner);
}

static bool try_colour(Scanner *scanner, Guess guess, const Light *light, const Strokes *strokes,
                       Error *error) {
    Ink ink;
    bool ok = ink_measure(&ink, light, strokes, guess.colour, error);
    if (ok && ink.threshold_count) {
        count_work(scanner, INK_WORK);
        ok = try_thresholds(scanner, guess, &ink, error);
    } else if (!ok && error->kind == ERROR_UNSUITABLE) {
        /* The copy has too much noise, whatever is guessed. */
        scanner->work_limit = 0;
        ok = true;
    }
    plane_free(&ink.darkness);
    return ok;
}

static bool try_light(Scanner *scanner, Guess guess, bool negative, Error *error) {
    Light light;
    Strokes strokes = {0};
    count_work(scanner, LIGHT_WORK);
    bool ok =
        light_measure(&light, &scanner->input.reduction.photo, negative, guess.lighting, error) &&
        strokes_find(&light, &strokes, error);
    for (; ok && guess.colour <= SECOND_COLOUR && goes_on(scanner); guess.colour++)
        ok = try_colour(scanner, guess, &light, &strokes, error);
    free(strokes.list);
    light_free(&light);
    return ok;
}

/* Lines between the tiles of a board cut its floor into single cells. */
static bool try_without_ruling(Scanner *scanner, Error *error) {
    RgbImage *photo = &scanner->input.reduction.photo;
    const RgbImage ruled = *photo;
    count_work(scanner, RULING_WORK);
    const bool ok = photo_without_ruling(&ruled, photo, error) &&
                    try_light(scanner, (Guess){.lighting = EVEN_LIGHT}, false, error);
    free(photo->pixels);
    *photo = ruled;
    return ok;
}

bool try_guesses(Scanner *scanner, Error *error) {
    static const Guess guesses[] = {{.lighting = HARD_SHADOWS},
                                    {.lighting = SOFT_LIGHT},
                                    {.swapped = true, .lighting = HARD_SHADOWS},
                                    {.swapped = true, .lighting = SOFT_LIGHT}};
    const bool light_walls = walls_look_light(&scanner->input.reduction.photo);
    for (const Guess *guess = guesses; guess < guesses + COUNT(guesses); guess++)
        if (goes_on(scanner) && !(guess->swapped && scanner->found.thin_walled_maze) &&
            !try_light(scanner, *guess, light_walls != guess->swapped, error))
            return false;
    return scanner->found.maze_with_few_loops || scanner->best.grade > ENDS_UNCLEAR ||
           !has_work_left(scanner) || try_without_ruling(scanner, error);
}
