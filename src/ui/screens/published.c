#include "published.h"

bool ask_title_and_publish(Ui *ui, Publication *publication, const char *title) {
    const Question question = {.title = "Publish",
                               .text = PUBLISH_TITLE_QUESTION,
                               .answer = title,
                               .max_bytes = MAX_TITLE_BYTES};
    if (!ui_prompt(ui, question, accept_title_to_publish, publication)) return false;
    ui_notify(ui, "Published as board %d.", publication->number);
    return true;
}

void show_published_table(Screens *screens, const PublishedBoard *board) {
    Text text = {0};
    Error error;
    if (published_table_describe(screens->player, board->number, pager_layout(screens->ui), &text,
                                 &error))
        show_pager(screens->ui, board->title, &text);
    else ui_report_error(screens->ui, &error);
    text_free(&text);
}

void toggle_like(Screens *screens, PublishedBoard *board) {
    Error error;
    if (published_toggle_like(screens->player, board, &error))
        ui_notify(screens->ui, "%s", published_like_text(board));
    else ui_report_error(screens->ui, &error);
}
