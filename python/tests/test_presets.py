import pytest

import camrig

RIGS = [it for it in vars(camrig).values() if hasattr(it, "set_settings")]


@pytest.mark.parametrize("rig", RIGS)
def test_a_rigs_settings_come_back_from_a_file(rig, scalar, tmp_path):
    original = rig(scalar=scalar)
    camrig.save_preset(original.settings, tmp_path / "saved.toml")
    assert rig(camrig.load_preset(tmp_path / "saved.toml"), scalar=scalar) == original


def test_a_preset_keeps_digits_that_only_fixed_point_has(tmp_path):
    far = 30000 + 1 / 65536
    camrig.save_preset(camrig.FollowSettings(offset=(far, 0, 0)), tmp_path / "far.toml")
    follow = camrig.Follow(camrig.load_preset(tmp_path / "far.toml"), scalar="fixed")
    assert follow.update((0, 0, 0), 0).position[0] == far


def test_mistakes_name_the_file_and_the_cause(tmp_path):
    path = tmp_path / "mine.toml"
    with pytest.raises(FileNotFoundError, match="mine.toml"):
        camrig.load_preset(path)
    path.write_text("arm_length = 3")
    assert camrig.load_preset(path, camrig.FollowSettings).arm_length == 3
    with pytest.raises(ValueError, match="mine.toml: rig is missing"):
        camrig.load_preset(path)
    with pytest.raises(ValueError, match='mine.toml: orbit has no setting "arm_length"'):
        camrig.load_preset(path, camrig.OrbitSettings)
    with pytest.raises(ValueError, match="settings must be"):
        camrig.save_preset(camrig.Follow(), path)
    assert path.read_text() == "arm_length = 3"
