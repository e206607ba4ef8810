"""`delvepress table`: shows what was understood of a file of random tables."""

import json
import sys
import textwrap
from pathlib import Path

from delvepress.content.tables import RandomTable, TableRow, read_tables

_WIDTH = 100


def show_tables(path: Path, as_json: bool) -> None:
    tables = read_tables(path)
    if as_json:
        print(json.dumps({"tables": [_as_json(table) for table in tables]}, indent=2))
    else:
        print("\n\n".join(_as_text(table, number) for number, table in enumerate(tables, 1)))
    sys.stdout.flush()
    for warning in dict.fromkeys(warning for table in tables for warning in table.warnings):
        print(f"warning: {warning}", file=sys.stderr)


def _as_json(table: RandomTable) -> dict[str, object]:
    rows = [{"min": row.min, "max": row.max, "results": row.results} for row in table.rows]
    return {"name": table.name, "die": table.die, "columns": table.columns, "rows": rows}


def _as_text(table: RandomTable, number: int) -> str:
    total = sum(row.weight for row in table.rows)
    cells = [(table.die, "Odds", table.columns)]
    cells += [(_rolls(row), _percent(row.weight / total), row.results) for row in table.rows]
    width = max(len(rolls) for rolls, _, _ in cells)
    lines = [f"{number}. {table.name}"]
    for rolls, odds, results in cells:
        start = f"  {rolls:>{width}}  {odds:>6}  "
        text = " | ".join(result.replace("|", "\\|") for result in results)
        wrapped = textwrap.wrap(
            text, _WIDTH - len(start), break_long_words=False, break_on_hyphens=False
        )
        lines.append(start + f"\n{' ' * len(start)}".join(wrapped))
    return "\n".join(lines)


def _rolls(row: TableRow) -> str:
    if row.min == row.max:
        return str(row.min)
    return f"{row.min} to {row.max}" if row.min < 0 else f"{row.min}-{row.max}"


def _percent(share: float) -> str:
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"
