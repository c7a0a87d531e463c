"""The sparse factorisations agree with dense ones, for sizes and patterns that the recordings do not reach."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from cuze.math.sparse import orderings
from cuze.math.sparse.elimination import Cholesky, lu
from cuze.math.sparse.fronts import plan_for
from cuze.math.sparse.matrices import permuted
from cuze.math.sparse.qr import Qr, least_squares


@st.composite
def matrices(draw, heights=(1,)):
    """With independent columns, in forests of any shape."""
    rng, n = np.random.default_rng(draw(st.integers(0, 999))), draw(st.integers(1, 150))
    m, density = n * draw(st.sampled_from(heights)), draw(st.sampled_from([0, 0.3, 1, 3])) / n
    values = rng.uniform(-1, 1, (m, n)) + (1j * rng.uniform(-1, 1, (m, n)) if draw(st.booleans()) else 0)
    return (values * (rng.uniform(size=(m, n)) < density) + 5 * np.eye(m, n))[rng.permutation(m)]


def grid(side):
    line = sparse.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(side, side))
    return sparse.kronsum(line, line, format="csr")


@settings(max_examples=25)
@given(matrices(heights=(1, 4)))
def test_qr_has_the_diagonal_and_the_solution_of_dense_qr(a):
    factors, b = Qr(sparse.csr_array(a)), np.cos(np.arange(len(a)))
    x, diagonal = np.linalg.lstsq(a, b)[0], np.abs(np.linalg.qr(a, "r").diagonal())
    np.testing.assert_allclose(factors.solve(b), x, atol=1e-12)
    assert np.linalg.norm(factors.project(b)[len(x) :]) == pytest.approx(np.linalg.norm(a @ x - b), abs=1e-10)
    tolerance = np.median(diagonal) + 1e-9
    assert factors.singularity(tolerance) == np.argmax(diagonal <= tolerance)


@settings(max_examples=25)
@given(matrices(), st.data())
def test_the_first_dependent_column_is_the_singularity(a, data):
    columns = sorted(data.draw(st.sets(st.integers(0, len(a) - 1), min_size=1, max_size=3)))
    for column in columns:
        a[:, column] = a[:, data.draw(st.integers(0, column))] * data.draw(st.sampled_from([0, 2]))
    rank = np.linalg.matrix_rank
    first = next((column for column in columns if rank(a[:, : column + 1]) <= column), -1)
    matrix, b = sparse.csr_array(a), np.ones(len(a), a.dtype)
    with np.errstate(all="ignore"):
        assert lu(matrix).singularity(1e-9) == Qr(matrix).singularity(1e-9) == first
        assert (Cholesky(matrix.conj().T @ matrix).singularity(1e-4) >= 0) == (first >= 0)
        solution = least_squares(matrix, b, 1e-9)
    assert solution.rank == rank(a)
    np.testing.assert_allclose(solution.x, np.linalg.lstsq(a, b)[0], atol=1e-10)


@settings(max_examples=20)
@given(matrices())
def test_the_factors_of_lu_give_the_matrix_back(a):
    factors = lu(sparse.csr_array(a))
    np.testing.assert_allclose((factors.unit_lower @ factors.upper).toarray(), a[factors.rows], atol=1e-12)


@pytest.mark.parametrize(
    ("order", "most_fill"),
    [(orderings.narrow_band, 6), (orderings.minimum_degree, 3), (orderings.column_minimum_degree, 5)],
)
def test_an_order_keeps_the_fill_small(order, most_fill):
    shuffle = np.random.default_rng(0).permutation(1600)
    matrix = permuted(grid(40), shuffle, shuffle)
    chosen = order(matrix)
    assert sorted(chosen) == list(range(1600))
    assert Cholesky(permuted(matrix, chosen, chosen)).lu.unit_lower.nnz < most_fill * matrix.nnz


def test_minimum_degree_also_keeps_the_fronts_of_qr_small():
    matrix = grid(100)
    order = orderings.minimum_degree(matrix)
    assert max(len(front.columns) for front in plan_for(permuted(matrix, order, order).sorted_indices()).fronts) < 1000


def test_a_full_row_goes_last():
    arrow = sparse.eye_array(2000, format="lil")
    arrow[3] = 1
    assert orderings.minimum_degree(arrow)[-1] == 3


@pytest.mark.parametrize("factorise", [lu, Cholesky, Qr])
def test_tens_of_thousands_of_rows_stay_sparse(factorise):
    matrix = grid(150)
    order = orderings.column_minimum_degree(matrix)
    matrix = permuted(matrix, order, order)
    np.testing.assert_allclose(matrix @ factorise(matrix).solve(np.ones(150**2)), 1, atol=1e-8)
