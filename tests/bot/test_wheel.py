from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_wheel_contains_every_migration_and_catalogue():
    packaged_paths = {Path(file.distribution_path) for file in WheelBuilder(str(ROOT)).recurse_included_files()}
    for pattern in ("storage/*/migrations/*.sql", "ui/locales/**/*.ftl", "bot/**/*.py", "messaging/*.py"):
        required_paths = {path.relative_to(ROOT) for path in ROOT.glob(pattern)}
        assert required_paths, pattern
        assert required_paths <= packaged_paths
