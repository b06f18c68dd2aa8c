"""A figure beside its target."""


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def at_least(self, name: str, figure: float, target: float, unit: str = "") -> None:
        self._line(name, figure, unit, f"at least {target:g}", figure >= target)

    def at_most(self, name: str, figure: float, target: float, unit: str = "") -> None:
        self._line(name, figure, unit, f"at most {target:g}", figure <= target)

    def close(self) -> None:
        raise SystemExit(1 if self.missed else 0)

    def _line(self, name: str, figure: float, unit: str, target: str, met: bool) -> None:
        self.missed += not met
        print(f"{'ok  ' if met else 'MISS'} {name}: {figure:.2f}{unit} ({target})", flush=True)
