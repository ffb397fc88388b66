// A replay as the page holds it, drawn and told in advance. See replays/inspect/viewer_data.py.

import type { Told } from "../table/sentences";

/** Both lists are by version, and hold places in the data's `events` and `pictures`. */
export interface Viewpoint {
  id: string;
  name: string;
  events: number[];
  pictures: number[];
}

export interface ViewerData {
  title: string;
  names: string[];
  verified: boolean;
  verdict: string;
  warnings: string[];
  viewpoints: Viewpoint[];
  events: Told[];
  /** A picture is places in `parts`, and a part is places in `lines`. */
  pictures: number[][];
  parts: number[][];
  lines: string[];
  report: { viewpoint: string; heading: string; description: string | null } | null;
}

export function pictureAt(data: ViewerData, viewpoint: Viewpoint, version: number) {
  const lines = data.pictures[viewpoint.pictures[version - 1]].flatMap((part) => data.parts[part]);
  return `<parts>${lines.map((n) => data.lines[n]).join("\n")}</parts>`;
}
