// The peer's side of the speed comparison: boardgame.io running a game that has almost no rules
// (one die roll and one step per move) over a dungeon-sized state, stored in memory only.
// Both choices favour the peer.
//
//   npm install
//   node boardgameio.js reducer|server [GAMES] [MOVES_PER_GAME]
//
// With PEER_POSTGRES=URL the server stores its games there. Only Node's CPU time is printed.
//
// With PEER_BOTH_SEATS=1 the second seat has a socket too, so each move is sent to both players.
//
// Prints one JSON line. `server` listens on loopback, plays GAMES two-seat games at once, and stops.
process.env.NODE_ENV = "production";
const { fork } = require("child_process");

const game = {
  name: "walk",
  setup: ({ ctx, random }) => ({
    board: Array.from({ length: 40 }, (_, i) => ({ kind: "room", x: i % 10, y: (i / 10) | 0, seen: 0 })),
    heroes: Array.from({ length: ctx.numPlayers }, () => ({ at: 0, wounds: 0, hand: [1, 2, 3] })),
    secret: { deck: random.Shuffle(Array.from({ length: 100 }, (_, i) => i)) },
  }),
  playerView: ({ G }) => ({ board: G.board, heroes: G.heroes }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    step: {
      client: false,
      move: ({ G, playerID, random }) => {
        const hero = G.heroes[playerID];
        hero.at = (hero.at + random.D6()) % G.board.length;
        G.board[hero.at].seen += 1;
      },
    },
  },
};

const step = (seat) => ({ type: "MAKE_MOVE", payload: { type: "step", args: [], playerID: String(seat) } });
const cpuSeconds = (usage) => (usage.user + usage.system) / 1e6;

function reducer(games, moves) {
  const { InitializeGame, CreateGameReducer, ProcessGameConfig } = require("boardgame.io/internal");
  const config = ProcessGameConfig(game);
  const reduce = CreateGameReducer({ game: config });
  const start = process.cpuUsage();
  for (let g = 0; g < games; g++) {
    let state = InitializeGame({ game: config, numPlayers: 2 });
    for (let m = 0; m < moves; m++) state = reduce(state, step(m % 2));
    if (state._stateID !== moves) throw new Error("a move was refused");
  }
  console.log(JSON.stringify({ moves_per_cpu_second: Math.round((games * moves) / cpuSeconds(process.cpuUsage(start))) }));
}

function serve() {
  const { Server } = require("boardgame.io/server");
  const stored = process.env.PEER_POSTGRES;
  const db = stored && new (require("bgio-postgres").PostgresStore)(stored, { logging: false });
  const server = Server({ games: [game], origins: [], db });
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
  server.run(0).then(({ appServer }) => {
    const announce = () => process.send({ port: appServer.address().port });
    appServer.listening ? announce() : appServer.once("listening", announce);
  });
  process.on("message", () => process.send(process.cpuUsage()));
  process.on("disconnect", () => process.exit());
}

async function load(games, moves) {
  const { io } = require("socket.io-client");
  const child = fork(__filename, ["serve"], { silent: true });
  const next = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));
  const serverCpu = async () => (child.send("cpu"), cpuSeconds(await next(child, "message")));
  const { port } = await next(child, "message");
  async function sit(g, seat) {
    const socket = io(`http://127.0.0.1:${port}/walk`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", `m${g}`, seat, undefined, 2);
    await next(socket, "sync");
    return socket;
  }
  const [tables, followers] = [[], []];
  for (let g = 0; g < games; g++) {
    tables.push(await sit(g, "0"));
    if (process.env.PEER_BOTH_SEATS) followers.push(await sit(g, "1"));
  }
  const waits = [];
  const cpu = await serverCpu();
  const start = performance.now();
  await Promise.all(tables.map(async (socket, g) => {
    for (let m = 0; m < moves; m++) {
      const sent = performance.now();
      socket.emit("update", step(m % 2), m, `m${g}`, String(m % 2));
      await next(socket, "update");
      waits.push(performance.now() - sent);
    }
  }));
  const seconds = (performance.now() - start) / 1000;
  const used = (await serverCpu()) - cpu;
  waits.sort((a, b) => a - b);
  console.log(JSON.stringify({
    moves_per_second: Math.round(waits.length / seconds),
    moves_per_cpu_second: Math.round(waits.length / used),
    p50_ms: +waits[waits.length >> 1].toFixed(1),
    p99_ms: +waits[Math.floor(waits.length * 0.99)].toFixed(1),
  }));
  [...tables, ...followers].forEach((socket) => socket.close());
  child.disconnect();
}

const [mode, games = 32, moves = 200] = process.argv.slice(2);
({ reducer, serve, server: load })[mode](Number(games), Number(moves));
