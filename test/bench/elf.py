"""Reads the little that the benchmark needs from a 32-bit ELF file."""

import struct
from pathlib import Path
from typing import NamedTuple

SYMBOL_TABLE, FUNCTION = 2, 2


class Section(NamedTuple):
    name: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    link: int


class Elf:
    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        start, step, count, names = struct.unpack_from("<I10x3H", self.data, 32)
        self.sections = [
            Section(*struct.unpack_from("<7I", self.data, start + i * step))
            for i in range(count)
        ]
        self.names: Section = self.sections[names]

    def string(self, table: Section, index: int) -> str:
        start = table.offset + index
        end = self.data.index(0, start)
        return self.data[start:end].decode()

    def functions(self) -> list[tuple[int, int, str]]:
        """The address, size and name of each defined function, by address."""
        table = next(s for s in self.sections if s.kind == SYMBOL_TABLE)
        found = []
        for at in range(table.offset, table.offset + table.size, 16):
            name, address, size, info, home = struct.unpack_from(
                "<3IBxH", self.data, at
            )
            if info & 15 == FUNCTION and home:
                text = self.string(self.sections[table.link], name)
                found.append((address, size, text))
        return sorted(found)

    def read_only_bytes(self) -> int:
        return sum(
            s.size
            for s in self.sections
            if self.string(self.names, s.name).startswith((".rodata", ".srodata"))
        )
