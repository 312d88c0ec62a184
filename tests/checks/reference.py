"""Rewrites the table that ends docs/checks.md from the checks' headers."""

from pathlib import Path

from kb.check import load_checks

PAGE = Path(__file__).parents[2] / "docs" / "checks.md"
HEAD = "| Check | Keys | Thresholds and reasons | A FAIL |\n| --- | --- | --- | --- |\n"


def table():
    rows = [
        f"| `{check.id}`: {check.title} | {', '.join(f'`{key}`' for key in check.keys)} "
        f"| {check.rule} | {'proves' if check.proves else 'suggests'} `{check.cause}` |\n"
        for check in load_checks().values()
    ]
    return HEAD + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text().partition(HEAD)[0] + table())
