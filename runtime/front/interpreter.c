/* Starts the isolated interpreter inside its namespace, and enters it from the host's threads. */
#include <Python.h>

#include <cuze/boot.h>
#include <locale.h>
#include <stdbool.h>

/* Defined by the generated engine. */
extern int cuze_python_dispatch(int index, const uint64_t *arguments);
extern int cuze_start_cffi(void);
extern char cuze_import_failure[1024];
extern void *const *cuze_slot_functions;
extern uintptr_t cuze_direct_address;

static int dispatch(int index, const uint64_t *arguments) {
    uselocale(LC_GLOBAL_LOCALE); /* a host thread has no ctype tables in this namespace's libc */
    return cuze_python_dispatch(index, arguments);
}

static void publish_slots(void *const *functions) {
    cuze_slot_functions = functions;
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
    uselocale(LC_GLOBAL_LOCALE);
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
        result->publish_slots = publish_slots;
        result->direct = (cuze_direct_row *)cuze_direct_address;
        result->dispatch = dispatch;
    }
}
