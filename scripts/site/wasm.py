"""Compiling Orchard's Numba kernels to WebAssembly, as a shared library that Pyodide can load.

Numba's LLVM IR is aimed at wasm32 in place of this processor, and linked with Zig's `wasm-ld`.
"""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from windfall.games import orchard
from windfall.games.orchard.search.kernels.cache import cache_folder

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".wasm_cache"
TOOLS = ("numba", "llvmlite", "numpy", "ziglang")

TRIPLE = "wasm32-unknown-emscripten"
# Safari 16.4 has all of these. Naming them keeps out what a later LLVM would add by default.
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+sign-ext,+nontrapping-fptoint"


def build(target_file: Path) -> None:
    """Write the library, which is compiled only if its sources or its tools have changed."""
    recipe = (Path(__file__).read_text("utf-8"), *map(version, TOOLS))
    folder = cache_folder(Path(orchard.__file__).parent, str(CACHE), *recipe)
    with TemporaryDirectory(dir=folder) as scratch:
        library = (folder or Path(scratch)) / "search.wasm"
        if not library.exists():
            _compile_apart(Path(scratch)).replace(library)
        shutil.copyfile(library, target_file)


def _compile_apart(scratch: Path) -> Path:
    """In a new process, since Numba reads its settings once and keeps no IR for cached code."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings |= {
        "NUMBA_CACHE_DIR": str(scratch),
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CPU_FEATURES": "",
        "NUMBA_LOOP_VECTORIZE": "0",  # Later, for WebAssembly's own vectors.
    }
    code, library = scratch / "search.o", scratch / "linked.wasm"
    subprocess.run(
        [sys.executable, "-m", "scripts.site.wasm", code], env=settings, cwd=ROOT, check=True
    )
    link = ["wasm-ld", "--shared", "--experimental-pic", "-Bsymbolic", "--strip-all"]
    subprocess.run([sys.executable, "-m", "ziglang", *link, code, "-o", library], check=True)
    return library


def _numba_ir() -> dict[str, str]:
    """Each kernel's IR, in which it has its own plain name."""
    from windfall.games.orchard.search.kernels import ceilings, expectimax, grid, tree

    kernels: tuple[Any, ...] = (
        grid.price_cards,
        grid.take_stock,
        ceilings.search_ceiling,
        tree.explore,
        expectimax.expect,
    )
    modules = {}
    for kernel in kernels:
        ((signature, compiled),) = kernel.overloads.items()
        mangled = f"@{compiled.fndesc.mangled_name}("
        text = kernel.inspect_llvm(signature)
        modules[kernel.__name__] = text.replace(mangled, f"@{kernel.__name__}(")
    return modules


def _object_code(modules: dict[str, str]) -> bytes:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TRIPLE)
    machine = target.create_target_machine("mvp", FEATURES, 3, "pic", "default")
    whole, *others = parsed = [llvm.parse_assembly(text) for text in modules.values()]
    for module in parsed:
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for module in others:
        whole.link_in(module)
    # Numba's wrappers for CPython then have no callers, and are dropped.
    for symbol in (*whole.functions, *whole.global_variables):
        if not symbol.is_declaration and symbol.name not in modules:
            symbol.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
    builder.getModulePassManager().run(whole, builder)
    # Offsets were worked out for pointers of eight bytes, and here they have four.
    assert not re.search(r"alloca [\[{].*\bptr\b", str(whole)), "no structure may hold a pointer"
    code: bytes = machine.emit_object(whole)
    return code


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(_object_code(_numba_ir()))
