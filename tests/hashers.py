from accounts.hashers import ClassroomArgon2Hasher


class QuickHasher(ClassroomArgon2Hasher):
    """Tests of throttling try hundreds of passwords. The servers that tests start use the real cost."""

    memory_cost = 8
    time_cost = 1
