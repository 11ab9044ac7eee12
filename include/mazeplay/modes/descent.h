/* The session for a descent, and what is said of one.
 *
 * Elsewhere no key waits for the disk, but here each command returns only once it is stored, so
 * that killing the game cannot take back what the player has seen. The database accepts a run only
 * if it begins with the stored one. If the run has gone on in another process, the command is
 * refused and the session loads the stored run. While saving fails, play goes on. */
#ifndef MAZEPLAY_MODES_DESCENT_H
#define MAZEPLAY_MODES_DESCENT_H

#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/modes/session.h>
#include <mazeplay/store/descents.h>

/* Read any field, but change it only through session.h. The session's `events` and `message` tell
 * what a command did to the board, and those of `descent` what it did to the run. */
typedef struct {
    Session base;
    Descent descent;
    int64_t id;
    bool daily;    /* it has the seed of a day */
    bool counts;   /* it is the one attempt that counts for that day */
    char date[64]; /* of that day, if it counts */
    bool by_program;
    CareerStats career;  /* as they were when the run was opened */
    uint64_t tips_shown; /* a bit for each tip */
} DescentSession;

extern const SessionType DESCENT_SESSION;

/* The present depth of any descent, also of one that is watched again. */
BoardView descent_board_view(const Descent *descent);

/* A recorded descent, at any point of it. */
typedef struct {
    Descent descent;
    size_t position; /* how many actions have been done */
    DescentAction *actions;
    /* An entry for each action, with a time to show it at, since a descent records none. A move has
     * its letter, and any other action ACTION_FLAG. */
    Journal timeline;
} DescentReplay;

/* Whether a replay's text is a descent's, as descent_write gives it. */
bool is_descent_text(const char *text);
/* Checks the whole run, and goes to its start. The caller closes it, also after a failure. */
bool descent_replay_open(DescentReplay *replay, const char *text, Error *error);
/* Going back deals every depth again. */
bool descent_replay_seek(DescentReplay *replay, size_t position, Error *error);
void descent_replay_close(DescentReplay *replay);

/* What commands call a descent: "descent:SEED", and ":GRADE" above grade 1. */
Sentence descent_code(const char *seed, int grade);
bool is_descent_code(const char *code);
bool descent_code_parse(const char *code, DescentRequest *request, Error *error);

/* The hardest grade that the player has opened. */
int highest_open_grade(const CareerStats *career);

/* An explanation of something that the player has just met for the first time. */
typedef struct {
    const PieceKind *piece; /* if not NULL, the screen puts its glyph and "is" before `shown` */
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

/* How a run ended, and at which depth. */
Sentence descent_outcome_text(const Descent *descent);
/* What has just happened, for someone who looks on; may be empty. */
Sentence descent_caption(const Descent *descent);
/* Its score, with its place or the record, and any grade that it opened. */
Sentence descent_score_text(const DescentSession *session);
/* A command that plays the same run, with the result as a comment. */
Sentence descent_share_line(const DescentSession *session, bool with_marks);
/* A bit for each feat that this run has been the first to do, since it was opened. */
uint32_t descent_new_feats(const DescentSession *session);
/* Names the new feats, or else one to try for. */
void descent_feats_text(const DescentSession *session, char *text, size_t size);
/* What took the last life at a depth, and the count if there were several: "the dark (2)". */
Sentence lives_lost_text(const DepthStats *stats);

/* What a menu says of the descent. */
typedef struct {
    CareerStats career;
    bool under_way;
    SavedGame latest;
    char daily_note[160];
} DescentMenuInfo;
void descent_menu_info_load(PlayerContext *player, DescentMenuInfo *info);

#endif
