from django.dispatch import Signal

# Sent inside the transaction, with `classroom`, when students join or leave it, or it is archived or restored.
enrolments_changed = Signal()
