import type { Game } from "../client/game";
export const UndoButton = (_: { game: Game }) => null;
export const VoteBanner = (_: { game: Game }) => null;
