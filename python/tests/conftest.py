import base64
import json
import os

import numpy as np
import pytest

os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(params=["f32", "fixed"])
def scalar(request):
    return request.param


@pytest.fixture
def level_file(tmp_path):
    """A glTF file with a floor at y = 0 and a wall at z = 3."""
    floor = [(-50, 0, -50), (-50, 0, 50), (50, 0, 50), (50, 0, -50)]
    wall = [(-50, 0, 3), (-50, 9, 3), (50, 9, 3), (50, 0, 3)]
    corners = np.array([floor, wall], "<f4")[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    data = "data:application/octet-stream;base64," + base64.b64encode(corners.tobytes()).decode()
    bounds = {"min": corners.min(axis=0).tolist(), "max": corners.max(axis=0).tolist()}
    accessor = {"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3", **bounds}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [accessor],
        "bufferViews": [{"buffer": 0, "byteLength": corners.nbytes}],
        "buffers": [{"uri": data, "byteLength": corners.nbytes}],
    }
    path = tmp_path / "level.gltf"
    path.write_text(json.dumps(document))
    return path
