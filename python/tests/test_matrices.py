"""Matrices are recycled once Python has finished with them, which no program may notice."""

import weakref

import numpy as np
import pytest

import camrig


def frames(count):
    """Each frame's view, and a pair of matrices that no other frame has."""
    follow, view = camrig.Follow(), camrig.Camera.flat().view(640, 480)
    for frame in range(count):
        follow.look(5, 0.1)
        yield view, follow.update_view(view, (frame, 0, 0), 1 / 60)


def test_one_call_gives_the_matrices_of_three():
    twin, other = camrig.Follow(), camrig.Camera.flat().view(640, 480)
    for frame, (view, (forward, inverse)) in enumerate(frames(40)):
        twin.look(5, 0.1)
        other.set_camera(twin.update((frame, 0, 0), 1 / 60))
        np.testing.assert_allclose(forward, other.view_projection, atol=5e-5)
        np.testing.assert_allclose(inverse, other.inverse_view_projection, atol=2e-4)
        np.testing.assert_array_equal(forward, view.view_projection)


@pytest.mark.parametrize(
    "keep",
    [
        lambda view, pair: pair,
        lambda view, pair: pair.inverse_view_projection,
        lambda view, pair: pair.view_projection[3],
        lambda view, pair: view.view_projection,
        lambda view, pair: view.view_projection.T,
        lambda view, pair: memoryview(view.view_projection),
    ],
)
def test_a_matrix_that_is_kept_in_any_way_never_changes(keep):
    kept = [(held := keep(*frame), np.array(held)) for frame in frames(100)]
    for held, copy in kept:
        np.testing.assert_array_equal(held, copy)


@pytest.mark.parametrize(
    "alter",
    [
        lambda array: array.setflags(write=False),
        lambda array: array.resize((2, 2), refcheck=False),
        lambda array: array.__setstate__(np.zeros((4, 4), ">i2").__reduce__()[2]),
        lambda array: array.fill(7),
    ],
)
def test_a_matrix_that_was_altered_in_place_does_not_come_back(alter):
    expected = [np.array(pair) for _, pair in frames(50)]
    for (view, pair), matrices in zip(frames(50), expected, strict=True):
        for array in (pair.view_projection, view.view_projection):
            np.testing.assert_array_equal(array, matrices[0], strict=True)
            assert array.flags.writeable
            alter(array)


def test_a_weak_reference_never_sees_another_frame():
    seen = []
    for view, _ in frames(50):
        seen.append((weakref.ref(view.view_projection), view.view_projection.copy()))
        assert all(ref() is None or np.array_equal(ref(), copy) for ref, copy in seen)
