"""What the lab and the course announce to the apps above them."""

from django.dispatch import Signal

# A player has new tries. Receivers get `player` and `items`, inside the storing transaction.
tried = Signal()
