"""A race, as a racer and as its host see it."""

from dataclasses import dataclass
from functools import wraps
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, signed_in_user
from puzzles.guards import heavy_work
from puzzles.play.modes import mode_of, not_in_simple_mode
from puzzles.play.players import current_player, ensure_player

from .. import rules, runs
from ..models import Race, Rush
from ..races import audience, hosting, standings
from ..races.report import report
from .alone import slipped_in
from .playing import playing_page

TOWER_DISKS = 8


class SettingsForm(forms.ModelForm[Race]):
    class Meta:
        model = Race
        fields = hosting.SETTINGS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.is_private:
            del self.fields["real_names"]


@dataclass(frozen=True)
class Visit:
    race: Race
    audience: audience.Audience
    is_host: bool

    def names(self) -> dict[int, str]:
        return audience.shown_names(self.race, self.audience, audience.racers_in(self.race))

    def taken_out(self) -> dict[int, str]:
        removed = self.race.rushes.filter(removed=True).select_related("player__user")
        if self.race.is_private:
            removed = removed.filter(player__user__in=self.audience.members)
        return audience.shown_names(self.race, self.audience, removed if self.is_host else ())

    def context(self) -> dict[str, Any]:
        race = self.race
        return {
            "race": race,
            "is_host": self.is_host,
            "room_language": self.audience.language,
            "home_url": self.audience.home_url,
            "class_size": len(self.audience.members),
            "taken_out": self.taken_out(),
            "form": SettingsForm(instance=race),
            "tower_disks": range(1, TOWER_DISKS + 1),
            "race_data": {
                "standing": standings.fresh(race),
                "names": self.names(),
                "texts": {
                    "place": _("Place %(place)s of %(racers)s"),
                    "tower": _("%(total)s of %(goal)s puzzles"),
                    "built": _("The tower is built! Puzzles: %(total)s"),
                    "you": _("You are %(name)s"),
                    "tied": _("%(count)s more with that score"),
                    "best": _("Your best"),
                    "remove": _("Remove %(name)s"),
                },
            },
        }


def with_race(view: Any, hosts_only: bool = False) -> Any:
    """Call `view(request, visit)` for those who may see the race."""

    @wraps(view)
    def guarded(request: HttpRequest, race_code: str) -> Any:
        race, user = get_object_or_404(Race, pk=race_code.upper()), signed_in_user(request)
        if user is None and (race.is_private or hosts_only):
            return redirect_to_login(race.get_absolute_url())
        people = audience.audience_of(race)
        audience.check_may_see(race, people, user)
        is_host = user is not None and user.pk in people.hosts
        if hosts_only and not is_host:
            raise Http404
        return view(request, Visit(race, people, is_host))

    return guarded


def for_hosts(view: Any) -> Any:
    return with_race(view, hosts_only=True)


@require_POST
@login_required
@not_in_simple_mode
def new_race(request: SignedInRequest) -> HttpResponse:
    hosting.NEW_RACES.check(request)
    race = hosting.create(request.user)
    _join(request, race)
    return redirect(race)


@ensure_csrf_cookie
@with_race
def race_page(request: HttpRequest, visit: Visit) -> HttpResponse:
    race, player = visit.race, current_player(request)
    if visit.is_host and race.is_private:
        return redirect("race_projector", race.code)
    if request.method == "POST":
        race = hosting.latest(race)
        if race.phase != "over":
            _join(request, race)
        return redirect(race)
    rush = race.rushes.filter(player=player).first() if player else None
    context = visit.context()
    if rush is None or rush.removed:
        return render(request, "rush/join.html", context | {"is_removed": rush is not None})
    rush = runs.close_if_over(rush, rules.GRACE_MS)
    bests = context["race_data"]["bests"] = _bests_before(rush)
    context["best"] = bests.get(f"{race.difficulty} {race.minutes}")
    context["own_name"] = context["race_data"]["names"][rush.seat]
    if not rush.closed:
        return playing_page(request, rush, "rush/racing.html", **context)
    return render(
        request, "rush/race_result.html", context | {"rush": rush, "slipped": slipped_in(rush)}
    )


@with_race
def names(request: HttpRequest, visit: Visit) -> HttpResponse:
    return JsonResponse(visit.names())


@for_hosts
def projector(request: HttpRequest, visit: Visit) -> HttpResponse:
    hosting.keep_lobby_open(visit.race)
    return render(request, "rush/projector.html", visit.context())


@require_POST
@for_hosts
def act(request: SignedInRequest, visit: Visit) -> HttpResponse:
    race, action = visit.race, request.POST.get("action")
    form = SettingsForm(request.POST, instance=race)
    if form.is_valid():
        set_up = hosting.start if action == "start" else hosting.set_up
        set_up(race, **form.cleaned_data)
    if (seat := _seat(request, "remove")) is not None:
        hosting.remove(race, seat)
    elif (seat := _seat(request, "let_in")) is not None and seat in visit.taken_out():
        hosting.let_back_in(race, seat)
    elif action == "end":
        hosting.end(race)
    elif action == "rematch":
        hosting.NEW_RACES.check(request)
        race = hosting.rematch(race, request.user)
        if not race.is_private and race.phase != "over" and "projecting" not in request.POST:
            _join(request, race)
    return redirect("race_projector", race.code) if "projecting" in request.POST else redirect(race)


@for_hosts
def report_page(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not visit.race.is_private:
        raise Http404
    heavy_work.queue_as_slow()
    racers, stumbles = report(visit.race, visit.audience)
    people, came = visit.audience, {racer.rush.player.user_id for racer in racers}
    joined = set(visit.race.rushes.values_list("player__user", flat=True))
    expected = people.members_at(visit.race.ends_at)
    context = {
        "race": visit.race,
        "racers": racers,
        "stumbles": stumbles,
        "absent": sorted(people.names[user] for user in expected if user not in joined),
        "taken_out": sorted(people.names[user] for user in expected if user in joined - came),
        "home_url": people.home_url,
    }
    return render(request, "rush/report.html", context)


def _seat(request: HttpRequest, name: str) -> int | None:
    text = request.POST.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 4 else None


def _join(request: HttpRequest, race: Race) -> None:
    user = signed_in_user(request)
    is_known = user is not None and user.is_public and not mode_of(request).in_class
    hosting.join(race, ensure_player(request), shows_username=is_known and not race.is_private)


def _bests_before(rush: Rush) -> dict[str, int]:
    """By difficulty and minutes, which the host may not have chosen yet."""
    others = Rush.objects.filter(player=rush.player_id).exclude(race=None).exclude(pk=rush.pk)
    bests = others.values_list("race__difficulty", "race__minutes").annotate(Max("score"))
    return {f"{difficulty} {minutes}": best for difficulty, minutes, best in bests}
