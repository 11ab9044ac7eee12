/* The help pages of a game and of the title menu, and the parts that a descent's shares. */
#include "help.h"

#include "game_screen.h"

enum { SYMBOL_ROWS = 3, SYMBOL_COLUMNS = 2 * SYMBOL_ROWS };

void help_illustrate(HelpPage *page, SymbolRow row) {
    if (page->row_count == MAX_ILLUSTRATED_LINES) return;
    page->rows[page->row_count++] = row;
    text_add(&page->text, PAGER_ILLUSTRATION);
}

static void paint_symbols(Ui *ui, Rect area, int index, const void *context) {
    const SymbolRow *row = &((const HelpPage *)context)->rows[index];
    for (int i = 0; i < row->count; i++)
        paint_symbol(
            ui, (Rect){area.top, area.left + i * (SYMBOL_COLUMNS + 1), SYMBOL_ROWS, SYMBOL_COLUMNS},
            NO_SCENERY, &row->symbols[i]);
}

void help_show(Ui *ui, HelpPage *page) {
    const Illustrations symbols = {SYMBOL_ROWS, SYMBOLS_PER_LINE * (SYMBOL_COLUMNS + 1),
                                   paint_symbols, page};
    show_illustrated_pager(ui, "Help", &page->text, can_paint_symbols(ui) ? &symbols : NULL);
    text_free(&page->text);
}

void help_add_first_person_keys(const Ui *ui, HelpPage *page) {
    static const char *const meanings[COMMAND_COUNT] = {
        [COMMAND_NORTH] = "walk ahead",
        [COMMAND_EAST] = "turn right; with shift, turn and run",
        [COMMAND_SOUTH] = "step back",
        [COMMAND_WEST] = "turn left",
        [COMMAND_ZOOM_IN] = "show the corner map, or make it larger",
        [COMMAND_ZOOM_OUT] = "make it smaller, or hide it"};
    Text *text = &page->text;
    text_add(text, "\n#From inside\n");
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (meanings[command])
            text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                      meanings[command]);
    text_add(text, "click\tat a side turns, in the middle walks, low down backs\n"
                   "★ on the compass\twhere the goal lies\n"
                   "a red thread\tyour trail\n");
}

static void add_grid_keys(const Ui *ui, HelpPage *page) {
    Text *text = &page->text;
    text_add(text, "\n#Among hexagons, triangles and rings\n"
                   "an arrow\ttakes the open way that is nearest to it\n"
                   "→ beside you\tthe key for that way; →↑ is one key and then the other\n");
    for (int command = COMMAND_NORTHEAST; command < COMMAND_COUNT; command++)
        text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                  COMMANDS[command].about);
}

void help_add_keys(const Ui *ui, uint32_t left_out, HelpPage *page) {
    Text *text = &page->text;
    text_add(text, "#Controls\n");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (left_out >> command & 1 || is_diagonal(command)) continue;
        text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                  COMMANDS[command].about);
        if (command == COMMAND_WEST) text_add(text, "8 6 2 4\tmove, on the number pad\n");
        if (command == COMMAND_WAIT)
            text_add(text, "shift + move\trun to the next choice; also ctrl or alt + arrow\n");
    }
    text_add(text, "click\twalk to a cell in sight or already visited\n");
    if (left_out >> COMMAND_LOOK & 1) return;
    const KeyName look = settings_key_list(ui_settings(ui), COMMAND_LOOK);
    text_addf(text,
              "\n#Looking, which costs nothing\n"
              "%s\tpoint at a piece, or next to you to see that move\n"
              "%s again\ttry moves out, and see what would happen\n"
              "enter\tmake the moves that you have tried\n"
              "esc\tgo back to the game as it was\n",
              look.text, look.text);
}

/* The rule's pieces, and whatever else its line of the legend names. */
static SymbolRow rule_symbols(RuleId id) {
    SymbolRow row = {0};
    for (size_t i = 0; i < KINDS_PER_RULE && RULES[id]->pieces[i]; i++) {
        Piece piece = {.kind = RULES[id]->pieces[i]};
        row.symbols[row.count++] = piece_symbol(&piece);
        piece.id = piece_is(&piece, PIECE_TOGGLES);
        if (piece_is(&piece, PIECE_TOGGLES | PIECE_TWINNED))
            row.symbols[row.count++] = piece_symbol(&piece);
    }
    if (id == RULE_SHIFT) row.symbols[row.count++] = feature_symbol(FEATURE_SHIFT);
    if (id == RULE_CRACKS) {
        row.symbols[row.count] = feature_symbol(0);
        row.symbols[row.count++].cell.piece = 1 + SHAPE_HOLE;
    }
    return row;
}

static void add_rule(HelpPage *page, RuleId id) {
    help_illustrate(page, rule_symbols(id));
    text_addf(&page->text, "%s\n", RULES[id]->legend);
}

static void add_ends_and_trail(const Ui *ui, HelpPage *page, bool has_gems) {
    SymbolRow marks = {{feature_symbol(0), feature_symbol(FEATURE_FLAG)}, 2};
    marks.symbols->cell.paths[PATH_TRAIL] =
        (ScenePath){COLOUR_TRAIL, (uint8_t)(side_bit(EAST) | side_bit(WEST))};
    help_illustrate(page, (SymbolRow){{actor_symbol(ACTOR_PLAYER), feature_symbol(FEATURE_GOAL),
                                       feature_symbol(FEATURE_GOAL | FEATURE_SHUT)},
                                      2 + has_gems});
    if (has_gems)
        text_addf(&page->text, "@ ★ %s\tyou, the goal, and the goal while gems are left\n",
                  goal_glyph(ui, false));
    else text_add(&page->text, "@ and ★\tyou, and the goal that you must reach\n");
    help_illustrate(page, marks);
    text_add(&page->text, "· and ⚑\tyour trail, and a flag; a run stops at a flag\n");
}

static void add_stairs(HelpPage *page) {
    help_illustrate(page, (SymbolRow){{feature_symbol(FEATURE_UP), feature_symbol(FEATURE_DOWN),
                                       feature_symbol(FEATURE_UP | FEATURE_DOWN)},
                                      3});
    text_add(&page->text, "▲ ▼ ↕\tstairs up, down, and both\n");
}

void help_add_legend(const Ui *ui, HelpPage *page) {
    text_add(&page->text, "\n#In the maze\n");
    add_ends_and_trail(ui, page, true);
    add_stairs(page);
    for (RuleId id = 0; id < RULE_COUNT; id++)
        if (RULES[id]->legend) add_rule(page, id);
}

/* What this board has that a plain maze lacks. False if there is nothing. */
static bool add_special_rules(HelpPage *page, const Board *board) {
    const size_t before = page->text.length;
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        if (!board->rules.strength[id]) continue;
        /* The minotaur's line of the legend does not say what it does. */
        if (!RULES[id]->legend || id == RULE_MINOTAUR)
            text_addf(&page->text, "%s\t%s\n", RULES[id]->label, RULES[id]->help);
        if (RULES[id]->legend) add_rule(page, id);
    }
    if (board->maze.floors > 1) add_stairs(page);
    return page->text.length > before;
}

/* Begins a section after one empty row. A line that is drawn with symbols brings its own. */
static void add_heading(const Ui *ui, Text *text, const char *heading) {
    const char *start = text_string(text), *line = start + text->length - (text->length > 0);
    while (line > start && line[-1] != '\n') line--;
    const bool has_gap = !text->length || (*line == *PAGER_ILLUSTRATION && can_paint_symbols(ui));
    text_addf(text, "%s#%s\n", has_gap ? "" : "\n", heading);
}

static void add_key(const Ui *ui, Text *text, int command, const char *meaning) {
    text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text, meaning);
}

static void add_ways_to_get_unstuck(const Ui *ui, Text *text, const BoardView *board) {
    add_heading(ui, text, "If you are stuck");
    if (has_idea(board))
        add_key(ui, text, COMMAND_IDEA, "tell the idea that solves this level; costs nothing");
    add_key(ui, text, COMMAND_LOOK, "look at a piece; press again to try moves; costs nothing");
    add_key(ui, text, COMMAND_HINT, "show the next step, and then more; costs stars");
    add_key(ui, text, COMMAND_UNDO,
            game_undo_is_free(board->game) ? "undo a move; costs nothing"
                                           : "undo a move; it still counts against your stars");
}

static void add_stars(const Ui *ui, Text *text, const GameSession *session) {
    const Sentence target = star_target_text(session, "★");
    add_heading(ui, text, "Stars");
    text_addf(text, "%s%s", target.text, *target.text ? "\n" : "");
    text_add(
        text,
        "Par is the fewest steps that can win. Three stars in exactly par earn a medal, " MEDAL
        ".\n"
        "Hints cost one star. They cost two if you show the whole route, walk more than "
        "ten steps with them on, or ask again after a restart. A restart gives no star back.\n");
}

static void add_last_lines(const Screens *screens, Text *text) {
    text_addf(text, "\n%s The manual: man mazeplay\n",
              unsaved_mark_width(screens->ui) || screens->player->guest
                  ? player_save_note(screens->player)
                  : "Your game is kept however you leave.");
}

void game_help_screen(const GameScreen *screen) {
    const BoardPane *pane = &screen->play.pane;
    const Board *board = &pane->board.game->board;
    Ui *ui = pane->screens->ui;
    HelpPage page = {0};
    Text *text = &page.text;
    add_heading(ui, text, "In this maze");
    const bool special = add_special_rules(&page, board);
    if (!special) add_ends_and_trail(ui, &page, false);
    add_ways_to_get_unstuck(ui, text, &pane->board);
    if (!maze_is_square(&board->maze)) add_grid_keys(ui, &page);
    if (pane_is_first_person(pane)) help_add_first_person_keys(ui, &page);
    uint32_t left_out = 1U << COMMAND_IDEA | 1U << COMMAND_LOOK | 1U << COMMAND_HINT |
                        1U << COMMAND_UNDO | 1U << COMMAND_HELP;
    if (board->maze.floors == 1) left_out |= 1U << COMMAND_UP | 1U << COMMAND_DOWN;
    if (!game_session_has_other_mazes(screen->session, &(Error){.text = ""}))
        left_out |= 1U << COMMAND_NEW;
    text_add(text, "\n");
    help_add_keys(ui, left_out, &page);
    if (special) {
        add_heading(ui, text, "In every maze");
        add_ends_and_trail(ui, &page, board->rules.strength[RULE_GEMS]);
    }
    add_heading(ui, text, "If you play a maze again");
    help_illustrate(&page, (SymbolRow){{actor_symbol(ACTOR_GHOST)}, 1});
    text_add(text, "☺\tthe ghost of an earlier run\n");
    add_stars(ui, text, screen->session);
    add_last_lines(pane->screens, text);
    help_show(ui, &page);
}

void title_help_screen(Screens *screens) {
    HelpPage page = {0};
    Text *text = &page.text;
    text_addf(text,
              "#How to play\n"
              "Walk from @ to the goal ★ with the arrow keys. The fewer steps you take, the more "
              "stars you win.\n\n"
              "If you are new, choose Campaign: it brings in the pieces one at a time.\n\n"
              "In a game, %s explains that maze's pieces, what to do if you are stuck, and every "
              "key. Esc goes back.\n\n"
              "#In a race\n"
              "(A)\ta rival; +7 in the standings is seven steps behind\n"
              "t\tcall out a phrase\n"
              "esc\tgive up, and watch the others; tab follows one\n"
              "There is no hint and no pause, and a run goes at a runner's pace.\n",
              settings_key_list(ui_settings(screens->ui), COMMAND_HELP).text);
    add_last_lines(screens, text);
    help_show(screens->ui, &page);
}
