/* A question with a line to type on. */
#include "ui.h"

#include <string.h>

enum { MAX_CHARACTER_BYTES = 4 };

typedef struct {
    const Question *question;
    /* It has room for one character too many, so that an answer that is too long is refused and
     * not cut. */
    char answer[MAX_ANSWER_BYTES + MAX_CHARACTER_BYTES + 1];
    bool selected; /* it is still the old answer, which typing replaces */
    Error error;
} Prompt;

static const char *end_that_fits(const char *text, int columns) {
    const char *const end = text + strlen(text);
    for (int width = text_width(text); width > columns && text < end;)
        width -= character_width(utf8_next(&text, end));
    return text;
}

static void paint(Ui *ui, void *context) {
    const Prompt *prompt = context;
    const Question *question = prompt->question;
    const int columns = MIN(56, ui_window(ui).columns - 4);
    Rect text = {0, (ui_window(ui).columns - columns) / 2, 0, columns};
    text.rows = clamp(put_paragraph(ui, text, question->text, LOOK(STYLE_PLAIN)), 0,
                      ui_window(ui).rows - 7);
    text.top = MAX(0, (ui_window(ui).rows - text.rows - 3) / 2);
    put_box(ui, (Rect){text.top - 1, text.left - 2, text.rows + 4, columns + 4}, question->title,
            STYLE_DIM, true);
    put_paragraph(ui, text, question->text, LOOK(STYLE_PLAIN));
    const int y = text.top + text.rows + 1;
    int x = put_text(ui, y, text.left, columns, "› ", LOOK(STYLE_ACCENT));
    x = put_text(ui, y, x, columns, end_that_fits(prompt->answer, columns - 4),
                 LOOK_WITH(STYLE_PLAIN, prompt->selected ? REVERSE : BOLD));
    put_glyph(ui, y, x, '_', LOOK(STYLE_ACCENT));
    set_cursor(ui, y, x);
    put_message(ui, prompt->error.text, LOOK_WITH(STYLE_DANGER, BOLD));
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "done"},
                            {KEY_CODE_RIGHT, NULL, prompt->selected ? "add to it" : NULL},
                            {KEY_CODE_DELETE, NULL, prompt->selected ? "clear" : NULL},
                            {KEY_CODE_ESCAPE, NULL, question->optional ? "skip" : "cancel"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}

static bool check_answer(const Prompt *prompt, Error *error) {
    const size_t length = strlen(prompt->answer), max_bytes = prompt->question->max_bytes
                                                                  ? prompt->question->max_bytes
                                                                  : MAX_ANSWER_BYTES;
    char shown[sizeof prompt->answer];
    make_printable(PRINT(shown, "%s", prompt->answer));
    if (utf8_has(prompt->answer, REPLACEMENT_CHARACTER))
        return fail(error, "Your terminal sent a letter that is not UTF-8. Erase it.");
    if (strcmp(shown, prompt->answer) != 0)
        return fail(error, "That has a control character in it. Erase it.");
    return length <= max_bytes ||
           fail(error, "That is too long: the most is %zu bytes.", max_bytes);
}

static size_t start_of_last_word(const char *text, size_t length) {
    while (length && text[length - 1] == ' ') length--;
    while (length && text[length - 1] != ' ') length--;
    return length;
}

static void edit(Prompt *prompt, int key) {
    const bool typed = key >= ' ' && key < KEY_CODE_UP;
    if (key == KEY_CODE_ERASE_LINE || (prompt->selected && (typed || key == KEY_CODE_DELETE)))
        *prompt->answer = '\0';
    prompt->selected = false;
    size_t length = strlen(prompt->answer);
    if (typed && length <= MAX_ANSWER_BYTES)
        length += utf8_put((uint32_t)key, prompt->answer + length);
    while (key == KEY_CODE_BACKSPACE && length && (prompt->answer[--length] & 0xc0) == 0x80)
        continue;
    if (key == KEY_CODE_ERASE_WORD) length = start_of_last_word(prompt->answer, length);
    prompt->answer[length] = '\0';
}

bool ui_prompt(Ui *ui, Question question, AnswerCheck *accept, void *context) {
    Prompt prompt = {.question = &question};
    bool accepted = false;
    prompt.selected = *PRINT(prompt.answer, "%s", question.answer ? question.answer : "");
    ui->loop.wants_text = ui->loop.wants_literal_keys = true;
    while (!accepted) {
        const Input input = ui_next_input(ui, paint, &prompt, NEVER);
        if (input.kind == INPUT_QUIT || input.key == KEY_CODE_ESCAPE) break;
        if (!input.key) continue;
        prompt.error.text[0] = '\0';
        if (input.key != KEY_CODE_ENTER) edit(&prompt, input.key);
        accepted = check_answer(&prompt, &prompt.error) && input.key == KEY_CODE_ENTER &&
                   accept(context, prompt.answer, &prompt.error);
    }
    ui->loop.wants_text = ui->loop.wants_literal_keys = false;
    return accepted;
}
