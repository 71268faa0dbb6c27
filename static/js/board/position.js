// A position is one peg letter per disk, largest disk first, as on the server.

export function topDisk(position, peg) {
  const index = position.lastIndexOf(peg);
  return index < 0 ? null : position.length - index;
}

/** The disks on a peg, from the bottom up. */
export function pile(position, peg) {
  return [...position].flatMap((home, index) => (home === peg ? [position.length - index] : []));
}

export function carry(position, [source, target]) {
  const index = position.lastIndexOf(source);
  return position.slice(0, index) + target + position.slice(index + 1);
}

/** Why a lifted disk cannot make this move, as the server's code, or null if it can. */
export function refusal(position, move, routes) {
  if (!routes.includes(move)) return "not_allowed";
  const below = topDisk(position, move[1]);
  return below !== null && below < topDisk(position, move[0]) ? "larger_on_smaller" : null;
}

export function isLegal(position, move, routes) {
  return Boolean(topDisk(position, move[0])) && !refusal(position, move, routes);
}
