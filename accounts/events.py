"""What accounts announce to the apps above."""

from django.dispatch import Signal

# An admin has changed someone's account or results, or is about to delete the account. Receivers
# get `admin`, `user`, an `action` (changed, deleted, voided or reinstated) and a `detail`.
admin_acted = Signal()

# Someone is about to delete their own account. Receivers get `user`.
leaving = Signal()
