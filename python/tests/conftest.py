import pytest


@pytest.fixture(params=["f32", "fixed"])
def scalar(request):
    return request.param
