"""Lets one script be served in place of another, whose size and CRC-32 the site has built in."""

from zlib import crc32


def padded_like(original, script):
    """The script, and a comment that gives it the original's size and CRC-32."""
    start = (script + b"\n//").ljust(len(original) - 32)
    so_far = crc32(start)

    def ending(bits):
        return f"{bits:032b}".encode()

    # A CRC is linear in each bit, so Gaussian elimination finds the 32 that give the right one.
    plain, basis = crc32(ending(0), so_far), []

    def eliminate(change, bits):
        for known_change, known_bits in basis:
            if change ^ known_change < change:
                change, bits = change ^ known_change, bits ^ known_bits
        return change, bits

    for place in range(32):
        basis.append(eliminate(crc32(ending(1 << place), so_far) ^ plain, 1 << place))
    _, bits = eliminate(crc32(original) ^ plain, 0)
    return start + ending(bits)
