"""Rates the candidates for a `--difficulty` on a build's workers."""

from collections.abc import Sequence
from concurrent.futures import wait
from functools import cached_property

from delvepress.build.workers.dispatch import Workers, is_lost
from delvepress.build.workers.job import Job, theme_to_send
from delvepress.content.theme.schema import Theme
from delvepress.generate.request import Request
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import TemplateFolder
from delvepress.store.dungeon_folder import Provenance


class WorkerRater:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    @cached_property
    def _options(self) -> RenderOptions:
        return RenderOptions(templates=TemplateFolder.read(None), formats=("json",))

    @property
    def width(self) -> int:
        return self._workers.started.size

    def labels(self, requests: Sequence[Request], theme: Theme) -> list[str | None]:
        """None stands for a rating that failed, or whose worker was lost."""
        futures = [
            self._workers.started.submit(
                Job(
                    folder="",
                    source=request,
                    theme=theme_to_send(theme),
                    options=self._options,
                    provenance=Provenance("", None),
                )
            )
            for request in requests
        ]
        wait(futures)
        summaries = (None if is_lost(future) else future.result().summary for future in futures)
        return [summary.difficulty if summary else None for summary in summaries]
