import type { Reference } from "dungeonlog-client";
export const variants = (
  _r: Reference,
  _chosen: Record<string, unknown>,
  _names: string[],
): { name: string; text?: string }[] => [];
