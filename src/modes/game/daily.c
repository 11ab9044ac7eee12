/* What a daily maze or puzzle adds to a game's result. */
#include "internal.h"

void score_daily_win(GameSession *session) {
    session->result.streak = 1 + store_streak(session->base.player->store, session->mode_info.mode,
                                              session->source.day - 1);
}

Sentence daily_share_line(const GameSession *session, const char *star) {
    const Score *score = &session->result.score;
    Sentence line = {""};
    if (session->result.streak)
        PRINT(line.text, "mazeplay %s%s %s %u/%u steps in %s%s, streak %d",
              session->mode_info.mode == MODE_PUZZLE ? "puzzle " : "", session->mode_info.level,
              stars_in(score->stars, star).text, (unsigned)score->steps, (unsigned)score->par,
              time_label(score->time, true).text, score->hinted ? " with hints" : "",
              session->result.streak);
    return line;
}
