"""Taichi on its CUDA back end, against its CPU back end in the same process."""

import ctypes

import numpy as np
import taichi as ti

RANDOM = np.random.default_rng(0).random((1024, 2), np.float32)
CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_MEMORYTYPE_DEVICE = 2, 2


def on(arch, simulate):
    ti.init(arch=arch, enable_fallback=False, offline_cache=False)
    assert ti.lang.impl.current_cfg().arch == arch
    return simulate()


def assert_agrees(simulate, tolerance=1e-4):
    for got, wanted in zip(on(ti.cuda, simulate), on(ti.cpu, simulate), strict=True):
        assert np.any(wanted)
        np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=tolerance)


def test_arrays_are_in_cuzes_memory():
    ti.init(arch=ti.gpu)
    array, kind, name = ti.ndarray(float, 4), ctypes.c_int(), ctypes.create_string_buffer(99)
    address = ctypes.c_uint64(ti.lang.impl.get_runtime().prog.get_ndarray_data_ptr_as_int(array.arr))
    driver = ctypes.CDLL("libcuda.so.1")
    driver.cuPointerGetAttribute(ctypes.byref(kind), CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address)
    driver.cuDeviceGetName(name, len(name), 0)
    assert kind.value == CU_MEMORYTYPE_DEVICE and name.value.startswith(b"cuze")


def test_a_jelly_falls_by_the_material_point_method():
    def simulate():
        cells, step = 32, 2e-4
        x, v = ti.Vector.field(2, float, len(RANDOM)), ti.Vector.field(2, float, len(RANDOM))
        affine, strain = ti.Matrix.field(2, 2, float, len(RANDOM)), ti.Matrix.field(2, 2, float, len(RANDOM))
        momentum, mass = ti.Vector.field(2, float, (cells, cells)), ti.field(float, (cells, cells))

        @ti.func
        def stencil(p):
            base = int(x[p] * cells - 0.5)
            f = x[p] * cells - base
            return base, f, ti.Matrix.rows([0.5 * (1.5 - f) ** 2, 0.75 - (f - 1) ** 2, 0.5 * (f - 0.5) ** 2])

        @ti.kernel
        def advance():
            for i, j in mass:
                momentum[i, j], mass[i, j] = [0, 0], 0
            for p in x:
                base, f, w = stencil(p)
                strain[p] += step * affine[p] @ strain[p]
                left, _, right = ti.svd(strain[p])
                stress = 400 * (strain[p] - left @ right.transpose()) @ strain[p].transpose()
                pull = affine[p] - 4 * step * cells**2 * stress
                for i, j in ti.static(ti.ndrange(3, 3)):
                    momentum[base + [i, j]] += w[i, 0] * w[j, 1] * (v[p] + pull @ (ti.Vector([i, j]) - f) / cells)  # noqa: RUF005
                    mass[base.x + i, base.y + j] += w[i, 0] * w[j, 1]
            for i, j in mass:
                momentum[i, j] /= max(mass[i, j], 1e-20)
                if j < 3:
                    momentum[i, j].y = max(momentum[i, j].y, 0)
            for p in x:
                base, f, w = stencil(p)
                v[p], affine[p] = [0, 0], [[0, 0], [0, 0]]
                for i, j in ti.static(ti.ndrange(3, 3)):
                    share = w[i, 0] * w[j, 1] * momentum[base.x + i, base.y + j]
                    v[p] += share
                    affine[p] += 4 * cells * share.outer_product(ti.Vector([i, j]) - f)
                x[p] += step * v[p]

        x.from_numpy(RANDOM * 0.3 + np.float32([0.3, 0.1]))
        v.fill([0.2, -3])
        strain.fill(ti.Matrix([[1, 0], [0, 1]]))
        for _ in range(50):
            advance()
        return x.to_numpy(), v.to_numpy(), strain.to_numpy()

    assert_agrees(simulate, tolerance=2e-3)


def test_sparse_fields():
    def simulate():
        counts, lists = ti.field(int), ti.field(int)
        blocks = ti.root.pointer(ti.ij, 8)
        blocks.bitmasked(ti.ij, 8).place(counts)
        ti.root.dense(ti.i, 4).dynamic(ti.j, 1024, chunk_size=32).place(lists)

        @ti.kernel
        def scatter(points: ti.types.ndarray()):
            for p in range(points.shape[0]):
                counts[int(points[p, 0] * 40), int(points[p, 1] * 20)] += 1
                lists[p % 4].append(p)

        @ti.kernel
        def survey() -> ti.math.ivec2:
            found = ti.math.ivec2(0)
            for i, j in counts:
                found += ti.math.ivec2(1, counts[i, j] * i)
            return found

        scatter(RANDOM)
        results = [counts.to_numpy(), np.sort(lists.to_numpy()), survey().to_numpy()]
        blocks.deactivate_all()
        scatter(RANDOM[:9])
        return [*results, survey().to_numpy()]

    assert_agrees(simulate, tolerance=0)


def test_atomics_and_reductions():
    def simulate():
        whole, real = ti.field(int, 4), ti.field(ti.f64, 3)

        @ti.kernel
        def reduce(points: ti.types.ndarray()):
            for p in range(points.shape[0]):
                number = int(points[p, 0] * 1e6)
                whole[0] += number
                ti.atomic_max(whole[1], number)
                ti.atomic_xor(whole[2], number)
                ti.atomic_or(whole[3], 1 << p % 17)
                real[0] += points[p, 1]
                ti.atomic_min(real[1], -points[p, 1])
                ti.atomic_max(real[2], ti.exp(points[p, 1]))

        reduce(RANDOM)
        return whole.to_numpy(), real.to_numpy()

    assert_agrees(simulate, tolerance=1e-6)


def test_gradients_from_a_tape():
    def simulate():
        x, energy = ti.Vector.field(2, float, 64, needs_grad=True), ti.field(float, (), needs_grad=True)

        @ti.kernel
        def attract():
            for i, j in ti.ndrange(64, 64):
                energy[None] -= 1 / (x[i] - x[j]).norm(0.1)

        x.from_numpy(RANDOM[:64])
        with ti.ad.Tape(energy):
            attract()
        return energy.to_numpy(), x.grad.to_numpy()

    assert_agrees(simulate, tolerance=1e-3)
