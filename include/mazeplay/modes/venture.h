/* A player's descent: begun or resumed, saved at every deed, and put into words. Like a match, it
 * has no terminal. */
#ifndef MAZEPLAY_MODES_VENTURE_H
#define MAZEPLAY_MODES_VENTURE_H

#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/modes/game_session.h>
#include <mazeplay/store/descents.h>

/* Read any field; change it only through the functions below. */
typedef struct {
    Descent descent;
    /* The depth as a match, for what shows one; it is given no orders. Its `news` is what the last
     * deed did to the board, and the descent's own what it did to the run. */
    Match shown;
    Events events; /* of the last deed */
    int64_t id;
    bool daily, counts; /* it is a day's run; it is the one attempt at that */
    bool by_program;
    Renown before;   /* when it was opened */
    uint64_t taught; /* a bit for each lesson */
} Venture;

bool wish_is_descent(const Wish *wish);
/* The caller closes the venture, also after a failure. */
bool venture_open(Venture *venture, Seat *seat, const Wish *wish, Error *error);
void venture_close(Venture *venture);

/* Each returns once the deed is stored, so that nothing is shown that a kill could take back. If
 * the run has gone on in another process, the deed is refused, and the venture catches up. */
bool venture_do(Venture *venture, Deed deed, Error *error);
bool venture_order(Venture *venture, Order order, Error *error);
/* After the end: a fresh seed, and after a win the next grade. After a failure all stays as it was.
 */
bool venture_again(Venture *venture, Error *error);
/* The oracle's route, as game_hint gives it. NULL while it is silent. */
const Route *venture_oracle(Venture *venture);

/* The way that it gives, or "no route" or "unknown". */
const char *oracle_word(const Game *game, const Route *plan);

/* The hardest that the player has opened. */
int grade_open(const Renown *renown);

/* Something that the player has just met for the first time. */
typedef struct {
    const PieceKind *piece; /* if not NULL, `shown` follows its glyph and "is" */
    char shown[200], spoken[200];
} Lesson;
/* False if there is none. Each comes once a run. */
bool venture_next_lesson(Venture *venture, Lesson *lesson);

/* "The frozen lake: lit, ice". */
Sentence waypoint_words(const Descent *descent, int depth, bool rich);
/* "a tool, 2 uses". */
Sentence boon_kind_words(const Descent *descent, BoonId boon);
/* What the rich stairs lead to. */
Sentence rich_stairs_words(const Descent *descent);
/* What the player should know of a lost life, or of a depth that is past winning; else empty. */
Sentence venture_plight(Venture *venture);

/* Of a run that has ended. */
Sentence venture_verdict(const Venture *venture);
/* Its place or record, and any grade that it opened. */
Sentence venture_standing(const Venture *venture);
Sentence venture_share_line(const Venture *venture, bool with_marks);
/* A bit for each feat that this run has been the first to do, since it was opened. */
uint32_t venture_new_feats(const Venture *venture);
/* Names those, or else one to try for. */
void venture_tell_feats(const Venture *venture, char *text, size_t size);
/* What the lives of a depth were lost to: "the dark", by the last of them, and how many if several.
 */
Sentence tale_losses(const Tale *tale);

/* What a menu says of the descent. */
typedef struct {
    Renown renown;
    bool under_way;
    SavedGame latest;
    char daily_note[160];
} Prospect;
void prospect_of(Seat *seat, Prospect *prospect);

/* For a window, headings start with "#". Either store may be NULL. */
void descents_describe(Store *store, Store *shared, int window, Text *text);
void feats_describe(const Renown *renown, bool for_window, Text *text);

#endif
