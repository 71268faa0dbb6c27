"""The level map, the profile and an attempt's history."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest
from puzzles.engine.rulesets import CLASSIC
from puzzles.play import access, ceremony, guests, history, journey, notices, queries
from puzzles.play.modes import mode_of
from puzzles.play.players import current_player, player_of
from puzzles.play.scores import badges, progress_chart, scoring

ATTEMPTS_PER_PAGE = 25
STEPS_PER_PAGE = 200


@ensure_csrf_cookie
def level_map(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    cards = queries.level_cards(player)
    stretches = journey.stretches(cards)
    next_card = queries.card_to_continue(cards)
    context = {
        "cards": cards,
        "classic": CLASSIC,
        "main_path": [stretch for stretch in stretches if not stretch.is_side_path],
        "side_paths": [stretch for stretch in stretches if stretch.is_side_path],
        "next": next_card,
        "shown": next_card or next(iter(cards), None),
        "opened": ceremony.take_news(request),
        "totals": queries.totals_of(cards),
        "all_stars": 3 * len(cards),
        "price": scoring.UNLOCK_PRICE,
    }
    return render(request, "play/map.html", context)


@login_required
def profile(request: SignedInRequest) -> HttpResponse:
    player = player_of(request.user)
    attempts = access.attempts_of(player).filter(seq__gt=0).order_by("-active_at")
    context = {
        "totals": queries.totals(player),
        "badges": badges.badges_of(player, journey_only=mode_of(request).simple),
        "bars": progress_chart.bars(player),
        "bests": queries.bests_on_the_map(player),
        "page": Paginator(attempts, ATTEMPTS_PER_PAGE).get_page(request.GET.get("page")),
        "ledger": player.ledger.select_related("level").order_by("-created_at", "-id"),
    }
    return render(request, "play/profile.html", context)


def attempt_history(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    attempt = access.own_attempt_or_404(current_player(request), attempt_id)
    pages = Paginator(list(history.events(attempt)), STEPS_PER_PAGE)
    context = {
        "attempt": attempt,
        "kept_apart": notices.kept_apart(attempt),
        "page": pages.get_page(request.GET.get("page")),
    }
    return render(request, "play/attempt.html", context)


@require_POST
@login_required
def guest_progress(request: SignedInRequest) -> HttpResponse:
    mine = request.POST.get("answer") == "mine"
    guests.answer(request, request.user, mine)
    if mine:
        messages.success(request, _("Those games are now in your account."))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "map")
