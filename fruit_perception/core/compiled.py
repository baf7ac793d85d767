"""Plain loops, compiled by Numba and kept in the user's cache folder.

Numba is imported at the first use, since that takes 0.6 s and 120 MB, and photos never need it.
Compiled code may use the helpers and constants of its own folder, and numbers that it imports:
no other change would renew the cache. To step through it in a debugger, set NUMBA_DISABLE_JIT=1.
"""

import hashlib
import inspect
import logging
import os
import pickle
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args

import numpy as np

from fruit_perception.core.arrays import Array

# The arguments of compiled functions: writable, C-contiguous arrays of a type and a rank.
Ints1D: TypeAlias = Annotated[Array, np.int64, 1]
Floats1D: TypeAlias = Annotated[Array, np.float64, 1]
Floats2D: TypeAlias = Annotated[Array, np.float64, 2]
Floats3D: TypeAlias = Annotated[Array, np.float64, 3]
Images: TypeAlias = Annotated[Array, np.float32, 3]
Singles2D: TypeAlias = Annotated[Array, np.float32, 2]
Ints2D: TypeAlias = Annotated[Array, np.int64, 2]
Bytes1D: TypeAlias = Annotated[Array, np.uint8, 1]
Bytes2D: TypeAlias = Annotated[Array, np.uint8, 2]
Bytes3D: TypeAlias = Annotated[Array, np.uint8, 3]

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])
_LOG = logging.getLogger(__name__)
_LOCK = threading.Lock()
_new_helpers: list[Callable[..., Any]] = []
_machine_code: dict[Callable[..., Any], Any] = {}


def helper(function: FunctionT) -> FunctionT:
    """Let compiled code call this function. Called from Python, it runs as Python."""
    _new_helpers.append(function)
    return function


def compiled(function: FunctionT) -> FunctionT:
    """Run this function as machine code. Division by zero gives inf or NaN, as in NumPy.

    Annotate each argument as a number, an array type above, or a NamedTuple of those. It is
    compiled for those types alone, and any other raises TypeError. Indices are not checked.
    """
    _machine_code[function] = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        if _machine_code[function] is None:
            compile_all()
        return _machine_code[function](*arguments)

    return cast(FunctionT, call)


def compile_all() -> None:
    """Load or compile every compiled function imported so far, so that no frame waits for it."""
    from numba.extending import register_jitable

    with _LOCK:
        while _new_helpers:
            register_jitable(error_model="numpy")(_new_helpers.pop())
        folders = {f: _cache_folder(f) for f, code in _machine_code.items() if code is None}
        if not all(any(files for *_, files in os.walk(folder)) for folder in folders.values()):
            _LOG.warning("Compiling for this computer. This happens once, and takes about 20 s.")
        for function, folder in folders.items():
            try:
                _machine_code[function] = _compile(function, folder)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                _LOG.warning(f"The cache cannot be used, so the next start compiles again: {error}")
                shutil.rmtree(folder, ignore_errors=True)
                _machine_code[function] = _compile(function, None)


def _cache_folder(function: Callable[..., Any]) -> Path:
    """Named by all source in the function's folder. Numba itself watches only the one file."""
    import numba
    from llvmlite.binding import get_host_cpu_name

    source = Path(inspect.getfile(function))
    machine = sys.version, numba.__version__, np.__version__, get_host_cpu_name()
    numbers = [item for item in function.__globals__.items() if isinstance(item[1], int | float)]
    digest = hashlib.sha256(repr((source, machine, numbers)).encode())
    for path in sorted(source.parent.glob("*.py")):
        digest.update(path.read_bytes())
    root = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
    return root / "fruit_perception" / "numba" / f"{function.__name__}-{digest.hexdigest()[:16]}"


def _compile(function: Callable[..., Any], folder: Path | None) -> Any:
    import numba

    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        # If Numba cannot write there, it silently takes a folder whose content may be stale.
        tempfile.TemporaryFile(dir=folder).close()
    parameters = inspect.signature(function).parameters.values()
    signature = tuple(_numba_type(parameter.annotation) for parameter in parameters)
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        jit = numba.njit([signature], cache=bool(folder), nogil=True, error_model="numpy")
        return jit(function)
    finally:
        config.CACHE_DIR = before


def _numba_type(annotation: Any) -> Any:
    import numba

    if details := get_args(annotation):
        _, dtype, rank = details
        return numba.typeof(np.empty((0,) * rank, dtype))
    if issubclass(annotation, tuple):
        fields = list(map(_numba_type, annotation.__annotations__.values()))
        return numba.types.BaseTuple.from_types(fields, annotation)
    return numba.typeof(annotation())
