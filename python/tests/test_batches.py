"""Arrays long enough to be shared among threads."""

import numpy as np
import pytest

import camrig

COUNT = 300_001


@pytest.fixture(params=["f32", "fixed"])
def view(request):
    return camrig.Camera.look_at((0, 5, 30), (0, 0, 0), scalar=request.param).view(640, 480)


def test_every_row_is_answered_as_it_would_be_alone(view):
    rows = np.random.default_rng(1).uniform(-50, 50, (COUNT, 3)).astype(np.float32)
    spheres, boxes = np.c_[rows, np.ones(COUNT, np.float32)], np.c_[rows, rows + 2]
    pixels, frustum = view.project(rows), view.frustum
    seen = np.c_[frustum.sees_spheres(spheres), frustum.sees_boxes(boxes)]
    assert 0.05 < seen.mean() < 0.5
    for index in [*range(0, COUNT, 997), COUNT // 2, COUNT // 2 + 1, COUNT - 1]:
        point = rows[index]
        np.testing.assert_array_equal(pixels[index], view.project(point))
        alone = [frustum.sees_sphere(point, 1), frustum.sees_box(point, point + 2)]
        assert seen[index].tolist() == alone


@pytest.mark.parametrize("index", [0, COUNT - 1])
def test_one_bad_row_anywhere_is_refused(view, index):
    rows = np.ones((COUNT, 4), np.float32)
    rows[index, 0] = np.nan
    with pytest.raises(ValueError, match="spheres"):
        view.frustum.sees_spheres(rows)
    with pytest.raises(ValueError, match="points"):
        view.project(np.ascontiguousarray(rows[:, :3]))
