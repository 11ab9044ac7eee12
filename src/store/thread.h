#ifndef STORE_THREAD_H
#define STORE_THREAD_H

#include <pthread.h>

/* Starts a thread that has a small stack and gets no signals. Returns 0, or an errno value. */
int thread_start(pthread_t *thread, void *(*run)(void *), void *context);

#endif
