"""`python -m benchmarks.hints`: follows 10,000 hints of each game, and checks each."""

import sys

from benchmarks.hints import phase10, uno
from benchmarks.hints.runner import check_hints

_HINT_COUNT = 10_000
_MAX_UNEXPLAINED_FRACTION = 1 / 20


def main() -> int:
    passed = True
    for checker in (phase10.HINT_CHECKER, uno.HINT_CHECKER):
        report = check_hints(checker, _HINT_COUNT)
        unexplained_count, choice_count = report.reason_counts[checker.no_reason], report.choice_count
        print(f"{checker.presenter.game.name}: {_HINT_COUNT} hints, {choice_count} of them choices")
        print(f"  {len(report.failures)} faults, {unexplained_count} without a reason")
        print(f"  {dict(report.reason_counts.most_common())}")
        print(*report.failures[:5], sep="\n")
        passed &= not report.failures and unexplained_count < _MAX_UNEXPLAINED_FRACTION * _HINT_COUNT
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
