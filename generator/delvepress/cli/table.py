"""`delvepress table`: shows what was understood of a file of random tables."""

import json
import sys
import textwrap
from pathlib import Path

from delvepress.content.tables import RandomTable, RefusedTable, TableRow, read_table_file

_WIDTH = 100
_LEAST_SHOWN = 0.001


def show_tables(path: Path, as_json: bool) -> None:
    file = read_table_file(path)
    tables = [table for table in file.tables if isinstance(table, RandomTable)]
    if as_json:
        found = {"tables": [_as_json(table) for table in tables]}
        if refused := [table for table in file.tables if isinstance(table, RefusedTable)]:
            found["refused"] = [{"name": table.name, "reason": table.reason} for table in refused]
        print(json.dumps(found, indent=2))
    else:
        print("\n\n".join(_as_text(table, number) for number, table in enumerate(file.tables, 1)))
    sys.stdout.flush()
    warnings = [*(warning for table in tables for warning in table.warnings), *file.warnings]
    for warning in dict.fromkeys(warnings):
        print(f"warning: {warning}", file=sys.stderr)


def _as_json(table: RandomTable) -> dict[str, object]:
    rows = [{"min": row.min, "max": row.max, "results": row.results} for row in table.rows]
    return {"name": table.name, "die": table.die, "columns": table.columns, "rows": rows}


def _as_text(table: RandomTable | RefusedTable, number: int) -> str:
    if isinstance(table, RefusedTable):
        return f"{number}. {table.name} (not read)"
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
    if row.min < 0:
        return f"{row.min} to {row.max}"
    return f"{row.min}-{row.max}"


def _percent(share: float) -> str:
    if share < _LEAST_SHOWN:
        return f"<{_LEAST_SHOWN:.1%}"
    return f"{share:.1%}"
