from profiles.models.evidence import Evidence
from profiles.models.profile import Profile
from profiles.models.snapshot import Snapshot

__all__ = ["Evidence", "Profile", "Snapshot"]
