/* What a descent adds to the play loop: tips, tools, lost lives, the offer and the end. */
#include "descent_screen.h"

/* A tip stays for several keys, so that a held key does not remove it unread. It waits while
 * there is a message. */
enum { TIP_KEYS = 7 };
/* The board stays for a moment after the last life is lost. */
enum { LAST_LOOK_MS = 1000 };

static void after_command(PlayScreen *play, const Error *error) {
    DescentScreen *screen = (DescentScreen *)play;
    const Descent *descent = &screen->session->descent;
    const char *of_board = play->session->message.text;
    if (error) capitalise(PRINT(screen->message, "%s.", error->text));
    else
        PRINT(screen->message, "%s%s%s", of_board, *of_board && *descent->message ? " " : "",
              descent->message);
    if (play->session->change == NEW_MAZE) screen->tip_keys = 0;
    else if (screen->tip_keys && !*screen->message) screen->tip_keys--;
    if (!screen->tip_keys && descent_next_tip(screen->session, &screen->tip))
        screen->tip_keys = TIP_KEYS;
    if (descent_has_ended(descent))
        play->pane.screens->descent_result = descent_share_line(screen->session, true);
}

static void begin(PlayScreen *play) {
    ((DescentScreen *)play)->session = (DescentSession *)play->session;
    play->pane.wants_second_row = true;
    after_command(play, NULL);
}

/* Only Enter cuts it short, since the keys for moving may still be held. */
static void show_last_look(DescentScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    for (const int64_t until = ui_now(ui) + LAST_LOOK_MS; ui_now(ui) < until;) {
        Input input = ui_next_input(ui, paint_descent, screen,
                                    MIN(pane_next_frame(&screen->play.pane), until));
        if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
        if (ui_is_quitting(ui) || input.key == KEY_CODE_ENTER) return;
    }
}

static bool show_other_screen(PlayScreen *play) {
    DescentScreen *screen = (DescentScreen *)play;
    const Descent *descent = &screen->session->descent;
    if (descent->phase == PHASE_CHOOSING) offer_screen(screen);
    else if (!descent_has_ended(descent)) return false;
    else {
        if (descent->phase == PHASE_LOST && descent_totals(descent).death != DEATH_GAVE_UP &&
            ui_animates(play->pane.screens->ui))
            show_last_look(screen);
        play->leaving = !descent_end_screen(screen);
        if (!play->leaving && !play_command(play, (Command){.kind = DO_NEXT})) {
            ui_notify(play->pane.screens->ui, "%s", screen->message);
            play->leaving = true;
        }
    }
    return true;
}

static void give_up_a_life(DescentScreen *screen) {
    const Descent *descent = &screen->session->descent;
    if (confirm(screen->play.pane.screens->ui, "Begin this depth again?",
                descent->lives > 1 ? "Yes, for a life" : "Yes, and end the run: no life is left",
                paint_depth, screen) &&
        play_command(&screen->play, (Command){.kind = DO_RESTART}) &&
        descent->phase == PHASE_LIFE_LOST)
        play_command(&screen->play, (Command){.kind = DO_NEXT});
}

static bool handle_key(PlayScreen *play, Input input, int key_command) {
    DescentScreen *screen = (DescentScreen *)play;
    const bool confirms =
        key_command == NO_COMMAND && (input.key == KEY_CODE_ENTER || input.key == ' ');
    screen->last_key = input.key;
    if (key_command == COMMAND_QUIT) return false;
    if (key_command == COMMAND_HELP) descent_help_screen(screen);
    else if (key_command == COMMAND_PAUSE || key_command == COMMAND_NEW)
        descent_pause_screen(screen, input.key == KEY_CODE_ESCAPE);
    else if (screen->session->descent.phase == PHASE_LIFE_LOST) {
        if (confirms || key_command == COMMAND_RESTART)
            play_command(play, (Command){.kind = DO_NEXT});
        else pane_handle_view_key(&play->pane, key_command);
    } else if (confirms || key_command == COMMAND_HINT) tools_screen(screen);
    else if (key_command == COMMAND_RESTART) give_up_a_life(screen);
    else return false;
    return true;
}

const ScreenMode DESCENT_SCREEN = {.size = sizeof(DescentScreen),
                                   .show_other_screen = show_other_screen,
                                   .paint = paint_descent,
                                   .handle_key = handle_key,
                                   .begin = begin,
                                   .after_command = after_command};
