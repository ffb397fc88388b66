import type { Game } from "../client/game";
export const DisputeButton = (_: { game: Game; version?: number }) => null;
export const DisputeBanners = (_: { game: Game }) => null;
