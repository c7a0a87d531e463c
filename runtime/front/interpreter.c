/* Starts the isolated interpreter inside its namespace, and enters it from the host's threads. */
#include <Python.h>

#include <cuze/boot.h>
#include <locale.h>
#include <stdbool.h>

/* Defined by the generated engine. */
extern int cuze_python_attach(const char *name, const uintptr_t *slots, char **environment,
                              uintptr_t *direct);
extern int cuze_python_dispatch(int index, const uint64_t *words);
extern int cuze_start_cffi(void);
extern char cuze_import_failure[1024];

/* A host thread has no ctype tables in this namespace's libc. */
static void adopt_thread(void) {
    uselocale(LC_GLOBAL_LOCALE);
}

static int attach(const char *name, void *const *slots, char **environment, const cuze_direct_row **rows) {
    uintptr_t address = 0;
    adopt_thread();
    int first_index = cuze_python_attach(name, (const uintptr_t *)slots, environment, &address);
    *rows = (const cuze_direct_row *)address;
    return first_index;
}

static int dispatch(int index, const uint64_t *words) {
    adopt_thread();
    return cuze_python_dispatch(index, words);
}

static __thread unsigned fork_depth;
static __thread PyGILState_STATE state_before_fork;

/* With the GIL held through the fork, the child gets an interpreter that no thread was changing. */
static void before_fork(void) {
    if (fork_depth++)
        return;
    adopt_thread();
    state_before_fork = PyGILState_Ensure();
    PyOS_BeforeFork();
}

static void after_fork(bool in_child) {
    if (--fork_depth)
        return;
    if (in_child)
        PyOS_AfterFork_Child();
    else
        PyOS_AfterFork_Parent();
    PyGILState_Release(state_before_fork);
}

static PyStatus initialize(const cuze_python_paths *paths) {
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&early);
    if (PyStatus_Exception(status))
        return status;
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.buffered_stdio = 0;
    status = PyConfig_SetBytesString(&config, &config.home, paths->home);
    if (!PyStatus_Exception(status))
        status = PyConfig_SetBytesString(&config, &config.executable, paths->executable);
    if (!PyStatus_Exception(status))
        status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

/* cffi reports a missing back end with a traceback, so it is imported here first. */
static bool import_cffi(const char *site_packages) {
    PyObject *folder = PyUnicode_DecodeFSDefault(site_packages);
    PyObject *backend = folder && PyList_Append(PySys_GetObject("path"), folder) == 0
                            ? PyImport_ImportModule("_cffi_backend")
                            : NULL;
    bool imported = backend != NULL;
    PyErr_Clear();
    Py_XDECREF(folder);
    Py_XDECREF(backend);
    return imported;
}

void cuze_start(const cuze_python_paths *paths, cuze_boot_result *result) {
    adopt_thread();
    PyStatus status = initialize(paths);
    if (PyStatus_Exception(status)) {
        snprintf(result->failure, sizeof result->failure,
                 "the Python in %s did not start (%s); set CUZE_PYTHON_HOME to a working one", paths->home,
                 status.err_msg ? status.err_msg : "it exited");
        return;
    }
    bool has_cffi = import_cffi(paths->site_packages);
    PyEval_SaveThread();
    if (!has_cffi) {
        snprintf(result->failure, sizeof result->failure,
                 "cffi is missing from %s; install it there with pip", paths->site_packages);
    } else if (cuze_start_cffi() != 0 || cuze_import_failure[0]) {
        snprintf(result->failure, sizeof result->failure, "%s; reinstall cuze", cuze_import_failure);
    } else {
        result->attach = attach;
        result->before_fork = before_fork;
        result->after_fork = after_fork;
        result->dispatch = dispatch;
    }
}
