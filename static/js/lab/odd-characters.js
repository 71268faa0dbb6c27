// Tablets curl quotes, and a Japanese keyboard types full-width signs. Inside a text or a comment they are fine.

const DOUBLE = "“”„＂";
const SINGLE = "‘’＇";
const OTHERS = { "\u3000": " ", "\u00a0": " ", "\u200b": "", "、": ",", "。": ".", "−": "-", "–": "-", "「": "[", "」": "]" };
const KANA = /[\u3040-\u30ff]/;
const INDENT = 4;

function plain(character, before) {
  if (DOUBLE.includes(character)) return '"';
  if (SINGLE.includes(character)) return "'";
  // The minus key types the mark that lengthens a vowel.
  if (character === "ー" && !KANA.test(before)) return "-";
  if (character >= "！" && character <= "～") return character.normalize("NFKC");
  return OTHERS[character] ?? character;
}

/** Return where the text that opens at `start` ends, and that text with straight quotes around it. */
function readText(source, start) {
  const quote = plain(source[start]);
  const triple = quote.repeat(3);
  if (source.startsWith(triple, start)) {
    const close = source.indexOf(triple, start + 3);
    const end = close < 0 ? source.length : close + 3;
    return [end, source.slice(start, end)];
  }
  const curled = quote === '"' ? DOUBLE : SINGLE;
  const rest = source.slice(start + 1).split("\n", 1)[0];
  const upTo = (closers) => rest.match(new RegExp(`^(?:\\\\.|[^\\\\${closers}])*(?=[${closers}])`))?.[0];
  const inside = (source[start] === quote ? upTo(quote) : undefined) ?? upTo(quote + curled);
  if (inside === undefined) return [start + 1 + rest.length, quote + rest];
  return [start + inside.length + 2, quote + inside + quote];
}

/** The least run of full-width spaces that indents a line stands for one level. */
function withPlainIndents(source) {
  const runs = source.match(/^\u3000+(?=\S)/gm) ?? [];
  const perLevel = Math.min(...runs.map((run) => run.length));
  return source.replace(/^( *)(\u3000+)(?=\S)/gm, (_all, spaces, wide) => {
    if (spaces.length % INDENT) return spaces + " ".repeat(wide.length);
    return spaces + " ".repeat(INDENT * Math.max(1, Math.round(wide.length / perLevel)));
  });
}

export function mended(typed) {
  const source = withPlainIndents(typed);
  let result = "";
  let at = 0;
  while (at < source.length) {
    const character = plain(source[at], source[at - 1] ?? "");
    let [end, piece] = [at + 1, character];
    if (character === "#") {
      piece = "#" + source.slice(end).split("\n", 1)[0];
      end = at + piece.length;
    } else if (character === '"' || character === "'") {
      [end, piece] = readText(source, at);
    }
    result += piece;
    at = end;
  }
  return result;
}

/** Return the number of the first line that needs mending, or 0. */
export function firstOddLine(source) {
  const better = mended(source).split("\n");
  return source.split("\n").findIndex((line, index) => line !== better[index]) + 1;
}
