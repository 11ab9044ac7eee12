#ifndef UI_TEXT_CLUB_TABLES_H
#define UI_TEXT_CLUB_TABLES_H

#include "text_ui.h"

/* Only on a server. Each reads its tables, and then offers those of other days or months. */
void day_tables_list(TextUi *ui, int64_t day);
void ladder_list(TextUi *ui);

#endif
