#ifndef MODES_DESCENT_INTERNAL_H
#define MODES_DESCENT_INTERNAL_H

#include <mazeplay/modes/descent.h>

/* Begins or resumes the run that is asked for, and saves it. */
bool open_run(Session *base, const StartRequest *start, Error *error);
/* Saves the run, and waits for the disk. False if it has gone on in another process, and then the
 * session has that run instead. */
bool save_run(DescentSession *session, Error *error);
void clear_descent_events(Descent *descent);

#endif
