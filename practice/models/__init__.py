from practice.models.turn import Turn

__all__ = ["Turn"]
