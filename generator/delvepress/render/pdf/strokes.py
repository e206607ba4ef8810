"""SVG path data as PDF path operators."""

import re
from itertools import accumulate

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]

# Nearly every mark is one of these: a start and then straight steps, all to a tenth.
_NUMBER = r"(?:\d+(?:\.\d)?|\.\d)"
_POLYLINE = re.compile(rf"-?{_NUMBER}[ -]{_NUMBER}l-?{_NUMBER}(?:[ -]{_NUMBER})+z?")


class _OperatorPen(BasePen):  # type: ignore[misc]
    """A pen of fontTools, which names its methods, and makes every curve a cubic one."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, to: Point) -> None:
        self.operators.append(f"{to[0]:.2f} {to[1]:.2f} m")

    def _lineTo(self, to: Point) -> None:
        self.operators.append(f"{to[0]:.2f} {to[1]:.2f} l")

    def _curveToOne(self, a: Point, b: Point, to: Point) -> None:
        self.operators.append(
            f"{a[0]:.2f} {a[1]:.2f} {b[0]:.2f} {b[1]:.2f} {to[0]:.2f} {to[1]:.2f} c"
        )

    def _closePath(self) -> None:
        self.operators.append("h")


def _polyline(mark: str) -> str:
    numbers = [*map(float, mark[1:].rstrip("z").replace("l", " ").replace("-", " -").split())]
    points = zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
    first, *rest = (f"{x:.1f} {y:.1f}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l{' h' if mark.endswith('z') else ''}"


def path_operators(data: str) -> str:
    pen = _OperatorPen()
    for mark in re.split("(?=M)", data):
        if _POLYLINE.fullmatch(mark, 1) and mark[0] == "M":
            pen.operators.append(_polyline(mark))
        elif mark:
            parse_path(mark, pen)
    return "\n".join(pen.operators)
