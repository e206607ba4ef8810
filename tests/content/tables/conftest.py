"""Reads a table from text, by way of a file."""

import pytest

from delvepress.content.tables import read_tables


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def read(suffix, content):
        path = folder / f"sample.{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_tables(path)

    return read


@pytest.fixture(scope="session")
def brief(read):
    """Each table on a line, such as `d6: 1-5 Rat; 6 Wyrm`, with `/` between columns."""

    def row(row):
        rolls = row.min if row.min == row.max else f"{row.min}-{row.max}"
        return f"{rolls} {'/'.join(row.results)}"

    def brief(suffix, content):
        tables = read(suffix, content)
        return "\n".join(f"{table.die}: {'; '.join(map(row, table.rows))}" for table in tables)

    return brief
