/* The help page: the current key bindings, the symbols and the rules. */
#include "help.h"

#include "copy.h"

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
    text_add(text, "#Among hexagons, triangles and rings\n"
                   "an arrow\ttakes the open way that is nearest to it\n"
                   "→ beside you\tthe key for that way; →↑ is one key and then the other\n");
    for (int command = COMMAND_NORTHEAST; command < COMMAND_COUNT; command++)
        text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                  COMMANDS[command].about);
}

void help_add_keys(const Ui *ui, uint32_t left_out, HelpPage *page) {
    Text *text = &page->text;
    text_add(text, "#Keys\n");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (left_out >> command & 1 || is_diagonal(command)) continue;
        text_addf(text, "%s\t%s\n", settings_key_list(ui_settings(ui), command).text,
                  COMMANDS[command].about);
        if (command == COMMAND_WEST) text_add(text, "8 6 2 4\tmove, on the number pad\n");
        if (command == COMMAND_WAIT)
            text_add(text, "shift + move\trun to the next choice; also ctrl or alt + arrow\n");
    }
    text_add(text, "click\twalk to a cell in sight or already visited\n");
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

void help_add_legend(HelpPage *page) {
    const SymbolRow ends = {{actor_symbol(ACTOR_PLAYER), feature_symbol(FEATURE_GOAL),
                             feature_symbol(FEATURE_GOAL | FEATURE_SHUT)},
                            3},
                    stairs = {{feature_symbol(FEATURE_UP), feature_symbol(FEATURE_DOWN),
                               feature_symbol(FEATURE_UP | FEATURE_DOWN)},
                              3};
    SymbolRow marks = {{feature_symbol(0), feature_symbol(FEATURE_FLAG)}, 2};
    marks.symbols->cell.paths[PATH_TRAIL] =
        (ScenePath){COLOUR_TRAIL, (uint8_t)(side_bit(EAST) | side_bit(WEST))};
    text_add(&page->text, "\n#In the maze\n");
    help_illustrate(page, ends);
    text_add(&page->text, "@ ★ ☆\tyou, the goal, and the goal while gems are left\n");
    help_illustrate(page, marks);
    text_add(&page->text, "· and ⚑\tyour trail, and a flag; a run stops at a flag\n");
    help_illustrate(page, stairs);
    text_add(&page->text, "▲ ▼ ↕\tstairs up, down, and both\n");
    for (RuleId id = 0; id < RULE_COUNT; id++) {
        if (!RULES[id]->legend) continue;
        help_illustrate(page, rule_symbols(id));
        text_addf(&page->text, "%s\n", RULES[id]->legend);
    }
}

void help_screen(Screens *screens, Grid grid) {
    Ui *ui = screens->ui;
    HelpPage page = {0};
    Text *text = &page.text;
    if (grid != GRID_SQUARE) {
        add_grid_keys(ui, &page);
        text_add(text, "\n");
    }
    help_add_keys(ui, 0, &page);
    help_add_legend(&page);
    help_illustrate(&page, (SymbolRow){{actor_symbol(ACTOR_GHOST)}, 1});
    text_add(text, "☺\tthe ghost of an earlier run\n");
    help_add_first_person_keys(ui, &page);
    text_add(text, "\n#After a win\n"
                   "f\tshow the next floor\n");
    if (copy_key(ui))
        text_addf(text, "%c\tcopy the maze's code, or the line to share\n", copy_key(ui));
    text_add(text, "\n#In a race\n"
                   "(A)\ta rival; +7 in the standings is seven steps behind\n"
                   "t\tcall out a phrase\n"
                   "esc\tgive up, and watch the others; tab follows one\n"
                   "There is no hint and no pause, and a run goes at a runner's pace.\n"
                   "\n#Stars\n"
                   "Par is the fewest steps that can win. Three stars take at most a fifth "
                   "more than par, and two at most double; fog and moving mazes allow more. "
                   "Steps that you undo count too, but not in a puzzle that is all in sight. "
                   "A hint costs a star. Seeing the whole "
                   "route, walking more than ten steps with hints on, or asking in a second "
                   "attempt, costs two. Hints stay with the maze until you have won it. "
                   "Three stars in exactly par also earn a medal, " MEDAL ".\n"
                   "\n#More\n");
    text_addf(text, "%s The manual: man mazeplay\n",
              unsaved_mark_width(ui) || screens->player->guest
                  ? player_save_note(screens->player)
                  : "Your game is kept however you leave.");
    help_show(ui, &page);
}
