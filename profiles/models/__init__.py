from profiles.models.class_goal import ClassGoal
from profiles.models.evidence import Evidence
from profiles.models.profile import Profile
from profiles.models.snapshot import Snapshot

__all__ = ["ClassGoal", "Evidence", "Profile", "Snapshot"]
