#ifndef STORE_THREAD_H
#define STORE_THREAD_H

#include <pthread.h>

/* A thread with a small stack, which gets no signals. Returns 0, or the cause as an errno. */
int thread_start(pthread_t *thread, void *(*run)(void *), void *context);

#endif
