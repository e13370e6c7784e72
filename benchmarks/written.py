"""What learning from 200 marks costs the job, and that it costs the teacher's pages no more than 10 marks do."""

import os
import sys
import time
from collections.abc import Callable

import django

FEW_MARKS, MANY_MARKS, WAITING = 10, 200, 30
MOST_GROWTH = 1.5


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.core.management import call_command
    from django.urls import reverse

    from grading.written.learning import learn_part
    from tests.cast import make_cast, signed_in
    from tests.written_answers import class_answers, hand_in, mark

    settings.ALLOWED_HOSTS = ["testserver"]
    call_command("migrate", verbosity=0)
    cast = make_cast()
    client = signed_in(cast.teacher)

    def costs(marked: int) -> tuple[float, float]:
        texts, marks = zip(*class_answers(marked + WAITING), strict=True)
        answers = hand_in(cast, texts)
        mark(cast, answers[:marked], marks[:marked])
        job = min(cpu_seconds(lambda: learn_part(answers[0].revision, 0)) for _ in range(2))
        address, waiting = reverse("grading:review_question", args=[answers[0].revision_id, 0]), answers[marked:]

        def mark_one() -> None:
            if client.post(address, {"marks": 1, "answers": f"{waiting.pop().pk}:0"}, follow=True).status_code != 200:
                raise SystemExit("The mark was not saved.")

        return job, min(cpu_seconds(mark_one) for _ in range(5))

    (_, few), (job, many) = costs(FEW_MARKS), costs(MANY_MARKS)
    print(f"Learning from {MANY_MARKS} marks for {WAITING} answers, in the job: {job:.2f} s of CPU")
    print(f"Saving a mark and showing the next: {many:.3f} s of CPU, {many / few:.2f} times that at {FEW_MARKS} marks")
    return int(many / few > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
