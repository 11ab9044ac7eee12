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

Sentence occasion_title(const Occasion *occasion, const char *maze, const char *rules) {
    const bool by_code = occasion->mode == MODE_FREE && strcmp(occasion->title, maze) == 0;
    Sentence title;
    PRINT(title.text, "%s", by_code ? code_with_rules(maze, rules).text : occasion->title);
    return title;
}

Sentence match_title(const Match *match) {
    const Board *board = &match->game->board;
    return occasion_title(&match->occasion, board->name.text, rules_write(&board->rules).text);
}

static Label stars_in(int count, const char *star) {
    static const char *const words[] = {"no star", "one star", "two stars", "three stars"};
    Label label = {""};
    for (int i = 0; star && i < count; i++) PRINT_MORE(label.text, "%s", star);
    if (!star) PRINT(label.text, "%s", words[count]);
    return label;
}

Sentence match_target(const Match *match, const char *star) {
    const Game *game = match->game;
    const unsigned three = game_steps_for_stars(game, 3), two = game_steps_for_stars(game, 2);
    Sentence target = {""};
    if (board_par_is_unknown(&game->board)) PRINT(target.text, NO_PAR_WORDS);
    else if (game_hint_ceiling(game) == 1)
        PRINT(target.text, "The hints that you have seen here leave one star.");
    else if (game_hint_ceiling(game) == 2)
        PRINT(target.text, "With the hints that you have seen, %s in %u steps or fewer.",
              stars_in(2, star).text, two);
    else if (game->board.par != NO_PAR)
        PRINT(target.text, "%s in %u steps or fewer, %s in %u.",
              star ? stars_in(3, star).text : "Three stars", three, stars_in(2, star).text, two);
    return target;
}

Sentence match_share_line(const Match *match, const char *star) {
    const Score *score = &match->result.score;
    Sentence line = {""};
    if (match->result.streak)
        PRINT(line.text, "mazeplay %s%s %s %u/%u steps in %s%s, streak %d",
              match->occasion.mode == MODE_PUZZLE ? "puzzle " : "", match->occasion.level,
              stars_in(score->stars, star).text, (unsigned)score->steps, (unsigned)score->par,
              time_label(score->time, true).text, score->hinted ? " with hints" : "",
              match->result.streak);
    return line;
}

const char *hint_word(const Game *game, const Route *plan) {
    return plan->length                        ? DIRECTION_NAMES[plan->moves[plan->length - 1]]
           : board_cannot_be_won(&game->board) ? "no route"
           : game->plan_gave_up                ? "unknown"
                                               : "undo";
}

const char *hint_excuse(const Game *game, const Route *plan) {
    if (board_cannot_be_won(&game->board))
        return "This maze has no route to its goal. You can still walk around.";
    if (!plan || plan->length || game->now.outcome != PLAYING) return NULL;
    return game->plan_gave_up ? "The search gave up: there may still be a way from here."
                              : HOPELESS_WORDS;
}

Sentence loss_words(const Game *game) {
    Sentence words = {"Out of time!"};
    if (game->now.outcome == CAUGHT)
        PRINT(words.text, "Caught by the %s!", board_hunter(&game->board)->kind->name);
    return words;
}

const char *code_to_show(const Board *board, int room, ShortCode *name) {
    *name = code_with_rules(board->name.text, rules_write(&board->rules).text);
    return strnlen(board->code, (size_t)room + 1) <= (size_t)room ? board->code : name->text;
}
