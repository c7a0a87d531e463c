"""Warp on its CUDA device, against its CPU device in the same process."""

import numpy as np
import warp as wp

GPU = wp.get_device("cuda:0")
RANDOM = np.random.default_rng(0).random((4096, 3), np.float32)


def on(name, simulate):
    """The results, which must be in that device's memory."""
    with wp.ScopedDevice(name) as device:
        results = simulate()
        assert results and all(result.device == device for result in results)
        return [result.numpy() for result in results]


def assert_agrees(simulate, tolerance=1e-4):
    for got, wanted in zip(on("cuda:0", simulate), on("cpu", simulate), strict=True):
        assert np.any(wanted)
        np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=tolerance)


def test_the_default_device_is_cuze():
    assert wp.get_device() == GPU and GPU.is_cuda and GPU.name.startswith("cuze")


@wp.struct
class Particles:
    places: wp.array(dtype=wp.vec3)
    speeds: wp.array(dtype=wp.vec3)
    radius: float


@wp.kernel(enable_backward=False)
def repel(grid: wp.uint64, particles: Particles, step: float):
    i = wp.hash_grid_point_id(grid, wp.tid())
    force = wp.vec3(0.0, -9.8, 0.0)
    for j in wp.hash_grid_query(grid, particles.places[i], particles.radius):
        apart = particles.places[i] - particles.places[j]
        force += wp.normalize(apart) * wp.max(particles.radius - wp.length(apart), 0.0) * 100.0
    particles.speeds[i] += force * step


@wp.kernel(enable_backward=False)
def move(particles: Particles, step: float):
    i = wp.tid()
    particles.places[i] += particles.speeds[i] * step


def test_particles_that_repel_their_neighbours():
    def simulate():
        particles, grid = Particles(), wp.HashGrid(16, 16, 16)
        particles.places, particles.speeds = wp.array(RANDOM, wp.vec3), wp.zeros(len(RANDOM), wp.vec3)
        particles.radius = 0.1
        for _ in range(10):
            grid.build(particles.places, particles.radius)
            wp.launch(repel, len(RANDOM), [grid.id, particles, 0.01])
            wp.launch(move, len(RANDOM), [particles, 0.01])
        return particles.places, particles.speeds

    assert_agrees(simulate)


@wp.kernel
def swing(angles: wp.array(dtype=wp.vec3), energy: wp.array(dtype=float)):
    start = angles[wp.tid()]
    turned = wp.quat_rotate(wp.quat_rpy(start[0], start[1], start[2]), start)
    wp.atomic_add(energy, 0, wp.sin(turned[0]) * wp.length_sq(turned) / 4096.0)


def test_gradients_from_a_tape():
    def simulate():
        angles, energy = wp.array(RANDOM, wp.vec3, requires_grad=True), wp.zeros(1, float, requires_grad=True)
        with wp.Tape() as tape:
            wp.launch(swing, len(RANDOM), [angles, energy])
        tape.backward(grads={energy: wp.full(1, 4096.0)})
        return energy, angles.grad

    assert_agrees(simulate)


@wp.kernel(enable_backward=False)
def halve(values: wp.array(dtype=float), goes_on: wp.array(dtype=int)):
    i = wp.tid()
    values[i] = values[i] * 0.5 + 0.001
    if i == 0:
        goes_on[0] = wp.int32(values[0] > 0.01)


def test_a_graph_with_a_loop():
    def simulate():
        values, goes_on = wp.array(RANDOM.ravel()), wp.ones(1, int)

        def iterate():
            wp.capture_while(goes_on, lambda: wp.launch(halve, len(values), [values, goes_on]))

        if not values.device.is_cuda:
            iterate()
            return [values]
        with wp.ScopedCapture() as capture:
            iterate()
        assert np.array_equal(values.numpy(), RANDOM.ravel())
        wp.capture_launch(capture.graph)
        return [values]

    assert_agrees(simulate)


@wp.kernel(enable_backward=False)
def look(mesh: wp.uint64, places: wp.array(dtype=wp.vec3), distances: wp.array(dtype=wp.vec2)):
    i = wp.tid()
    nearest = wp.mesh_query_point_no_sign(mesh, places[i], 9.0)
    ray = wp.mesh_query_ray(mesh, places[i], wp.normalize(wp.vec3(0.5) - places[i]), 9.0)
    distances[i] = wp.vec2(
        wp.length(wp.mesh_eval_position(mesh, nearest.face, nearest.u, nearest.v) - places[i]), ray.t
    )


def test_queries_of_a_mesh():
    def simulate():
        mesh = wp.Mesh(wp.array(RANDOM[:300], wp.vec3), wp.array(np.arange(300), int))
        mesh.refit()
        distances = wp.zeros(500, wp.vec2)
        wp.launch(look, 500, [mesh.id, wp.array(RANDOM[-500:], wp.vec3), distances])
        return [distances]

    assert_agrees(simulate)


@wp.kernel(enable_backward=False, module="unique")
def multiply_tiles(a: wp.array2d(dtype=float), product: wp.array2d(dtype=float), sums: wp.array(dtype=float)):
    i = wp.tid()
    tile = wp.tile_load(a, shape=(16, 16), offset=(16 * i, 0))
    wp.tile_store(product, wp.tile_matmul(tile, wp.tile_transpose(tile)), offset=(16 * i, 0))
    wp.tile_store(sums, wp.tile_sum(tile), offset=i)


def test_tiles():
    def simulate():
        a, product, sums = wp.array(RANDOM.reshape(-1, 16)), wp.zeros((768, 16), float), wp.zeros(48, float)
        wp.launch_tiled(multiply_tiles, dim=48, inputs=[a, product, sums], block_dim=64)
        return product, sums

    assert_agrees(simulate)


def test_the_built_in_sort_and_scan():
    def simulate():
        keys, order = wp.array(np.tile(RANDOM[:, 0], 2)), wp.array(np.arange(8192), int)
        wp.utils.radix_sort_pairs(keys, order, 4096)
        sums = wp.zeros(4096, int)
        wp.utils.array_scan(order[:4096], sums)
        return keys[:4096], sums

    assert_agrees(simulate, tolerance=0)
