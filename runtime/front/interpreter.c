/* Starts the isolated interpreter inside its namespace, and enters it from the host's threads. */
#include <Python.h>

#include <cuze/boot.h>
#include <cuze/remedies.h>
#include <cuze/threads.h>
#include <locale.h>
#include <stdbool.h>

/* Defined by the generated engine. */
extern int cuze_python_attach(const char *name, const uintptr_t *slots, char **environment,
                              uintptr_t *direct);
extern int cuze_start_cffi(void);
extern char cuze_import_failure[1024];

/* From binding.dispatch */
static PyObject *runs, *run_for, *status_for;

static int attach(const char *name, void *const *slots, char **environment, const cuze_direct_row **rows) {
    uintptr_t address = 0;
    cuze_adopt_thread();
    int first_index = cuze_python_attach(name, (const uintptr_t *)slots, environment, &address);
    *rows = (const cuze_direct_row *)address;
    return first_index;
}

/* The caller's address goes last, so that it is at -1 in Python too. */
static PyObject *tuple_of(const uint64_t *words, int count) {
    PyObject *tuple = PyTuple_New(count + 1);
    for (int i = 0; tuple && i <= count; i++) {
        PyObject *word = PyLong_FromUnsignedLong(words[i < count ? i : -1]);
        if (word)
            PyTuple_SET_ITEM(tuple, i, word);
        else
            Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *status_for_exception(PyObject *index, PyObject *words) {
    PyObject *type, *error, *trace;
    PyErr_Fetch(&type, &error, &trace);
    PyErr_NormalizeException(&type, &error, &trace);
    if (trace)
        PyException_SetTraceback(error, trace);
    PyObject *status = PyObject_CallFunctionObjArgs(status_for, index, words, error, NULL);
    Py_XDECREF(type);
    Py_XDECREF(error);
    Py_XDECREF(trace);
    return status;
}

static int run_entry_point(PyObject *index, PyObject *words) {
    PyObject *known = PyDict_GetItem(runs, index);
    PyObject *run = known ? Py_NewRef(known) : PyObject_CallOneArg(run_for, index);
    PyObject *result = run ? PyObject_CallOneArg(run, words) : NULL;
    Py_XDECREF(run);
    if (!result && !(result = status_for_exception(index, words)))
        return CUZE_DECLINED;
    int status = result == Py_None ? 0 : (int)PyLong_AsLong(result);
    Py_DECREF(result);
    return status;
}

/* Through cffi, a call and the reading of its words would cost more than many an entry point does. */
static int dispatch(int index, const uint64_t *words, int count) {
    cuze_adopt_thread();
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *key = PyLong_FromLong(index), *tuple = tuple_of(words, count);
    int status = key && tuple ? run_entry_point(key, tuple) : CUZE_DECLINED;
    if (status == CUZE_DECLINED && PyErr_Occurred())
        PyErr_WriteUnraisable(NULL);
    Py_XDECREF(key);
    Py_XDECREF(tuple);
    PyGILState_Release(state);
    return status;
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

static void explain_lack_of_cffi(const char *site_packages, cuze_boot_result *result) {
    PyObject *type, *error, *trace;
    PyErr_Fetch(&type, &error, &trace);
    PyObject *text = PyObject_Repr(error ? error : type);
    const char *cause = text ? PyUnicode_AsUTF8(text) : "MemoryError";
    snprintf(result->failure, sizeof result->failure, "cffi cannot be imported from %.1000s (%s); %s",
             site_packages, cause,
             cuze_remedy_for(cause, "install it there with `pip install --ignore-installed cffi`"));
}

/* cffi reports a missing back end with a traceback, so it is imported here first. */
static bool import_cffi(const char *site_packages, cuze_boot_result *result) {
    PyObject *folder = PyUnicode_DecodeFSDefault(site_packages);
    PyObject *backend = folder && PyList_Append(PySys_GetObject("path"), folder) == 0
                            ? PyImport_ImportModule("_cffi_backend")
                            : NULL;
    bool imported = backend != NULL;
    if (!imported)
        explain_lack_of_cffi(site_packages, result);
    Py_XDECREF(folder);
    Py_XDECREF(backend);
    return imported;
}

static bool find_entry_points(void) {
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *module = PyImport_ImportModule("cuze.binding.dispatch");
    runs = module ? PyObject_GetAttrString(module, "runs") : NULL;
    run_for = runs ? PyObject_GetAttrString(module, "run_for") : NULL;
    status_for = run_for ? PyObject_GetAttrString(module, "status_for") : NULL;
    PyErr_Clear();
    Py_XDECREF(module);
    PyGILState_Release(state);
    return status_for != NULL;
}

void cuze_start(const cuze_python_paths *paths, cuze_boot_result *result) {
    uselocale(LC_GLOBAL_LOCALE);
    /* This libc's own. Python would look at the program's input, and refuse to start if that is a folder. */
    stdin->_fileno = -1;
    PyStatus status = cuze_watch_thread_ends() ? initialize(paths) : PyStatus_Error("no thread key is left");
    if (PyStatus_Exception(status)) {
        snprintf(result->failure, sizeof result->failure,
                 "the Python in %.1000s did not start (%s); set CUZE_PYTHON_HOME to a working one",
                 paths->home, status.err_msg ? status.err_msg : "it exited");
        return;
    }
    PyGC_Disable(); /* until the first library is attached: what start-up makes is not garbage */
    bool has_cffi = import_cffi(paths->site_packages, result);
    PyEval_SaveThread();
    if (!has_cffi)
        return;
    if (cuze_start_cffi() != 0 || cuze_import_failure[0] || !find_entry_points()) {
        snprintf(result->failure, sizeof result->failure, "%s; %s", cuze_import_failure,
                 cuze_remedy_for_start(cuze_import_failure));
    } else {
        result->attach = attach;
        result->before_fork = cuze_before_fork;
        result->after_fork = cuze_after_fork;
        result->dispatch = dispatch;
    }
}
