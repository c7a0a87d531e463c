import ctypes

import numpy as np

from maths.cufft_plans import FORWARD, KINDS, direction_of, elements, ints, made_plan, many, new_plan, sizes, typed
from maths.harness import case

C2C, C_32F = KINDS["C2C"], 4
DATA_TYPES = [0, 1, 2, 14, 4, 5, 6, 15, 3, 99]
VALID = {
    "rank": 2,
    "n": [4, 6, 2, 2],
    "inembed": [4, 6, 2, 2],
    "istride": 1,
    "idist": 24,
    "onembed": [4, 6, 2, 2],
    "ostride": 1,
    "odist": 24,
    "type": C2C,
    "batch": 2,
}
CHANGES = [
    *({name: value} for name in ("rank", "istride", "idist", "ostride", "odist", "type", "batch") for value in (0, -1)),
    *({name: None} for name in ("n", "inembed", "onembed")),
    *({name: value} for name in ("inembed", "onembed") for value in ([4, 5], [-1, 6], [4, 0], [4, -1])),
    {"rank": 4},
    {"n": [0, 6]},
    {"n": [-1, 6]},
    {"type": 0, "rank": 0},
    {"type": 0, "batch": 0},
    {"idist": 0, "batch": 1},
    {"inembed": None, "onembed": None, "istride": 0, "odist": -1},
    {"rank": 3, "n": [1 << 20] * 3, "inembed": None, "onembed": None, "batch": 1},
]
BASIC_PROBLEMS = {
    "1d": [(0, C2C, 1), (-1, C2C, 1), (8, C2C, 0), (8, C2C, -1), (8, 0, 1), (8, 0x2B, 1), (0, 0, 1)],
    "2d": [(0, 8, C2C), (8, 8, 0), (0, 8, 0)],
    "3d": [(0, 4, 4, C2C), (4, 4, 4, 0), (0, 4, 4, 0)],
}


def plan_in_every_way(gpu, form, arguments):
    if form != "Many64":
        handle = ctypes.c_int(-7)
        if gpu.call(f"cufftPlan{form}", ctypes.byref(handle), *arguments):
            gpu.keep("handle", handle.value)
        gpu.call("cufftDestroy", handle)
        gpu.call(f"cufftEstimate{form}", *arguments, sizes())
    plan = new_plan(gpu)
    gpu.call(f"cufftGetSize{form}", plan, *arguments, sizes())
    gpu.call(f"cufftMakePlan{form}", plan, *arguments, sizes())
    gpu.call("cufftMakePlan1d", plan, 8, C2C, 1, sizes())


@case(form=BASIC_PROBLEMS)
def bad_basic_problems(gpu, form):
    for arguments in BASIC_PROBLEMS[form]:
        plan_in_every_way(gpu, form, arguments)


@case(form=["Many", "Many64"], change=CHANGES)
def bad_problems(gpu, form, change):
    type, values = "i4" if form == "Many" else "i8", (VALID | change).values()
    plan_in_every_way(gpu, form, [ints(value, type) if isinstance(value, list) else value for value in values])


@case(execution=DATA_TYPES)
def data_types(gpu, execution):
    plan = new_plan(gpu)
    pairs = [(input, output) for input in DATA_TYPES for output in DATA_TYPES]
    gpu.keep("statuses", [gpu.status("cufftXtGetSizeMany", plan, *typed([8], *pair, execution)) for pair in pairs])


@case(types=[(6, 6, 6), (2, 6, 6), (15, 14, 15)])
def half_precision_needs_powers_of_two(gpu, types):
    for lengths in [1], [6], [7], [0], [4, 6], [6, 4], [4, 1], [2, 2, 2]:
        gpu.call("cufftXtMakePlanMany", new_plan(gpu), *typed(lengths, *types))


def plan_that_is(gpu, state):
    if state == "destroyed":
        plan = made_plan(gpu, "C2C", [8])
        gpu.call("cufftDestroy", plan)
        return plan
    if isinstance(state, int):
        return state
    devices = [0, 0] * state.endswith("for two")
    return made_plan(gpu, "C2C", [64], devices=devices) if state.startswith("made") else new_plan(gpu, devices)


@case(state=[0, -1, 1234567, "destroyed", "new", "made", "new for two", "made for two"])
def calls_with_a_plan(gpu, state):
    data = gpu.upload(np.zeros(64, "c8"))
    calls = {
        "SetStream": [None],
        "GetSize": [sizes()],
        "GetSize1d": [8, C2C, 1, sizes()],
        "XtGetSizeMany": typed([8], C_32F, C_32F, C_32F),
        "MakePlan2d": [8, 8, C2C, sizes()],
        "XtMakePlanMany": typed([8], C_32F, C_32F, C_32F),
        "SetAutoAllocation": [0],
        "SetWorkArea": [data],
        "XtSetWorkArea": [ints([data.address] * 2, "i8")],
        "XtSetWorkAreaPolicy": [0, sizes()],
        "ExecC2C": [data, data, FORWARD],
        "XtExec": [data, data, FORWARD],
        "SetPlanPropertyInt64": [1, 1],
        "GetPlanPropertyInt64": [1, sizes()],
        "ResetPlanProperty": [1],
        "XtSetGPUs": [2, ints([0, 0])],
        "XtQueryPlan": [sizes(), 0],
        "XtSetCallback": [ints([0, 0], "i8"), 0, None],
        "XtClearCallback": [0],
        "XtSetCallbackSharedSize": [0, 8],
        "Destroy": [],
    }
    for name, arguments in calls.items():
        gpu.call(f"cufft{name}", plan_that_is(gpu, state), *arguments)


@case()
def null_results(gpu):
    plan, made = new_plan(gpu), made_plan(gpu, "C2C", [8])
    gpu.call("cufftCreate", None)
    gpu.call("cufftPlan1d", None, 8, C2C, 1)
    gpu.call("cufftPlanMany", None, *many("C2C", [8]))
    gpu.call("cufftEstimate1d", 8, C2C, 1, None)
    gpu.call("cufftGetSize1d", plan, 8, C2C, 1, None)
    gpu.call("cufftMakePlan2d", plan, 8, 8, C2C, None)
    gpu.call("cufftGetSize", made, None)
    gpu.call("cufftGetPlanPropertyInt64", plan, 1, None)
    gpu.call("cufftXtSetGPUs", plan, 2, None)
    gpu.call("cufftXtSetWorkArea", made, None)
    gpu.call("cufftXtQueryPlan", made, None, 0)
    gpu.call("cufftXtMalloc", made, None, 2)
    gpu.call("cufftXtFree", None)
    gpu.call("cufftGetVersion", None)
    gpu.call("cufftGetProperty", 0, None)


@case()
def versions(gpu):
    numbers = ints([-1] * 5)
    gpu.call("cufftGetVersion", numbers[4:])
    for property in range(4):
        gpu.call("cufftGetProperty", property, numbers[property:])
    gpu.keep("numbers", numbers)


@case(kind=KINDS)
def directions_and_alignment(gpu, kind):
    plan = made_plan(gpu, kind, [4])
    source, target = (gpu.upload(gpu.random(each, 8)) for each in elements(kind))
    for direction in 0, 2, -2:
        gpu.call("cufftXtExec", plan, source, target, direction)
    half = max(each.itemsize for each in elements(kind)) // 2
    gpu.call("cufftXtExec", plan, source.address + half, target, direction_of(kind))
    gpu.call("cufftXtExec", plan, source, target.address + half, direction_of(kind))
    gpu.keep("untouched", target, tolerance=0)
    gpu.call("cufftXtExec", plan, source, target, -direction_of(kind))
    gpu.keep("output", target)


@case(state=["new", "made", "new for two"], property=range(4))
def properties(gpu, state, property):
    plan, values = plan_that_is(gpu, state), sizes()
    for index, value in enumerate([1, 0, 5, -1]):
        gpu.call("cufftSetPlanPropertyInt64", plan, property, value)
        gpu.call("cufftGetPlanPropertyInt64", plan, property, values[index:])
    gpu.call("cufftResetPlanProperty", plan, property)
    gpu.call("cufftGetPlanPropertyInt64", plan, property, values[4:])
    gpu.keep("values", values)


@case(policy=range(4))
def work_area_policies(gpu, policy):
    size = sizes()
    gpu.call("cufftXtSetWorkAreaPolicy", made_plan(gpu, "C2C", [8]), policy, size)
    gpu.keep("size", size)
