"""Pieces of patterns for the words that name a tower's start and its goal."""

PEG = r"(?:peg|rod|pole|tower|pin|post|stack|needle)"
LONE_NAME = rf"(?:the )?(?:{PEG} )?['\"]?(?P<peg>[^\W\d]{{1,12}})['\"]?(?: {PEG})?"
JAPANESE_NAME = r" ?[柱棒杭塔]? ?(?P<peg>[A-Z左右]|中央|真ん中)(?:の[柱棒杭塔])? ?"
# Without a word for a peg, "Initial" and "Final" head a position.
START_WORDS = (
    rf"\b(?:source|src|start(?:s|ing)?|origin|initial(?= {PEG}))"
    r"|移動元|(?:出発|開始|スタート)(?:地?点)?|始点"
)
GOAL_WORDS = (
    rf"\b(?:target|dest(?:ination)?|dst|goal|end(?:s|ing)?|finish|final(?= {PEG}))"
    r"|移動先|(?:目[的標]|到着|終了|ゴール)(?:地点?|点)?|終点"
)
# These are too common to count alone: "To: C".
PAIRED_START_WORDS = rf"{START_WORDS}|\bfrom"
PAIRED_GOAL_WORDS = rf"{GOAL_WORDS}|\bto"
# As in "Start peg" and "目的の柱".
ROLES_PEG = rf"(?: {PEG}|の?[柱棒杭塔])?"
