"""Usernames and passwords that a child can read off a card, with nothing of a real name."""

import secrets

from django.utils.crypto import get_random_string

from .models import User

DIGITS = "23456789"
# Short and harmless, with no letter l to take for a 1. Japanese children type romaji at school.
# Other languages get the English words.
WORDS = {
    "en": """ant bay bee box bus cap car cat cub cup day dot egg fan fig fox gem hat hen hop
             ink jam jar jet joy key kit map mat mix net oak pan pea pen pie red run sea sky
             sun tea ten top toy van web zip""",
    "ja": """aki ame ao asa eki fue hako hana haru hato hon imo inu ito kai kame kasa kaze kumo
             kuri mame mizu momo mori nami neko niji niwa nori oka risu hoshi sora suna taki tako
             take tori uma ume umi uta wani yama yuki yume yuri zou""",
}


def unused_usernames(language: str, count: int) -> list[str]:
    """Return names such as fox482, with more digits as the short ones run out."""
    names: set[str] = set()
    rounds = 0
    while len(names) < count:
        digits = 3 + rounds // 4
        rounds += 1
        drawn = {
            _word(language) + get_random_string(digits, DIGITS) for _ in range(count - len(names))
        }
        taken = User.objects.filter(username_key__in=drawn).values_list("username_key", flat=True)
        names |= drawn - set(taken)
    return list(names)


def new_password(language: str) -> str:
    """Return one of a million, which is enough where wrong guesses are limited."""
    return _word(language) + _word(language) + get_random_string(3, DIGITS)


def _word(language: str) -> str:
    base_language = language.partition("-")[0]
    words = WORDS.get(base_language, WORDS["en"])
    return secrets.choice(words.split())
