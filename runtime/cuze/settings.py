"""Every environment variable that the Python side reads, checked in one place."""

from __future__ import annotations

import os

from cuze import capabilities, releases

DEVICES = ("cpu", "cpu-spirv", "gpu")
CPU_LEVELS = (
    *("host", "x86-64-v2", "x86-64-v3", "x86-64-v4"),
    *("silvermont", "sandybridge", "haswell", "alderlake", "skylake-avx512", "sapphirerapids"),
    *("znver1", "znver2", "znver3", "znver4", "znver5"),
)
TIERS = ("auto", "interpreter", "native")
CAPABILITIES = tuple(map(capabilities.spelled, sorted(capabilities.LIMITS)))
LIBRARY_FOLDER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "lib")
MATHS_FOLDER = os.path.join(LIBRARY_FOLDER, "maths")
#: What marks a bundle's folder, and lists its files.
BUNDLE_MANIFEST = "cuze-bundle.json"
#: Of the file in memory that CUZE_CHECK_MARKER leads to.
CHECK_MARKER_NAME = "cuze-reports"
#: What the private Python's environment holds, whatever the program's does.
fixed_variables: dict[bytes, bytes] = {}


class SettingError(Exception):
    pass


def _bundle_folder() -> str:
    """A bundle has the libraries in python/lib/python3.N/site-packages/cuze/lib. The front knows that too."""
    folder = LIBRARY_FOLDER.rsplit("/", 6)[0]
    is_bundle = os.access(f"{folder}/{BUNDLE_MANIFEST}", os.F_OK)
    return (folder or "/") if is_bundle else ""


#: Empty for an installed cuze.
BUNDLE_FOLDER = _bundle_folder()
#: Within a bundle: the kernels that it was made with.
BUNDLED_KERNELS = "kernels"
#: The remedy where `has_maths` is false.
WITHOUT_MATHS = "this bundle has no maths libraries, so make it again without --no-maths"


def _choice(name: str, allowed: tuple[str, ...], default: str) -> str:
    value = os.environ.get(name) or default
    if value != default and value not in allowed:
        raise SettingError(f"{name}={value} is not understood; use one of {', '.join(allowed)}")
    return value


def _count(name: str, most: int, default: int = 1, unit: str = "") -> int:
    value = os.environ.get(name) or str(default)
    if not (value.isascii() and value.isdigit() and len(value) < 20 and 1 <= int(value) <= most):
        raise SettingError(f"{name}={value} is not understood; use a number{unit} from 1 to {most}")
    return int(value)


def gpu_families() -> list[str]:
    """Those whose limits the CPU driver can present."""
    with open(os.path.join(LIBRARY_FOLDER, "profiles.txt"), encoding="ascii") as file:
        return [line.split()[0] for line in file if line[0].isalpha()]


def _absolute(path: str) -> str:
    """The program may change its working folder later. If that has been deleted, the path leads nowhere."""
    try:
        return os.path.abspath(path)
    except FileNotFoundError:
        return path


def cache_folder() -> str:
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if base.startswith("~"):  # a user without a home, as in some containers
        base = f"/tmp/cuze-{os.geteuid()}"
    return _absolute(os.environ.get("CUZE_CACHE_DIR") or os.path.join(base, "cuze"))


def has_maths() -> bool:
    return not BUNDLE_FOLDER or os.path.isdir(MATHS_FOLDER)


def wants_nvidias_maths() -> bool:
    choice = _choice("CUZE_MATHS", ("cuze", "nvidia"), "cuze" if has_maths() else "nvidia")
    if choice == "cuze" and not has_maths():
        raise SettingError(f"CUZE_MATHS=cuze cannot be met: {WITHOUT_MATHS}")
    return choice == "nvidia"


def may_start_processes() -> bool:
    return _choice("CUZE_PROCESSES", ("0", "1"), "1") == "1"


def cuda_version() -> str:
    """What the driver reports, as in "13.0". The front reads the variable too."""
    return _choice("CUZE_DRIVER_VERSION", tuple(releases.DRIVERS), releases.NEWEST)


def tracing() -> bool:
    return os.environ.get("CUZE_TRACE") == "1"


def checking() -> bool:
    return os.environ.get("CUZE_CHECK") == "1"


def is_observed() -> bool:
    return tracing() or checking()


def trace_file() -> str:
    return _absolute((os.environ.get("CUZE_TRACE_FILE") or "cuze-trace-%p.json").replace("%p", str(os.getpid())))


class Settings:
    def __init__(self) -> None:
        #: Empty to take a GPU if there is one.
        self.device = _choice("CUZE_DEVICE", DEVICES, "")
        self.is_checked = _choice("CUZE_CHECK", ("0", "1"), "0") == "1"
        self.check_marker = os.environ.get("CUZE_CHECK_MARKER", "")
        if self.is_checked and self.device not in ("", "cpu"):
            remedy = "use --device cpu, or CUZE_DEVICE=cpu"
            raise SettingError(f"kernels are checked on the cpu device only, not on {self.device}; {remedy}")
        self.device = "cpu" if self.is_checked else self.device
        self._cpu_level = _choice("CUZE_CPU_LEVEL", CPU_LEVELS, "host")
        self.tier = _choice("CUZE_TIER", TIERS, "auto")
        self.gpu_memory = _choice("CUZE_GPU_MEMORY", ("auto", "mapped", "plain"), "auto")
        self.capability = int(_choice("CUZE_COMPUTE_CAPABILITY", CAPABILITIES, "8.0").replace(".", ""))
        self.cuda_version = cuda_version()
        self.verbose = _choice("CUZE_LOG", ("error", "info"), "error") == "info"
        self.cache_folder = cache_folder()
        self.cache_size = _count("CUZE_CACHE_SIZE", 1 << 20, 1024, " of megabytes") << 20
        self.visible_devices = os.environ.get("CUDA_VISIBLE_DEVICES")
        self.launch_blocking = os.environ.get("CUDA_LAUNCH_BLOCKING") == "1"
        #: The user has told the Level Zero loader which drivers to load.
        self.loader_chosen = bool(os.environ.get("ZE_ENABLE_ALT_DRIVERS")) and not self.is_checked
        self.loader_tracks_handles = os.environ.get("ZE_ENABLE_HANDLE_LIFETIME") == "1"
        _choice("CUZE_TRACE", ("0", "1"), "0")
        wants_nvidias_maths()
        may_start_processes()
        # The CPU driver reads these for itself.
        if os.environ.get("CUZE_CPU_PROFILE"):
            _choice("CUZE_CPU_PROFILE", ("cpu", *gpu_families()), "cpu")
        _choice("CUZE_TENSOR_CORES", ("exact", "fast"), "exact")
        _count("CUZE_THREADS", 1024)
        _count("CUZE_MULTIPROCESSORS", 1024)
        _count("CUZE_CPU_DEVICES", 16)

    @property
    def cpu_level(self) -> str:
        from cuze.generated._native import ffi, lib

        return str(ffi.string(lib.cuze_host_level()).decode()) if self._cpu_level == "host" else self._cpu_level
