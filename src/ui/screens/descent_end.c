/* The screen at the end of a descent: the outcome, a table of the depths, and new feats. */
#include "copy.h"
#include "descent_screen.h"

enum { TABLE_COLUMNS = 76, NARROW_COLUMNS = 38, FIREWORKS_MS = 1500, TALL_WINDOW_ROWS = 22 };

static const char MARKS_LEGEND[] =
    "To share (o: a depth passed, x: one that cost a life, X: where it ended):";

typedef struct {
    const DescentScreen *screen;
    Sentence ranking, share;
    char feats[400];
    int64_t elapsed_ms;
} EndScreen;

static void paint_depth_row(Ui *ui, const Descent *descent, int depth, int y, int left) {
    const DepthStats *stats = &descent->stats[depth];
    const DepthPlan *plan = &descent->plans[depth];
    char text[96], name[48];
    PRINT(name, "%s %s", plan->spec->name, stats->rich ? GOLD_PIECE.glyph : "");
    int x = put_text(ui, y, left, TABLE_COLUMNS,
                     PRINT(text, "%2d %-*s", depth + 1, padded_width(name, 17), name),
                     LOOK_WITH(scenery_style(ui, plan->region->scenery, STYLE_ACCENT), BOLD));
    x = put_text(
        ui, y, x, TABLE_COLUMNS,
        PRINT(text, " %4u/%-3u %4d ", (unsigned)stats->steps, (unsigned)stats->par, stats->gold),
        LOOK(STYLE_PLAIN));
    if (ui_window(ui).columns >= TABLE_COLUMNS) {
        x = paint_oil_bar(ui, y, x + 1, 10, stats->oil);
        x = put_text(ui, y, x, TABLE_COLUMNS,
                     PRINT(text, " %3d  %-10s", stats->oil,
                           stats->boon == NO_BOON ? "" : BOON_TABLE[stats->boon].name),
                     LOOK(STYLE_PLAIN));
    }
    put_text(ui, y, x, TABLE_COLUMNS, lives_lost_text(stats).text, LOOK_WITH(STYLE_DANGER, BOLD));
}

/* If the window is too short for every depth, the table shows the last ones reached. */
static void paint_depth_table(Ui *ui, const Descent *descent, Rect area) {
    const bool wide = area.columns >= TABLE_COLUMNS;
    const int left = MAX(0, (area.columns - (wide ? TABLE_COLUMNS : NARROW_COLUMNS + 8)) / 2),
              rows = MIN(descent->depth, area.rows - 1);
    if (rows < 1) return;
    put_text(ui, area.top, left, area.columns,
             wide ? "   Depth             Steps/par Gold Torch           Took      Lost to"
                  : "   Depth             Steps/par Gold Lost to",
             LOOK(STYLE_DIM));
    for (int row = 0; row < rows; row++)
        paint_depth_row(ui, descent, descent->depth - rows + row, area.top + 1 + row, left);
    for (int depth = descent->depth; depth < MIN(DEPTHS, area.rows - 1); depth++) {
        char text[16];
        put_text(ui, area.top + 1 + depth, left, area.columns, PRINT(text, "%2d · · ·", depth + 1),
                 LOOK(STYLE_FADED));
    }
}

static void paint(Ui *ui, void *context) {
    const EndScreen *summary = context;
    const DescentSession *session = summary->screen->session;
    const Descent *descent = &session->descent;
    const Rect window = ui_window(ui);
    const bool won = descent->phase == PHASE_WON, tall = window.rows >= TALL_WINDOW_ROWS;
    const int top = tall ? 2 + MAX(0, window.rows - 24) / 2 : 1;
    char text[300];
    put_heading(ui, session->daily ? "The daily descent" : "The descent",
                PRINT(text, "Grade %d · %s", descent->grade, descent_grade(descent)->name));
    if (won)
        paint_fireworks(ui, play_area(window), (int)(summary->elapsed_ms * 1000 / FIREWORKS_MS));
    int y = put_sentence(
        ui, top, PRINT(text, "%s%s", won ? "Solved. " : "", descent_outcome_text(descent).text),
        LOOK_WITH(won ? STYLE_GOAL : STYLE_DANGER, BOLD));
    y = put_sentence(ui, y, summary->ranking.text, LOOK(STYLE_PLAIN));
    const int rows = clamp(window.rows - y - 5, 0, DEPTHS + 1);
    paint_depth_table(ui, descent, (Rect){y + tall, 0, rows, window.columns});
    if (window.rows > 8)
        put_paragraph(ui, (Rect){y + rows + 2 * tall, 1, 2, window.columns - 2}, summary->feats,
                      LOOK(STYLE_GOAL));
    const int legend_row = window.rows - 2 -
                           put_paragraph(ui, (Rect){0, 1, 0, window.columns - 2},
                                         summary->share.text, LOOK(STYLE_PLAIN));
    if (legend_row > y + rows + 2 * tall + (text_width(summary->feats) > window.columns - 2) &&
        text_width(MARKS_LEGEND) < window.columns)
        put_centred(ui, legend_row, window, MARKS_LEGEND, LOOK(STYLE_DIM));
    put_message(ui, summary->share.text, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL,
         won && descent->grade < DESCENT_GRADES ? "the next grade" : "another run"},
        {'r', NULL, "replay"},
        copy_help(ui, "copy"),
        {'e', NULL, session->base.player->shared ? NULL : "export"},
        {'f', NULL, "feats"},
        {KEY_CODE_ESCAPE, NULL, "back"},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
    set_cursor(ui, top, 0);
}

static void watch_again(Screens *screens, const Descent *descent) {
    Text run = {0};
    Error error;
    descent_write(&run, descent);
    if (text_ok(&run, &error)) descent_replay_screen(screens, run.bytes);
    else ui_report_error(screens->ui, &error);
    text_free(&run);
}

bool descent_end_screen(DescentScreen *screen) {
    Screens *screens = screen->play.pane.screens;
    Ui *ui = screens->ui;
    const DescentSession *session = screen->session;
    const bool animate = session->descent.phase == PHASE_WON && animates_locally(ui);
    EndScreen summary = {screen, descent_score_text(session), descent_share_line(session, true), "",
                         animate ? 0 : FIREWORKS_MS};
    descent_feats_text(session, summary.feats, sizeof summary.feats);

    for (const int64_t began = ui_now(ui); !ui_is_quitting(ui);) {
        Input input = ui_next_input(ui, paint, &summary,
                                    summary.elapsed_ms < FIREWORKS_MS ? NEXT_FRAME : NEVER);
        summary.elapsed_ms = MIN(MAX(summary.elapsed_ms, ui_now(ui) - began), FIREWORKS_MS);
        if (input.key == KEY_CODE_ENTER) return true;
        if (input.key == KEY_CODE_ESCAPE) break;
        if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
        else if (is_copy_key(ui, input)) copy_share_line(screens, summary.share.text);
        else if (input.key == 'f') feats_screen(screens);
        else if (input.key == 'r') watch_again(screens, &session->descent);
        else if (input.key == 'e' && !screens->player->shared) play_export(&screen->play);
    }
    return false;
}
