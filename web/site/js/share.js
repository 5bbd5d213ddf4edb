// A puzzle as a link. It stands after the #, which a browser sends to no server.
import { quick } from "./engine.js";
import { load } from "./puzzles.js";
import { state, update } from "./state.js";

/** @import {Game} from "./game.js" */

/** @type {(game: Game) => Promise<string>} */
export async function fragmentOf({ layout: { rules }, givens, limits }) {
  const { format, text } = await quick.ask("write", rules, givens, limits);
  const fields = new URLSearchParams({ order: String(rules.order), box: rules.box });
  if (rules.diagonal) fields.set("diagonal", "1");
  if (rules.regions) fields.set("regions", rules.regions);
  fields.set(format, text.trim());
  // Chat programs leave a final dot out of a link, so the cells are not last.
  fields.set("v", "1");
  return `#${fields}`;
}

export async function share() {
  const link = new URL(await fragmentOf(state.game), location.href).href;
  update({ link });
  try {
    await navigator.clipboard.writeText(link);
    update({ notice: (words) => words.linkCopied });
  } catch {
    update({ notice: (words) => words.copyLink });
  }
}

/** @type {(fragment: string) => Promise<boolean>} Says so on the page if the link is damaged. */
export async function openFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const rules = {
    order: Number(fields.get("order")),
    box: fields.get("box") ?? "",
    diagonal: fields.has("diagonal"),
    regions: fields.get("regions") ?? "",
  };
  const format = fields.has("candidates") ? "candidates" : "line";
  const bytes = new TextEncoder().encode(fields.get(format) ?? "");
  const listing = await quick.ask("read", rules, bytes, bytes.length, format).catch(() => null);
  if (listing?.total !== 1 || !listing.boards.length) {
    update({ notice: (words) => words.badLink });
    return false;
  }
  await load(listing.boards[0]);
  return true;
}
