/* A deed as letters, which mazeplay-formats(5) lists. */
#include "spelling.h"

#include <string.h>

static const char TOOL_LETTERS[] = "abcdefghij", SAFE_LETTERS[] = "123", RICH_LETTERS[] = "789";
static const char OTHER_LETTERS[] = {
    [DEED_FLAG] = '^', [DEED_RISE] = '+', [DEED_YIELD] = '-', [DEED_ABANDON] = '!'};
_Static_assert(sizeof TOOL_LETTERS == TOOLS + 1, "each tool has a letter");

void deed_write(Text *text, Deed deed) {
    const char *letter = deed.kind == DEED_MOVE   ? &DIRECTION_LETTERS[deed.way]
                         : deed.kind == DEED_USE  ? &TOOL_LETTERS[deed.choice]
                         : deed.kind != DEED_TAKE ? &OTHER_LETTERS[deed.kind]
                         : deed.rich              ? &RICH_LETTERS[deed.choice]
                                                  : &SAFE_LETTERS[deed.choice];
    text_append(text, letter, 1);
    if (deed.kind == DEED_USE && BOON_TABLE[deed.choice].aims)
        text_append(text, &DIRECTION_LETTERS[deed.way], 1);
}

static bool take_letter(const char **at, const char *letters, int *index) {
    const char *found = **at ? strchr(letters, **at) : NULL;
    if (!found) return false;
    *index = (int)(found - letters);
    ++*at;
    return true;
}

bool deed_read(const char **at, Deed *deed) {
    int way = WAIT;
    bool known = true;
    *deed = (Deed){.kind = DEED_TAKE};
    if (take_letter(at, DIRECTION_LETTERS, &way)) deed->kind = DEED_MOVE;
    else if (take_letter(at, TOOL_LETTERS, &deed->choice)) {
        deed->kind = DEED_USE;
        known = !BOON_TABLE[deed->choice].aims || take_letter(at, DIRECTION_LETTERS, &way);
    } else if (!(deed->rich = take_letter(at, RICH_LETTERS, &deed->choice)) &&
               !take_letter(at, SAFE_LETTERS, &deed->choice)) {
        const char *found = **at ? memchr(OTHER_LETTERS, *(*at)++, sizeof OTHER_LETTERS) : NULL;
        if ((known = found)) deed->kind = (unsigned)(found - OTHER_LETTERS);
    }
    deed->way = (Direction)way;
    return known;
}
