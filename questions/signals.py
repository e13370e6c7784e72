"""Each is sent inside the transaction. `classrooms` are the only ones whose marks may change."""

from django.dispatch import Signal

# With `withdrawal` and `classrooms`, and `from_bank` if it has just left the bank. A receiver returns a `Reach`.
question_withdrawn = Signal()

# With `withdrawal` and `classrooms`, and `to_bank` if it has just returned to the bank.
withdrawal_undone = Signal()

# With `item`, the revision that was live `before`, and the `teacher`, if any, who edited or published it.
question_revised = Signal()
