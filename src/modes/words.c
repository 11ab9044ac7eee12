/* What every front end says alike. */
#include "flow.h"

#include <string.h>

Label time_label(uint32_t ms, bool tenths) {
    const unsigned seconds = ms / 1000;
    Label label;
    if (seconds < 3600) PRINT(label.text, "%u:%02u", seconds / 60, seconds % 60);
    else PRINT(label.text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (tenths) PRINT_MORE(label.text, ".%u", (unsigned)(ms / 100 % 10));
    return label;
}

Sentence mode_title(const ModeInfo *mode_info, const char *maze, const char *rules) {
    const bool by_code = mode_info->mode == MODE_FREE && strcmp(mode_info->title, maze) == 0;
    Sentence title;
    PRINT(title.text, "%s", by_code ? code_with_rules(maze, rules).text : mode_info->title);
    return title;
}

Sentence game_session_title(const GameSession *session) {
    const Board *board = &session->game->board;
    return mode_title(&session->mode_info, board->name.text, rules_write(&board->rules).text);
}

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

const char *hint_word(const Game *game, const Route *plan) {
    return plan->length                        ? DIRECTION_NAMES[plan->moves[plan->length - 1]]
           : board_cannot_be_won(&game->board) ? "no route"
           : game->plan_gave_up                ? "unknown"
                                               : "undo";
}

const char *no_hint_reason(const Game *game, const Route *plan) {
    if (board_cannot_be_won(&game->board))
        return "This maze has no route to its goal. You can still walk around.";
    if (!plan || plan->length || game->now.outcome != PLAYING) return NULL;
    return game->plan_gave_up ? "The search gave up: there may still be a way from here."
                              : HOPELESS_TEXT;
}

Sentence loss_text(const Game *game) {
    Sentence words = {"Out of time!"};
    if (game->now.outcome == CAUGHT)
        PRINT(words.text, "Caught by the %s!", board_hunter(&game->board)->kind->name);
    return words;
}

const char *code_to_show(const Board *board, int room, ShortCode *name) {
    *name = code_with_rules(board->name.text, rules_write(&board->rules).text);
    return strnlen(board->code, (size_t)room + 1) <= (size_t)room ? board->code : name->text;
}
