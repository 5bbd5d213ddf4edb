// Made by `sudoku generate`.
export const EASY = "89...6.....2.35...3..9..1........6..7.8.....5..57.9...68.5....45...1.32..23....78";
export const EASY_SOLVED = "891246753472135869356978142914352687738461295265789431687523914549817326123694578";
export const CHAINED = ".3.6....4..71..2..5862..7..........6..4.9..7.1..5.2...6...............9..427.365.";
export const CHAINED_SOLVED = "231657984497138265586249713759481326824396571163572849618925437375864192942713658";
export const SIX = "...6.5....1.6.3.54..5.2...2..114....";
export const SIX_SOLVED = "231645564213623154415326352461146532";

export const put = (board, cell, symbol) => board.slice(0, cell) + symbol + board.slice(cell + 1);

/** As the course writes boards. */
export const asRows = (board) =>
  board
    .replaceAll(".", "0")
    .match(new RegExp(`.{${Math.sqrt(board.length)}}`, "g"))
    .map((row) => `${[...row].join(" ")}\n`)
    .join("");
