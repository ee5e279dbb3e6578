# The round trip plays the viewer on a software driver.
need_packages build-essential git mesa-vulkan-drivers libvulkan1
need_wheel
pytest -q python/tests
python -m mypy.stubtest camrig
tests/install.sh
