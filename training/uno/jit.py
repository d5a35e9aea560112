"""Registers the expert's feature functions with numba, so that training and play share one encoding."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from games.uno.computers import features, position

_Function = TypeVar("_Function", bound=Callable[..., Any])

# The compiled code never allocates, and runs several times faster with reference counting (`_nrt`) off.
_JIT_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
_numba: Any = numba
_register: Any = register_jitable


def compile_jit(function: _Function) -> _Function:
    return cast(_Function, _numba.njit(**_JIT_OPTIONS)(function))


for _module in (position, features):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            _register(**_JIT_OPTIONS)(_function)
