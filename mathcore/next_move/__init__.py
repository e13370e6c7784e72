"""Names the next move on a student's own route. A move quotes only their line, and never gives a result."""

from mathcore.next_move.moves import Move
from mathcore.next_move.position import last_sound_line, next_move, next_move_after

__all__ = ["Move", "last_sound_line", "next_move", "next_move_after"]
