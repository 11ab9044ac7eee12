#include <mazeplay/formats/scan/unclear.h>

#include <stdio.h>

void unclear_set(Unclear *unclear, UnclearKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    unclear->kind = kind;
    vsnprintf(unclear->reason, sizeof unclear->reason, format, arguments);
    va_end(arguments);
}

void unclear_set_ends(Unclear *unclear, const Ends *given, const char *doubt) {
    if (given->has_start == given->has_goal)
        unclear_set(unclear, UNCLEAR_ENDS, "the start and the goal are unclear: %s", doubt);
    else if (given->has_start) unclear_set(unclear, UNCLEAR_GOAL, "the goal is unclear: %s", doubt);
    else unclear_set(unclear, UNCLEAR_START, "the start is unclear: %s", doubt);
}

bool fail_unclear(const Unclear *unclear, Error *error) {
    static const char *const options[] = {
        [UNCLEAR_NO_MAZE] = "--crop X,Y,X,Y round the maze, if there is one",
        [UNCLEAR_WALLS] = "--crop X,Y,X,Y round the maze, or a sharper picture",
        [UNCLEAR_CUT_SHORT] = "--start X,Ypx and --goal X,Ypx if it is whole",
        [UNCLEAR_START] = "--start X,Ypx in a corridor",
        [UNCLEAR_GOAL] = "--goal X,Ypx in a corridor",
        [UNCLEAR_ENDS] = "--start X,Ypx and --goal X,Ypx"};
    return fail_as(ERROR_UNCLEAR, error, "%s; give %s", unclear->reason, options[unclear->kind]);
}
