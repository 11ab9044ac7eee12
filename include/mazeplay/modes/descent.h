/* A player's descent: begun or resumed, saved at every deed, and put into words. Like a match, it
 * has no terminal. */
#ifndef MAZEPLAY_MODES_DESCENT_H
#define MAZEPLAY_MODES_DESCENT_H

#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/modes/game.h>
#include <mazeplay/store/descents.h>

/* Read any field; change it only through the functions below. */
typedef struct {
    Descent descent;
    /* The depth as a match, for what shows one; it is given no orders. Its `news` is what the last
     * deed did to the board, and the descent's own what it did to the run. */
    GameSession shown;
    Events events; /* of the last deed */
    int64_t id;
    bool daily, counts; /* it is a day's run; it is the one attempt at that */
    bool by_program;
    CareerStats career;  /* when it was opened */
    uint64_t tips_shown; /* a bit for each lesson */
} DescentSession;

bool start_is_descent(const StartRequest *start);
/* The caller closes the venture, also after a failure. */
bool descent_session_open(DescentSession *session, PlayerContext *player, const StartRequest *start,
                          Error *error);
void descent_session_close(DescentSession *session);

/* Each returns once the deed is stored, so that nothing is shown that a kill could take back. If
 * the run has gone on in another process, the deed is refused, and the venture catches up. */
bool descent_session_do(DescentSession *session, DescentAction action, Error *error);
bool descent_session_act(DescentSession *session, Command order, Error *error);
/* After the end: a fresh seed, and after a win the next grade. After a failure all stays as it was.
 */
bool descent_session_next(DescentSession *session, Error *error);
/* The oracle's route, as game_hint gives it. NULL while it is silent. */
const Route *descent_session_oracle(DescentSession *session);

/* The way that it gives, or "no route" or "unknown". */
const char *oracle_word(const Game *game, const Route *plan);

/* The hardest that the player has opened. */
int highest_open_grade(const CareerStats *career);

/* Something that the player has just met for the first time. */
typedef struct {
    const PieceKind *piece; /* if not NULL, `shown` follows its glyph and "is" */
    char shown[200], spoken[200];
} Tip;
/* False if there is none. Each comes once a run. */
bool descent_next_tip(DescentSession *session, Tip *tip);

/* "The frozen lake: lit, ice". */
Sentence depth_text(const Descent *descent, int depth, bool rich);
/* "a tool, 2 uses". */
Sentence boon_kind_text(const Descent *descent, BoonId boon);
/* What the rich stairs lead to. */
Sentence rich_stairs_text(const Descent *descent);
/* What the player should know of a lost life, or of a depth that is past winning; else empty. */
Sentence descent_warning(DescentSession *session);

/* Of a run that has ended. */
Sentence descent_outcome_text(const DescentSession *session);
/* Its place or record, and any grade that it opened. */
Sentence descent_score_text(const DescentSession *session);
Sentence descent_share_line(const DescentSession *session, bool with_marks);
/* A bit for each feat that this run has been the first to do, since it was opened. */
uint32_t descent_new_feats(const DescentSession *session);
/* Names those, or else one to try for. */
void descent_feats_text(const DescentSession *session, char *text, size_t size);
/* What the lives of a depth were lost to: "the dark", by the last of them, and how many if several.
 */
Sentence lives_lost_text(const DepthStats *stats);

/* What a menu says of the descent. */
typedef struct {
    CareerStats career;
    bool under_way;
    SavedGame latest;
    char daily_note[160];
} DescentMenuInfo;
void descent_menu_info_load(PlayerContext *player, DescentMenuInfo *info);

/* For a window, headings start with "#". Either store may be NULL. */
void descents_describe(Store *store, Store *shared, int window, Text *text);
void feats_describe(const CareerStats *career, bool for_window, Text *text);

#endif
