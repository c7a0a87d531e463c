"""The settings that clients need in order to run on cuze, which `cuze run` adds to their environment."""

from __future__ import annotations


class Quirk:
    """One setting. Without a separator it is a variable's whole value, and with one an item of a list.

    It is left out where the user has made the same setting, whatever their value.
    """

    def __init__(self, variable: str, setting: str, *, client: str, reason: str, separator: str = "") -> None:
        self.variable, self.setting, self.separator = variable, setting, separator
        self.client, self.reason = client, reason

    def _is_set_in(self, value: str) -> bool:
        items = value.split(self.separator.strip() or None)
        return _name_of(self.setting) in map(_name_of, items)

    def apply(self, environment: dict[str, str]) -> None:
        value = environment.get(self.variable, "")
        if not self.separator:
            environment.setdefault(self.variable, self.setting)
        elif not self._is_set_in(value):
            # In all these lists a later item wins, so the user's stay last.
            environment[self.variable] = self.setting + (value and self.separator + value)


class XlaFlag(Quirk):
    """XLA aborts at a flag that it does not know, even on the CPU. JAX 0.4.30 to 0.10 know those below."""

    def __init__(self, setting: str, *, reason: str) -> None:
        super().__init__("XLA_FLAGS", setting, separator=" ", client="JAX", reason=reason)

    def _is_set_in(self, value: str) -> bool:
        names_a_file = value.lstrip()[:1] not in ("", "-")
        return names_a_file or super()._is_set_in(value)


def _name_of(item: str) -> str:
    return item.partition("=")[0].strip()


STATIC_TLS = Quirk(
    "GLIBC_TUNABLES",
    "glibc.rtld.optional_static_tls=16384",
    separator=":",
    client="Programs with much thread-local data",
    reason="The libc of cuze's private Python needs room for its own.",
)
QUIRKS = (
    STATIC_TLS,
    Quirk(
        "ASAN_OPTIONS",
        "verify_asan_link_order=0",
        separator=":",
        client="AddressSanitizer",
        reason="It would refuse to start after a preloaded library.",
    ),
    Quirk(
        "NVCC_APPEND_FLAGS",
        "-lineinfo",
        separator=" ",
        client="Clients that run nvcc, such as PyCUDA",
        reason="Only then do its cubins keep their PTX.",
    ),
    Quirk(
        "TORCHINDUCTOR_MAX_AUTOTUNE_GEMM_BACKENDS",
        "ATEN,CPP",
        client="PyTorch's `max-autotune`",
        reason="It would build and time twenty Triton kernels for each product, which seldom beat cuze's cuBLAS.",
    ),
    Quirk(
        "TORCHINDUCTOR_MAX_AUTOTUNE_CONV_BACKENDS",
        "ATEN",
        client="PyTorch's `max-autotune`",
        reason="It would do the same for each convolution.",
    ),
    XlaFlag(
        "--xla_gpu_gemm_rewrite_size_threshold=8192",
        reason="A product of smaller matrices is faster in a kernel of XLA's than as a call of cuBLAS.",
    ),
    XlaFlag(
        "--xla_gpu_enable_command_buffer=",
        reason="It updates a loop's graph at each turn, which costs more than the launches that the graph saves.",
    ),
    XlaFlag(
        "--xla_gpu_enable_triton_gemm=false",
        reason="Products then go to cuze's cuBLAS, which is faster than kernels that are written for tensor cores.",
    ),
    XlaFlag(
        "--xla_gpu_autotune_level=0",
        reason="Tuning builds and times many variants of a kernel, which takes longer than it can save.",
    ),
    Quirk(
        "USE_HUB_KERNELS",
        "NO",
        client="Hugging Face transformers",
        reason="It would download prebuilt kernels, which need not hold PTX, and fail without a network.",
    ),
)
#: Only for `--check`.
CHECKED_QUIRKS = (
    Quirk(
        "PYTORCH_NO_CUDA_MEMORY_CACHING",
        "1",
        client="PyTorch, under `--check`",
        reason="Its caching allocator would hide the bounds of tensors.",
    ),
    Quirk(
        "XLA_PYTHON_CLIENT_ALLOCATOR",
        "cuda_async",
        client="JAX, under `--check`",
        reason="Its one large allocation would hide the bounds of arrays.",
    ),
)
