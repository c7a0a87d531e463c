import numpy as np

from maths.harness import case
from maths.lt import COL, EPILOGUES, ROW, TYPES, Matmul, Matrix, numbers, scalar


def same(compute, scale, inputs, outputs=None):
    return "/".join([compute, scale, inputs, inputs, outputs or inputs, outputs or inputs])


SINGLE, DOUBLE, COMPLEX = same("32F", "32F", "32F"), same("64F", "64F", "64F"), same("32F", "C32F", "C32F")
HALF, BRAIN, ALL_HALF = same("32F", "32F", "16F"), same("32F", "32F", "16BF"), same("16F", "16F", "16F")
WHOLE, BYTES = same("32I", "32I", "8I", "32I"), same("32I", "32F", "8I")
FP8, TO_FP8 = same("32F", "32F", "E4M3", "16BF"), "32F/32F/E4M3/E4M3/16F/E4M3"
WIDENING = [same("32F", "32F", each, "32F") for each in ("16F", "16BF", "8I")]
GENERAL = [SINGLE, DOUBLE, COMPLEX, same("64F", "C64F", "C64F"), HALF, BRAIN, ALL_HALF, *WIDENING]
OTHER_TYPES = [
    *(same(compute, "32F", "32F") for compute in ("32FP", "FAST16F", "FAST16BF", "TF32", "BFX9")),
    *(same(compute, "64F", "64F") for compute in ("64FP", "FIXED", "32F")),
    *(WHOLE, BYTES, same("32IP", "32I", "8I", "32I"), same("32F", "C32F", "C8I", "C32F"), same("TF32", "32F", "16F")),
    *(
        f"32F/32F/{a}/{b}/{c}/{d}"
        for a, b in [("E4M3", "E4M3"), ("E4M3", "E5M2"), ("E5M2", "E4M3"), ("E5M2", "E5M2")]
        for c, d in [("32F", "32F"), ("16F", "16F"), ("16BF", "E4M3"), ("16F", "E5M2"), ("32F", "E4M3")]
    ),
    *("32F/32F/16F/32F/32F/32F", "32F/32F/16F/16F/32F/16F", "32F/64F/32F/32F/32F/32F", "32F/16F/16F/16F/16F/16F"),
    *(same("32F", "32F", "32F", "16F"), same("32I", "32I", "8U", "32I"), same("32I", "32I", "32I")),
    *(same("16F", "32F", "16F"), same("32F", "32F", "C32F"), same("32F", "C32F", "C16F")),
]
# NVIDIA's GELU uses a fast approximation of tanh.
GELU_TOLERANCE = 1e-3


def tolerance_for(epilogue, types):
    return GELU_TOLERANCE if "GELU" in epilogue and types.endswith(("32F", "64F")) else None


@case(types=GENERAL, transa=range(3), transb=range(3))
def odd_and_padded(gpu, types, transa, transb):
    Matmul(gpu, types, 5, 3, 7, transa, transb, padding=2).run()


@case(types=OTHER_TYPES)
def other_types(gpu, types):
    Matmul(gpu, types, padding=16).run()


@case(types=[SINGLE, COMPLEX], a=[COL, ROW], b=[COL, ROW], d=[COL, ROW], transposes=[False, True])
def orders(gpu, types, a, b, d, transposes):
    Matmul(gpu, types, 5, 3, 7, transposes * (2 if a == d else 1), 0, (a, b, d), padding=1).run()


@case(types=[SINGLE, COMPLEX, HALF, WHOLE, FP8], pointers=[False, True])
def batches(gpu, types, pointers):
    Matmul(gpu, types, padding=16, count=3, pointers=pointers).run()


@case(stride=["zero", "negative"])
def batch_strides(gpu, stride):
    call = Matmul(gpu, SINGLE, 5, 3, 7, count=3)
    call.a.set(stride=0 if stride == "zero" else -call.a.size)
    call.a.pointer = call.a.buffer + 2 * call.a.size
    call.run()


@case(types=[SINGLE, HALF, WHOLE, FP8])
def in_place(gpu, types):
    call = Matmul(gpu, types, padding=16)
    call.c = call.d
    call.run()


@case(order=[COL, ROW])
def c_has_its_own_layout(gpu, order):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    call.c = Matrix(gpu, "32F", 5, 3, order, padding=3)
    call.run()


@case(ld=[0, 1], types=[SINGLE, HALF])
def c_is_one_column(gpu, ld, types):
    call = Matmul(gpu, types)
    call.c.set(ld=ld)
    call.run()


@case(types=[SINGLE, HALF, COMPLEX], on_device=[False, True], epilogue=["DEFAULT", "BIAS"])
def nan_with_beta_zero(gpu, types, on_device, epilogue):
    call = Matmul(gpu, types)
    call.epilogue(epilogue)
    call.c.fill(np.nan)
    call.beta = scalar(call.scale, 0)
    if on_device:
        call.alpha, call.beta = gpu.upload(call.alpha), gpu.upload(call.beta)
        call.set(pointer_mode=1)
    call.run()


@case(empty=["k", "alpha"], epilogue=["DEFAULT", "RELU_BIAS", "BGRADA"])
def no_sums(gpu, empty, epilogue):
    call = Matmul(gpu, SINGLE, 3, 4, 0 if empty == "k" else 5, 0, 0)
    call.alpha = scalar("32F", empty != "alpha")
    call.epilogue(epilogue)
    call.run()


@case(types=[SINGLE, DOUBLE, COMPLEX, HALF, ALL_HALF, WHOLE, BYTES, FP8])
def scalars_on_the_device(gpu, types):
    call = Matmul(gpu, types, count=2)
    call.set(pointer_mode=1)
    call.alpha, call.beta = gpu.upload(call.alpha), gpu.upload(call.beta)
    call.run()


@case(stride=[0, 16], epilogue=["DEFAULT", "RELU_BIAS"])
def alpha_vectors(gpu, stride, epilogue):
    call = Matmul(gpu, BYTES, count=2)
    call.set(pointer_mode=4, alpha_stride=stride)
    call.alpha = gpu.upload(numbers(gpu, "32F", 32))
    call.epilogue(epilogue, "32F")
    call.run()


@case(alpha=[0, 3, 1 << 28], beta=[0, -2])
def whole_scalars(gpu, alpha, beta):
    call = Matmul(gpu, WHOLE)
    call.alpha, call.beta = scalar("32I", alpha), scalar("32I", beta)
    call.run()


@case(alpha=[0.25, 3])
def bytes_round_and_saturate(gpu, alpha):
    call = Matmul(gpu, BYTES)
    call.alpha = scalar("32F", alpha)
    call.run()


@case(types=[SINGLE, DOUBLE, HALF, BRAIN, ALL_HALF, WIDENING[0]], epilogue=EPILOGUES)
def epilogues(gpu, types, epilogue):
    call = Matmul(gpu, types, 24, 4, 8, 0, 1, count=2)
    call.epilogue(epilogue)
    call.run(tolerance_for(epilogue, types))


@case(types=[SINGLE, HALF], epilogue=EPILOGUES)
def odd_epilogues(gpu, types, epilogue):
    call = Matmul(gpu, types, 13, 3, 7, 0, 1, padding=2)
    call.epilogue(epilogue)
    call.run(tolerance_for(epilogue, types))


@case(types=[BYTES, WHOLE, COMPLEX], epilogue=["RELU", "BIAS", "RELU_BIAS"])
def epilogues_of_other_types(gpu, types, epilogue):
    call = Matmul(gpu, types)
    call.epilogue(epilogue, "32F" if types == BYTES else None)
    call.run()


@case(epilogue=["RELU", "BIAS", "GELU_AUX", "BGRADA", "BGRADB"], orders=["001", "110", "111"])
def epilogues_by_rows(gpu, epilogue, orders):
    call = Matmul(gpu, HALF, 16, 16, 8, 0, 1, tuple(map(int, orders)))
    call.epilogue(epilogue)
    call.run()


@case(epilogue=["BGRADA", "BGRADB"], transa=[0, 1], transb=[0, 1])
def gradients_of_transposes(gpu, epilogue, transa, transb):
    call = Matmul(gpu, HALF, 16, 8, 24, transa, transb)
    call.epilogue(epilogue)
    call.run()


@case(epilogue=["RELU", "GELU", "DRELU"], value=["nan", "inf", "-inf"], types=[SINGLE, HALF])
def activations_of_special_values(gpu, epilogue, value, types):
    call = Matmul(gpu, types, 8, 2, 8, 0, 0)
    call.c.fill(float(value))
    call.epilogue(epilogue)
    call.run()


@case(epilogue=["RELU", "BIAS"])
def epilogues_with_pointer_arrays(gpu, epilogue):
    call = Matmul(gpu, HALF, count=2, pointers=True)
    call.epilogue(epilogue)
    call.run()


@case(epilogue=["BIAS", "GELU_AUX"])
def one_bias_for_a_batch(gpu, epilogue):
    call = Matmul(gpu, HALF, count=2)
    call.epilogue(epilogue)
    call.set(bias_stride=0)
    call.run()


@case(types=[SINGLE, HALF, WIDENING[0], FP8, same("32F", "32F", "E4M3", "32F")], bias=["32F", "16F", "16BF"])
def bias_types(gpu, types, bias):
    call = Matmul(gpu, types)
    call.epilogue("BIAS", bias)
    call.set(bias_type=TYPES[bias][0])
    call.run()


@case(outputs=["16BF/16BF", "16F/16F", "16BF/E4M3", "16F/E4M3", "16BF/E5M2"], epilogue=EPILOGUES)
def fp8_epilogues(gpu, outputs, epilogue):
    call = Matmul(gpu, f"32F/32F/{'E5M2' if 'E5' in outputs else 'E4M3'}/E4M3/{outputs}", 16, 4, 16)
    c_type = outputs.split("/")[0]
    call.scales(a_scale=1, b_scale=1)
    call.epilogue(epilogue, "16F" if c_type == "16F" else "16BF", c_type)
    call.run(tolerance_for(epilogue, outputs))


@case(epilogue=["DEFAULT", "RELU_BIAS", "GELU_AUX", "DGELU"])
def fp8_to_single(gpu, epilogue):
    call = Matmul(gpu, same("32F", "32F", "E4M3", "32F"), 16, 4, 16)
    call.epilogue(epilogue, "16BF")
    call.run(tolerance_for(epilogue, "32F"))


@case(types=[FP8, TO_FP8, SINGLE, BYTES], name=["a_scale", "b_scale", "c_scale", "d_scale", "amax", "d_out_scale"])
def one_scale(gpu, types, name):
    call = Matmul(gpu, types)
    call.output(name, np.array([1000 if name == "amax" else 1.5], "f4"))
    call.run()


@case(d=["E4M3", "E5M2"], d_scale=[0.5, 5000], count=[1, 2], fast=[0, 1])
def fp8_output(gpu, d, d_scale, count, fast):
    call = Matmul(gpu, f"32F/32F/E5M2/E4M3/16BF/{d}", count=count)
    call.scales(a_scale=2, b_scale=2)
    call.set(d_scale=gpu.upload(np.array([d_scale, 3], "f4")), fast_accum=fast)
    call.output("amax", np.zeros(2, "f4"))
    call.epilogue("RELU_BIAS", "16BF")
    call.run(0)


@case(epilogue=["GELU_AUX", "GELU_AUX_BIAS"], aux=["E4M3", "16F"], scaled=[False, True])
def fp8_aux(gpu, epilogue, aux, scaled):
    call = Matmul(gpu, TO_FP8)
    call.epilogue(epilogue, "16F", aux)
    call.set(aux_type=TYPES[aux][0])
    if scaled:
        call.scales(aux_scale=1, d_scale=1)
        call.output("aux_amax", np.zeros(1, "f4"))
    call.run()


@case(modes=["33", "30", "03", "44", "45", "54", "55", "40", "22", "11", "90"], count=[1, 2])
def scale_modes(gpu, modes, count):
    m, k = (144, 288) if modes in ("44", "45", "54") and count == 1 else (16, 32)
    call = Matmul(gpu, FP8, m, 8, k, count=count)
    call.set(a_mode=int(modes[0]), b_mode=int(modes[1]))
    call.scales(a_scale=4096, b_scale=4096)
    call.epilogue("BIAS")
    call.run()


@case(inputs=["C16F", "C16BF", "C32F"], widens=[False, True], count=[1, 2])
def planar(gpu, inputs, widens, count):
    types = same("32F", "C32F", inputs, "C32F" if widens else inputs)
    Matmul(gpu, types, 8, 8, 8, 0 if widens else 2, 0, planar=True, count=count).run()


@case(value=["nan", "inf"], d=["E4M3", "E5M2"])
def special_values_in_fp8(gpu, value, d):
    call = Matmul(gpu, f"32F/32F/E5M2/E4M3/16F/{d}", 16, 2, 16)
    call.c.fill(np.where(np.arange(32) == 3, float(value), 1))
    call.output("amax", np.zeros(1, "f4"))
    call.run(0)


@case(types=[FP8, HALF])
def scales_with_pointer_arrays(gpu, types):
    call = Matmul(gpu, types, count=2, pointers=True)
    call.scales(a_scale=2, b_scale=2)
    call.run()


@case(modes=["33", "44"], given=["a_scale", "b_scale"])
def scale_mode_without_scales(gpu, modes, given):
    call = Matmul(gpu, FP8, 16, 8, 128)
    call.set(a_mode=int(modes[0]), b_mode=int(modes[1]))
    call.scales(**{given: 64})
    gpu.keep("heuristic", call.search()[0])


@case(epilogue=["BIAS", "GELU_BIAS", "DGELU_BGRAD", "BGRADA"])
def epilogues_from_bytes_to_single(gpu, epilogue):
    call = Matmul(gpu, WIDENING[2], 8, 4, 8, 0, 1)
    call.epilogue(epilogue)
    call.run(GELU_TOLERANCE)
