/* Boards that are typed into a level file, or drawn in the editor. */
#include "check.h"

#include <mazeplay/engine/game/editor_board.h>

TEST(a_mistake_in_a_board_names_its_place) {
    static const char *const cases[][2] = {
        {"+-+-+-+\n|S A G|\n+-+-+-+", "door A at 1,0, but no key a"},
        {"+-+-+-+\n|S 2 G|\n+-+-+-+", "portal 2 at 1,0 has no twin"},
        {"S111G", "line 2, column 4: portal 1 at 3,0 is one too many"},
        {"+-+-+-+\n|S .$G|\n+-+-+-+", "line 3, column 5: gem is inside a wall"},
        {"+-+L+-+\n|S . G|\n+-+-+-+", "line 2, column 4: lever is inside a wall"},
        {"+-+-+-+\n|S H G|\n+-+-+-+", "bridge at 1,0 needs all four sides open"},
        {"SUUG", "bull at 2,0 is one too many"},
        {"SUMG", "cannot hunt in a puzzle"},
        {"S%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%G", "crack at 33,0 is one too many"},
        {"+---+---+\n| St| G |\n+---+---+", "line 2: open gate at 0,0 stands on the start"},
        {"+----+\n|S$$G|\n+----+", "line 3, column 4: gem at 0,0 shares its cell"},
        {"+-+-+-+\n|S ? G|\n+-+-+-+", "line 3, column 4: '?' does not belong"},
        {"+-+ +-+\n|S . G|\n+-+-+-+", "line 2, column 4: the outer wall is open"},
        {"+---+---+\n| S     |\n+-- +   +\n| G     |\n+---+---+",
         "line 4, column 4: only part of this wall"},
        {"+-+-+-+\n|S . G|", "line 3, column 1: the floor has no bottom wall"},
        {"+-+-+-+\n|S G|\n+-+-+-+", "line 3, column 5: this row does not"},
        {"S.G\n\n...\n...", "line 5, column 1: this floor is not as high"},
        {"S<G", "line 2, column 2: the stairs at 1,0 lead nowhere"},
        {"S>G", "line 2, column 2: the stairs at 1,0 lead nowhere"},
        {"S.G\nstairs 9,9", "line 3: the stairs are not on a floor"},
        {"S.S.G", "line 2, column 3: a second start"},
        {"S..", "no goal"},
        {"..G", "no start"},
        {"", "nothing is drawn"},
        {"S.G\n[board]", "line 3: a second [board]"},
        {"S.G\n[maze]\nsize = 3x3", "line 4: a level with a [board] needs no file"}};
    for (size_t i = 0; i < COUNT(cases); i++) REFUSED(game_typed(cases[i][0], ""), cases[i][1]);
    REFUSED(game_read("{\"width\":3,\"height\":1,\"rows\":[\"2a8\"],\"pieces\":[{\"kind\":\"gate\","
                      "\"at\":[1,0]}]}"),
            "gate at 1,0 must say whether it is open");
}

TEST(a_board_may_be_typed_in_many_ways) {
    static const char *const drawings[] = {
        "+-+-+-+\n|S L .|\n+-+ + +\n|G $|.|\n+-+-+-+",
        "; a comment\r\n  +---+---+---+\r\n  |S    L     |  \r\n  +---+   +   +\r\n  |  G  $ |   "
        "|\r\n  +---+---+---+\r\n",
        "Floor 1\n╭───────────╮\n│ S   L     │\n├───╴   ╷   │\n│ G\xc2\xa0  $ │   "
        "│\n╰───────┴───╯"};
    Game *first = game_typed(drawings[0], "fog = on");
    MUST(first && first->board.par == 3 && first->board.rules.strength[RULE_FOG]);
    for (size_t i = 1; i < COUNT(drawings); i++) {
        Game *game = game_typed(drawings[i], "fog = on");
        MUST(game);
        assert_string_equal(game->board.code, first->board.code);
        game_free(game);
    }
    game_free(first);
    MUST(first = game_typed("S....\n#.#.#\n....G", "gems = 1"));
    assert_true(first->board.dealt && first->board.pieces.count == 1 && first->board.maze.tiles);
    game_free(first);
}

static void open_with(EditorBoard *editor, const char *code) {
    Draft draft;
    MUST(editor_board_init(editor, 400, &error) && draft_parse(code, &draft, &error) &&
         editor_board_load(editor, &draft, false, NULL, &error));
    editor_board_clear_undo(editor);
    draft_free(&draft);
}

static Edit random_edit(const Maze *maze, Random *random) {
    const Legend legend = rules_legend();
    const uint32_t kind = random_below(random, 2 * EDIT_RULE);
    const Place at = {(int)random_below(random, (uint32_t)maze->width),
                      (int)random_below(random, (uint32_t)maze->height),
                      (int)random_below(random, (uint32_t)maze->floors)};
    return (Edit){.kind = kind > EDIT_RULE ? EDIT_PIECE : kind,
                  .cell = maze_cell(maze, at.x, at.y, at.z),
                  .side = (Direction)random_below(random, FLAT_DIRECTIONS),
                  .piece = legend.kinds[random_below(random, (uint32_t)legend.count)],
                  .id = ANY_ID,
                  .size = {1 + (int)random_below(random, 9), 1 + (int)random_below(random, 7),
                           1 + (int)random_below(random, 2)},
                  .rule = random_below(random, 2) ? RULE_FOG : RULE_CLOCK,
                  .by = 1};
}

static void assert_file_round_trip(const EditorBoard *editor) {
    const Level texts = {
        .name = "\"A\" ; [board] \"B\"", .text = "x = 1 # y", .opens = OPENS_CHAPTERS};
    Text text = {0};
    Level level;
    Draft read, unpacked;
    MUST(level_write(&text, &texts, &editor->draft, "", &error));
    REQUIRE(level_parse("id", text.bytes, text.length, &level, &error), "%s in\n%s", error.text,
            text.bytes);
    MUST(draft_parse(level.drawn, &read, &error) &&
         draft_parse(editor_board_code(editor), &unpacked, &error));
    REQUIRE(maze_same(&read.maze, &editor->draft.maze) && maze_same(&unpacked.maze, &read.maze) &&
                pieces_same(&read.pieces, &editor->draft.pieces) &&
                rules_same(&read.rules, &editor->draft.rules),
            "it differs from\n%s", text.bytes);
    assert_true(strcmp(level.name, texts.name) == 0 && strcmp(level.text, texts.text) == 0 &&
                level.opens == texts.opens);
    draft_free(&read);
    draft_free(&unpacked);
    free(level.drawn);
    text_free(&text);
}

TEST(whatever_is_drawn_is_saved_whole_and_can_be_undone) {
    Random random = random_seeded(5);
    int refused = 0;
    for (int round = 0; round < 60; round++) {
        EditorBoard editor;
        char first[200], before[4000];
        open_with(&editor, round % 2 ? "tiles:9x7:1:floors=2" : "prim:6x5:1+keys=1");
        PRINT(first, "%s", editor_board_code(&editor));
        for (int edits = 0; edits < 60; edits++) {
            PRINT(before, "%s", editor_board_code(&editor));
            const bool done =
                editor_board_edit(&editor, random_edit(&editor.draft.maze, &random), &error);
            if (!done) assert_string_equal(editor_board_code(&editor), before);
            refused += !done;
            assert_file_round_trip(&editor);
        }
        PRINT(before, "%s", editor_board_code(&editor));
        while (editor_board_undo_redo(&editor, -1, &error)) continue;
        assert_string_equal(editor_board_code(&editor), first);
        while (editor_board_undo_redo(&editor, 1, &error)) continue;
        assert_string_equal(editor_board_code(&editor), before);
        editor_board_free(&editor);
    }
    assert_in_range(refused, 50, 1500);
}

static void put(EditorBoard *editor, const char *kind, int x, int y) {
    const Legend legend = rules_legend();
    MUST(editor_board_edit(editor,
                           (Edit){.kind = EDIT_PIECE,
                                  .cell = maze_cell(&editor->draft.maze, x, y, 0),
                                  .piece = legend_find(&legend, kind, &error),
                                  .id = ANY_ID},
                           &error));
}

TEST(a_tool_places_the_piece_that_is_missing) {
    static const char *const tools[] = {"portal", "portal", "portal",   "key", "key",
                                        "door",   "gate",   "minotaur", "bull"};
    EditorBoard editor;
    char letters[16] = "";
    MUST(editor_board_init(&editor, 400, &error));
    for (size_t i = 0; i < COUNT(tools); i++) put(&editor, tools[i], (int)i, 1);
    put(&editor, "gate", 6, 1);
    for (int x = 0; x < (int)COUNT(tools); x++) {
        const Piece *piece =
            pieces_at(&editor.draft.pieces, maze_cell(&editor.draft.maze, x, 1, 0));
        PRINT_MORE(letters, "%c", piece ? piece_letter(piece) : '.');
    }
    assert_string_equal(letters, "112abAt.U");
    assert_string_equal(rules_write(&editor.draft.rules).text, "keys=2,portals=3,levers=3,bull=3");
    REFUSED(editor_board_edit(&editor, (Edit){.kind = EDIT_SIZE, .size = {21, 20, 1}}, &error),
            "at most 400 cells");
    MUST(editor_board_undo_redo(&editor, -1, &error));
    put(&editor, "ice", 0, 2);
    REFUSED(editor_board_undo_redo(&editor, 1, &error), "nothing to redo");
    editor_board_free(&editor);
}

TEST(a_board_that_no_file_could_hold_is_not_loaded) {
    EditorBoard editor;
    Draft draft;
    MUST(editor_board_init(&editor, 100, &error) && draft_copy(&draft, &editor.draft, &error));
    draft.placed = true;
    MUST(pieces_add(&draft.pieces, &draft.maze,
                    (Piece){RULES[RULE_GEMS]->pieces[0], 0, draft.maze.goals[0]}, &error));
    REFUSED(editor_board_load(&editor, &draft, false, NULL, &error),
            "gem at 11,6 stands on the goal");
    assert_int_equal(editor.draft.pieces.count, 0);
    draft_free(&draft);
    editor_board_free(&editor);
}

TEST(the_undo_history_is_bounded) {
    EditorBoard editor;
    MUST(editor_board_init(&editor, 400, &error));
    for (int i = 0; i < 1200; i++) put(&editor, "gate", 1, 1);
    assert_int_equal(editor.count, 1000);
    editor_board_free(&editor);
}

TEST(a_new_size_keeps_what_fits) {
    EditorBoard editor;
    Maze before = maze_of("prim:6x5:1:floors=2");
    const Maze *maze = &editor.draft.maze;
    open_with(&editor, "prim:6x5:1:floors=2");
    MUST(editor_board_edit(&editor, (Edit){.kind = EDIT_SIZE, .size = {8, 6, 3}}, &error));
    assert_int_equal(maze->cells[maze_cell(maze, 6, 5, 0)] & CELL_EXITS,
                     CELL_SIDES & ~side_bit(SOUTH));
    MUST(editor_board_edit(&editor, (Edit){.kind = EDIT_SIZE, .size = {6, 5, 2}}, &error));
    assert_true(maze_same(maze, &before));
    REFUSED(editor_board_edit(&editor, (Edit){.kind = EDIT_SIZE, .size = {1, 1, 1}}, &error),
            "the start on the goal");
    maze_free(&before);
    editor_board_free(&editor);
}

static void assert_rewritten(const char *old, const char *wanted) {
    Level level, again;
    Draft draft;
    Text text = {0}, twice = {0};
    MUST(draft_parse("prim:2x1:1", &draft, &error) && draft_generate(&draft, NULL, &error) &&
         level_parse("", old, strlen(old), &level, &error));
    draft.rules = level.rules;
    MUST(level_write(&text, &level, &draft, old, &error) &&
         level_parse("", text.bytes, text.length, &again, &error) &&
         level_write(&twice, &again, &draft, text.bytes, &error));
    assert_string_equal(text.bytes, wanted);
    assert_string_equal(twice.bytes, wanted);
    free(level.drawn);
    free(again.drawn);
    draft_free(&draft);
    text_free(&text);
    text_free(&twice);
}

#define DRAWN "+---+---+\n| S   G |\n+---+---+\n"

TEST(comments_stay_with_their_lines) {
    assert_rewritten(
        "# By me\n\n[Rules] ; few\n; Dark\nFOG = on # very\n[board] ; small\n; Above\n"
        "####\n#SG#\n####\n; Below\n[level]\n; Called\nname = A ; B\n; Last",
        "# By me\n[level]\n; Called\nname = A ; B\n\n[rules] ; few\n; Dark\nfog = on # very\n\n"
        "; Last\n[board] ; small\n; Above\n" DRAWN "; Below\n");
    assert_rewritten("name = A\n[maze] ; fresh\n# Small\nsize = 4x4 ; square\n",
                     "[level]\nname = A\n\n; fresh\n# Small\n; square\n[board]\n" DRAWN);
}

RUN_TESTS(CASE(comments_stay_with_their_lines), CASE(a_mistake_in_a_board_names_its_place),
          CASE(a_board_may_be_typed_in_many_ways),
          CASE(whatever_is_drawn_is_saved_whole_and_can_be_undone),
          CASE(a_tool_places_the_piece_that_is_missing),
          CASE(a_board_that_no_file_could_hold_is_not_loaded), CASE(the_undo_history_is_bounded),
          CASE(a_new_size_keeps_what_fits))
