import type { View } from "dungeonlog-client";
import type { Game } from "../client/game";
export const SeededWarning = (_: { view: View }) => null;
export const CheckButton = (_: { game: Game }) => null;
