import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = [
    pytest.param(example, id=f"{page.name}-{index}")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for index, example in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.S))
]
assert EXAMPLES


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_runs_and_prints_what_it_says(example, capsys):
    exec(example, {})
    promised = re.findall(r"^print\(.*\) +# (.*)$", example, re.M)
    assert capsys.readouterr().out.splitlines() == promised
