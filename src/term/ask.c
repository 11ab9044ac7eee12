/* A question with a line to type on. */
#include "ui.h"

#include <string.h>

typedef struct {
    const char *title, *question;
    char answer[LONGEST_ANSWER + 1];
    Error complaint;
} Prompt;

static void paint(Ui *ui, void *context) {
    const Prompt *prompt = context;
    const int columns = MIN(56, ui->canvas.window.columns - 4);
    Rect text = {0, (ui->canvas.window.columns - columns) / 2, 0, columns};
    text.rows = clamp(put_paragraph(ui, text, prompt->question, LOOK(STYLE_PLAIN)), 0,
                      ui->canvas.window.rows - 7);
    text.top = MAX(0, (ui->canvas.window.rows - text.rows - 3) / 2);
    put_box(ui, (Rect){text.top - 1, text.left - 2, text.rows + 4, columns + 4}, prompt->title,
            STYLE_DIM, true);
    put_paragraph(ui, text, prompt->question, LOOK(STYLE_PLAIN));
    const int y = text.top + text.rows + 1,
              hidden =
                  clamp((int)strlen(prompt->answer) + 4 - columns, 0, (int)strlen(prompt->answer));
    int x = put_text(ui, y, text.left, columns, "› ", LOOK(STYLE_ACCENT));
    x = put_text(ui, y, x, columns, prompt->answer + hidden, LOOK_WITH(STYLE_PLAIN, BOLD));
    put_glyph(ui, y, x, '_', LOOK(STYLE_ACCENT));
    park_cursor(ui, y, x);
    put_message(ui, prompt->complaint.text, LOOK_WITH(STYLE_DANGER, BOLD));
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "done"}, {KEY_CODE_ESCAPE, NULL, "skip"}};
    put_keys(ui, 1, keys, COUNT(keys));
}

bool ui_ask(Ui *ui, const char *title, const char *question, size_t longest, AnswerCheck *accept,
            void *context) {
    Prompt prompt = {.title = title, .question = question};
    bool accepted = false;
    ui->loop.wants_paste = ui->loop.wants_literal_keys = true;
    while (!accepted) {
        const Input input = ui_next(ui, paint, &prompt, NEVER);
        const size_t length = strlen(prompt.answer);
        if (input.kind == INPUT_LEAVE || input.key == KEY_CODE_ESCAPE) break;
        if (input.key) prompt.complaint.text[0] = '\0';
        if (input.key == KEY_CODE_ENTER)
            accepted = accept(context, prompt.answer, &prompt.complaint);
        else if (input.key == KEY_CODE_BACKSPACE && length) prompt.answer[length - 1] = '\0';
        else if (input.key >= ' ' && input.key < 0x7f && length < MIN(longest, LONGEST_ANSWER))
            PRINT_MORE(prompt.answer, "%c", input.key);
    }
    ui->loop.wants_paste = ui->loop.wants_literal_keys = false;
    return accepted;
}
