#include <mazeplay/modes/texts.h>

#include <string.h>

Label ordinal(int place) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    Label label;
    PRINT(label.text, "%d%s", place, endings[place > 0 && place < 4 ? place : 0]);
    return label;
}

Label stars_in(int count, const char *star) {
    static const char *const words[] = {"no star", "one star", "two stars", "three stars"};
    Label label = {""};
    for (int i = 0; star && i < count; i++) PRINT_MORE(label.text, "%s", star);
    if (!star) PRINT(label.text, "%s", words[count]);
    return label;
}

Sentence mode_title(const ModeInfo *mode_info, const char *maze, const char *rules) {
    const bool by_code = mode_info->mode == MODE_FREE && strcmp(mode_info->title, maze) == 0;
    Sentence title;
    PRINT(title.text, "%s", by_code ? code_with_rules(maze, rules).text : mode_info->title);
    return title;
}

const char *hint_word(const Game *game, const Route *plan, bool has_undo) {
    return plan->length                        ? game_way_name(game, plan->moves[plan->length - 1])
           : board_cannot_be_won(&game->board) ? "no route"
           : game->plan_gave_up                ? "unknown"
           : has_undo                          ? "undo"
                                               : "no route";
}

const char *no_hint_reason(const Game *game, const Route *plan) {
    if (board_cannot_be_won(&game->board))
        return "This maze has no route to its goal. You can still walk around.";
    if (!plan || plan->length || game->now.outcome != PLAYING) return NULL;
    return game->plan_gave_up ? "The search gave up: there may still be a way from here."
                              : HOPELESS_TEXT;
}

const char *hint_cost_text(const Game *game) {
    if (!game_hint_cost(game, HINT_STEP)) return "";
    return game_max_stars(game) == MAX_STARS ? "A hint costs a star."
                                             : "One more step with a hint costs another star.";
}

Sentence idea_text(const char *idea) {
    Sentence words = {"This board has no idea to tell. The campaign's puzzles do."};
    if (idea && *idea) PRINT(words.text, "The idea: %s", idea);
    return words;
}

bool tells_hopeless(Game *game, bool looked) {
    return looked && !game->board.foggy ? game_is_hopeless(game) : game_should_warn_hopeless(game);
}

Sentence loss_text(const Game *game) {
    Sentence words = {"Out of time!"};
    if (game->now.outcome == CAUGHT)
        PRINT(words.text, "Caught by the %s!", board_hunter(&game->board)->kind->name);
    return words;
}
