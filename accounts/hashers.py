from django.contrib.auth.hashers import Argon2PasswordHasher


class ClassroomArgon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id setting. Django's own takes 100 MiB and eight threads, and a class signs in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
