/* What the screens of a descent share: doing a deed, and painting the depth. */
#include "delve.h"

/* A held key must not sweep a lesson away unread. */
enum { LESSON_KEYS = 7, BAR_COLUMNS = 12, ROOMY_COLUMNS = 64 };

static void take_lesson(Delve *delve) {
    if (delve->lesson_keys && --delve->lesson_keys) return;
    if (venture_next_lesson(&delve->venture, &delve->lesson)) delve->lesson_keys = LESSON_KEYS;
}

void delve_show(Delve *delve, const Error *error) {
    const Venture *venture = &delve->venture;
    const Descent *descent = &venture->descent;
    delve->stage.match = venture->shown;
    delve->stage.descent = descent;
    if (descent->tidings & (DESCENDED | ROSE)) {
        stage_reset(&delve->stage);
        delve->lesson_keys = 0;
    }
    /* The walls may have changed, or what is known of them, with no move. */
    delve->stage.backdrop_mark++;
    if (error) {
        PRINT(delve->remark, "%s.", seat_blame(venture->shown.seat, error)->text);
        capitalise(delve->remark);
    } else
        PRINT(delve->remark, "%s%s%s", venture->shown.news,
              *venture->shown.news && *descent->news ? " " : "", descent->news);
    take_lesson(delve);
}

bool delve_do(Delve *delve, Deed deed) {
    Error error;
    const bool ok = venture_do(&delve->venture, deed, &error);
    stage_note_move(&delve->stage, false);
    delve_show(delve, ok ? NULL : &error);
    return ok;
}

int paint_oil_bar(Ui *ui, int y, int x, int columns, int oil) {
    const int full = (oil * columns + MOST_OIL - 1) / MOST_OIL;
    for (int i = 0; i < columns; i++)
        put_glyph(ui, y, x + i, first_character(i < full ? "█" : "░"),
                  LOOK(i >= full        ? STYLE_FADED
                       : oil <= LOW_OIL ? STYLE_DANGER
                                        : STYLE_LAMP));
    return x + columns;
}

static void paint_tools(Ui *ui, const Descent *descent, int y, int x) {
    const int room = ui_window(ui).columns - x - 1;
    char names[200] = "";
    int count = 0;
    for (BoonId tool = 0; tool < TOOLS; tool++) {
        if (!descent->uses[tool]) continue;
        PRINT_MORE(names, "%s%s %d", count++ ? "  " : "", BOON_TABLE[tool].name,
                   descent->uses[tool]);
    }
    if (text_width(names) > room) PRINT(names, "%d tool%s", count, plural((uint64_t)count));
    if (text_width(names) <= room)
        put_text(ui, y, x + room - text_width(names), room, names, LOOK(STYLE_DIM));
}

void paint_belongings(const Delve *delve, int y) {
    Ui *ui = delve->stage.visit->ui;
    const Descent *descent = &delve->venture.descent;
    const int columns = ui_window(ui).columns;
    char text[48];
    int x = put_text(ui, y, 1, columns, "Lives ", LOOK(STYLE_PLAIN));
    if (!ui_abilities(ui)->unicode || ui_abilities(ui)->console)
        x = put_text(ui, y, x, columns, PRINT(text, "%d", descent->lives),
                     LOOK_WITH(STYLE_DANGER, BOLD));
    else
        for (int life = 0; life < LIVES; life++)
            x = put_text(ui, y, x, columns, life < descent->lives ? "♥" : "·",
                         LOOK(life < descent->lives ? STYLE_DANGER : STYLE_FADED));
    x = put_text(ui, y, x + 2, columns, "Torch ", LOOK(STYLE_PLAIN));
    if (columns >= ROOMY_COLUMNS) x = paint_oil_bar(ui, y, x, BAR_COLUMNS, descent->oil) + 1;
    x = put_text(ui, y, x, columns, PRINT(text, "%-3d", descent->oil),
                 descent->oil <= LOW_OIL ? LOOK_WITH(STYLE_DANGER, BOLD) : LOOK(STYLE_PLAIN));
    if (descent->hooded)
        x = put_text(ui, y, x + 1, columns, PRINT(text, "hood %d", descent->hooded),
                     LOOK(STYLE_HINT));
    x = put_text(ui, y, x + 2, columns, PRINT(text, "Gold %d", descent->purse), LOOK(STYLE_PLAIN));
    paint_tools(ui, descent, y, x + 2);
}

void delve_paint_maze(Delve *delve) {
    play_paint_maze(&delve->stage, venture_oracle(&delve->venture));
    if (stage_has_two_top_rows(&delve->stage)) paint_belongings(delve, 1);
}
