"""Help that shows arguments as the manual does. Typer would add braces and Python's types."""

from typing import Any

from typer.core import TyperCommand


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(name for name, _ in self._arguments()), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = (p for p in self.get_params(ctx) if p.param_type_name == "option")
        records = [record for option in options if (record := option.get_help_record(ctx))]
        for heading, rows in (("Arguments", self._arguments()), ("Options", records)):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        arguments: list[Any] = [p for p in self.params if p.param_type_name == "argument"]
        return [(argument.metavar, argument.help) for argument in arguments]
