#include <mazeplay/engine/game/level.h>

#include <string.h>

BoardTexts level_texts(const Level *level) {
    BoardTexts texts;
    PRINT(texts.title, "%s", strcmp(level->name, level->id) == 0 ? "" : level->name);
    PRINT(texts.author, "%s", level->author);
    PRINT(texts.note, "%s", level->text);
    PRINT(texts.idea, "%s", level->idea);
    return texts;
}

void level_set_texts(Level *level, const BoardTexts *texts) {
    PRINT(level->name, "%s", texts->title);
    PRINT(level->author, "%s", texts->author);
    PRINT(level->text, "%s", texts->note);
    PRINT(level->idea, "%s", texts->idea);
}
