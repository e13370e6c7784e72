from django.dispatch import Signal

# Sent inside the transaction, with `revision`. Answers to it stop counting.
revision_withdrawn = Signal()
