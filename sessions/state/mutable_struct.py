"""The base class of the table structs that a draft may mutate."""

from typing import Any, Self

import msgspec


class MutableStruct(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    """Mutated only in a `Draft`'s copy. Unlike `replace`, field assignment is checked by mypy."""

    def copy(self) -> Self:
        """Return a copy that shares only frozen values with this one."""
        return type(self)(*map(_copy_value, msgspec.structs.astuple(self)))


def _copy_value(value: Any) -> Any:
    if isinstance(value, MutableStruct):
        return value.copy()
    return list(map(_copy_value, value)) if isinstance(value, list) else value
