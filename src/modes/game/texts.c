/* What is said of the stars of a game. */
#include "internal.h"

static Label stars_in(int count, const char *star) {
    static const char *const words[] = {"no star", "one star", "two stars", "three stars"};
    Label label = {""};
    for (int i = 0; star && i < count; i++) PRINT_MORE(label.text, "%s", star);
    if (!star) PRINT(label.text, "%s", words[count]);
    return label;
}

Sentence star_target_text(const GameSession *session, const char *star) {
    const Game *game = session->game;
    const unsigned three = game_steps_for_stars(game, 3), two = game_steps_for_stars(game, 2);
    Sentence target = {""};
    if (board_par_is_unknown(&game->board)) PRINT(target.text, NO_PAR_TEXT);
    else if (game_max_stars(game) == 1)
        PRINT(target.text, "The hints that you have seen here leave one star.");
    else if (game_max_stars(game) == 2)
        PRINT(target.text, "With the hints that you have seen, %s in %u steps or fewer.",
              stars_in(2, star).text, two);
    else if (game->board.par != NO_PAR)
        PRINT(target.text, "%s in %u steps or fewer, %s in %u.",
              star ? stars_in(3, star).text : "Three stars", three, stars_in(2, star).text, two);
    return target;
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
