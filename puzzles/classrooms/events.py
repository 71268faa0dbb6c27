"""What classes announce to the apps above. Each is sent inside the transaction of its cause."""

from django.dispatch import Signal

# The scores of `students` on `assignments` may have changed. The students are locked.
marks_changed = Signal()
