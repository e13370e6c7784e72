from django.dispatch import Signal

# Sent inside the transaction, with `grade`, whenever a grade becomes its submission's standing one.
grade_recorded = Signal()
