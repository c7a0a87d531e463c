/* Gives each host thread a state in Python, and carries the interpreter through a fork.
 *
 * cffi would keep the states too, but under locks that a fork cannot wait for, and that the child then needs.
 */
#include <Python.h>

#include <cuze/root.h>
#include <cuze/threads.h>
#include <locale.h>
#include <pthread.h>

static pthread_key_t state_key;
/* A state is made without the GIL, under a lock of Python's own. */
static pthread_mutex_t making_state = PTHREAD_MUTEX_INITIALIZER;

static void forget_thread(void *state) {
    cuze_hide_thread(true);
    PyEval_RestoreThread(state);
    PyThreadState_Clear(state);
    PyThreadState_DeleteCurrent();
    cuze_hide_thread(false);
}

/* An ending thread clears its keys in the order of their making, and Python's own must still be set. */
bool cuze_watch_thread_ends(void) {
    return pthread_key_create(&state_key, forget_thread) == 0;
}

void cuze_adopt_thread(void) {
    uselocale(LC_GLOBAL_LOCALE); /* a host thread has no ctype tables in this namespace's libc */
    if (PyGILState_GetThisThreadState())
        return;
    pthread_mutex_lock(&making_state);
    pthread_setspecific(state_key, PyThreadState_New(PyInterpreterState_Main()));
    pthread_mutex_unlock(&making_state);
}

static __thread unsigned fork_depth;
static __thread PyGILState_STATE state_before_fork;

/* With the GIL held through the fork, the child gets an interpreter that no thread was changing. */
void cuze_before_fork(void) {
    if (fork_depth++)
        return;
    cuze_hide_thread(true);
    cuze_adopt_thread();
    pthread_mutex_lock(&making_state);
    state_before_fork = PyGILState_Ensure();
    PyOS_BeforeFork();
    cuze_hide_thread(false);
}

void cuze_after_fork(bool in_child) {
    if (--fork_depth)
        return;
    cuze_hide_thread(true);
    if (in_child) {
        /* It is now the main thread's state, which Python cannot lose. */
        pthread_setspecific(state_key, NULL);
        PyOS_AfterFork_Child();
    } else {
        PyOS_AfterFork_Parent();
    }
    PyGILState_Release(state_before_fork);
    pthread_mutex_unlock(&making_state);
    cuze_hide_thread(false);
}
