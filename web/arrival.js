// The game that the page opens on: the tab's own after a reload, else what the address asks for.

import { tabsGame } from "./address.js";
import { findGame, newGame, twinOf } from "./games.js";
import { atMoves, startsWith } from "./lines.js";
import { showNotice } from "./notice.js";
import { starterForHumanIn } from "./players.js";
import { preferences } from "./preferences.js";
import { freshGame } from "./session.js";
import { say } from "./words.js";

/** @import {Link} from "./address.js" */
/** @import {Session} from "./session.js" */
/** @import {Game, Position} from "./types.js" */

/** The tab's game at the address's moves, which another tab may have gone past. @type {(link: Link) => Game | undefined} */
function reloaded({ game, moves, mode }) {
  const kept = findGame(tabsGame());
  if (kept?.game === game && mode === "puzzles") return kept;
  if (kept?.game === game && kept.lines.some((line) => startsWith(line, moves))) return atMoves(kept, moves);
}

/** Unless the link says who started, the person takes the side to move. @type {(link: Link, position: Position) => Game} */
function linked(link, { game, played, steps: moves, turn, levels, usual_level: usual }) {
  const { level, first } = link;
  if (played.length === 0) {
    const isTwoPeople = link.opponent ? link.opponent === "human" : preferences.twoPeople && !level && !first;
    return freshGame({ game, moves, level, first, opponent: isTwoPeople ? "human" : "computer" });
  }
  const opponent = link.opponent ?? (turn || first ? "computer" : "none");
  const parts = { game, moves, opponent, first: first ?? starterForHumanIn(turn?.seat) };
  const fresh = newGame({ ...parts, origin: "linked", level: levels.find((known) => known === level) ?? usual });
  return twinOf(fresh) ?? fresh;
}

/** @type {(link: Link, position: Position) => void} */
function nameBadParts({ bad, level }, { levels, problems }) {
  const isBadLevel = level && !levels.some((known) => known === level);
  const parts = [...bad, ...(isBadLevel ? [{ name: "level", text: level.slice(0, 40) }] : [])];
  const causes = () => [...problems, ...parts.map((part) => say("page-bad-parameter", part))];
  if (causes().length > 0) showNotice(() => say("page-bad-address", { cause: causes().join("; ") }));
}

/** @type {(session: Session, link: Link) => Promise<void>} */
export function arrive(session, link) {
  const own = reloaded(link);
  if (own) return session.open(own);
  return session.open(
    newGame({ origin: "linked", game: link.game, moves: link.moves }),
    (position) => {
      nameBadParts(link, position);
      return linked(link, position);
    },
    link.picture,
  );
}
