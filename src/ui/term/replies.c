/* The forms are those of xterm's "Control Sequences" and of kitty's graphics protocol. */
#include "replies.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PARAMETERS = 32 };

/* A sequence that begins with CSI, such as "CSI ? 62;4 c". */
typedef struct {
    char prefix;
    int numbers[MAX_PARAMETERS], count;
    const char *final;
} Control;

static Control parse_control(const char *at) {
    Control control = {0};
    if (*at == '?' || *at == '>') control.prefix = *at++;
    do {
        int *number = &control.numbers[control.count++];
        for (; *at >= '0' && *at <= '9'; at++) *number = MIN(*number * 10 + *at - '0', INT16_MAX);
    } while (*at == ';' && at++ && control.count < MAX_PARAMETERS);
    control.final = at;
    return control;
}

static bool has_form(const Control *control, char prefix, const char *final) {
    return control->prefix == prefix && strcmp(control->final, final) == 0;
}

static bool add_control(Replies *replies, const Control *control) {
    enum { SIXEL_ATTRIBUTE = 4, WINDOW_PIXELS = 4, CELL_PIXELS = 6, REGISTERS = 1, GEOMETRY = 2 };
    enum { SYNCHRONIZED_OUTPUT = 2026, MODE_SET = 1, MODE_RESET = 2 };
    const int *numbers = control->numbers;
    if (*control->final == 'R' && control->count > 1) {
        replies->column = numbers[1];
        replies->cursor_reports++;
    } else if (has_form(control, '>', "c")) replies->model = numbers[0];
    else if (has_form(control, '?', "c")) {
        replies->has_attributes = true;
        for (int i = 1; i < control->count; i++) replies->sixel |= numbers[i] == SIXEL_ATTRIBUTE;
    } else if (has_form(control, 0, "t")) {
        if (numbers[0] == CELL_PIXELS) replies->cell = (CellSize){numbers[2], numbers[1]};
        if (numbers[0] == WINDOW_PIXELS) replies->window = (CellSize){numbers[2], numbers[1]};
    } else if (has_form(control, '?', "S") && !numbers[1]) {
        if (numbers[0] == REGISTERS) replies->sixel_colours = numbers[2];
        if (numbers[0] == GEOMETRY) replies->sixel_limit = (CellSize){numbers[2], numbers[3]};
    } else if (has_form(control, '?', "$y") && numbers[0] == SYNCHRONIZED_OUTPUT)
        replies->synchronized_output = numbers[1] == MODE_SET || numbers[1] == MODE_RESET;
    else if (has_form(control, 0, "I") || has_form(control, 0, "O")) {
        replies->focus_gains += replies->unfocused && *control->final == 'I';
        replies->unfocused = *control->final == 'O';
    } else return false;
    return true;
}

/* "rgb:R/G/B", each of one to four hexadecimal digits. Some terminals send "rgba:" and a fourth. */
static bool add_background(Replies *replies, const char *text) {
    const char *at = strchr(text, ':');
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++) {
        const size_t digits = at && *at ? strspn(++at, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4) return false;
        const unsigned long most = (1UL << 4 * digits) - 1, value = strtoul(at, NULL, 16) & most;
        rgb = rgb << 8 | (uint32_t)(digits == 1 ? value * 0x11 : value >> (4 * digits - 8));
        at += digits;
    }
    replies->background = rgb;
    return true;
}

bool replies_add(Replies *replies, const char *sequence) {
    bool known = false;
    if (has_prefix(sequence, "\033[")) {
        const Control control = parse_control(sequence + 2);
        known = add_control(replies, &control);
    } else if (has_prefix(sequence, "\033]11;rgb")) known = add_background(replies, sequence);
    else if (has_prefix(sequence, "\033_Gi=31;OK")) known = replies->kitty = true;
    replies->count += known;
    return known;
}
