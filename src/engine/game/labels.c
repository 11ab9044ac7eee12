#include <mazeplay/engine/game/labels.h>

#include <string.h>

Label time_label(uint32_t ms, bool tenths) {
    const unsigned seconds = ms / 1000;
    Label label;
    if (seconds < 3600) PRINT(label.text, "%u:%02u", seconds / 60, seconds % 60);
    else PRINT(label.text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (tenths) PRINT_MORE(label.text, ".%u", (unsigned)(ms / 100 % 10));
    return label;
}

const char *code_to_show(const Board *board, int room, ShortCode *name) {
    *name = code_with_rules(board->name.text, rules_write(&board->rules).text);
    return strnlen(board->code, (size_t)room + 1) <= (size_t)room ? board->code : name->text;
}
