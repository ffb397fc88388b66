// Games as the page would hold them, with only the fields that a test is about.

export function seen(view, ...events) {
  const numbered = [{ type: "created" }, { type: "started", facts: [] }, ...events].map(
    (event, n) => ({ version: n + 1, actor: "referee", text: "", ...event }),
  );
  return {
    place: `${view.viewer?.seat ?? 0}`,
    events: numbered,
    view: {
      version: numbered.length,
      status: "playing",
      chance: "committed",
      names: ["Ann", "Bob"],
      seats: [{ seat: 0 }, { seat: 1 }],
      viewer: { seat: 0 },
      state: {},
      to_act: [0],
      deadlines: [],
      clock: null,
      undo: null,
      result: null,
      ...view,
    },
  };
}

export const played = (seat, more = {}) => ({
  type: "played",
  seat,
  actor: `seat:${seat}`,
  facts: [],
  ...more,
});
