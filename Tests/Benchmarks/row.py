"""One line of the report."""

from dataclasses import dataclass


@dataclass
class Row:
    what: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None

    @property
    def holds(self) -> bool:
        return (self.least is None or self.value >= self.least) and (self.most is None or self.value <= self.most)

    def __str__(self) -> str:
        target = f"at least {self.least}" if self.least is not None else f"at most {self.most}"
        verdict = "" if self.least is None and self.most is None else f"{target}: {'ok' if self.holds else 'MISSED'}"
        return f"{self.what:<56}{self.value:>8.2f} {self.unit:<7}{verdict}"
