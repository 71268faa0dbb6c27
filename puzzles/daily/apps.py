from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "puzzles.daily"

    def ready(self) -> None:
        from puzzles.play import access, starting
        from puzzles.play.scores import badges

        from .badges import daily_badges
        from .queries import cover_rule, help_rule
        from .services import level_with_id

        access.help_rules.append(help_rule)
        access.cover_rules.append(cover_rule)
        badges.badge_rules.append(daily_badges)
        starting.level_makers.append(level_with_id)
