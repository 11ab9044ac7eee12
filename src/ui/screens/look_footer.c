/* The two bottom rows during a look. */
#include "look.h"

static void describe_move(LookFooter *footer, const BoardView *board, const Trial *trial) {
    const TriedMove *move = trial_latest(trial);
    const bool goes_dark = outlasts_torch(trial, board->torch_steps);
    PRINT_MORE(footer->message, "%s%s", *footer->message ? "\n" : "",
               tried_move_text(board->game, move).text);
    if (goes_dark) PRINT_MORE(footer->message, " " TORCH_OUT_TEXT);
    if (goes_dark || move->events & EV_CAUGHT) footer->look = LOOK_WITH(STYLE_DANGER, BOLD);
}

static void describe_cursor(LookFooter *footer, const BoardPane *pane) {
    Game *game = pane->board.game;
    const LookState *look = &pane->look;
    const Position position = trial_position(&look->trial, game);
    const bool on_player = look->cursor == position.player;
    PRINT(footer->message, "%s", cell_text(game, &position, look->cursor).text);
    if (pane_pointed_move(pane) != WAIT) {
        const Trial shown = pane_shown_trial(pane);
        describe_move(footer, &pane->board, &shown);
    } else if (on_player && !look->trial.count && pane->board.has_undo &&
               tells_hopeless(game, true)) {
        PRINT(footer->message, HOPELESS_TEXT);
        footer->look = LOOK_WITH(STYLE_DANGER, BOLD);
    } else if (!*footer->message)
        PRINT(footer->message, "%s",
              on_player ? "Point at a piece to learn what it does, or next to you to see that move."
                        : BARE_FLOOR_TEXT);
}

LookFooter look_footer(const BoardPane *pane) {
    const Ui *ui = pane->screens->ui;
    const Game *game = pane->board.game;
    const Trial *trial = &pane->look.trial;
    const bool trying = pane->look.mode == LOOK_TRYING;
    const char *enter = pane_pointed_move(pane) != WAIT ? "try it"
                        : !pane_can_make_moves(pane)    ? NULL
                        : trial->count == 1             ? "make it"
                                                        : "make them";
    LookFooter footer = {
        .look = LOOK(STYLE_PLAIN),
        .keys = {{0, "arrows", trying ? "try" : "point"},
                 command_help(ui, WAIT, trying && game->board.dynamic ? "wait" : NULL),
                 command_help(ui, COMMAND_LOOK, trying ? "point" : "try moves"),
                 {KEY_CODE_ENTER, NULL, enter},
                 command_help(ui, COMMAND_UNDO, trial->count ? "take back" : NULL),
                 command_help(ui, COMMAND_HINT,
                              !trying && game->board.pieces.count ? "next piece" : NULL),
                 command_help(ui, COMMAND_HELP, "help"),
                 {KEY_CODE_ESCAPE, NULL, "back"}}};
    if (!trying) describe_cursor(&footer, pane);
    else if (pane->question.cell) PRINT(footer.message, "%s", pane->message);
    else if (trial_latest(trial)) describe_move(&footer, &pane->board, trial);
    else
        PRINT(footer.message, "Try as many moves as you like. None is made until you press Enter.");
    return footer;
}

void paint_look_footer(const BoardPane *pane) {
    const LookFooter footer = look_footer(pane);
    put_message(pane->screens->ui, footer.message, footer.look);
    put_key_help(pane->screens->ui, 1, footer.keys, COUNT(footer.keys));
}
