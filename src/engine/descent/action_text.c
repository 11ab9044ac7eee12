/* The letters that stand for a descent's actions in a stored run. Each action is one letter, and
 * a tool that is aimed has a second for its direction. Stored runs depend on them, so none may
 * change. */
#include <mazeplay/engine/descent.h>

#include <string.h>

static const char TOOL_LETTERS[] = "abcdefghij", SAFE_LETTERS[] = "123", RICH_LETTERS[] = "789";
static const char OTHER_LETTERS[] = {[DESCENT_FLAG] = '^',
                                     [DESCENT_RESPAWN] = '+',
                                     [DESCENT_RESTART] = '-',
                                     [DESCENT_ABANDON] = '!'};
_Static_assert(sizeof TOOL_LETTERS == TOOLS + 1, "each tool has a letter");

void descent_action_write(Text *text, DescentAction action) {
    const char *letter = action.kind == DESCENT_MOVE        ? &DIRECTION_LETTERS[action.direction]
                         : action.kind == DESCENT_USE_TOOL  ? &TOOL_LETTERS[action.choice]
                         : action.kind != DESCENT_TAKE_BOON ? &OTHER_LETTERS[action.kind]
                         : action.rich                      ? &RICH_LETTERS[action.choice]
                                                            : &SAFE_LETTERS[action.choice];
    text_append(text, letter, 1);
    if (action.kind == DESCENT_USE_TOOL && BOON_TABLE[action.choice].needs_direction)
        text_append(text, &DIRECTION_LETTERS[action.direction], 1);
}

static bool read_letter(const char **at, const char *letters, int *index) {
    const char *found = **at ? strchr(letters, **at) : NULL;
    if (!found) return false;
    *index = (int)(found - letters);
    ++*at;
    return true;
}

bool descent_action_read(const char **at, DescentAction *action) {
    int direction = WAIT;
    bool known = true;
    *action = (DescentAction){.kind = DESCENT_TAKE_BOON};
    if (read_letter(at, DIRECTION_LETTERS, &direction)) action->kind = DESCENT_MOVE;
    else if (read_letter(at, TOOL_LETTERS, &action->choice)) {
        action->kind = DESCENT_USE_TOOL;
        known = !BOON_TABLE[action->choice].needs_direction ||
                read_letter(at, DIRECTION_LETTERS, &direction);
    } else if (!(action->rich = read_letter(at, RICH_LETTERS, &action->choice)) &&
               !read_letter(at, SAFE_LETTERS, &action->choice)) {
        const char *found = **at ? memchr(OTHER_LETTERS, *(*at)++, sizeof OTHER_LETTERS) : NULL;
        if ((known = found)) action->kind = (unsigned)(found - OTHER_LETTERS);
    }
    action->direction = (Direction)direction;
    return known;
}
