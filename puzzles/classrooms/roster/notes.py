"""Recognises what people and programs write around a list: titles, totals and remarks."""

import re

from .table import plain

TIME = r"\d\d?:\d\d"
NEWCOMERS = r"new\ (?:students?|pupils?|starters?|arrivals?|joiners?)|転[入校]生|転入|編入生"
# A child's place in a club or a group.
OFFICES = "副?[部班]長|班員|部員|学級委員"

_TOTALS = r"""(?:(?:class|grand|overall|group|sub)[ -]?)?
    (?:totals?|averages?|avg|mean|median|count|sum)
    (?:\ (?:number\ )?(?:of\ )?(?:students|pupils|score|enrolled|boys|girls|present|absent))?
    | (?:highest|lowest|minimum|maximum)(?:\ (?:score|mark)s?)? | missing | out\ of
    | 最[高低]点? | 受験者数 | 標準偏差
    | number\ of\ (?:students|pupils) | points(?:\ possible)?
    | max(?:imum|\.)?\ (?:points|score|marks?)
    | (?:due\ )?date | boys | girls | present | absent | [出欠]席者数 | end\ of\ (?:list|report)
    | (?:男子?|女子?|学級|クラス)?\ ?(?:合\ ?計|[小総]?計|平\ ?均点?|人数|総数|在籍者?数)
    | 男子 | 女子 | 以上 | 以下余白 | 配点 | 満点 | 日付 | 期限 | 点数 | ポイント"""
_SIGN_OFF = r"""(?:many\ )?(?:thanks|thank\ you)(?:\ (?:so|very)\ much)?[,.!]?
    | (?:(?:(?:kind|best)\ )?regards|best\ wishes|cheers|sincerely)[,.!]? | best,
    | have\ a\ (?:good|great|lovely|nice)\ .*
    | see\ you\ (?:soon|then|there|later|tomorrow|next\ \w+|(?:on\ )?\w+day)[,.!]?
    | .*(?:よろしく|宜しく)お願い.*"""
_NOTE = re.compile(
    rf"""(?:{_TOTALS})(?:[\s:=(]*\d.*|[\s:.。]*)
    | {_SIGN_OFF} | (?:hi|hello|dear|good\ (?:morning|afternoon))\b.*[,!]
    | [◎○●★☆]\ ?[は.:=]+\w*(?:委員|長|係|当番).* | (?:teaching|classroom)\ assistants? | 副?顧問.*
    | sent\ from\ my\ .* | .*\ wrote: | .*[でま]す[。!] | .*\S{{6}}(?:[でま]す|ください)[。!]?
    | .+先生 | .*各位 | 記 | =\ .* | [◎○●★☆]\S*長(?:\ [◎○●★☆]\S*長)+
    | (?:students|pupils|[男女全])[\s:=]*\d+(?:[名人].*)?
    | \d+\ ?(?:students|pupils|records?|rows?|boys|girls|children|participants)\b.*
    | \d+\ ?(?:student|pupil)\(s.* | 1\ ?(?:student|pupil)\b(?!\ (?:\w|01|one)$).*
    | \d+\ ?[名人](?:の(?:生徒|児童|学生))? | page\ \d+.* | \d+\ ?(?:/\ ?\d+\ ?)?ページ
    | (?:generated|printed|exported|downloaded|created|updated)\ (?:on|by|at|from|\d).*
    | (?:作成|出力|印刷|更新)日.* | .*\d+[日月]\ ?現在 | (?:学級|副)?担任.*
    | (?:please|let\ me\ know|(?:i|we)(?:['’]\w+)?\ (?:have|will|hope|think))\ \S+\ .*
    | actions | sort\ by\ .* | invited | 操作 | 生徒数.* | [\d/,\ ]*\d:\d\d(?:\ ?[ap]m|\]\ .*)
    | (?:members|owners)(?:\ and\ guests)?\ \(\d+
    | \d{{1,2}}[班組]:\ ?(?:未定|なし|空き) | %\ ?[a-z].* | \w{{1,4}}\ =\ [a-z].*
    | (?:※|\#\ |//|```).* | [^\W\d][\w\ '’.]*:(?!//).*""",
    re.VERBOSE,
)
_TITLE = re.compile(
    rf"^(?:{NEWCOMERS})$ |"
    r"""\b(?:roster|register|(?:class|student|pupil|name)\ ?list|
        students|pupils|classroom|homeroom|semester|school|academy)\b
    | \b(?:class|period|grade|year|room|form|section|term|group|maths?|science)\b.*\d
    | \bblock\ \d\d?\b | ^(?:tutorial|seminar|lab|set)\ \d\d?\b | ^\d{1,2}[a-z]/[a-z]{2}\d?$
    | ^\#+\s
    | \d(?:st|nd|rd|th)\ (?:grade|period) | \bclass$ | ^class\b
    | \b20\d\d[-/–]\d | \b(?:spring|summer|autumn|fall|winter)\ 20\d\d
    | ^\d{1,2}\ ?-?[a-z\d]$ | 名簿 | 名列 | 一覧 | 年度 | 学校 | クラス$ | [\d一二三四五六]\ ?年
    | [\da-z]\ ?組""",
    re.VERBOSE,
)
# A remark after a name may hold these too.
_OPENING = re.compile(
    r"""\b(?:members|club|names|sheet|participants|here(?:\ is|\ are|['’]s|\ you\ go))\b
    | ^(?:partners|pairs|allergies|アレルギー)$
    | ^(?:good\ )?(?:morning|afternoon)\ \w+$
    | ^(?:(?:your|the)\ .*)?as\ (?:promised|requested|discussed)\b
    | \bgroups?$ | ^\w+\ teams$ | ^\w+班$
    | \d:\d\d | メンバー | クラブ | 部員 | 参加者 | 出席者 | \dねん""",
    re.VERBOSE,
)
_SUBHEADING = re.compile(
    r"""(?:class|period|grade|year|room|form|section|block|group|table)\ \d{1,3}\ ?-?[a-z]?
    | (?:group|table)\ [a-z] | reception | nursery | kindergarten
    | (?:morning|afternoon)\ session
    | \w+\ (?:table|group) | (?:第?\d学?年)?\ ?(?:[\da-z]{1,2}\ ?[組班])? | .*名簿""",
    re.VERBOSE,
)


def is_subheading(text: str) -> bool:
    """Does this start another class or group in the middle of a list?"""
    return bool(_SUBHEADING.fullmatch(plain(text)))


def is_note(text: str) -> bool:
    """Is this a total, a label or a remark? It holds anywhere in the list."""
    return bool(_NOTE.fullmatch(plain(text).strip("()[]【】<>*- ")))


def is_sign_off(text: str) -> bool:
    return bool(re.fullmatch(_SIGN_OFF, plain(text).lstrip("> "), re.VERBOSE))


def is_title(text: str) -> bool:
    """Does this read like the name of a class? A looser test, for where a title can stand."""
    # An address such as ada@school.example is a person's.
    words = re.sub(r"(?<!\S)[^\s@]+@\S+", "", plain(text)).strip()
    return bool(_TITLE.search(words) or _OPENING.search(re.sub(r"\([^()]*\)| - .*", "", words)))
