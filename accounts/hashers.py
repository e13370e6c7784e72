from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import Argon2PasswordHasher

from jobs.priority import lower_thread_priority


class ClassroomArgon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id setting. Django's own takes 100 MiB and eight threads, and a class signs in at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def verify(self, password: str, encoded: str) -> bool:
        # In a thread of its own, since a thread cannot take its priority back.
        with ThreadPoolExecutor(1, initializer=lower_thread_priority) as thread:
            return thread.submit(super().verify, password, encoded).result()
