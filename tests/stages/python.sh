need_packages build-essential
need_wheel
pytest -q python/tests
python -m mypy.stubtest camrig
