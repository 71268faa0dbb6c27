"""Pieces of patterns for the words that name a tower's start and its goal."""

PEG = r"(?:peg|rod|pole|tower|pin|post|stack|needle)"
LONE_NAME = rf"(?:the )?(?:{PEG} )?['\"]?(?P<peg>[^\W\d]{{1,12}})['\"]?(?: {PEG})?"
JAPANESE_NAME = r" ?[柱棒杭塔]? ?(?P<peg>[A-Z左右]|中央|真ん中)(?:の[柱棒杭塔])? ?"
START_WORDS = r"\b(?:source|start(?:s|ing)?|origin)|移動元|出発|開始|スタート"
GOAL_WORDS = r"\b(?:target|destination|goal|ends?)|移動先|目的|ゴール"
# These have other uses, as in a trace's "src=A" or in "目標: 7手", so they are tried last.
# Without a word for a peg, "Initial" and "Final" head a position.
ANY_START_WORDS = rf"(?:{START_WORDS})地?点?|\b(?:src|from|initial(?= {PEG}))|始点"
ANY_GOAL_WORDS = (
    rf"(?:{GOAL_WORDS}|目標|到着)地?点?|\b(?:dest|dst|to|ending|finish|final(?= {PEG}))|終点"
)
# As in "Start peg" and "目的の柱".
ROLES_PEG = rf"(?: {PEG}|の?[柱棒杭塔])?"
