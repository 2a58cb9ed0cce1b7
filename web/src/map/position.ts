import type { Piece, Position, Shift } from "../api/scene";

/** The position after a log entry. Pieces keep their order, and those that did not change their identity. */
export function applyShift(position: Position, shift: Shift | undefined): Position {
  if (!shift) return position;
  const { pieces: changed = [], gone = [], ...rest } = shift;
  const pieces = new Map([...position.pieces, ...changed].map((piece) => [piece.id, piece]));
  for (const id of gone) pieces.delete(id);
  return { ...position, ...rest, pieces: [...pieces.values()] };
}

export function pieceIn({ pieces }: Position, id: string | undefined): Piece | undefined {
  return pieces.find((piece) => piece.id === id);
}
