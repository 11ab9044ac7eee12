/* The end of a descent: the run depth by depth, and what came of it. */
#include "delve.h"

enum { TABLE_COLUMNS = 76, NARROW_COLUMNS = 38, FIREWORKS_MS = 1500, ROOMY_ROWS = 22 };

typedef struct {
    const Delve *delve;
    Sentence standing, share;
    char feats[400];
    int64_t shown_for;
} Summary;

static void paint_tale(Ui *ui, const Descent *descent, int depth, int y, int left) {
    const Tale *tale = &descent->tales[depth];
    const Waypoint *waypoint = &descent->waypoints[depth];
    char text[96], name[48];
    PRINT(name, "%s%s", waypoint->station->name, tale->rich ? " $" : "");
    int x = put_text(ui, y, left, TABLE_COLUMNS, PRINT(text, "%2d %-17s", depth + 1, name),
                     LOOK_WITH(scenery_style(ui, waypoint->region->scenery, STYLE_ACCENT), BOLD));
    x = put_text(
        ui, y, x, TABLE_COLUMNS,
        PRINT(text, " %4u/%-3u %4d ", (unsigned)tale->steps, (unsigned)tale->par, tale->gold),
        LOOK(STYLE_PLAIN));
    if (ui_window(ui).columns >= TABLE_COLUMNS) {
        x = paint_oil_bar(ui, y, x + 1, 10, tale->oil);
        x = put_text(ui, y, x, TABLE_COLUMNS,
                     PRINT(text, " %3d  %-10s", tale->oil,
                           tale->taken == NO_BOON ? "" : BOON_TABLE[tale->taken].name),
                     LOOK(STYLE_PLAIN));
    }
    put_text(ui, y, x, TABLE_COLUMNS, tale_losses(tale).text, LOOK_WITH(STYLE_DANGER, BOLD));
}

/* In a low window the last depths are the ones to show. */
static void paint_tales(Ui *ui, const Descent *descent, Rect area) {
    const bool wide = area.columns >= TABLE_COLUMNS;
    const int left = MAX(0, (area.columns - (wide ? TABLE_COLUMNS : NARROW_COLUMNS + 8)) / 2),
              rows = MIN(descent->depth, area.rows - 1);
    if (rows < 1) return;
    put_text(ui, area.top, left, area.columns,
             wide ? "   Depth             Steps/par Gold Torch           Took      Lost to"
                  : "   Depth             Steps/par Gold Lost to",
             LOOK(STYLE_DIM));
    for (int row = 0; row < rows; row++)
        paint_tale(ui, descent, descent->depth - rows + row, area.top + 1 + row, left);
    for (int depth = descent->depth; depth < MIN(DEPTHS, area.rows - 1); depth++) {
        char text[16];
        put_text(ui, area.top + 1 + depth, left, area.columns, PRINT(text, "%2d · · ·", depth + 1),
                 LOOK(STYLE_FADED));
    }
}

static void paint(Ui *ui, void *context) {
    const Summary *summary = context;
    const Venture *venture = &summary->delve->venture;
    const Descent *descent = &venture->descent;
    const Rect window = ui_window(ui);
    const bool won = descent->phase == TRIUMPHANT, roomy = window.rows >= ROOMY_ROWS;
    const int top = roomy ? 2 + MAX(0, window.rows - 24) / 2 : 1;
    char text[300];
    put_heading(ui, venture->daily ? "The daily descent" : "The descent",
                PRINT(text, "Grade %d · %s", descent->grade, descent_grade(descent)->name));
    if (won)
        paint_fireworks(ui, play_area(window), (int)(summary->shown_for * 1000 / FIREWORKS_MS));
    int y = put_sentence(ui, top,
                         PRINT(text, "%s%s", won ? "Solved. " : "", venture_verdict(venture).text),
                         LOOK_WITH(won ? STYLE_GOAL : STYLE_DANGER, BOLD));
    y = put_sentence(ui, y, summary->standing.text, LOOK(STYLE_PLAIN));
    const int rows = clamp(window.rows - y - 5, 0, DEPTHS + 1);
    paint_tales(ui, descent, (Rect){y + roomy, 0, rows, window.columns});
    if (window.rows > 8)
        put_paragraph(ui, (Rect){y + rows + 2 * roomy, 1, 2, window.columns - 2}, summary->feats,
                      LOOK(STYLE_GOAL));
    put_message(ui, summary->share.text, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, won && descent->grade < GRADES ? "the next grade" : "another run"},
        {'f', NULL, "feats"},
        {KEY_CODE_ESCAPE, NULL, "menu"},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_keys(ui, 1, keys, COUNT(keys));
    park_cursor(ui, top, 0);
}

bool descent_end_screen(Delve *delve) {
    Visit *visit = delve->stage.visit;
    Ui *ui = visit->ui;
    const Venture *venture = &delve->venture;
    const bool festive =
        venture->descent.phase == TRIUMPHANT && ui_animates(ui) && !ui_abilities(ui)->remote;
    Summary summary = {delve, venture_standing(venture), venture_share_line(venture, true), "",
                       festive ? 0 : FIREWORKS_MS};
    venture_tell_feats(venture, summary.feats, sizeof summary.feats);
    visit->descent_result = summary.share;
    for (const int64_t began = ui_now(ui); !ui_is_leaving(ui);) {
        Input input =
            ui_next(ui, paint, &summary, summary.shown_for < FIREWORKS_MS ? NEXT_FRAME : NEVER);
        summary.shown_for = MIN(MAX(summary.shown_for, ui_now(ui) - began), FIREWORKS_MS);
        if (input.key == KEY_CODE_ENTER) return true;
        if (input.key == KEY_CODE_ESCAPE) break;
        if (ui_command(ui, &input) == COMMAND_QUIT) ui_leave(ui);
        else if (input.key == 'f') feats_screen(visit);
    }
    return false;
}
