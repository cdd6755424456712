"""The files in runtime/, as a host holds them. scripts/runtime/supply/ puts them back together."""

import lzma
import math
import zlib
from dataclasses import dataclass
from pathlib import Path

from site_src.builder.workspace import Workspace, digest

# The most bytes in a piece. A download that is cut loses only the pieces that were on their way.
PIECE_SIZE = 128_000

_LARGEST_DICTIONARY = 1 << 24


@dataclass(frozen=True)
class CheckedFile:
    """A file named for its contents, which the browser checks before it uses or keeps them."""

    name: str
    contents: bytes

    @property
    def path(self) -> str:
        return self._path_for(self.contents)

    def describe(self) -> dict[str, object]:
        return {"url": self.path, "size": len(self.contents), "crc32": zlib.crc32(self.contents)}

    def hosted(self) -> dict[str, bytes]:
        return {self.path: self.contents}

    def _path_for(self, sent: bytes) -> str:
        stem, _, kind = self.name.partition(".")
        return f"runtime/{stem}-{digest(sent)}.{kind}"


@dataclass(frozen=True)
class PackedFile(CheckedFile):
    """It travels as xz in pieces, since many school hosts neither compress nor resume."""

    packed: bytes

    @property
    def path(self) -> str:
        return self._path_for(self.packed)

    @property
    def pieces(self) -> dict[str, bytes]:
        """They end in .bin: a host might unpack an .xz, or refuse a .wasm or a .whl."""
        count = math.ceil(len(self.packed) / PIECE_SIZE)
        size = math.ceil(len(self.packed) / count)
        stem = self.path.rpartition(".")[0]
        return {f"{stem}-{n + 1}.bin": self.packed[n * size : (n + 1) * size] for n in range(count)}

    def describe(self) -> dict[str, object]:
        checks = [zlib.crc32(piece) for piece in self.pieces.values()]
        return super().describe() | {"packed": len(self.packed), "pieces": checks}

    def hosted(self) -> dict[str, bytes]:
        """A script is there plain too, for a browser with no service worker to unpack it."""
        plain = super().hosted() if self.name.endswith(".js") else {}
        return plain | {path: wrapped(piece) for path, piece in self.pieces.items()}


def wrapped(piece: bytes) -> bytes:
    """Some hosts call every .bin gzip, and a browser then refuses one that is not."""
    wrapper = zlib.compressobj(level=0, wbits=16 + zlib.MAX_WBITS)
    whole = wrapper.compress(piece) + wrapper.flush()
    return whole[:9] + b"\xff" + whole[10:]  # This byte would name the builder's system.


def xz(contents: bytes) -> bytes:
    """With no check of its own, as each piece has one."""
    options = {
        "id": lzma.FILTER_LZMA2,
        "preset": 9 | lzma.PRESET_EXTREME,
        # The decoder takes this much memory.
        "dict_size": min(max(len(contents), 4096), _LARGEST_DICTIONARY),
        "pb": 0,  # Nothing here is aligned to words.
    }
    return lzma.compress(contents, check=lzma.CHECK_NONE, filters=[options])


def packed_file(workspace: Workspace, name: str, contents: bytes) -> PackedFile:
    key = digest(Path(__file__).read_bytes(), contents)
    folder = workspace.cached(f"xz-{key}", lambda draft: (draft / "xz").write_bytes(xz(contents)))
    return PackedFile(name, contents, (folder / "xz").read_bytes())
