/* The marks of a daily's result, in colour and with a space between them. */
#ifndef UI_SCREENS_DAILY_MARKS_H
#define UI_SCREENS_DAILY_MARKS_H

#include "screen.h"

int marks_width(const DailyMarks *marks);
void paint_marks(Ui *ui, int y, int x, const DailyMarks *marks);

#endif
