from django.apps import AppConfig
from django.core import checks


class SiteConfig(AppConfig):
    name = "hanoi_site"

    def ready(self) -> None:
        from .checks import check_settings

        checks.register(check_settings)
