/* What every designed board of the campaign must be. */
#include "bots.h"

#include <mazeplay/engine/puzzle.h>

/* The largest board that has cells of six columns in a window of 80x24. */
enum { FIRST_DESIGNED = 81, LAST_DESIGNED = 143, MAX_PAR = 45, MAX_WIDTH = 13, MAX_HEIGHT = 6 };

static Pack pack;

static const Level *designed_levels(void) {
    if (!pack.count) MUST(pack_load(&pack, NULL, &error));
    assert_true(pack.count >= LAST_DESIGNED);
    return pack.levels + FIRST_DESIGNED - 1;
}

static Game *game_of_level(const Level *level) {
    REQUIRE(level->drawn, "%s is not a fixed board", level->id);
    Game *game = level_deal(level, NULL, 0, NULL, &error);
    REQUIRE(game, "%s: %s", level->id, error.text);
    return game;
}

TEST(each_is_small_and_has_an_idea) {
    for (const Level *level = designed_levels(); level < pack.levels + LAST_DESIGNED; level++) {
        Game *game = game_of_level(level);
        const Board *board = &game->board;
        REQUIRE(board->par <= MAX_PAR && board->maze.width <= MAX_WIDTH &&
                    board->maze.height <= MAX_HEIGHT && board->maze.floors == 1,
                "%s is too large", level->id);
        REQUIRE(*level->text && *level->idea, "%s lacks a text or an idea", level->id);
        game_free(game);
    }
}

/* NO_PAR if it cannot be won then. */
static uint32_t par_without(const Level *level, RuleId rule) {
    Draft draft;
    MUST(draft_parse(level->drawn, &draft, &error));
    for (size_t i = draft.pieces.count; i--;)
        if (draft.pieces.list[i].kind->rule == (int)rule)
            pieces_remove(&draft.pieces, draft.pieces.list[i].cell);
    draft_infer_rules(&draft, true);
    Game *game = game_make(&draft, NULL, &error);
    MUST(game && !board_par_is_unknown(&game->board));
    const uint32_t par = game->board.par;
    game_free(game);
    draft_free(&draft);
    return par;
}

TEST(each_rule_on_a_board_changes_its_par) {
    for (const Level *level = designed_levels(); level < pack.levels + LAST_DESIGNED; level++) {
        Game *game = game_of_level(level);
        for (RuleId rule = 0; rule < RULE_COUNT; rule++)
            REQUIRE(!level->rules.strength[rule] || par_without(level, rule) != game->board.par,
                    "%s has the same par without %s", level->id, RULES[rule]->name);
        game_free(game);
    }
}

/* By the game's own walker, and by a bot that shares no code with it. */
TEST(a_plain_walker_misses_three_stars) {
    for (const Level *level = designed_levels(); level < pack.levels + LAST_DESIGNED; level++) {
        Game *game = game_of_level(level);
        int grade;
        MUST(board_grade(&game->board, &grade, &error));
        plain_bot(game);
        REQUIRE(grade && (game->now.outcome != WON || game_stars(game) < MAX_STARS),
                "%s is won without planning", level->id);
        game_free(game);
    }
}

/* A board counts if it has just the two, or those and gems, which only say where to go. */
TEST(at_least_15_pairs_of_rules_have_a_board_to_themselves) {
    bool seen[1U << RULE_COUNT] = {false};
    int pairs = 0;
    for (const Level *level = designed_levels(); level < pack.levels + LAST_DESIGNED; level++) {
        unsigned rules = 0, count = 0;
        for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
            rules |= level->rules.strength[rule] ? 1U << rule : 0;
            count += level->rules.strength[rule] > 0;
        }
        const bool gems_are_third = count == 3 && level->rules.strength[RULE_GEMS];
        if (gems_are_third) rules &= ~(1U << RULE_GEMS);
        pairs += (count == 2 || gems_are_third) && !seen[rules];
        seen[rules] = true;
    }
    assert_in_range(pairs, 15, RULE_COUNT * RULE_COUNT);
}

enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* Writes a board's walls, ends and kinds of piece as they are under a symmetry. The ids of pieces
 * are left out, so renaming keys or portals makes no new board. */
static void describe(const Board *board, unsigned symmetry, Text *text) {
    const Maze *maze = &board->maze;
    const bool transposed = symmetry & TRANSPOSE;
    const Direction along_x = symmetry & FLIP_X ? WEST : EAST,
                    along_y = symmetry & FLIP_Y ? NORTH : SOUTH;
    for (int row = 0; row < (transposed ? maze->width : maze->height); row++) {
        for (int column = 0; column < (transposed ? maze->height : maze->width); column++) {
            const int x = transposed ? row : column, y = transposed ? column : row;
            const Cell cell = maze_cell(maze, symmetry & FLIP_X ? maze->width - 1 - x : x,
                                        symmetry & FLIP_Y ? maze->height - 1 - y : y, 0);
            const Piece *piece = pieces_at(&board->pieces, cell);
            text_addf(text, "%d%d%d%d%s ", maze_is_open(maze, cell, transposed ? along_y : along_x),
                      maze_is_open(maze, cell, transposed ? along_x : along_y), cell == maze->start,
                      maze_is_goal(maze, cell), piece ? piece->kind->name : "");
        }
        text_add(text, "\n");
    }
    MUST(text_ok(text, &error));
}

/* The least of its descriptions, which is the same for all boards that are symmetric to it. */
static Text canonical_form(Game *game) {
    Text least = {0};
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Text text = {0};
        describe(&game->board, symmetry, &text);
        const bool is_less = !least.bytes || strcmp(text.bytes, least.bytes) < 0;
        text_free(is_less ? &least : &text);
        if (is_less) least = text;
    }
    game_free(game);
    return least;
}

TEST(a_board_that_is_turned_or_mirrored_has_the_same_form) {
    Text forms[] = {
        canonical_form(game_typed("+-+-+-+\n|S ~|$|\n+-+ + +\n|G    |\n+-+-+-+\n", "")),
        canonical_form(game_typed("+-+-+\n|G|S|\n+ + +\n|  ~|\n+ +-+\n|  $|\n+-+-+\n", "")),
        canonical_form(game_typed("+-+-+\n|G|S|\n+ + +\n|  ~|\n+ + +\n|  $|\n+-+-+\n", ""))};
    assert_string_equal(forms[0].bytes, forms[1].bytes);
    assert_string_not_equal(forms[0].bytes, forms[2].bytes);
    for (size_t i = 0; i < COUNT(forms); i++) text_free(&forms[i]);
}

TEST(no_two_fixed_boards_are_the_same_but_for_symmetry) {
    designed_levels();
    Text *forms = allocate((size_t)pack.count, sizeof *forms, &error);
    MUST(forms);
    for (int i = 0; i < pack.count; i++) {
        if (!pack.levels[i].drawn) continue;
        forms[i] = canonical_form(game_of_level(&pack.levels[i]));
        for (int earlier = 0; earlier < i; earlier++)
            REQUIRE(strcmp(text_string(&forms[earlier]), forms[i].bytes) != 0, "%s repeats %s",
                    pack.levels[i].id, pack.levels[earlier].id);
    }
    for (int i = 0; i < pack.count; i++) text_free(&forms[i]);
    free(forms);
}

RUN_TESTS(CASE(each_is_small_and_has_an_idea), CASE(each_rule_on_a_board_changes_its_par),
          CASE(a_plain_walker_misses_three_stars),
          CASE(at_least_15_pairs_of_rules_have_a_board_to_themselves),
          CASE(a_board_that_is_turned_or_mirrored_has_the_same_form),
          CASE(no_two_fixed_boards_are_the_same_but_for_symmetry))
